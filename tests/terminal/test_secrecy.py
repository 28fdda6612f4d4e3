"""Until the reveal, nothing that reaches the terminal tells on another player's hand or pick."""

from dataclasses import replace

import pytest

from draftosaurus_tui.words.names import area_keys
from rules.species import Species
from tests.support.terminal import PROBED
from tests.support.tiers import thorough
from tests.terminal import planted
from tests.terminal.playing import hand_over, is_turn, on
from tests.terminal.twins import COACH, PARA, SECRET, SPINO, Leak, Twins, advised_in, dealt

SMALL, LARGE = [80, 24], [140, 42]
ANA, BO, CY = range(3)


def keys(*pressed):
    return lambda terminal: terminal.press(*pressed)


def held(key):
    return keys(*[key] * 25)


def double_click(terminal):
    terminal.click_the_button(times=2)


def resize(size, *pressed):
    def act(terminal):
        terminal.resize(*size)
        terminal.press(*pressed)

    return act


def play_the_turn(twins, pick):
    """Ana, Bo and Cy each pick, clumsily. `pick` makes Ana's move. Returns the two reveals."""
    twins.public(keys(), hand_over(ANA))
    assert all(COACH in frame.text for frame in twins.private(held("space")))
    twins.public(held("escape"), hand_over(ANA), leaving=True)
    twins.private(double_click)
    twins.private(pick, on("Turn", ready=True))
    twins.public(held("enter"), hand_over(BO), leaving=True)
    twins.public(keys("o"), on("Zoos"))
    twins.public(held("escape"), hand_over(BO))

    twins.public(held("u"), hand_over(ANA))
    twins.private(keys("space"))
    twins.private(resize(LARGE), on("Turn", size=LARGE))
    twins.private(pick, on("Turn", ready=True))
    twins.public(double_click, hand_over(BO), leaving=True)
    twins.public(held("space"), on("Turn", seat=BO), hand=True)
    # Now that Bo has seen a hand, there is no way back to Ana's.
    twins.public(keys("escape", "u", "u"), hand_over(BO), leaving=True)
    twins.public(double_click, on("Turn", seat=BO), hand=True)
    twins.public(keys("o", "1"), on("Zoos"), leaving=True)
    twins.public(keys("escape", "k"), is_turn, hand=True)
    twins.public(keys("h"), on("Turn", hinted=True), hand=True)
    to_cy = on("Handover", seat=CY, size=SMALL)
    twins.public(resize(SMALL, "1", "r", "enter"), to_cy, leaving=True)

    twins.public(keys("space", "1", "r"), on("Turn", ready=True), hand=True)
    twins.public(held("enter"), on("AllPicked"), leaving=True)
    twins.public(keys("o"), on("Zoos"))
    twins.public(keys("escape"), on("AllPicked"))
    return twins.revealed(held("space"), on("Reveal"))


def with_different_hands(folder, program=PROBED):
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    with Twins(folder, games, program) as twins:
        return play_the_turn(twins, keys("1", "r"))


def with_different_picks(folder, program=PROBED):
    game = dealt([PARA, SPINO] * 3, round_=1)
    view = game.match.view(0)
    pen = next(m.to for m in view.moves() if m.dinosaur is SPINO and m.to != "river")
    with Twins(folder, [game, game], program) as twins:
        picks = dict(zip(twins.terminals, ("1r", "4" + area_keys(view.zoo.side)[pen]), strict=True))
        return play_the_turn(twins, lambda terminal: terminal.press(*picks[terminal]))


def with_different_lessons(folder, program=PROBED):
    """Ana holds one species only, so her coach is bound to name it."""
    with Twins(folder, [dealt([secret] * 6, round_=0) for secret in SECRET], program) as twins:
        twins.public(keys(), hand_over(ANA))
        for frame, secret in zip(twins.private(keys("space")), SECRET, strict=True):
            assert advised_in(frame.text, [secret])
        twins.public(keys("r", "enter"), hand_over(BO), leaving=True)
        twins.public(keys("space"), on("Turn", seat=BO), hand=True)
        assert all(COACH in terminal.frame.text for terminal in twins.terminals)
        twins.public(keys("1", "r", "enter"), hand_over(CY), leaving=True)
        twins.public(keys("space"), on("Turn", seat=CY), hand=True)
        assert not any(COACH in terminal.frame.text for terminal in twins.terminals)


def test_a_seats_coach_speaks_to_nobody_else(tmp_path):
    with_different_lessons(tmp_path)


def test_a_hidden_hand_shows_to_nobody_else_even_at_the_reveal(tmp_path):
    one, other = with_different_hands(tmp_path)
    assert one.cells == other.cells


def test_a_pick_shows_to_nobody_else_until_the_reveal(tmp_path):
    one, other = with_different_picks(tmp_path)
    assert PARA.full_name in one and PARA.full_name not in other


def test_a_seat_taken_back_from_a_bot_goes_through_a_hand_over(tmp_path):
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    away = {"bot": "easy", "stand_in": True}
    left_alone = [
        replace(game, players=(game.players[0], *(p._replace(**away) for p in game.players[1:])))
        for game in games
    ]
    with Twins(tmp_path, left_alone) as twins:
        twins.public(keys(), hand_over(ANA))
        twins.private(keys("space"))
        twins.public(keys("p", "down"), on("Players"), leaving=True)
        twins.public(keys("enter"), hand_over(ANA))
        twins.private(keys("space", "1", "r"), on("Turn", ready=True))
        twins.public(keys("enter"), hand_over(BO), leaving=True)
        twins.public(keys("space"), on("Turn", seat=BO), hand=True)


@pytest.mark.parametrize(
    ("check", "fault", "complaint"),
    [
        pytest.param(
            with_different_picks, planted.early_picks, "the screens differ", marks=thorough
        ),
        pytest.param(
            with_different_lessons, planted.shared_coach, "a frame shows a hand", marks=thorough
        ),
        (with_different_hands, planted.tinted_hand_over, "the screens differ"),
        pytest.param(
            with_different_hands, planted.flashed_hand, "a frame shows a hand", marks=thorough
        ),
    ],
)
def test_the_check_finds_a_planted_leak(tmp_path, check, fault, complaint):
    with pytest.raises(Leak, match=complaint):
        check(tmp_path, planted.program(fault))
