"""The program with one fault planted: `python -m tests.plain.planted FAULT ARGUMENT...`."""

import sys

from draftosaurus_tui.cli import main
from draftosaurus_tui.plain.lines import console, keyboard, secret_page
from draftosaurus_tui.plain.words import public, turn
from draftosaurus_tui.table.flow import Flow


def honest():
    pass


def cleared_at_once():
    console.erasure = secret_page.erasure = lambda: "\x1b[H\x1b[2J"


def scrolling():
    secret_page._room = lambda: 999


def echoing():
    keyboard.Keyboard.mute = lambda _keyboard: None


def never_wiped():
    console.Console.wipe = lambda self: self.forget_lines()


def open_beside_a_stand_in():
    Flow.secret = Flow.goes_round


def kept_history():
    keyboard.Keyboard.forget = lambda _: None


def kept_typing():
    keyboard.Keyboard.drop_typed_ahead = keyboard.Keyboard.drop_half_a_line = lambda _: None


def telling_hand_over():
    """A dot before the hand-over, for each of one species that the last player held."""
    hands, opening, hand_over = [()], turn.opening, public.hand_over
    turn.opening = lambda view, scene: hands.append(view.hand) or opening(view, scene)
    public.hand_over = lambda cue: "." * hands[-1].count("spinosaurus") + hand_over(cue)


def error_on_notes():
    def notes_told(view, _names):
        raise RuntimeError(view.hand)

    turn.notes_told = notes_told


if __name__ == "__main__":
    # Tests type faster than a key repeats.
    keyboard.REPEAT_DELAY = 0.05
    globals()[sys.argv[1]]()
    sys.exit(main(sys.argv[2:]))
