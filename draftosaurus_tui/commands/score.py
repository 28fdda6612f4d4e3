"""`draftosaurus score`: the points of zoos built on a real table."""

import json
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.cells import cell_len

from draftosaurus_tui.errors import warn
from draftosaurus_tui.storage.files import read_typed
from draftosaurus_tui.words.names import line_name, points, season_name
from draftosaurus_tui.words.results import doubted, tie_break, verdict
from rules.doubts import doubts
from rules.formats.scoresheet import read_scoresheet
from rules.places import QUARANTINE, area_of, spot_of
from rules.quarantine import best_rehousing, rehousing_gain
from rules.scoring import Result
from rules.sheet import Sheet
from rules.sides import SEASONS

WIDTH = 80


def score(args: Namespace) -> int:
    sheet = read_typed(args.file, read_scoresheet, warn)
    result = sheet.result()
    print(_as_json(sheet, result) if args.json else _as_text(sheet, result))
    for doubt in doubts(sheet):
        # A program may well be scoring a game in progress, which is no news to it.
        if doubt.found > doubt.limit or not args.json:
            warn(doubted(sheet, doubt))
    return 0


def _as_json(sheet: Sheet, result: Result) -> str:
    players = []
    for seat, name in enumerate(sheet.names):
        games = [game[seat].points for game in result.scores]
        lines: Counter[str] = Counter()
        for game in games:
            lines.update(game)
        player: dict[str, Any] = {"name": name, "total": result.totals[seat], "points": lines}
        players.append(player | {"games": games} if games[1:] else player)
    return json.dumps({"players": players, "winners": [sheet.names[s] for s in result.winners]})


def _as_text(sheet: Sheet, result: Result) -> str:
    games = dict(zip(map(season_name, SEASONS[sheet.zoo]), result.scores, strict=True))
    parts: list[str] = []
    for season, seats in games.items():
        lines = {line_name(line): [each.points[line] for each in seats] for line in seats[0].points}
        parts += _added_up(season, sheet.names, lines)
    if len(games) > 1:
        totals = {season: [each.total for each in seats] for season, seats in games.items()}
        parts += _added_up("Match", sheet.names, totals)
    outcome = f"{verdict(sheet.names, result)} {tie_break(sheet.names, result)}"
    return "\n\n".join((*parts, *map(_wrapped, (outcome, *_quarantine_advice(sheet, result)))))


def _added_up(title: str, names: Sequence[str], lines: Mapping[str, list[int]]) -> Iterator[str]:
    seats = zip(names, zip(*lines.values(), strict=True), strict=True)
    columns = [[name, *map(str, numbers), str(sum(numbers))] for name, numbers in seats]
    return _tables([title, *lines, "Total"], columns)


def _tables(labels: Sequence[str], columns: Sequence[Sequence[str]]) -> Iterator[str]:
    """A column a player. Long names are never cut: those that do not fit get another table."""
    margin = [label.ljust(max(map(len, labels))) for label in labels]
    rows = margin
    for column in columns:
        width = 2 + max(5, cell_len(column[0]))
        if cell_len(rows[0]) + width > WIDTH:
            yield _ruled(rows)
            rows = margin
        padded = (" " * (width - cell_len(entry)) + entry for entry in column)
        rows = [row + entry for row, entry in zip(rows, padded, strict=True)]
    yield _ruled(rows)


def _ruled(rows: Sequence[str]) -> str:
    heading, *lines, total = rows
    rule = "-" * cell_len(heading)
    return "\n".join((heading, rule, *lines, rule, total))


def _quarantine_advice(sheet: Sheet, result: Result) -> Iterator[str]:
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


def _wrapped(sentence: str) -> str:
    # textwrap counts letters, and a wide one takes two columns.
    wide = sum(cell_len(letter) == 2 for letter in sentence)
    return textwrap.fill(sentence, max(WIDTH - wide, WIDTH // 2), break_on_hyphens=False)
