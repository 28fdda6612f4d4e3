"""`draftosaurus score`, which scores a file that lists the zoos from a physical game."""

import json
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from draftosaurus_tui.art.text import width_of
from draftosaurus_tui.commands.printing import WIDTH, grid, paragraph
from draftosaurus_tui.errors import warn
from draftosaurus_tui.storage.files import read_handwritten
from draftosaurus_tui.words.looking_back.results import doubted, tie_break, verdict
from draftosaurus_tui.words.names import line_name, season_name
from draftosaurus_tui.words.phrases import points
from rules.doubts import doubts
from rules.formats.scoresheet import read_scoresheet
from rules.places import QUARANTINE, area_of, spot_of
from rules.quarantine import best_rehousing, rehousing_gain
from rules.scoring import Result
from rules.sheet import Sheet
from rules.sides import SEASONS


def score(args: Namespace) -> int:
    sheet = read_handwritten(args.file, read_scoresheet, warn)
    result = sheet.result()
    print(_as_json(sheet, result) if args.json else _as_text(sheet, result))
    for doubt in doubts(sheet):
        # A program that asks for JSON may well be scoring a game in progress, so it is warned only
        # of too many pieces, and never of too few.
        if doubt.found > doubt.limit or not args.json:
            warn(doubted(sheet, doubt))
    return 0


def _as_json(sheet: Sheet, result: Result) -> str:
    players = []
    for seat, (name, lines) in enumerate(zip(sheet.names, result.points, strict=True)):
        games = [game[seat].points for game in result.scores]
        player: dict[str, Any] = {"name": name, "total": result.totals[seat], "points": lines}
        players.append(player | {"games": games} if games[1:] else player)
    return json.dumps({"players": players, "winners": [sheet.names[s] for s in result.winners]})


def _as_text(sheet: Sheet, result: Result) -> str:
    games = dict(zip(map(season_name, SEASONS[sheet.zoo]), result.scores, strict=True))
    parts: list[str] = []
    for season, seats in games.items():
        lines = {line_name(line): [each.points[line] for each in seats] for line in seats[0].points}
        parts += _score_grids(season, sheet.names, lines)
    if len(games) > 1:
        totals = {season: [each.total for each in seats] for season, seats in games.items()}
        parts += _score_grids("Match", sheet.names, totals)
    parts.append(paragraph(verdict(sheet.names, result), tie_break(sheet.names, result)))
    return "\n\n".join((*parts, *map(paragraph, _quarantine_advice(sheet, result))))


def _score_grids(title: str, names: Sequence[str], lines: Mapping[str, list[int]]) -> Iterator[str]:
    """Yield the score grid for `lines`, with a column for each player and a row of totals."""
    seats = zip(names, zip(*lines.values(), strict=True), strict=True)
    shown = [[title, *lines, "Total"]]
    for name, numbers in seats:
        column = [name, *map(str, numbers), str(sum(numbers))]
        # Long names are never cropped, so the players who do not fit go in another grid.
        if shown[1:] and max(map(width_of, _ruled([*shown, column]))) > WIDTH:
            yield "\n".join(_ruled(shown))
            del shown[1:]
        shown.append(column)
    yield "\n".join(_ruled(shown))


def _ruled(columns: Sequence[Sequence[str]]) -> list[str]:
    """Lay columns out as a grid, with a rule under the heading and another above the total."""
    heading, *lines, total = grid(list(zip(*columns, strict=True)), least=5)
    rule = "-" * width_of(heading)
    return [heading, rule, *lines, rule, total]


def _quarantine_advice(sheet: Sheet, result: Result) -> Iterator[str]:
    """For each dinosaur still in Quarantine, yield a paragraph about its best move."""
    # Only Winter has a Quarantine, and it is played last.
    zoos = sheet.zoos(-1)
    for seat, name in enumerate(sheet.names):
        move = best_rehousing(zoos, seat)
        if move is None:
            continue
        waiting = f"{name}'s {move.dinosaur.full_name} is still in Quarantine, and is scored there."
        if move.to == QUARANTINE:
            yield f"{waiting} No move would score more."
            continue
        gain = rehousing_gain(zoos, seat, move)
        slot = f", slot {spot_of(move.to)}" if spot_of(move.to) else ""
        yield (
            f"{waiting} Its best move is to the {line_name(area_of(move.to))}{slot}:"
            f" {points(gain)} more, for a total of {result.totals[seat] + gain}."
        )
