"""The zoos round a hand-over and a reveal, as real boards, tell on nobody's hand or pick."""

import pytest

from draftosaurus_tui.words.names import area_keys
from rules.species import Species
from tests.support.terminal import PROBED
from tests.support.tiers import thorough
from tests.terminal import planted
from tests.terminal.playing import hand_over, on
from tests.terminal.test_secrecy import ANA, BO, CY, held, keys, resize
from tests.terminal.twins import PARA, SECRET, SPINO, Leak, Twins, dealt

HUGE = [170, 48]


def up_to_the_reveal(twins, pick):
    twins.public(resize(HUGE), on("Handover", size=HUGE))
    twins.private(keys("space"))
    twins.private(pick, on("Turn", ready=True))
    for seat in (BO, CY):
        twins.public(held("enter"), hand_over(seat), leaving=True)
        assert all(terminal.frame.text.count("Meadow") == 3 for terminal in twins.terminals)
        twins.public(keys("space", "1", "r"), on("Turn", ready=True), hand=True)
    twins.public(held("enter"), on("AllPicked"), leaving=True)


def with_different_picks(folder, program=PROBED):
    game = dealt([PARA, SPINO] * 3, round_=1)
    view = game.match.view(ANA)
    pen = next(m.to for m in view.moves() if m.dinosaur is SPINO and m.to != "river")
    with Twins(folder, [game, game], program) as twins:
        picks = dict(zip(twins.terminals, ("1r", "4" + area_keys(view.zoo.side)[pen]), strict=True))
        up_to_the_reveal(twins, lambda terminal: terminal.press(*picks[terminal]))
        return twins.revealed(held("space"), on("Reveal"))


def with_different_hands(folder, program=PROBED):
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in SECRET]
    with Twins(folder, games, program) as twins:
        up_to_the_reveal(twins, keys("1", "r"))
        twins.public(held("space"), on("Reveal"))
        twins.public(held("enter"), hand_over(CY))
        return twins.terminals[0].frames


def test_a_pick_is_on_no_board_until_the_reveal(tmp_path):
    one, other = with_different_picks(tmp_path)
    assert ("╔" in one, "╔" in other) == (False, True), "only a pen has a fence to light"


def test_the_boards_tell_on_no_hand_and_the_kept_hand_over_never_shows_the_last_name(tmp_path):
    hand_overs = [frame for frame in with_different_hands(tmp_path) if frame.screen == "Handover"]
    assert {frame.seat for frame in hand_overs} == {ANA, BO, CY}
    for frame in hand_overs:
        name = ["Ana", "Bo", "Cy"][frame.seat]
        assert f"laptop to {name}" in frame or f"{name}, it is your turn" in frame


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        (with_different_picks, planted.lit_pick),
        pytest.param(with_different_hands, planted.tinted_reveal, marks=thorough),
    ],
)
def test_the_check_finds_a_leak_planted_on_a_board(tmp_path, check, fault):
    with pytest.raises(Leak, match="the screens differ"):
        check(tmp_path, planted.program(fault))
