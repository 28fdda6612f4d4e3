"""The rule of each pen, nest and stretch of water, worded for each place that shows it.

A rule can be a full sentence, a "motto" of a few words to go on a pen's fence, or the coach's
explanation for a child.
"""

from collections.abc import Callable
from typing import assert_never

from draftosaurus_tui.art.look import Look, chip_letters
from draftosaurus_tui.art.text import Text, clipped, fill, spans, width_of
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.words.names import species_name, to_segment
from draftosaurus_tui.words.phrases import either, listed, points
from rules import pens
from rules.marina import RIVER_POINTS, Marina
from rules.mountain import Effect, Nest
from rules.pens import AnyPen
from rules.prospects import Goal
from rules.scoring import TREX_BONUS
from rules.species import Species

# A player's name is never clipped to fewer cells than this.
_LEAST_NAME = 8

# These are the rules as the coach gives them, by line of the score sheet. Their numeric fields are
# filled from `NUMBERS`.
FOR_A_CHILD = {
    # Translators: the coach talks to a child of eight. Each saying may take two rows: 145 cells.
    "forest": N_(
        "The Forest takes only one species. The more alike you put in, the more points: up to"
        " {forest}!"
    ),
    "king": N_(
        "The King takes one dinosaur. It scores {king} if, at the end, no zoo has more of its"
        " species than yours."
    ),
    "trio": N_(
        "The Trio takes any three dinosaurs. It scores {trio} when it is full, and nothing before."
    ),
    "meadow": N_(
        "The Meadow wants every dinosaur different. The more kinds, the more points: up to"
        " {meadow}!"
    ),
    "prairie": N_(
        "The Prairie takes anyone. Every two alike in it make a pair, and a pair scores {pair}."
    ),
    "island": N_(
        "The Island takes one dinosaur. It scores {island} if, at the end, it is the only one of"
        " its species in your whole zoo."
    ),
    "wood": N_(
        "In the Wood, two species take turns. The longer the line, the more points: up to {wood}!"
    ),
    "lookout": N_(
        "The Lookout takes one dinosaur. It scores {lookout} for each of that species in the zoo"
        " of {right}."
    ),
    "bridge": N_(
        "The Bridge has two banks. Two alike, one on each bank, make a pair that scores {across}."
    ),
    "quarantine": N_(
        "One dinosaur can wait in Quarantine. At the end, it may move to any place that it fits."
    ),
    "pyramid": N_(
        "Fill the Pyramid from the bottom, with no two alike touching. A full one scores {pyramid}!"
    ),
    "river": N_("The die never shuts the River. But each dinosaur there scores only {river}."),
}
NUMBERS = {
    "forest": pens.Forest.track[-1],
    "meadow": pens.Meadow.track[-1],
    "pair": pens.Prairie.per_pair,
    "trio": pens.Trio.track[-1],
    "king": pens.King.prize,
    "island": pens.Island.prize,
    "wood": pens.Wood.track[-1],
    "lookout": pens.Lookout.per_dinosaur,
    "across": pens.LoversBank.per_pair,
    "pyramid": sum(pens.Pyramid.slot_points),
    "river": RIVER_POINTS,
    "bonus": TREX_BONUS,
}


def rule(pen: AnyPen) -> str:
    """A pen's rule, in one sentence."""
    match pen:
        case pens.Forest():
            return _("Up to {count}, all one species.").format(count=pen.capacity)
        case pens.Meadow():
            return _("Up to {count}, all different.").format(count=pen.capacity)
        case pens.Trio():
            words = _("{points} points for exactly {count}, of any species.")
            return words.format(points=pen.track[-1], count=pen.capacity)
        case pens.Wood():
            return _("Up to {count}, two species taking turns.").format(count=pen.capacity)
        case pens.Prairie():
            return _("{points} for each pair alike.").format(points=pen.per_pair)
        case pens.King():
            return _("{points} if no zoo has more of its species.").format(points=pen.prize)
        case pens.Island():
            return _("{points} if it is your only one of its species.").format(points=pen.prize)
        case pens.Lookout():
            words = _("{points} for each like it in the zoo on your right.")
            return words.format(points=pen.per_dinosaur)
        case pens.LoversBank():
            return _("{points} for each pair alike, one on each bank.").format(points=pen.per_pair)
        case pens.Pyramid():
            by_row = listed([str(pen.slot_points[row[0]]) for row in pen.rows])
            # Translators: {points} is "2, 4 and 7".
            words = _("{points} each, by row from the bottom; no two alike may touch.")
            return words.format(points=by_row)
        case pens.Quarantine():
            return _("At the end, its dinosaur may move to any place that it fits.")
    assert_never(pen)


def river_rule() -> str:
    # Translators: {points} is "1 point".
    words = _("The die never shuts the River. Each dinosaur there scores {points}.")
    return words.format(points=points(RIVER_POINTS))


def mottoes(pen: AnyPen) -> tuple[str, str]:
    """A pen's rule in a few words, for its fence: a longer version and a shorter one."""
    match pen:
        case pens.Forest():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            return _("all the same species"), _("all alike")
        case pens.Meadow():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            return _("all different species"), _("all different")
        case pens.Wood():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            return _("two species take turns"), _("two in turn")
        case pens.Pyramid():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            return _("no two alike may touch"), _("no twins touch")
        case pens.Trio():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} points for any {count}"), _("{points} for any {count}")
            return _filled(both, points=pen.track[-1], count=pen.capacity)
        case pens.Prairie():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} for each pair alike"), _("{points} a pair")
            return _filled(both, points=pen.per_pair)
        case pens.King():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} if nobody has more"), _("{points} for the most")
            return _filled(both, points=pen.prize)
        case pens.Island():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} if your only one"), _("{points} if unique")
            return _filled(both, points=pen.prize)
        case pens.Lookout():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} for each like it"), _("{points} for each")
            return _filled(both, points=pen.per_dinosaur)
        case pens.LoversBank():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            both = _("{points} a pair, one each bank"), _("{points} a pair across")
            return _filled(both, points=pen.per_pair)
        case pens.Quarantine():
            # Translators: rules on a pen's fence. The second of each two has at most 20 cells.
            return _("may move at the very end"), _("moves at the end")
    assert_never(pen)


