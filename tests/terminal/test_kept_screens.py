"""Each seat's turn screen is kept from turn to turn, and never tells on another seat."""

import pytest

from rules.species import Species
from tests.support.terminal import PROBED
from tests.support.tiers import thorough
from tests.terminal import planted
from tests.terminal.playing import hand_over, is_turn, leave_by, on
from tests.terminal.test_secrecy import ANA, BO, CY, LARGE, SMALL, keys, resize
from tests.terminal.twins import PARA, SPINO, Leak, Twins, dealt


def after_everyone_has_had_a_turn(folder, program=PROBED):
    """The twins differ in Ana's pick, which she makes on a screen from the round before."""
    game = dealt([PARA, SPINO] * 3, round_=1, turns_before=1)
    with Twins(folder, [game, game], program) as twins:
        for terminal in twins.terminals:
            terminal.wait_for(hand_over(ANA))
            for seat in (ANA, BO, CY):
                leave_by(terminal, "space", to=is_turn)
                if seat != CY:
                    # Or one twin's coach may have taught something that the other's has not.
                    terminal.wait_for("Coach")
                leave_by(terminal, "k", "r", "enter")
            leave_by(terminal, "space", to=on("Reveal"))
            leave_by(terminal, "enter", to=hand_over(CY))
            terminal.at_rest()
        # Cy picked last, and so goes first. His old hand must not come back either.
        twins.public(keys("space"), on("Turn", seat=CY), hand=True)
        twins.public(keys("1", "r", "enter"), hand_over(ANA), leaving=True)
        twins.public(resize(LARGE), on("Handover", size=LARGE))
        twins.private(keys("space"), on("Turn", size=LARGE))
        picks = dict(zip(twins.terminals, ("1r", "4r"), strict=True))
        twins.private(lambda terminal: terminal.press(*picks[terminal]), on("Turn", ready=True))
        twins.public(keys("enter"), hand_over(BO), leaving=True)
        # Ana's screen is out of sight, with her pick on it, when the window changes.
        twins.public(resize(SMALL), on("Handover", size=SMALL))
        twins.public(keys("ctrl+l", "space"), on("Turn", seat=BO, size=SMALL), hand=True)
        twins.public(resize(LARGE), on("Turn", seat=BO, size=LARGE), hand=True)
        twins.public(keys("1", "r", "enter"), on("AllPicked"), leaving=True)
        return twins.revealed(keys("space"), on("Reveal"))


def with_a_late_hint(folder, program=PROBED):
    """Ana asks, and passes the laptop on before the answer has come."""
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    with Twins(folder, games, program) as twins:
        twins.public(keys(), hand_over(ANA))
        twins.private(keys("space"))
        twins.public(keys("h", "1", "r", "enter"), hand_over(BO), leaving=True)
        twins.public(keys("space"), on("Turn", seat=BO), hand=True)
        twins.public(keys("h"), on("Turn", seat=BO, hinted=True), hand=True)
        twins.public(keys("escape", "escape"), hand_over(BO), leaving=True)


def test_a_kept_screen_shows_no_old_hand_and_no_other_seats_pick(tmp_path):
    one, other = after_everyone_has_had_a_turn(tmp_path)
    assert one.cells != other.cells


def test_a_late_hint_lands_on_no_other_seats_screen(tmp_path):
    with_a_late_hint(tmp_path)


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        (after_everyone_has_had_a_turn, planted.flashed_hand),
        pytest.param(with_a_late_hint, planted.stray_hint, marks=thorough),
    ],
)
def test_the_check_finds_a_planted_leak(tmp_path, check, fault):
    with pytest.raises(Leak):
        check(tmp_path, planted.program(fault))
