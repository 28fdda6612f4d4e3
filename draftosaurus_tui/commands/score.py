"""`draftosaurus score`: the points of zoos built on a real table."""

import json
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from draftosaurus_tui.storage.files import read_file
from draftosaurus_tui.words.names import line_name, points
from draftosaurus_tui.words.results import tie_break, verdict
from rules.formats.scoresheet import Scoresheet, read_scoresheet
from rules.places import QUARANTINE, area_of, spot_of
from rules.quarantine import best_rehousing, rehousing_gain
from rules.scoring import Result

WIDTH = 80


def score(args: Namespace) -> int:
    sheet = read_file(args.file, read_scoresheet)
    result = sheet.result()
    print(_as_json(sheet, result) if args.json else _as_text(sheet, result))
    return 0


def _as_json(sheet: Scoresheet, result: Result) -> str:
    players = [
        {"name": name, "total": each.total, "points": each.points}
        for name, each in zip(sheet.names, result.scores[0], strict=True)
    ]
    return json.dumps({"players": players, "winners": [sheet.names[s] for s in result.winners]})


def _as_text(sheet: Scoresheet, result: Result) -> str:
    seats = result.scores[0]
    labels = [sheet.zoos[0].side.capitalize(), *map(line_name, seats[0].points), "Total"]
    columns = [
        [name, *map(str, each.points.values()), str(each.total)]
        for name, each in zip(sheet.names, seats, strict=True)
    ]
    outcome = f"{verdict(sheet.names, result)} {tie_break(sheet.names, result)}".rstrip()
    sentences = (outcome, *_quarantine_advice(sheet, result))
    return "\n\n".join((*_tables(labels, columns), *map(_wrapped, sentences)))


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


def _quarantine_advice(sheet: Scoresheet, result: Result) -> Iterator[str]:
    for seat, name in enumerate(sheet.names):
        move = best_rehousing(sheet.zoos, seat)
        if move is None:
            continue
        waiting = f"{name}'s {move.dinosaur.full_name} is still in Quarantine, and is scored there."
        if move.to == QUARANTINE:
            yield f"{waiting} No move would score more."
            continue
        gain = rehousing_gain(sheet.zoos, seat, move)
        slot = f", slot {spot_of(move.to)}" if spot_of(move.to) else ""
        yield (
            f"{waiting} Its best move is to the {line_name(area_of(move.to))}{slot}:"
            f" {points(gain)} more, for a total of {result.totals[seat] + gain}."
        )


def _wrapped(sentence: str) -> str:
    # textwrap counts letters, and a wide one takes two columns.
    wide = sum(cell_len(letter) == 2 for letter in sentence)
    return textwrap.fill(sentence, max(WIDTH - wide, WIDTH // 2), break_on_hyphens=False)
