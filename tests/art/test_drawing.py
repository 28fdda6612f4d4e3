"""What is drawn must look right on any terminal."""

import pytest

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import look_for
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Span, fill, fitting, plain
from draftosaurus_tui.art.theme import content
from rules.species import Species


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


def test_a_no_break_space_is_drawn_as_a_space():
    drawn = lettering("Bravo\N{NO-BREAK SPACE}!", ("red",), 78, 9)
    assert drawn and drawn == lettering("Bravo !", ("red",), 78, 9)


def test_a_field_keeps_its_ink_and_is_never_read_as_markup_or_a_field():
    line = fill("{count} to {name}.", name=Span("[b]{count}", Ink("red")), count=2)
    assert content(line).plain == plain(line) == "2 to [b]{count}."
    assert Span("[b]{count}", Ink("red")) in line


def test_the_first_text_that_fits_is_taken():
    assert fitting(5, "one two", "one", "1") == "one"
    assert fitting(5, "one two", "one", rows=2) == "one two"
    assert fitting(0, "one", "1") == "1"
