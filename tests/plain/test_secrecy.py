"""Until the reveal, nothing on the terminal or in its scrollback shows another's hand or pick."""

import shutil
from contextlib import ExitStack

import pytest

from draftosaurus_tui.words.names import area_keys
from rules.species import Species
from tests.plain.lines import HONEST, Lines, Tmux, program
from tests.support.games import stored
from tests.support.tiers import thorough
from tests.terminal.twins import PARA, SPINO, Leak, dealt

UP, ERASE_LINE, PASTE_BACK = "\x1b[A", "\x15", "\x19"
MOVE = "Your move?"
tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")


class Twins(ExitStack):
    """Two games that differ only in a secret of Ana's."""

    def __init__(self, folder, games, terminal, fault):
        super().__init__()
        self.terminals = []
        for number, game in enumerate(games):
            stored(home := folder / str(number), game)
            self.terminals.append(
                self.enter_context(terminal(home, "resume", program=program(fault)))
            )

    def type(self, typed, wanted):
        """What can then be seen in each. `typed` is one text, or one for each twin."""
        texts = [typed] * 2 if isinstance(typed, str) else typed
        for terminal, text in zip(self.terminals, texts, strict=True):
            if text:
                terminal.write(text)
        for terminal in self.terminals:
            # libedit draws the question again while a line is edited, but never on a new line.
            fresh = wanted == MOVE and isinstance(terminal, Lines)
            terminal.until("\n" * fresh + wanted)
        return [terminal.seen() for terminal in self.terminals]

    def private(self, typed, wanted=MOVE):
        for seen in self.type(typed, wanted):
            assert PARA.full_name in seen or SPINO.full_name in seen

    def public(self, typed, wanted):
        one, other = self.type(typed, wanted)
        if any(name.lower() in (one + other).lower() for name in ("Para", "Spino")):
            raise Leak(f"a secret can be seen:\n{one}\n{other}")
        if one != other:
            raise Leak(f"the terminals differ:\n{one}\n{other}")
        return one


def play_the_turn(twins, picks):
    """Ana, Bo and Cy each pick, clumsily. Returns the two reveals."""
    ana, bo, cy = (f"{name}, press Enter" for name in ("Ana", "Bo", "Cy"))
    twins.public("", ana)
    twins.private("\r")
    twins.private("moves\r")
    twins.public("hide\r\r\r", ana)
    twins.private("\r")
    twins.private([f"{pick}{ERASE_LINE}hand\r" for pick in picks])
    if "Your hand" in twins.public([f"{pick}\r\r\r\r" for pick in picks], bo):
        raise Leak("a line typed ahead opened a hand")
    twins.public("undo\r", ana)
    twins.private("\r")
    twins.public([f"{pick}\r" for pick in picks], bo)
    for asked in ("score", "zoo ana", "last"):
        twins.public(f"{asked}\r", bo)
    twins.public("\r", MOVE)
    twins.public(f"{UP * 4}\r", MOVE)
    twins.public(f"{PASTE_BACK}hand\r", MOVE)
    # Now that Bo has seen a hand, there is no way back to Ana's.
    assert "cannot be used" in twins.public("undo\r", MOVE)
    twins.public("1 r\r", cy)
    twins.public("\r", MOVE)
    twins.public("1 r\r\r", "for the picks")
    return twins.type("\r", "to go on")


def with_different_hands(folder, terminal, fault=HONEST):
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    with Twins(folder, games, terminal, fault) as twins:
        return play_the_turn(twins, ["1 r"] * 2)


def with_different_picks(folder, terminal, fault=HONEST):
    game = dealt([PARA, SPINO] * 3, round_=0)
    view = game.match.view(0)
    pen = next(m.to for m in view.moves() if m.dinosaur is SPINO and m.to != "river")
    with Twins(folder, [game, game], terminal, fault) as twins:
        return play_the_turn(twins, ["para r", f"spino {area_keys(view.zoo.side)[pen]}"])


@pytest.mark.parametrize("terminal", [Lines, pytest.param(Tmux, marks=[tmux, thorough])])
def test_a_hidden_hand_shows_to_nobody_else_even_at_the_reveal(tmp_path, terminal):
    one, other = with_different_hands(tmp_path, terminal)
    assert one == other and "Ana: Stegosaurus in the River" in one


@pytest.mark.parametrize(
    "terminal", [pytest.param(Lines, marks=thorough), pytest.param(Tmux, marks=tmux)]
)
def test_a_pick_shows_to_nobody_else_until_the_reveal(tmp_path, terminal):
    one, other = with_different_picks(tmp_path, terminal)
    assert PARA.full_name in one and PARA.full_name not in other


@pytest.mark.parametrize(
    ("check", "terminal", "fault", "complaint"),
    [
        (with_different_hands, Lines, "kept_scrollback", "a secret can be seen"),
        pytest.param(with_different_hands, Tmux, "kept_scrollback", "a secret can be", marks=tmux),
        pytest.param(with_different_hands, Lines, "telling_hand_over", "differ", marks=thorough),
        pytest.param(with_different_picks, Lines, "kept_history", "", marks=thorough),
        pytest.param(with_different_picks, Lines, "kept_typing", "", marks=thorough),
    ],
)
def test_the_check_finds_a_planted_leak(tmp_path, check, terminal, fault, complaint):
    with pytest.raises(Leak, match=complaint or "secret|differ|typed ahead"):
        check(tmp_path, terminal, fault)
