"""`draftosaurus review`, which prints how well each player played in a finished game."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing

from draftosaurus_tui.art.text import Span, clipped, unstyled, width_of
from draftosaurus_tui.background import Background
from draftosaurus_tui.commands.printing import WIDTH, grid, paragraph, progress_bar
from draftosaurus_tui.errors import warn
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.reading.phrase import LONGEST_LINE
from draftosaurus_tui.plain.reading.vocabulary import Vocabulary
from draftosaurus_tui.program.open_saves import still_playing
from draftosaurus_tui.program.replay import finished_game
from draftosaurus_tui.program.review import Review
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.question import Matter, Question
from draftosaurus_tui.words.looking_back.results import tie_break, verdict
from draftosaurus_tui.words.looking_back.story import (
    costliest,
    figures,
    flawless,
    headings,
    story,
    worth_telling,
)
from draftosaurus_tui.words.looking_back.verdicts import turn_told
from draftosaurus_tui.words.questions import asked
from rules.moves import move_data
from rules.review.summary import Report
from rules.review.verdicts import Judged
from rules.sitting import Sitting


def review(args: Namespace) -> int:
    sitting, notice = finished_game(data_folder(), args.file)
    if notice:
        warn(notice)
    if not (args.json or _may_show(sitting)):
        return 0
    found = Review(data_folder(), sitting)
    work = found.jobs_left
    with progress_bar(len(work), _("Thinking…")) as advance, closing(Background()) as background:
        for finding in background.each(work):
            found.take_next(finding)
            advance()
    reports = found.reports
    print(_as_json(sitting, reports) if args.json else "\n\n".join(_as_text(sitting, reports)))
    return 0


def _may_show(sitting: Sitting) -> bool:
    """Whether to print the review, after asking if it would give away a deal still being played.

    Only a person at a terminal is asked. If input or output is redirected, the answer is yes.
    """
    asking = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not (asking and (names := still_playing(data_folder(), sitting))):
        return True
    words = asked(Question(Matter.DEAL_STILL_IN_PLAY, names))
    # Translators: for y, put the first letter of your "Yes, show it".
    print(words.question, words.detail, _("Type y to show it, or just press Enter."), sep="\n")
    yes = Vocabulary({True: [*words.answers.values(), "yes"]})
    return bool(yes.meanings(sys.stdin.readline(LONGEST_LINE).strip()))


def _as_json(sitting: Sitting, reports: Sequence[Report]) -> str:
    players = [
        {
            "name": player.name,
            "accuracy": report.accuracy,
            "lost": report.lost,
            "luck": report.luck,
            "turns": [_turn_data(turn) for turn in report.turns],
        }
        for player, report in zip(sitting.players, reports, strict=True)
    ]
    return json.dumps({"players": players})


def _turn_data(turn: Judged) -> dict[str, object]:
    return {
        "game": turn.when[0],
        "turn": turn.when[1],
        "played": move_data(turn.played.move),
        "best": move_data(turn.best.move),
        "behind": turn.behind,
        "chance_lost": turn.chance_lost,
        "verdict": turn.verdict,
        "win_chance": turn.played.win_chance,
    }


def _as_text(sitting: Sitting, reports: Sequence[Report]) -> Iterator[str]:
    """The review's blocks of text: the result, the figures, and each player's story and turns."""
    names, result = player_names(sitting.players), sitting.match.result()
    yield paragraph(verdict(names, result), tie_break(names, result))
    rows = zip(names, map(figures, reports, result.totals), strict=True)
    yield _grid([["", *headings()], *([name, *cells] for name, cells in rows)])
    for seat, report in enumerate(reports):
        said = paragraph(*story(seat, reports, names, result, whole=True))
        yield f"{names[seat]}\n{'=' * max(3, width_of(names[seat]))}\n{said}"
        if not costliest(report):
            yield paragraph(flawless(names[seat]))
        for turn in worth_telling(report):
            first, *others = turn_told(turn, names, len(sitting.match.games))
            yield "\n".join([paragraph(first), *(paragraph(each, indent=2) for each in others)])


def _grid(rows: Sequence[Sequence[str]]) -> str:
    """Lay out the players' figures, cropping the names if a line would be wider than `WIDTH`."""
    room = WIDTH - width_of(grid([["", *cells] for _name, *cells in rows])[0])
    return "\n".join(
        grid([[unstyled(clipped([Span(name)], room)), *cells] for name, *cells in rows])
    )
