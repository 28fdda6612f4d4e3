"""A pixel font for headlines. Its capitals are five pixels high, or ten at double size."""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

from draftosaurus_tui.art.canvas import Picture, drawings

_SHEET = """
.##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...# #..#
#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.## ##.#
#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.# #.##
#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...# #..#
#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...# #..#

.##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####
#..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...#
#..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##.
#..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #...
.##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####

.##. .#. ###. ###. #..# #### .##. #### .##. .##. .. # ... . #
#.## ##. ...# ...# #..# #... #... ...# #..# #..# .. # ... . #
#..# .#. .##. .##. #### ###. ###. ..#. .##. .### .. # ### . .
##.# .#. #... ...# ...# ...# #..# .#.. #..# ...# .. . ... . .
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. .. # ... # .

.###### .###### .###. # ###. .#.. .. # ...
#..#... #..#... #..## . ...# .... .. # .#.
######. #..###. #.#.# # .##. .##. .. . ###
#..#... #..#... ##..# # .... #... .# . .#.
#..#### .###### .###. # .#.. .### #. . ...
"""
_LETTERS = dict(
    zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !-.'ÆŒØ¡?¿,’+", drawings(_SHEET), strict=True)
)
# The accents are grave, acute, circumflex, tilde, diaeresis, ring and caron. The first two rows of
# each are its full form, and the third row is the same accent flattened to one pixel.
_ACCENT_SHEET = """
.#.. ..#. .##. .#.# .... .##. #..#
..#. .#.. #..# #.#. #..# .##. .##.
##.. ..## .##. #### #..# .##. .##.
"""
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c", drawings(_ACCENT_SHEET), strict=True)
)
_CEDILLA, _HOOK = "\u0327", ("..#.", ".#..")
# These choose the rows of an accent's drawing that stand above a letter, with `None` for a blank
# row: the full accent and a gap, the flattened accent and a gap, or the flattened accent alone.
_TALL, _FLAT, _TIGHT = (0, 1, None), (2, None), (2,)
# The sizes are tried in this order, from the largest. Each is a scale, the gap between letters in
# pixels, and the accent's rows.
_SIZES = [
    *((2, gap, above) for above in (_TALL, _FLAT) for gap in (2, 1)),
    *((1, 1, above) for above in (_TALL, _TIGHT)),
]


@lru_cache(maxsize=64)
def lettering(words: str, colours: Sequence[str], room: int, rows: int) -> Picture | None:
    """Draw the words in the largest capitals that fit `room` columns and `rows` rows.

    The letters take the `colours` in turn. Returns `None` if there are no words, if the font lacks
    one of the characters, or if even the smallest size does not fit.
    """
    capitals = words.upper().replace("\N{NO-BREAK SPACE}", " ")
    letters = [normalize("NFD", each) for each in normalize("NFC", capitals)]
    marks = {each[1:] for each in letters} - {""}
    known = all(each[0] in _LETTERS for each in letters) and marks <= {*_ACCENTS, _CEDILLA}
    if not (letters and known):
        return None
    for scale, gap, above in _SIZES:
        heights = above if marks - {_CEDILLA} else ()
        glyphs = [_glyph(each, scale, heights, hooked=_CEDILLA in marks) for each in letters]
        pixels = [
            [
                colours[index % len(colours)] if mark == "#" else None
                for index, part in enumerate(row)
                for mark in "".join(each * scale for each in part) + "." * gap
            ][:-gap]
            for row in zip(*glyphs, strict=True)
        ]
        picture = Picture.of(pixels)
        if picture.width <= room and picture.height <= rows:
            return picture
    return None


def _glyph(letter: str, scale: int, above: Sequence[int | None], *, hooked: bool) -> list[str]:
    """The rows of one letter, scaled in height but not yet in width.

    `above` chooses the accent's rows, and `hooked` adds rows underneath for a cedilla. A letter
    that has no such mark gets blank rows there, so that all the letters are the same height.
    """
    body, accent = _LETTERS[letter[0]], _ACCENTS.get(letter[1:])
    over = [accent[row] if accent and row is not None else "" for row in above]
    under = [row if letter[1:] == _CEDILLA else "" for row in _HOOK[-scale:]] * hooked
    width = max(map(len, (*over, *body)))
    rows = (*over, *(row for row in body for _ in range(scale)), *under)
    return [row[:width].ljust(width, ".") for row in rows]
