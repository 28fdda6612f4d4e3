"""A score pad as one JSON file: a score file's keys, with a version and a date."""

import json
from datetime import datetime
from typing import Any, Literal, NamedTuple

from rules.formats.decoding import BadFile, parse_json
from rules.formats.scoresheet import sheet_data, sheet_of
from rules.formats.validation import Believable, Stored, validated
from rules.sheet import Sheet

FORMAT = 2


class DatedSheet(NamedTuple):
    sheet: Sheet
    # When the game was played, which can be corrected, and when the pad was begun, which cannot.
    played: datetime
    begun: datetime


class PadFile(Stored):
    format: Literal[1, 2]
    played: Believable
    begun: Believable | None = None
    table: dict[str, Any]


def write_pad(pad: DatedSheet) -> bytes:
    data = {
        "format": FORMAT,
        "played": pad.played.isoformat(),
        "begun": pad.begun.isoformat(),
        "table": sheet_data(pad.sheet),
    }
    return json.dumps(data, ensure_ascii=False).encode("utf-8") + b"\n"


def read_pad(data: bytes) -> DatedSheet:
    parsed = parse_json(data)
    if "table" not in parsed:
        raise BadFile("it is not a score pad")
    if isinstance(version := parsed.get("format"), int) and version > FORMAT:
        raise BadFile("it was saved by a newer version. Update Draftosaurus to open it")
    pad = validated(PadFile, parsed)
    sheet = sheet_of(pad.table)
    if any(column.extra for game in sheet.games for column in game):
        raise BadFile('a pad has no "extra": give each piece\'s points in "marina" or "mountain"')
    return DatedSheet(sheet, pad.played, pad.begun or pad.played)
