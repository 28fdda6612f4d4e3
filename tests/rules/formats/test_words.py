"""Names, and species as people spell them."""

import pytest

from rules import Species
from rules.formats.names import BadName, NameFault, check_distinct, clean_name, stored_name
from rules.formats.spelling import species_named


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" \tAna \u00a0María ", "Ana María"),
        ("Zoe\u0301", "Zoé"),
        ("[/]", "[/]"),
        ("恐竜" * 5, "恐竜" * 5),
        ("x" * 20, "x" * 20),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d🔧", "👩\u200d🔧"),
        ("प्रिया", "प्रिया"),
        ("❤️" * 10, "❤️" * 10),
        ("\u200fשרה\u200e", "שרה"),
        # A fingerprint, which Unicode gained after Python 3.11.
        ("Bo\U0001fac6", "Bo\U0001fac6"),
    ],
)
def test_a_name_is_kept_as_typed_but_for_stray_spaces(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("  ", "empty"),
        ("\u0301", "empty"),
        ("x" * 21, "too long"),
        ("恐" * 11, "too long"),
        ("e" + "\u0301\u0316" * 500, "too long"),
        ("A\x1b[2J", "cannot be shown"),
        ("A\nB", "cannot be shown"),
        ("A\u202eB", "cannot be shown"),
        ("\ud800", "cannot be shown"),
        ("A\x9bB", "cannot be shown"),
        ("A\u2028B", "cannot be shown"),
        ("A\u2067B", "cannot be shown"),
        ("❤️" * 11, "too long"),
        ("\u3164 \u2800", "empty"),
        ("\u200e", "empty"),
        ("ि", "empty"),
    ],
    ids=range(16),
)
def test_a_bad_name_gets_a_harmless_message(typed, complaint):
    with pytest.raises(ValueError, match=complaint) as error:
        clean_name(typed)
    assert str(error.value).isprintable()


def test_names_differ_by_more_than_letter_case():
    with pytest.raises(BadName, match='two players are called "ANA"') as error:
        check_distinct(["Ana", "Bo", "ANA"])
    assert (error.value.reason, error.value.name) == (NameFault.TAKEN, "ANA")


def test_joiners_cannot_hide_a_long_name():
    with pytest.raises(BadName, match="too long"):
        clean_name("\u200d".join("x" * 30))


@pytest.mark.parametrize("name", ["❤️" * 20, "\u3164", "ि"])
def test_a_name_that_an_earlier_measure_let_in_is_kept(name):
    assert stored_name(name) == name


@pytest.mark.parametrize("species", Species)
def test_a_species_is_its_name_id_chip_or_colour(species):
    for word in (species.full_name, species.value, species.chip, species.colour):
        assert species_named(f" {word.swapcase()} ") is species


@pytest.mark.parametrize("word", ["T Rex", "t. rex", "T–Rex", "Tyrannosaurus", "ｔｒｅｘ"])
def test_the_trex_has_many_spellings(word):
    assert species_named(word) is Species.TREX


@pytest.mark.parametrize(
    ("word", "help_"),
    [
        ("gren", 'did you mean "green"'),
        ("stego", 'did you mean "Stegosaurus"'),
        ("tricerotops", 'did you mean "Triceratops"'),
        ("mammoth", r"choose from T-Rex \(red\)"),
        (3, "choose from"),
    ],
)
def test_a_misspelt_species_is_never_guessed(word, help_):
    with pytest.raises(ValueError, match=help_):
        species_named(word)
