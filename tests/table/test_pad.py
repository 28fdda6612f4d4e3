"""The score pad and its files, without a screen."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.pads import PadSave, half_filled
from draftosaurus_tui.table.pad import Pad
from rules import Move, Reason, Species, new_match
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Sheet
from tests.rules.positions import played
from tests.support.sheets import copied

REX, TRI, *_ = Species
WHEN = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)
FORMAT_1 = Path(__file__).parents[1] / "stored" / "pads" / "format-1.json"


def sheet_with(*river):
    pad = Pad(Sheet.blank(["Ana", "Bo"], "summer"))
    for species in river:
        pad.add(species, "river")
    return pad.sheet


def files(home):
    return sorted(path.parent.name for path in home.glob("*/*.json"))


def test_the_pad_corrects_mistakes():
    pad = Pad(Sheet.blank(["Ana"], "winter"))
    assert [pad.add(REX, "pyramid") for _ in range(3)] == [None, None, Reason.TOUCHES_SAME_SPECIES]
    assert pad.zoo.by_pen()["pyramid"][:3] == (REX, None, REX)
    pad.remove("pyramid")
    assert pad.zoo.dinosaurs() == [REX]
    pad.undo()
    assert pad.zoo.dinosaurs() == [REX, REX]


def test_the_pad_scores_the_lookout_and_suggests_the_quarantine_move():
    pad = Pad(Sheet.blank(["Ana", "Bo", "Cy"], "winter"))
    pad.add(TRI, "quarantine")
    pad.turn(-1)
    for _ in range(3):
        pad.add(TRI, "river")
    assert pad.sheet.result().totals == (0, 0, 3)
    assert pad.suggestion(0, 0) == (Move(TRI, "lookout"), 6)
    pad.turn(1)
    pad.follow_suggestion()
    assert pad.sheet.result().totals == (6, 0, 3)


def test_a_zoo_follows_its_player_through_a_change_of_seats():
    pad = Pad(copied(played(new_match(3, marina="fork", seed=1))))
    before = pad.sheet
    ana, bo, cy = before.games[0]
    pad.lay_out(Sheet.blank(["Cy", "Bob", "Ana"], "summer", ["marina"]))
    assert pad.sheet.games[0] == (cy, bo, ana)
    pad.lay_out(Sheet.blank(["Cy", "Ana"], "both"))
    assert pad.sheet.games[0] == (cy._replace(marina=()), ana._replace(marina=()))
    assert not any(column.pieces for column in pad.sheet.games[1])
    pad.undo()
    pad.undo()
    assert pad.sheet == before


def test_a_held_key_cannot_make_a_pad_that_will_not_open():
    sheet = sheet_with(*[REX] * 100)
    assert read_pad(write_pad(DatedSheet(sheet, WHEN))).sheet == sheet


def test_a_pad_of_format_1_opens():
    sheet, when = read_pad(FORMAT_1.read_bytes())
    assert (sheet.names, sheet.zoo, when) == (("Ana", "Zoë", "恐竜"), "both", WHEN)
    assert (sheet.lines, sheet.result().totals) == (("marina", "mountain"), (37, 48, 60))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"format": 2}, "newer version"), ({"played": "never"}, "played"), ({"table": {}}, "missing")],
)
def test_a_pad_that_cannot_be_used_says_why(home, change, complaint):
    (home / "pads").mkdir(parents=True)
    (home / "pads" / "a.json").write_text(json.dumps(json.loads(FORMAT_1.read_bytes()) | change))
    with pytest.raises(UserError, match=rf"a\.json.*{complaint}"):
        PadSave.open(home, half_filled(home))


def test_a_correction_replaces_its_game_only_once_it_is_counted(home):
    save = PadSave(home, WHEN)
    save.keep(sheet_with(REX))
    assert PadSave.open(home, half_filled(home))[1] == sheet_with(REX)
    save.count(sheet_with(REX))
    assert files(home) == ["box"]
    (counted,) = home.glob("box/*")
    again, _sheet = PadSave.open(home, f"box/{counted.name}")
    again.keep(sheet_with(REX, TRI))
    assert read_pad(counted.read_bytes()).sheet == sheet_with(REX)
    later, sheet = PadSave.open(home, f"box/{counted.name}")
    later.count(sheet)
    assert (files(home), read_pad(counted.read_bytes())) == (["box"], (sheet_with(REX, TRI), WHEN))


def test_two_windows_on_one_pad_lose_nothing(home):
    first = PadSave(home, WHEN)
    first.keep(sheet_with(REX))
    second, _sheet = PadSave.open(home, half_filled(home))
    first.keep(sheet_with(REX, REX))
    second.keep(sheet_with(REX, TRI))
    kept = {read_pad(path.read_bytes()).sheet for path in home.glob("pads/*")}
    assert kept == {sheet_with(REX, REX), sheet_with(REX, TRI)}


def test_a_pad_that_cannot_be_saved_says_so_and_recovers(home):
    home.mkdir()
    (home / "pads").write_text("in the way")
    save = PadSave(home, WHEN)
    save.keep(sheet_with(REX))
    assert "is a file" in save.failure
    (home / "pads").unlink()
    save.keep(sheet_with(REX))
    assert (save.failure, files(home)) == (None, ["pads"])
