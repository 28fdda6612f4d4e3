"""The colours of the dark and light themes, for each colour depth that a terminal may have."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, NamedTuple

from rules.sides import Side

Depth = Literal["truecolor", "256", "16", "none"]


class Ground(NamedTuple):
    """The colours of the ground, the water and the plants in one season.

    `woods`, `grass` and `water` are backgrounds, where `None` leaves the terminal's own. `leaves`,
    `tufts` and `ripples` are the colours of the marks that are scattered over them.
    """

    woods: str | None
    grass: str | None
    water: str | None
    leaves: str
    tufts: str
    ripples: str


@dataclass(frozen=True)
class Palette:
    """The colours of one theme at one colour depth, each named for what it is used for.

    `page`, `bar` and `panel` are backgrounds, where `None` leaves the terminal's own. `text`,
    `soft` and `faint` are for ever less prominent text. `on_accent` and `on_chip` are for text on a
    block of the accent colour or of a species' colour.
    """

    page: str | None
    bar: str | None
    panel: str | None
    text: str
    soft: str
    faint: str
    accent: str
    on_accent: str
    good: str
    bad: str
    on_chip: str
    # The ground of a shut pen is blended with this colour, or replaced by it on a terminal that
    # cannot blend.
    shut: str | None
    # The Mountain is filled with `rock` and edged with `peak`.
    rock: str | None
    peak: str
    # `timber` is for tree trunks and bridges, and `bone` is for teeth and horns.
    timber: str
    bone: str
    snow: str
    # These give each species' body colour and the colour of its markings, in the order of
    # `Species`.
    bodies: tuple[str, ...]
    markings: tuple[str, ...]
    summer: Ground
    winter: Ground

    def ground(self, side: Side) -> Ground:
        return self.summer if side is Side.SUMMER else self.winter


def _colours(hexes: str) -> tuple[str, ...]:
    return tuple(f"#{colour}" for colour in hexes.split())


def _ground(hexes: str) -> Ground:
    return Ground(*_colours(hexes))


_DARK = Palette(
    page="#12161c",
    bar="#273140",
    panel="#1b222c",
    text="#f2f0e6",
    soft="#c5cbc4",
    faint="#9ba69f",
    accent="#ffd75f",
    on_accent="#12161c",
    good="#9df08a",
    bad="#ff9488",
    on_chip="#000000",
    shut="#050607",
    rock="#2e2a42",
    peak="#5a5478",
    timber="#a9784a",
    bone="#ffffff",
    snow="#eaf4ff",
    bodies=_colours("ff5f5f ffd700 5fafff 5fd75f ff8700 ff87d7 af87ff bcbcbc"),
    markings=_colours("ffafaf d78700 afd7ff d7ffaf ffd7af d75faf d7d7ff eeeeee"),
    summer=_ground("14361f 414a19 174f86 2f7a3d 86933a 5d9fd8"),
    winter=_ground("1a2f3d 35435e 2d6a94 3f7f7a a9bcd9 b5dcf5"),
)
_LIGHT = Palette(
    page="#fbf8ef",
    bar="#e2dcc8",
    panel="#f1ecdc",
    text="#1d2329",
    soft="#3f4a4a",
    faint="#66706b",
    accent="#005f87",
    on_accent="#ffffff",
    good="#0b5f1c",
    bad="#b3160c",
    on_chip="#000000",
    shut="#949494",
    rock="#e0daee",
    peak="#a79fc4",
    timber="#9a6a3c",
    bone="#6b5a45",
    snow="#ffffff",
    bodies=_colours("f04848 dfae00 3f8fe8 35a843 f57c00 ea68b8 9a72f0 8f959c"),
    markings=_colours("a82222 9a6a00 1d55a8 17682a b04a00 a83080 5f3fb5 555b63"),
    summer=_ground("c9e7bb f3ecb4 a9d8f7 6fb264 b9ad55 4f95cf"),
    winter=_ground("d3e3e8 eef3fc b4d9f2 6aa39f 9db2d3 5f9cc9"),
)

# Dark tints turn bright when they are rounded to 256 colours, so the two palettes below replace
# them with exact entries of the 256-colour palette.
_DARK_256 = replace(
    _DARK,
    page="#121212",
    bar="#3a3a3a",
    panel="#262626",
    shut="#1c1c1c",
    rock="#303030",
    soft="#e4e4e4",
    faint="#bcbcbc",
    summer=_ground("005f00 5f5f00 005faf 00af5f afaf5f 87d7ff"),
    winter=_ground("005f5f 5f5f87 0087af 5fafaf d7d7ff afffff"),
)
_LIGHT_256 = replace(
    _LIGHT,
    page="#ffffff",
    bar="#dadada",
    panel="#eeeeee",
    shut="#bcbcbc",
    rock="#d7d7ff",
    text="#1c1c1c",
    summer=_ground("d7ffd7 ffffaf afd7ff 5faf5f afaf5f 0087d7"),
    winter=_ground("d7ffff ffffff afd7ff 5fafaf 87afd7 0087d7"),
)


def _sixteen(page: str, text: str, bright: str, accent: str) -> Palette:
    """A palette for a terminal with only the 16 named colours.

    Every background is the page's colour, so terrain shows only in the plants and on the fences.
    `bright` is a prefix for colour names: "bright_" in the dark theme, and empty in the light one.
    """
    hues = ("red", "yellow", "blue", "green")
    return Palette(
        page=page,
        bar=page,
        panel=page,
        text=text,
        soft=text,
        faint="white" if bright else "bright_black",
        accent=accent,
        on_accent=page,
        good=f"{bright}green",
        bad=f"{bright}red",
        on_chip="black",
        shut=page,
        rock=page,
        peak="bright_black",
        timber="yellow",
        bone=text,
        snow=text,
        bodies=(*(f"bright_{hue}" for hue in hues), "yellow", "bright_magenta", "cyan", "white"),
        markings=(*hues, "red", "magenta", "blue", "bright_black"),
        summer=Ground(page, page, page, "green", "yellow", f"{bright}blue"),
        winter=Ground(page, page, page, "cyan", "white", f"{bright}cyan"),
    )


def _colourless() -> Palette:
    ground = Ground(None, None, None, *("default",) * 3)
    roles: dict[str, Any] = {field.name: "default" for field in fields(Palette)}
    roles |= dict.fromkeys(("page", "bar", "panel", "shut", "rock"))
    roles |= dict.fromkeys(("bodies", "markings"), ("default",) * len(_DARK.bodies))
    roles |= dict.fromkeys(("summer", "winter"), ground)
    return Palette(**roles)


def palette_for(depth: Depth, dark: bool) -> Palette:
    match depth:
        case "truecolor":
            return _DARK if dark else _LIGHT
        case "256":
            return _DARK_256 if dark else _LIGHT_256
        case "16" if dark:
            return _sixteen("black", "bright_white", "bright_", "bright_yellow")
        case "16":
            return _sixteen("bright_white", "black", "", "magenta")
        case "none":
            return _colourless()
