"""Where a piece can go. A place is a pen id, `river`, `pyramid:SLOT`, `nest:ID` or `box`."""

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
    """The slot or nest id of a place, or nothing for a place that has none."""
    return place.partition(":")[2]
