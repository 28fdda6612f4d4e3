"""The word that joins a list, and the sign of a figure."""

import pytest

from draftosaurus_tui.language import set_language
from draftosaurus_tui.words.phrases import either, listed, signed


@pytest.mark.parametrize(
    ("join", "word", "lasts"),
    [
        (listed, "e", ["Inés", "Íñigo", "I\u0301n\u0303igo", "Hilda", "Isla F", "Yvonne", "iris"]),
        (listed, "y", ["Hierro", "Hiedra", "Yolanda", "Hugo", "Óscar", "8"]),
        (either, "u", ["Olga", "Óscar", "Homero", "Orilla derecha D", "8", "8a", "11"]),
        (either, "o", ["Hugo", "Inés", "1a", "110"]),
    ],
)
def test_spanish_changes_it_before_the_same_sound(join, word, lasts):
    set_language("es")
    for last in lasts:
        assert join(["Pi y Pa o Po", "Bo", last]) == f"Pi y Pa o Po, Bo {word} {last}"


@pytest.mark.parametrize(("language", "told"), [("en", "Ana or Olga"), ("pt", "Ana ou Olga")])
def test_other_languages_keep_it(language, told):
    set_language(language)
    assert either(["Ana", "Olga"]) == told


@pytest.mark.parametrize(
    ("number", "said"), [(0.03, "0.0"), (-0.03, "0.0"), (0.06, "+0.1"), (-2, "−2.0")]
)
def test_a_figure_that_shows_as_nothing_has_no_sign(number, said):
    assert signed(number) == said
