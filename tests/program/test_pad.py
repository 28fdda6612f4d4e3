"""The score pad, without a screen."""

from datetime import UTC, date, datetime, timedelta

import pytest

from draftosaurus_tui.program.pad import Pad, PadSetup, days_on_offer, on_day
from rules import Move, Reason, Species, new_match
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Column, Sheet
from rules.sides import Side
from rules.zoo import Zoo
from tests.rules.positions import played
from tests.support.sheets import copied, sheet_with

REX, TRI, *_ = Species
WHEN = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)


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
    assert (
        read_pad(write_pad(DatedSheet(sheet, WHEN, WHEN, "id-0123456789ab", {"a": 1}, {}))).sheet
        == sheet
    )