def _filled(both: tuple[str, str], **fields: int) -> tuple[str, str]:
    return both[0].format(**fields), both[1].format(**fields)


def wood_mottoes(look: Look, wanted: Species) -> list[Text]:
    """The Wood's mottoes when only the `wanted` species can come next, the longer first."""
    # Translators: on the Wood's fence, the second in at most 20 cells.
    both = _("two take turns: {chip} next"), _("in turn: {chip} next")
    return [fill(each, chip=look.chip(wanted)) for each in both]


def lookout_mottoes(pen: pens.Lookout, name: str, room: int) -> list[Text]:
    """The Lookout's mottoes that name the player whose zoo it watches, the longest first.

    The shortest clips the name to fit in `room` cells. The list is empty if too little of the name
    would be left.
    """
    longer = _("{points} for each in {name}'s zoo"), _("{points} each in {name}'s zoo")
    # Translators: the Lookout's rule at its shortest, in at most 14 cells besides the name.
    short = _("{points} each at {name}")
    spare = room - width_of(fill(short, points=pen.per_dinosaur, name=""))
    if spare < min(width_of(name), _LEAST_NAME):
        return []
    return [
        *(fill(each, points=pen.per_dinosaur, name=name) for each in longer),
        fill(short, points=pen.per_dinosaur, name=clipped(spans(name), spare)),
    ]


def what_loses_it(pen: pens.King | pens.Island, species: Species) -> list[str]:
    """How a King or an Island could still lose its points: in a few words, and then in fewer."""
    if isinstance(pen, pens.King):
        # Translators: inside the King's pen. The second has two lines of 17 cells.
        both = _("lost if a rival has more {chip}"), _("lost if outnumbered")
    else:
        # Translators: inside the Island. The second has two lines of 17 cells.
        both = _("lost with one more {chip}"), _("lost if not alone")
    return [each.format(chip=chip_letters(species)) for each in both]


def progress(goal: Goal) -> str:
    """How near a pen is to a set that scores, as in "2 of 3, then 7"."""
    # Translators: on a pen's fence, in at most 20 cells: it has 2 of the 3 that will score 7.
    return _("{has} of {needs}, then {points}").format(**goal._asdict())


def nest_effect(nest: Nest) -> str:
    """What a Pterodactyl on this nest does for its player, in one sentence."""
    match nest.effect:
        case Effect.HATCH:
            return _("Hatch one of your eggs into your zoo at once, whatever the die says.")
        case Effect.IGNORE_DIE:
            return _("From your next turn on, you may ignore the die.")
        case Effect.PER_SPECIES:
            assert nest.species
            return ngettext(
                "{count} point for each {species} in your zoo.",
                "{count} points for each {species} in your zoo.",
                nest.points,
            ).format(count=nest.points, species=species_name(nest.species))
        case Effect.PER_NEIGHBOUR_PTERODACTYL:
            return ngettext(
                "{count} point for each Pterodactyl of the player on your left.",
                "{count} points for each Pterodactyl of the player on your left.",
                nest.points,
            ).format(count=nest.points)
        case Effect.POINTS:
            return ngettext(
                "It is worth {count} point.", "It is worth {count} points.", nest.points
            ).format(count=nest.points)
    assert_never(nest.effect)


def nest_motto(nest: Nest) -> str:
    """What a Pterodactyl on this nest does for its player, in a few words."""
    match nest.effect:
        case Effect.HATCH:
            # Translators: what a nest does, in at most 16 cells.
            return _("hatch an egg")
        case Effect.IGNORE_DIE:
            # Translators: what a nest does, in at most 16 cells.
            return _("ignore the die")
        case Effect.PER_SPECIES:
            assert nest.species
            # Translators: a nest's points for each of a species, in at most 16 cells.
            words = _("{points} for each {chip}")
            return words.format(points=nest.points, chip=chip_letters(nest.species))
        case Effect.PER_NEIGHBOUR_PTERODACTYL:
            # Translators: a nest's points for each Pterodactyl of the player on the left, in at
            # most 18 cells. {chip} is PTE.
            words = _("{points} per {chip} on left")
            return words.format(points=nest.points, chip=chip_letters(Species.PTERODACTYL))
        case Effect.POINTS:
            return points(nest.points)
    assert_never(nest.effect)


def segment_rule(
    marina: Marina, segment: str, name: Callable[[Species], str] = chip_letters
) -> list[str]:
    """The sentences on a stretch of water: its points, and then what opens each bridge from it.

    `name` gives the name to use for a species.
    """
    worth = marina.points(segment)
    each = ngettext("{count} point each.", "{count} points each.", worth).format(count=worth)
    # Translators: as in "REX or SPI opens the way to the Harbour."
    opens = _("{species} opens the way {where}.")
    return [each] + [
        opens.format(
            species=either([name(species) for species in bridge.species]),
            where=to_segment(bridge.target),
        )
        for bridge in marina.exits(segment)
    ]
