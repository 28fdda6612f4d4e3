"""The strings that name where a piece can go.

A place is a pen id, `river`, `pyramid:SLOT`, `nest:ID` or `box`. The box is where a Pterodactyl
goes, out of the game, when no nest is free.
"""

RIVER = "river"
BOX = "box"
QUARANTINE = "quarantine"
NEST = "nest"


def nest_place(nest_id: str) -> str:
    return f"{NEST}:{nest_id}"


def area_of(place: str) -> str:
    """The place without its slot or nest id: `pyramid:3` is in `pyramid`, `nest:1a` in `nest`."""
    return place.partition(":")[0]


def spot_of(place: str) -> str:
    """The slot or nest id of a place, such as `3` for `pyramid:3`, or "" if it has none."""
    return place.partition(":")[2]
