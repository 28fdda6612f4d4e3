"""What is drawn must look right on any terminal."""

import pytest
from rich.color import Color, ColorSystem, ColorType

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import look_for
from draftosaurus_tui.art.palette import palette_for
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Span, fill, fitting, unstyled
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
    assert content(line).plain == unstyled(line) == "2 to [b]{count}."
    assert Span("[b]{count}", Ink("red")) in line


def test_the_first_text_that_fits_is_taken():
    assert fitting(5, "one two", "one", "1") == "one"
    assert fitting(5, "one two", "one", rows=2) == "one two"
    assert fitting(0, "one", "1") == "1"


@pytest.mark.parametrize("dark", [True, False])
def test_the_ground_keeps_its_colours_at_256(dark):
    palette = palette_for("256", dark)
    for colour in (*palette.summer[:3], *palette.winter[:3], palette.page):
        rounded = Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT)
        assert rounded.type is ColorType.EIGHT_BIT
        assert rounded.get_truecolor().hex == colour


def test_wide_letters_accents_and_brackets_are_painted_as_typed():
    canvas = Canvas(12, 3, Ink())
    canvas.write(0, 0, "[b]e\u0301恐竜")
    canvas.write(0, 1, "恐竜ファン恐竜", room=8)
    canvas.write(0, 2, "恐竜恐竜")
    canvas.write(1, 2, "x")
    assert [canvas.strip(y).text for y in range(3)] == [
        "[b]e\u0301恐竜    ",
        "恐竜フ…     ",
        " x竜恐竜    ",
    ]
