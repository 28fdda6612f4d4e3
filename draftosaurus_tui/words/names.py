"""What things are called on screen."""

from collections.abc import Sequence

from rules.die import Face
from rules.places import BOX, NEST, RIVER, area_of, spot_of
from rules.scoring import EXTRA_LINE, MARINA_LINE, MOUNTAIN_LINE, TREX_LINE
from rules.setup import Setup
from rules.sides import PENS_BY_ID
from rules.species import Species
from rules.view import PublicView

RECONSTRUCTED = "The expansion boards are reconstructions, not the printed ones."

SEASONS = {"summer": "Summer", "winter": "Winter", "both": "Summer then Winter"}

NICKNAMES = dict(
    zip(
        Species,
        ("T-Rex", "Tricera", "Stego", "Para", "Spino", "Brachio", "Plesio", "Ptero"),
        strict=True,
    )
)

FACES = {
    Face.WOODLANDS: "Woodlands",
    Face.GRASSLANDS: "Grasslands",
    Face.FOOD_COURT: "Food Court",
    Face.RESTROOMS: "Restrooms",
    Face.EMPTY_PEN: "Empty Pen",
    Face.NO_TREX: "Watch out for T-Rex",
}
ALLOWED = {
    Face.WOODLANDS: "woodland pens only",
    Face.GRASSLANDS: "grassland pens only",
    Face.FOOD_COURT: "left pens only",
    Face.RESTROOMS: "right pens only",
    Face.EMPTY_PEN: "empty pens only",
    Face.NO_TREX: "no pen with a T-Rex",
}

_LINES = {
    "bridge": "Lovers' Bridge",
    RIVER: "River",
    TREX_LINE: "T-Rex bonus",
    MARINA_LINE: "Marina",
    MOUNTAIN_LINE: "Mountain",
    EXTRA_LINE: "Extra",
}
_SHORT = {"bridge-left": "Left bank", "bridge-right": "Right bank"}
_SLOTS = ("bottom left", "bottom middle", "bottom right", "middle left", "middle right", "top")


def line_name(line: str) -> str:
    return _LINES.get(line) or PENS_BY_ID[line].name


def short_place(place: str) -> str:
    area = area_of(place)
    return f"Nest {spot_of(place)}" if area == NEST else _SHORT.get(area, area.capitalize())


def in_place(place: str) -> str:
    """As in "Put it in the Woody Trio"."""
    area, spot = area_of(place), spot_of(place)
    if area == NEST:
        return f"on nest {spot}"
    if area == BOX:
        return "back in the box"
    if area in _SHORT:
        return f"on the Bridge's {_SHORT[area].lower()}"
    return f"in the {line_name(area)}{slot_of(place)}"


def slot_of(place: str) -> str:
    """Which of a pen's slots, in brackets after a space; nothing for a place that is no slot."""
    spot = spot_of(place)
    return f" ({_SLOTS[int(spot)]})" if spot and area_of(place) in PENS_BY_ID else ""


def segment_name(segment: str) -> str:
    return segment[:1].upper() + segment[1:]


def the_segment(segment: str) -> str:
    return f"the {segment_name(segment.removeprefix('the '))}"


def pts(points: int) -> str:
    return counted(points, "pt")


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def when(public: PublicView) -> str:
    turns = len(public.setup.schedule)
    return f"Turn {public.turn + 1}/{turns}" if public.turn < turns else "Last moves"


def boards(setup: Setup) -> str:
    """As in "Winter + Marina"."""
    extras = ["Marina"] * bool(setup.marina) + ["Aerial Show"] * bool(setup.mountain)
    return " + ".join([SEASONS[setup.side], *extras])


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) else ".")
