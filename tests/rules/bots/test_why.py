"""What kind of mistake a move was."""

import pytest

from rules import Move, Species
from rules.bots.forecast import Forecast
from rules.bots.why import Denial, Fault, advantages, fault
from tests.rules.bots.tables import planted

REX, TRI, SPI = Species.TREX, Species.TRICERATOPS, Species.SPINOSAURUS
VIEW = planted("island: TRI", "", "", hand="REX TRI SPI", turn=3)


def forecast(move, rival=20, view=VIEW, **lines):
    points = {**dict.fromkeys(view.public.score(0).points, 0), **lines}
    return Forecast(move, 0, points, (sum(points.values()), rival, 20), (0.3, 0.4, 0.3))


@pytest.mark.parametrize(
    ("played", "better", "kind"),
    [
        (Move(TRI, "meadow"), forecast(Move(SPI, "meadow"), island=6), Fault.SPOILT_ISLAND),
        (Move(REX, "trio"), forecast(Move(SPI, "trio"), rival=14), Fault.HELPED_A_RIVAL),
        (Move(SPI, "king"), forecast(Move(SPI, "trio"), king=4), Fault.TOO_SOON),
        (Move(REX, "forest"), forecast(Move(SPI, "forest"), forest=5), Fault.WRONG_SPECIES),
        (Move(SPI, "trio"), forecast(Move(SPI, "forest"), forest=5), Fault.WRONG_PEN),
        (Move(SPI, "river"), forecast(Move(SPI, "forest"), forest=5), Fault.RIVER),
        (Move(SPI, "trio"), forecast(Move(SPI, "king"), rival=24), Fault.POINTS_OVER_WINNING),
    ],
)
def test_a_mistake_is_of_the_kind_of_its_largest_loss(played, better, kind):
    assert fault(VIEW, forecast(played), better) is kind


def test_a_rivals_loss_is_put_down_to_their_lookout_before_the_pieces_passed():
    view = planted("", "lookout: SPI", "", hand="REX TRI SPI", turn=3, side="winter")
    moves = forecast(Move(TRI, "river"), 18, view), forecast(Move(SPI, "river"), 20, view)
    assert advantages(view, *moves) == [Denial(1, 1, 2, "lookout", {})]


def test_no_more_is_put_down_to_a_rivals_lookout_than_it_loses():
    view = planted("", "lookout: SPI", "", hand="REX TRI SPI", turn=3, side="winter")
    moves = forecast(Move(TRI, "river"), 16.5, view), forecast(Move(SPI, "river"), 20, view)
    assert advantages(view, *moves) == [Denial(1.75, 1, 2, "lookout", {})]
