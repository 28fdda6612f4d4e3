"""Names that terminals measure differently."""

import pyte
import pytest
from rich.cells import cell_len

from draftosaurus_tui.terminal.pinning import pinned

NAMES = ["❤️Bo", "👍🏽Ed", "प्रिया", "👩\u200d🔧", "1\ufe0f\u20e3", "恐竜ファン", "Zoë"]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_score_keeps_its_column_however_the_terminal_measures_the_name(name):
    screen = pyte.Screen(30, 1)
    pyte.Stream(screen).feed(pinned(f"{name}{' ' * (20 - cell_len(name))}\x1b[1m31 pts"))
    assert [screen.buffer[0][x].data for x in range(20, 26)] == list("31 pts")


def test_the_emulator_does_disagree_about_some_of_those_names():
    def end(name):
        screen = pyte.Screen(30, 1)
        pyte.Stream(screen).feed(name)
        return screen.cursor.x

    assert all(end(name) != cell_len(name) for name in NAMES[:2])


def test_ordinary_output_goes_to_the_terminal_as_it_is():
    output = "\x1b[1;1H┌a Forêt─ ♣ ψ ►▄█ ≈ −7 … Зоя 恐竜ファン"
    assert pinned(output) == output
