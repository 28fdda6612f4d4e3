"""Large letters, five pixels high."""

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
# Grave, acute, circumflex, tilde, diaeresis, ring and caron: two pixels high, and then flattened.
_ACCENT_SHEET = """
.#.. ..#. .##. .#.# .... .##. #..#
..#. .#.. #..# #.#. #..# .##. .##.
##.. ..## .##. #### #..# .##. .##.
"""
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c", drawings(_ACCENT_SHEET), strict=True)
)
_CEDILLA, _HOOK = "\u0327", ("..#.", ".#..")
# From the largest: the scale, the gap between letters, and which rows of an accent stand above
# them, with `None` for a blank one.
_TALL, _FLAT, _TIGHT = (0, 1, None), (2, None), (2,)
_SIZES = [
    *((2, gap, above) for above in (_TALL, _FLAT) for gap in (2, 1)),
    *((1, 1, above) for above in (_TALL, _TIGHT)),
]


@lru_cache(maxsize=64)
def lettering(words: str, colours: Sequence[str], room: int, rows: int) -> Picture | None:
    """The words as large as will fit, a colour to a letter; `None` if they cannot be drawn."""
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
    """One letter's rows at their full height, with room for any other letter's marks."""
    body, accent = _LETTERS[letter[0]], _ACCENTS.get(letter[1:])
    over = [accent[row] if accent and row is not None else "" for row in above]
    under = [row if letter[1:] == _CEDILLA else "" for row in _HOOK[-scale:]] * hooked
    width = max(map(len, (*over, *body)))
    rows = (*over, *(row for row in body for _ in range(scale)), *under)
    return [row[:width].ljust(width, ".") for row in rows]
