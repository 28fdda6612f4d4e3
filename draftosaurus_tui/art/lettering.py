"""Large letters, five pixels high."""

from collections.abc import Sequence
from functools import lru_cache

from draftosaurus_tui.art.canvas import Picture
from draftosaurus_tui.art.sheet import drawings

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
"""
_LETTERS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !-.'", drawings(_SHEET), strict=True))


@lru_cache(maxsize=64)
def lettering(words: str, colours: Sequence[str], room: int, rows: int) -> Picture | None:
    """The words as large as will fit, a colour to a letter; `None` if they cannot be drawn."""
    if not (words.isascii() and all(letter in _LETTERS for letter in words.upper())):
        return None
    for scale, gap in ((2, 2), (2, 1), (1, 1)):
        pixels = [
            [
                colours[index % len(colours)] if mark == "#" else None
                for index, letter in enumerate(words.upper())
                for mark in "".join(each * scale for each in _LETTERS[letter][y // scale])
                + "." * gap
            ][:-gap]
            for y in range(5 * scale)
        ]
        picture = Picture.of(pixels)
        if picture.width <= room and picture.height <= rows:
            return picture
    return None
