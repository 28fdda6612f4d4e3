"""The faces of the placement die, as pictures."""

from functools import cache

from draftosaurus_tui.art.canvas import Picture, coloured, drawings
from draftosaurus_tui.art.look import Look
from rules.die import Face
from rules.species import Species

DIE_WIDTH, DIE_HEIGHT = 12, 6

# The faces are in the order of `Face`: a tree, grass, a burger, two washroom figures, an empty
# fence, and a T-Rex struck out.
_SHEET = """
.----------. .----------. .----------. .----------. .----------. .----------.
-----gg----- ------------ ------------ ------------ ------------ -kk---------
----gggg---- ------y----- ---oooooo--- ---b----r--- --t--tt--t-- --kk--rrrr--
---gggggg--- --y---y--y-- --oooooooo-- ------------ --tttttttt-- ---kk-r-rrr-
--gggggggg-- --y--yy--y-- --oooooooo-- --bbb--rrr-- --t------t-- ----kkrrrrr-
--gggggggg-- ---y-yy-y--- -gggggggggg- --bbb--rrr-- --t------t-- -r---kkr----
---gggggg--- ---y-yy-y--- --tttttttt-- --bbb-rrrrr- --t------t-- -rrrrrkkr---
-----tt----- ---yyyyyy--- --tttttttt-- --b-b-rrrrr- --t------t-- --rrrrrkk---
-----tt----- ----yyyy---- --oooooooo-- --b-b--r-r-- --tttttttt-- ---r--r-kk--
----tttt---- --tttttttt-- ---oooooo--- --b-b--r-r-- --t--tt--t-- ---rr-rr-kk-
------------ ------------ ------------ ------------ ------------ ------------
.----------. .----------. .----------. .----------. .----------. .----------.
"""


@cache
def die_picture(look: Look, face: Face) -> Picture:
    drawing = drawings(_SHEET)[list(Face).index(face)]
    if not look.coloured:
        return coloured(drawing, dict.fromkeys("-g" if face is Face.FOOD_COURT else "-", "default"))
    key = {
        "-": ("#f5efdc" if look.dark else "#e2dcc8") if look.tinted else "white",
        "g": "#1f8a3a" if look.tinted else "green",
        "y": "#8f9a12" if look.tinted else "yellow",
        "t": "#7a4a22" if look.tinted else "black",
        "b": "#2b6fd0" if look.tinted else "blue",
        "r": "#e03c3c" if look.tinted else "red",
        "o": look.body(Species.SPINOSAURUS),
        "k": look.palette.on_chip,
    }
    return coloured(drawing, key)
