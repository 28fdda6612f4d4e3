"""`draftosaurus history`, which prints the finished games as text, CSV or JSON."""

import csv
import io
import json
import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.commands.printing import paragraph
from draftosaurus_tui.errors import warn
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.games import PRINTED, BoardId, StoredGame
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.words.looking_back.careers import nobody_yet
from draftosaurus_tui.words.looking_back.records import (
    in_local_time,
    marks_of,
    moment_name,
    players_of,
)
from rules.sitting import Kind

Row = dict[str, str | int | bool | None]

_KEYS = (
    *("game", "played", "kind", "zoo", "marina", "aerial_show"),
    *("seat", "name", "bot", "points", "rank", "helped"),
)
# This matches text that a spreadsheet would take for a formula, or would turn into a number, a date
# or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@＝＋－＠].*|(?=.*\d)[\d\s.,:/%()$€£e+-]+|true|false", re.IGNORECASE)


def history(args: Namespace) -> int:
    found = History(data_folder())
    # A record of format 1 does not say how a tie below first place was broken, so such games are
    # replayed to find out.
    tied = (game.file for game in found.games if game.final and game.final.has_unbroken_tie)
    found.apply_replays(replayed(found.home, tied))
    found.write_cache()
    for problem in (*found.problems, *(each.problem for each in found.broken)):
        warn(problem)
    games = sorted((game for game in found.games if game.final), key=lambda game: game.played)
    if args.json:
        print(json.dumps([*_rows(games)]))
    elif args.csv:
        _write_csv(_rows(games))
    else:
        print(*map(_as_text, games) if games else [nobody_yet()], sep="\n")
    return 0


def _as_text(game: StoredGame) -> str:
    """A game's entry in the list: when it was played, with its players and marks beside that."""
    when = moment_name(game.played)
    lines = (unstyled(players_of(NO_COLOURS, game)), ", ".join(marks_of(game)))
    indented = "\n".join(paragraph(line, indent=len(when) + 2) for line in lines)
    return when + indented[len(when) :]


def _rows(games: Sequence[StoredGame]) -> Iterator[Row]:
    """The rows to export, with one for each seat of each game."""
    copies = Counter[str]()
    for game in games:
        assert game.final
        id, kind = game.id, "box" if game.box else game.kind
        if game.is_uncounted_copy:
            # Another copy of this game is the one that counts. This copy gets its own id and is
            # marked as practice, so that anyone who adds up the rows counts the game once.
            copies[game.id] += 1
            id, kind = f"{game.id}-copy-{copies[game.id]}", Kind.PRACTICE
        zoo, marina, mountain = game.boards
        played = in_local_time(game.played).isoformat(timespec="seconds")
        shared = id, played, kind, zoo, _board(marina), _board(mountain)
        for seat, player in enumerate(game.players):
            total, rank = game.final.totals[seat], game.final.ranks[seat]
            own = seat, player.name, player.bot, total, rank, player.was_helped
            yield dict(zip(_KEYS, (*shared, *own), strict=True))


def _board(board: BoardId | None) -> str | None:
    if board == PRINTED:
        return "printed"
    return board.name.lower() if board else None


def _write_csv(rows: Iterator[Row]) -> None:
    writer = csv.writer(text := io.StringIO(newline=""))
    writer.writerows([_KEYS, *(map(_cell, row.values()) for row in rows)])
    # The CSV is written as UTF-8 bytes, whatever the output's own encoding. It begins with a byte
    # order mark, without which Excel does not read it as UTF-8.
    sys.stdout.buffer.write(text.getvalue().encode("utf-8-sig"))


def _cell(value: str | int | bool | None) -> str | int | None:
    """A value as a CSV cell. Text that a spreadsheet would misread gets an apostrophe in front."""
    if isinstance(value, bool):
        return json.dumps(value)
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.fullmatch(value) else value
