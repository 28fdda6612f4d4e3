"""What is drawn must look right on any terminal."""

import pyte
import pytest
from rich.cells import cell_len

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import look_for
from draftosaurus_tui.art.pinning import pinned
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Span, fill, fitting, plain
from draftosaurus_tui.art.theme import content
from rules.species import Species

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


@pytest.mark.parametrize("depth", ["truecolor", "256", "16", "none"])
def test_a_sprites_upper_pixels_are_background_so_that_no_hairline_shows(depth):
    look = look_for(depth, True, True)
    for species in Species:
        canvas = Canvas(Scale.LARGE.width, Scale.LARGE.height, Ink(bg=look.palette.page))
        canvas.draw(0, 0, sprite(look, species, Scale.LARGE))
        cells = {cell for row in canvas.rows for cell in row if cell[0].strip()}
        assert cells
        assert all(each == "▄" or (each == "█" and ink.bg == ink.fg) for each, ink in cells)


@pytest.mark.parametrize("letter", "àâäãáçéèêëíîïñóôõöúùûüÿœæß¡¿")
def test_each_letter_of_our_languages_is_drawn_large_and_unlike_its_plain_one(letter):
    marked = lettering(f"Zo{letter}", ("red",), 78, 9)
    assert marked
    assert marked not in [lettering(f"Zo{bare}", ("red",), 78, 9) for bare in "acenouiy"]


def test_accents_differ_and_squeeze_into_three_rows():
    assert len({lettering(name, ("red",), 78, 9) for name in ("Zoé", "Zoè", "Zoê", "Zoë")}) == 4
    assert lettering("Théo", ("red",), 78, 3).height == 3
    assert lettering("恐竜", ("red",), 78, 9) is None


def test_a_field_keeps_its_ink_and_is_never_read_as_markup_or_a_field():
    line = fill("{count} to {name}.", name=Span("[b]{count}", Ink("red")), count=2)
    assert content(line).plain == plain(line) == "2 to [b]{count}."
    assert Span("[b]{count}", Ink("red")) in line


def test_the_first_text_that_fits_is_taken():
    assert fitting(5, "one two", "one", "1") == "one"
    assert fitting(5, "one two", "one", rows=2) == "one two"
    assert fitting(0, "one", "1") == "1"
