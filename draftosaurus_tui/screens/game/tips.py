"""A line of help for a table that has skipped the guided game."""

from draftosaurus_tui.language import N_, _
from rules.sides import Side
from rules.sitting import Kind, Sitting

_GOAL = N_("Each turn, keep one dinosaur for your zoo and pass the rest. Most points wins!")
_FIRSTS = {
    # Translators: a tip takes one row of 78 cells.
    "winter": N_("Winter has new pens. Each says its rule; ? tells more."),
    "marina": N_("Plesiosaurs go in the River, and swim on for more points."),
    "aerial-show": N_("Pterodactyls go on the nests, and each nest has a gift."),
}


def tips(sitting: Sitting) -> list[str]:
    """What is new as the game now being played begins, ending with the goal."""
    match = sitting.match
    winter = match.game.public.setup.side is Side.WINTER
    new = [
        _(words)
        for first, words in _FIRSTS.items()
        if first in sitting.firsts and (winter if first == "winter" else not match.index)
    ]
    return new if match.index or sitting.kind is Kind.GUIDED else [*new, _(_GOAL)]
