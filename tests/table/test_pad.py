"""The score pad and its files, without a screen."""

import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.pads import PadSave, half_filled
from draftosaurus_tui.table.pad import Pad, PadSetup, days_on_offer, on_day
from rules import Move, Reason, Species, new_match
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Column, Sheet
from rules.sides import Side
from rules.zoo import Zoo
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


def layout(rows, zoo="summer", lines=("marina",)):
    """The set-up's rows, with "-" for an empty seat."""
    seated = {row: name for row, name in enumerate(rows.split()) if name != "-"}
    return PadSetup(Sheet.blank([*seated.values()], zoo, lines), [*seated], WHEN)


@pytest.fixture
def pad():
    return Pad(copied(played(new_match(3, marina="fork", seed=1))), WHEN)


@pytest.mark.parametrize(
    ("rows", "zoos", "lost"),
    [
        ("Cy Bob Ana", "Cy Bo Ana", []),
        ("Ana - Cyril", "Ana Cy", ["Bo"]),
        ("Ana Cy Bo", "Ana Cy Bo", []),
        ("bo ANA Cy", "Bo Ana Cy", []),
        ("- Cy Bo", "Cy Bo", ["Ana"]),
        ("Ana - Cy Di", "Ana Cy -", ["Bo"]),
        ("Ana Cyril Bo", "Ana - Bo", ["Cy"]),
    ],
)
def test_a_zoo_stays_with_its_player_and_none_goes_unannounced(pad, rows, zoos, lost):
    before = pad.sheet
    columns = dict(zip(before.names, before.games[0], strict=True))
    assert pad.losses(layout(rows)) == ([], lost, [])
    pad.lay_out(layout(rows))
    blank = Column(Zoo.empty(Side.SUMMER))
    assert pad.sheet.games[0] == tuple(columns.get(name, blank) for name in zoos.split())
    pad.undo()
    assert pad.sheet == before


def test_swapped_names_are_noticed_and_may_leave_the_zoos_where_they_are(pad):
    tables = ("Ana Cy Bo", "Ana Di Bo Cy", "Bo Cy -", "Ana Bo Cy")
    assert [pad.swapped(layout(rows)) for rows in tables] == [["Cy", "Bo"], [], [], []]
    zoos = pad.sheet.games
    pad.lay_out(layout("Ann Cy Bo")._replace(zoos_stay=True))
    assert (pad.sheet.names, pad.sheet.games) == (("Ann", "Cy", "Bo"), zoos)


def test_the_pad_stays_open_at_a_player_who_changes_seats(pad):
    pad.lay_out(layout("Bo Cy Ana"))
    assert pad.sheet.names[pad.seat] == "Ana"


def test_a_change_of_boards_tells_what_it_would_drop(pad):
    assert pad.losses(layout("Ana Bo Cy", "winter")) == (["summer"], [], [])
    assert pad.losses(layout("Ana Bo Cy", lines=())) == ([], [], ["marina"])
    assert not any(pad.losses(layout("Ana Bo Cy Di", "both", ("marina", "mountain"))))


def test_the_date_can_be_changed_and_changed_back(pad):
    days = days_on_offer(pad.played)
    assert max(days) == date.today() and WHEN.astimezone().date() in days
    night_before = on_day(WHEN, WHEN.astimezone().date() - timedelta(days=1))
    pad.lay_out(layout("Ana Bo Cy")._replace(played=night_before))
    assert pad.played == WHEN - timedelta(days=1)
    pad.undo()
    assert pad.played == WHEN


def test_a_held_key_cannot_make_a_pad_that_will_not_open():
    sheet = sheet_with(*[REX] * 100)
    assert read_pad(write_pad(DatedSheet(sheet, WHEN, WHEN))).sheet == sheet


def test_a_pad_of_format_1_opens():
    sheet, when, begun = read_pad(FORMAT_1.read_bytes())
    assert begun == when
    assert (sheet.names, sheet.zoo, when) == (("Ana", "Zoë", "恐竜"), "both", WHEN)
    assert (sheet.lines, sheet.result().totals) == (("marina", "mountain"), (37, 48, 60))


def test_a_pad_of_format_2_opens_with_its_corrected_date():
    data = FORMAT_1.with_name("format-2.json").read_bytes()
    assert read_pad(data)[1:] == (WHEN - timedelta(days=1), WHEN)
    assert write_pad(read_pad(data)) == data


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"format": 3}, "newer version"), ({"played": "never"}, "played"), ({"table": {}}, "missing")],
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
    assert (files(home), read_pad(counted.read_bytes())) == (
        ["box"],
        (sheet_with(REX, TRI), WHEN, WHEN),
    )


def test_a_pad_that_cannot_be_saved_says_so_and_recovers(home):
    home.mkdir()
    (home / "pads").write_text("in the way")
    save = PadSave(home, WHEN)
    save.keep(sheet_with(REX))
    assert "is a file" in save.failure
    (home / "pads").unlink()
    save.keep(sheet_with(REX))
    assert (save.failure, files(home)) == (None, ["pads"])
