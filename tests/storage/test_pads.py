"""A score pad's files."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.pad_save import PadSave
from rules.formats.pad import read_pad, write_pad
from rules.species import Species
from tests.support.sheets import sheet_with

REX, TRI, *_ = Species
WHEN = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)
FORMAT_1 = Path(__file__).parents[1] / "stored" / "pads" / "format-1.json"


def files(home):
    return sorted(path.parent.name for path in home.glob("*/*.json"))


def test_a_pad_of_format_1_opens():
    sheet, when, begun, *_ = read_pad(FORMAT_1.read_bytes())
    assert begun == when
    assert (sheet.names, sheet.zoo, when) == (("Ana", "Zoë", "恐竜"), "both", WHEN)
    assert (sheet.lines, sheet.result().totals) == (("marina", "mountain"), (37, 48, 60))


def test_a_pad_of_format_2_opens_with_its_corrected_date():
    data = FORMAT_1.with_name("format-2.json").read_bytes()
    assert read_pad(data)[1:3] == (WHEN - timedelta(days=1), WHEN)


def test_a_pad_of_format_3_is_written_as_it_was():
    data = FORMAT_1.with_name("format-3.json").read_bytes()
    assert write_pad(read_pad(data)) == data


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"format": 4}, "newer version"), ({"played": "never"}, "played"), ({"table": {}}, "missing")],
)
def test_a_pad_that_cannot_be_used_says_why(home, change, complaint):
    (home / "pads").mkdir(parents=True)
    (home / "pads" / "a.json").write_text(json.dumps(json.loads(FORMAT_1.read_bytes()) | change))
    with pytest.raises(UserError, match=rf"a\.json.*{complaint}"):
        PadSave.open(home, ["pads/a.json"])


def test_a_correction_replaces_its_game_only_once_it_is_counted(home):
    save = PadSave(home, WHEN)
    save.update(sheet_with(REX))
    assert PadSave.open(home, [History(home).games[0].file])[1] == sheet_with(REX)
    save.count(sheet_with(REX))
    assert files(home) == ["box"]
    (counted,) = home.glob("box/*")
    again, _sheet = PadSave.open(home, [f"box/{counted.name}"])
    again.update(sheet_with(REX, TRI))
    assert read_pad(counted.read_bytes()).sheet == sheet_with(REX)
    later, sheet = PadSave.open(home, [f"box/{counted.name}"])
    later.count(sheet)
    assert (files(home), read_pad(counted.read_bytes())[:3]) == (
        ["box"],
        (sheet_with(REX, TRI), WHEN, WHEN),
    )


def test_a_pad_that_cannot_be_saved_says_so_and_recovers(home):
    home.mkdir()
    (home / "pads").write_text("in the way")
    save = PadSave(home, WHEN)
    save.update(sheet_with(REX))
    assert "is a file" in save.failure
    (home / "pads").unlink()
    save.update(sheet_with(REX))
    assert (save.failure, files(home)) == (None, ["pads"])
