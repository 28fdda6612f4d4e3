"""Writing and reading a score pad: a score sheet filled in on screen, saved as one JSON file.

The file has a score file's keys under `table`, along with a format version, an id and dates.
"""

import json
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic import Field

from rules.formats.decoding import BadFile, NewerFile, parse_json
from rules.formats.identity import Id, RenamedSeats, Revision, RevisionEntry, derived_id
from rules.formats.scoresheet import sheet_data, sheet_of
from rules.formats.validation import BelievableTime, Stored, validated
from rules.sheet import Sheet

FORMAT = 3


class DatedSheet(NamedTuple):
    """Everything that a pad's file holds."""

    sheet: Sheet
    # `played` is when the game was played, which the user can correct. `begun` is when the pad was
    # begun, which never changes.
    played: datetime
    begun: datetime
    id: str
    revision: Revision
    renames: RenamedSeats


class PadFile(Stored):
    """The keys of a pad's file. The contents of `table` are checked separately, by `sheet_of`."""

    format: Literal[1, 2, 3]
    id: Id | None = None
    revision: RevisionEntry | None = None
    renames: RenamedSeats = Field(default_factory=dict)
    played: BelievableTime
    begun: BelievableTime | None = None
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
    """Read a pad's file. Raises BadFile, or NewerFile if a later version wrote the file."""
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
    # A pad from before format 3 stores no id or revision. Its id is derived from when it was begun,
    # and its revision from its contents.
    id = pad.id or derived_id("pad", begun.timestamp())
    revision = pad.revision or {
        derived_id(pad.played.timestamp(), json.dumps(sheet_data(sheet))): 1
    }
    return DatedSheet(sheet, pad.played, begun, id, revision, pad.renames)
