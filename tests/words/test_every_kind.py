"""Every pen, nest, face and refusal has words of its own, and an unknown one has none."""

from typing import get_args

import pytest

from draftosaurus_tui.words.names import face_allows, face_name
from draftosaurus_tui.words.playing.pen_rules import mottoes, nest_effect, nest_motto, rule
from draftosaurus_tui.words.playing.refusals import why_shut
from rules.die import Face, die_refusal
from rules.mountain import Effect, Nest
from rules.pens import AnyPen, Bank, Pen, Terrain
from rules.reasons import Reason
from rules.sides import PENS_BY_ID
from rules.species import TREX

STRANGE_PEN = Pen("swamp", "Swamp", Terrain.WOODLANDS, Bank.RESTROOMS)
STRANGE_NEST = Nest("1", "sing")


def test_no_two_kinds_share_their_words():
    pens = {type(pen): pen for pen in PENS_BY_ID.values()}
    assert set(pens) == set(get_args(AnyPen))
    nests = [Nest("1", effect, (), 2, TREX) for effect in Effect]
    for words, kinds in (
        (rule, pens.values()),
        (mottoes, pens.values()),
        (nest_effect, nests),
        (face_name, Face),
        (face_allows, Face),
    ):
        assert len({*map(words, kinds)}) == len(kinds)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: rule(STRANGE_PEN),
        lambda: mottoes(STRANGE_PEN),
        lambda: nest_effect(STRANGE_NEST),
        lambda: nest_motto(STRANGE_NEST),
        lambda: STRANGE_NEST.score((), 0),
        lambda: die_refusal("swamp", PENS_BY_ID["king"], ()),
        lambda: why_shut(Reason.GAME_OVER, PENS_BY_ID["king"], ()),
    ],
)
def test_an_unknown_kind_is_not_taken_for_a_known_one(ask):
    with pytest.raises(AssertionError):
        ask()
