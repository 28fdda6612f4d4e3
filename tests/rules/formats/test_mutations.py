"""A damaged file is refused with a harmless message, or loads to a legal value."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import new_match
from rules.formats.boards import read_board
from rules.formats.decoding import BadFile
from rules.formats.pad import read_pad, write_pad
from rules.formats.record import read_record, read_summary, write_record
from rules.formats.scoresheet import read_scoresheet
from rules.marina import Marina
from rules.sitting import Player, Sitting
from rules.species import BASE_SPECIES
from tests.rules.formats.mutations import damaged_bytes, damaged_json, damaged_toml, seeded
from tests.rules.positions import played
from tests.support.tiers import sampled

CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
HERE = Path(__file__).parents[2] / "stored"
RECORDS = sorted((HERE / "records").glob("*.json"))
BOARDS = [
    HERE.parents[1] / "rules/boards" / f"{n}.toml" for n in ("marina-fork", "mountain-crater")
]
TABLE = b"""zoo = "winter"
[[players]]
name = "Ana"
wood = ["red", "green", "red"]
pyramid = ["red", "green", "red", "-", "pink"]
quarantine = ["blue"]
extra = 3
[[players]]
name = "Bo"
lookout = ["red"]
bridge-left = ["pink"]
river = ["blue"]
"""


def loaded(reader, data):
    try:
        return reader(data)
    except BadFile as error:
        assert not CONTROLS.search(str(error))
        assert 0 < len(str(error)) < 400
        return None


@pytest.mark.parametrize("path", sampled(RECORDS, RECORDS[::3]), ids=lambda path: path.stem)
@seeded
@given(st.data())
def test_a_damaged_record(path, data):
    damaged = data.draw(damaged_json(path.read_bytes()) | damaged_bytes(path.read_bytes()))
    summary = loaded(read_summary, damaged)
    if sitting := loaded(read_record, damaged):
        assert [player.name for player in summary.players] == [p.name for p in sitting.players]
        assert read_record(write_record(sitting)) == sitting
        assert played(sitting.match).is_over


@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
@seeded
@given(st.data())
def test_a_damaged_board(path, data):
    damaged = data.draw(damaged_toml(path.read_bytes()) | damaged_bytes(path.read_bytes()))
    if board := loaded(read_board, damaged):
        kind = "marina" if isinstance(board, Marina) else "aerial_show"
        match = played(new_match(2, seed=1, **{kind: board}))
        assert match.is_over
        sitting = Sitting(
            match, (Player("Ana"), Player("Bo")), 1, *[datetime(2025, 1, 2, tzinfo=UTC)] * 2
        )
        assert read_record(write_record(sitting)) == sitting


@seeded
@given(damaged_toml(TABLE) | damaged_bytes(TABLE))
def test_a_damaged_table(damaged):
    if sheet := loaded(read_scoresheet, damaged):
        assert sheet.result().winners
        assert all(name and not CONTROLS.search(name) for name in sheet.names)
        for zoo in sheet.zoos(0):
            pens = zoo.by_pen()
            assert set(zoo.dinosaurs()) <= set(BASE_SPECIES)
            assert len(pens["lookout"]) <= 1 and len(pens["quarantine"]) <= 1
            assert len(set(pens["wood"])) == min(len(pens["wood"]), 2)
            assert all(pens["pyramid"][:3]) or not any(pens["pyramid"][3:])


PAD = (HERE / "pads" / "format-1.json").read_bytes()


@seeded
@given(damaged_json(PAD) | damaged_bytes(PAD))
def test_a_damaged_pad(damaged):
    if pad := loaded(read_pad, damaged):
        assert pad.sheet.result().winners
        assert read_pad(write_pad(pad)) == pad
