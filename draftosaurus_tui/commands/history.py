"""`draftosaurus history`: the finished games, to read or to take into another program."""

import csv
import io
import json
import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence

from draftosaurus_tui.art.look import UNSEEN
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
# What a spreadsheet would take for a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@＝＋－＠].*|(?=.*\d)[\d\s.,:/%()$€£e+-]+|true|false", re.IGNORECASE)


def history(args: Namespace) -> int:
    found = History(data_folder())
    # Only a replay can break a tie below first place in a record of format 1.
    tied = (game.file for game in found.games if game.final and game.final.has_unbroken_tie)
    found.settle(replayed(found.home, tied))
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
    when = moment_name(game.played)
    lines = (unstyled(players_of(UNSEEN, game)), ", ".join(marks_of(game)))
    indented = "\n".join(paragraph(line, indent=len(when) + 2) for line in lines)
    return when + indented[len(when) :]


def _rows(games: Sequence[StoredGame]) -> Iterator[Row]:
    """One for each seat of each game."""
    copies = Counter[str]()
    for game in games:
        assert game.final
        id, kind = game.id, "box" if game.box else game.kind
        if game.is_uncounted_copy:
            # Whoever adds up the rows must not count the game twice either.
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
    # Bytes, whatever the output's own encoding. Excel reads UTF-8 only after a byte order mark.
    sys.stdout.buffer.write(text.getvalue().encode("utf-8-sig"))


def _cell(value: str | int | bool | None) -> str | int | None:
    if isinstance(value, bool):
        return json.dumps(value)
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.fullmatch(value) else value
