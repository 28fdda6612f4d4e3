"""Until the reveal, nothing on the terminal or in its scrollback shows another's hand or pick."""

import shutil
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest

from draftosaurus_tui.table.seating import with_player
from draftosaurus_tui.words.names import area_keys
from rules.species import Species
from tests.plain.lines import HONEST, GnuScreen, Lines, Tmux, program
from tests.support.games import stored
from tests.support.tiers import thorough
from tests.terminal.twins import PARA, SPINO, Leak, dealt

UP, ERASE_LINE, PASTE_BACK = "\x1b[A", "\x15", "\x19"
MOVE = "Your move?"
ANA, BO, CY = "Ana, type 1", "Bo, type 2", "Cy, type 3"
tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
screen = pytest.mark.skipif(not shutil.which("screen"), reason="needs GNU Screen")


class Twins(ExitStack):
    """Two games that differ only in a secret of Ana's."""

    def __init__(self, folder, games, terminal, fault, *, plain=True):
        super().__init__()
        self.terminals = []
        for number, game in enumerate(games):
            stored(home := folder / str(number), game)
            self.terminals.append(
                self.enter_context(terminal(home, "resume", program=program(fault, plain=plain)))
            )

    def type(self, typed, wanted):
        """What can then be seen in each. `typed` is one text, or one for each twin."""
        texts = [typed] * 2 if isinstance(typed, str) else typed
        for terminal, text in zip(self.terminals, texts, strict=True):
            if text:
                terminal.write(text)
        if texts[0].count("\r") > 1:
            # A line typed ahead needs a moment to do whatever harm it can.
            time.sleep(0.5)
        for terminal in self.terminals:
            # libedit draws the question again while a line is edited, but never on a new line.
            fresh = wanted == MOVE and isinstance(terminal, Lines)
            terminal.until(f"\n{wanted}" if fresh else wanted)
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
    twins.public("", ANA)
    if "Your hand" in twins.public("\r", ANA) + twins.public("2\r", ANA):
        raise Leak("something other than the seat's number opened a hand")
    twins.private("1\r")
    # Far more than a screen holds.
    for _ in range(4):
        twins.private("moves\r")
        twins.private("\r")
    twins.type("rules summer\r", MOVE)
    twins.private("hand\r")
    twins.public("hide\r1\r", ANA)
    twins.private("1\r")
    twins.private([f"{pick}{ERASE_LINE}hand\r" for pick in picks])
    if "Your hand" in twins.public([f"{pick}\r\r2\r" for pick in picks], BO):
        raise Leak("a line typed ahead opened a hand")
    twins.public("undo\r", ANA)
    twins.private("1\r")
    twins.public([f"{pick}\r" for pick in picks], BO)
    for asked in ("score", "zoo ana", "last"):
        twins.public(f"{asked}\r", BO)
    twins.public("2\r", MOVE)
    twins.public(f"{UP * 5}\r", MOVE)
    twins.public(f"{PASTE_BACK}hand\r", MOVE)
    # Now that Bo has seen a hand, there is no way back to Ana's.
    assert "cannot be used" in twins.public("undo\r", MOVE)
    twins.public("1 r\r", CY)
    twins.public("3\r", MOVE)
    twins.public("1 r\r\r", "for the picks")
    return twins.type("\r", "to go on")


def twin_games(seats=()):
    """Two games in which Ana's hand differs. `seats` has changes to the players."""
    games = [dealt([Species.STEGOSAURUS, *[secret] * 5], round_=0) for secret in (PARA, SPINO)]
    for seat, change in dict(seats).items():
        games = [replace(game, players=with_player(game.players, seat, **change)) for game in games]
    return games


def with_different_hands(folder, terminal, fault=HONEST):
    with Twins(folder, twin_games(), terminal, fault) as twins:
        return play_the_turn(twins, ["1 r"] * 2)


def with_enter_held_during_a_hint(folder, terminal, fault=HONEST):
    with Twins(folder, twin_games(), terminal, fault) as twins:
        twins.public("", ANA)
        twins.private("1\r")
        for each in twins.terminals:
            each.write("hint\r")
            each.until("hint\r\n")
            each.write("\r" * 40)
            each.write("hide\r")
            each.until(ANA)
        twins.public("\r", ANA)


def beside_stand_ins(folder, terminal, fault=HONEST):
    """Bo and Cy have given their seats to bots, and may be back at any time."""
    away = {"bot": "easy", "stand_in": True}
    with Twins(folder, twin_games(seats={1: away, 2: away}), terminal, fault) as twins:
        if fault == HONEST:
            twins.public("", ANA)
        twins.private("1\r" if fault == HONEST else "")
        twins.public("leave\r", "Which one")
        twins.public("continue\r", ANA)


def at_a_mixed_table(folder, terminal, fault=HONEST):
    """Ana has a plain seat, and Bo and Cy have the screens."""
    games = twin_games(seats={0: {"plain": True}})
    with Twins(folder, games, terminal, fault, plain=False) as twins:
        twins.public("", ANA)
        twins.private("1\r")
        assert "pass the laptop to Bo" in twins.public("1 r\r", "bring back the screens")
        twins.public("undo\r", ANA)
        twins.private("1\r")
        twins.public("1 r\r", "bring back the screens")
        twins.public("\r", "show my hand")
        for each in twins.terminals:
            drawn = each.output.rpartition(b"\x1b[?1049h")[2].lower()
            assert b"para" not in drawn and b"spino" not in drawn
            each.write("\x03")
            assert each.wait_for_exit() == 0
        twins.public("", "")


def with_different_picks(folder, terminal, fault=HONEST):
    game = dealt([PARA, SPINO] * 3, round_=0)
    view = game.match.view(0)
    pen = next(m.to for m in view.moves() if m.dinosaur is SPINO and m.to != "river")
    with Twins(folder, [game, game], terminal, fault) as twins:
        return play_the_turn(twins, ["para r", f"spino {area_keys(view.zoo.side)[pen]}"])


@pytest.mark.parametrize("terminal", [Lines, pytest.param(GnuScreen, marks=[screen, thorough])])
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
    "check", [with_enter_held_during_a_hint, beside_stand_ins, at_a_mixed_table]
)
def test_no_hand_stays_behind(tmp_path, check):
    check(tmp_path, Lines)


@pytest.mark.parametrize(
    ("check", "fault", "complaint"),
    [
        (with_different_hands, "cleared_at_once", "a secret can be seen"),
        (with_different_hands, "scrolling", "a secret can be seen"),
        (beside_stand_ins, "open_beside_a_stand_in", "a secret can be seen"),
        (at_a_mixed_table, "never_wiped", "a secret can be seen"),
        pytest.param(with_enter_held_during_a_hint, "echoing", "a secret can be", marks=thorough),
        pytest.param(with_different_hands, "telling_hand_over", "differ", marks=thorough),
        pytest.param(with_different_picks, "kept_history", "secret|differ", marks=thorough),
        pytest.param(with_different_picks, "kept_typing", "secret|typed ahead", marks=thorough),
    ],
)
def test_the_check_finds_a_planted_leak(tmp_path, check, fault, complaint):
    with pytest.raises(Leak, match=complaint):
        check(tmp_path, Lines, fault)
