"""Plain mode with one fault planted: `python -m tests.plain.planted FAULT ARGUMENT...`."""

import sys

from draftosaurus_tui.cli import main
from draftosaurus_tui.plain import console, keyboard
from draftosaurus_tui.words import spoken_table, spoken_turn


def honest():
    pass


def kept_scrollback():
    console.WIPE = "\x1b[H\x1b[2J"


def kept_history():
    keyboard.Keyboard.forget = lambda _: None


def kept_typing():
    keyboard.Keyboard.drop_typed_ahead = keyboard.Keyboard.drop_half_a_line = lambda _: None


def telling_hand_over():
    """A dot before the hand-over, for each of one species that the last player held."""
    hands, opening, hand_over = [()], spoken_turn.opening, spoken_table.hand_over
    spoken_turn.opening = lambda view, scene: hands.append(view.hand) or opening(view, scene)
    spoken_table.hand_over = lambda cue: "." * hands[-1].count("spinosaurus") + hand_over(cue)


def error_on_notes():
    def notes_told(view, _names):
        raise RuntimeError(view.hand)

    spoken_turn.notes_told = notes_told


if __name__ == "__main__":
    # Tests type faster than a key repeats.
    keyboard.REPEAT_DELAY = 0.05
    globals()[sys.argv[1]]()
    sys.exit(main([*sys.argv[2:], "--plain"]))
