"""Until the reveal, nothing that reaches the terminal tells on another player's hand or pick."""

import pytest

from draftosaurus_tui.widgets.zoo_scene import area_keys
from rules.species import Species
from tests.support.terminal import APP
from tests.terminal import planted
from tests.terminal.playing import is_turn
from tests.terminal.twins import PARA, SPINO, Leak, Twins, dealt

SMALL, LARGE = (80, 24), (140, 42)


def keys(*pressed):
    return lambda terminal: terminal.press(*pressed)


def held(key):
    return keys(*[key] * 25)


def double_click(words):
    return lambda terminal: terminal.click(words, times=2)


def resize(size, *pressed):
    def act(terminal):
        terminal.resize(*size)
        terminal.press(*pressed)

    return act


def filling(size, words):
    """The words, on a screen that has been drawn again for this size."""
    return lambda frame: words in frame and "? help" in frame.text.split("\n")[size[1] - 1]


def to(name):
    return f"Pass the laptop to {name}"


def play_the_turn(twins, pick):
    """Ana, Bo and Cy each pick, clumsily. `pick` makes Ana's move. Returns the two reveals."""
    twins.public(keys(), to("Ana"))
    twins.private(held("space"))
    twins.public(held("escape"), to("Ana"), leaving=True)
    twins.private(double_click("show my hand"))
    twins.private(pick, "Enter to confirm")
    twins.public(held("enter"), to("Bo"), leaving=True)
    twins.public(keys("o"), "Everyone's zoos")
    twins.public(held("escape"), to("Bo"))
    twins.public(held("space"), is_turn, hand=True)

    twins.public(held("escape"), to("Bo"), leaving=True)
    twins.public(held("u"), to("Ana"))
    twins.private(keys("space"))
    twins.private(resize(LARGE), filling(LARGE, "confirm"))
    twins.private(pick, "Enter to confirm")
    twins.public(double_click("Enter confirm"), to("Bo"), leaving=True)
    twins.public(double_click("show my hand"), is_turn, hand=True)
    twins.public(keys("o", "1"), "Ana's zoo")
    twins.public(keys("escape", "h"), "Hint", hand=True)
    twins.public(resize(SMALL, "1", "r", "enter"), filling(SMALL, to("Cy")), leaving=True)

    twins.public(keys("space", "1", "r"), "Enter to confirm", hand=True)
    twins.public(held("enter"), "show the picks", leaving=True)
    twins.public(keys("o"), "Everyone's zoos")
    twins.public(keys("escape"), "show the picks")
    return twins.revealed(held("space"), "Enter go on")


def with_different_hands(folder, program=APP):
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    with Twins(folder, games, program) as twins:
        return play_the_turn(twins, keys("1", "r"))


def with_different_picks(folder, program=APP):
    game = dealt([PARA, SPINO] * 3, round_=1)
    view = game.match.view(0)
    pen = next(m.to for m in view.moves() if m.dinosaur is SPINO and m.to != "river")
    with Twins(folder, [game, game], program) as twins:
        picks = dict(zip(twins.terminals, ("1r", "4" + area_keys(view.zoo.side)[pen]), strict=True))
        return play_the_turn(twins, lambda terminal: terminal.press(*picks[terminal]))


def test_a_hidden_hand_shows_to_nobody_else_even_at_the_reveal(tmp_path):
    one, other = with_different_hands(tmp_path)
    assert one.cells == other.cells


def test_a_pick_shows_to_nobody_else_until_the_reveal(tmp_path):
    one, other = with_different_picks(tmp_path)
    assert PARA.full_name in one and PARA.full_name not in other


@pytest.mark.parametrize(
    ("check", "fault", "complaint"),
    [
        (with_different_picks, planted.early_picks, "the screens differ"),
        (with_different_hands, planted.tinted_hand_over, "the screens differ"),
        (with_different_hands, planted.flashed_hand, "a frame shows a hand"),
    ],
)
def test_the_check_finds_a_planted_leak(tmp_path, check, fault, complaint):
    with pytest.raises(Leak, match=complaint):
        check(tmp_path, planted.program(fault))
