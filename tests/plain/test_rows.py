import pytest

from draftosaurus_tui.art.text import width_of
from draftosaurus_tui.plain.lines.rows import rows

HAND = "Your hand: Triceratops 1; Stegosaurus 2; Parasaurolophus 3; Brachiosaurus 4 and 5."
REFUSAL = "Not there: this pen is full. For the 恐竜, choose King B, Trio C, Prairie E or River R."


def test_a_row_ends_where_a_voice_would_pause():
    assert rows(HAND, 79)[1] == "Brachiosaurus 4 and 5."
    assert rows(REFUSAL, 60)[0] == "Not there: this pen is full."


@pytest.mark.parametrize("line", [HAND, REFUSAL])
def test_no_row_is_too_wide_and_no_word_is_lost(line):
    for width in range(16, 100):
        assert max(map(width_of, found := rows(line, width))) <= width
        assert " ".join(found) == line
