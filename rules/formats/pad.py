"""A score pad as one JSON file: a score file's keys, with a version, an id and a date."""

import json
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic import Field

from rules.formats.decoding import BadFile, NewerFile, parse_json
from rules.formats.identity import Id, RenamedSeats, Revision, RevisionEntry, derived_id
from rules.formats.scoresheet import sheet_data, sheet_of
from rules.formats.validation import Believable, Stored, validated
from rules.sheet import Sheet

FORMAT = 3


class DatedSheet(NamedTuple):
    """Everything that a pad's file holds."""

    sheet: Sheet
    # When the game was played, which can be corrected, and when the pad was begun, which cannot.
    played: datetime
    begun: datetime
    id: str
    revision: Revision
    renames: RenamedSeats


class PadFile(Stored):
    format: Literal[1, 2, 3]
    id: Id | None = None
    revision: RevisionEntry | None = None
    renames: RenamedSeats = Field(default_factory=dict)
    played: Believable
    begun: Believable | None = None
    table: dict[str, Any]


def write_pad(pad: DatedSheet) -> bytes:
    data = {
        "format": FORMAT,
        "id": pad.id,
        "revision": pad.revision,
        "renames": pad.renames,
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
        raise NewerFile("it was saved by a newer version. Update Draftosaurus to open it")
    pad = validated(PadFile, parsed)
    sheet = sheet_of(pad.table)
    if any(column.extra for game in sheet.games for column in game):
        raise BadFile('a pad has no "extra": give each piece\'s points in "marina" or "mountain"')
    begun = pad.begun or pad.played
    # Before format 3, a pad is known by when it was begun, and each save of it by its contents.
    id = pad.id or derived_id("pad", begun.timestamp())
    revision = pad.revision or {
        derived_id(pad.played.timestamp(), json.dumps(sheet_data(sheet))): 1
    }
    return DatedSheet(sheet, pad.played, begun, id, revision, pad.renames)
