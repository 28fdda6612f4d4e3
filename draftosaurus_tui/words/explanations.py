"""Each place's rule, and why it scores what it does."""

from collections.abc import Sequence

from draftosaurus_tui.words.names import counted, line_name, listed, segment_name, the_segment
from rules import pens
from rules.marina import RIVER_POINTS, Marina
from rules.mountain import Effect, Nest
from rules.pens import Occupants, Pen, Surroundings
from rules.places import BOX, NEST, RIVER, area_of, spot_of
from rules.reasons import Reason
from rules.scoring import MARINA_LINE, score, surroundings, trex_bonus
from rules.sides import PENS_BY_ID
from rules.zoo import Zoo

# Areas that the cursor can rest on, though no piece is placed there.
MARINA, EGGS = "marina", "eggs"


def rule(pen: Pen) -> str:
    match pen:
        case pens.Forest():
            return f"up to {pen.capacity}, all one species"
        case pens.Meadow():
            return f"up to {pen.capacity}, all different"
        case pens.Trio():
            return f"{pen.track[-1]} points for exactly {pen.capacity}, of any species"
        case pens.Wood():
            return f"up to {pen.capacity}, two species taking turns"
        case pens.Prairie():
            return f"{pen.per_pair} for each pair alike"
        case pens.King():
            return f"{pen.prize} if no zoo has more of its species"
        case pens.Island():
            return f"{pen.prize} if it is your only one of its species"
        case pens.Lookout():
            return f"{pen.per_dinosaur} for each like it in the zoo on your right"
        case pens.LoversBank():
            return f"{pen.per_pair} for each pair with one on each bank"
        case pens.Pyramid():
            by_row = listed([str(pen.slot_points[row[0]]) for row in pen.rows])
            return f"{by_row} by row, bottom first; no two alike may touch"
    return "at the end, it may move to any pen"


def motto(pen: Pen) -> str:
    """The rule in a few words, to stand inside the pen."""
    match pen:
        case pens.Trio():
            return f"any {pen.capacity}"
        case pens.Prairie():
            return f"{pen.per_pair} a pair"
        case pens.King():
            return f"{pen.prize} if no zoo has more of these"
        case pens.Island():
            return f"{pen.prize} if it is your only one"
        case pens.Lookout():
            return f"{pen.per_dinosaur} for each in the zoo on your right"
        case pens.LoversBank():
            return f"{pen.per_pair} a pair across"
        case pens.Quarantine():
            return "may move at the very end"
    return ""


def nest_effect(nest: Nest) -> str:
    match nest.effect:
        case Effect.HATCH:
            return "hatch one of your eggs into your zoo at once, whatever the die says"
        case Effect.IGNORE_DIE:
            return "from your next turn on, you may ignore the die"
        case Effect.PER_SPECIES if nest.species:
            return f"{counted(nest.points, 'point')} for each {nest.species.full_name} in your zoo"
        case Effect.PER_NEIGHBOUR_PTERODACTYL:
            return (
                f"{counted(nest.points, 'point')} for each Pterodactyl of the player on your left"
            )
    return counted(nest.points, "point")


def nest_motto(nest: Nest, *, brief: bool) -> str:
    match nest.effect:
        case Effect.HATCH:
            return "egg" if brief else "hatch an egg"
        case Effect.IGNORE_DIE:
            return "no die" if brief else "ignore the die"
        case Effect.PER_SPECIES if nest.species:
            return f"{nest.points}×{nest.species.chip}" + ("" if brief else " of yours")
        case Effect.PER_NEIGHBOUR_PTERODACTYL:
            return f"{nest.points}×PTE" + ("" if brief else " on left")
    return f"{nest.points}pt" if brief else counted(nest.points, "point")


def segment_rule(marina: Marina, segment: str) -> str:
    exits = [
        f" {listed([species.chip for species in bridge.species], 'or')} opens the way to"
        f" {the_segment(bridge.target)}."
        for bridge in marina.exits(segment)
    ]
    return f"{marina.points(segment)} each.{''.join(exits)}"


def explain(zoos: Sequence[Zoo], seat: int, place: str, when: str | None) -> tuple[str, str]:
    """A heading, and what to say under it. With a `when`, that includes the points."""
    zoo, area = zoos[seat], area_of(place)
    if area in PENS_BY_ID:
        pen, around = PENS_BY_ID[area], surroundings(zoos, seat)
        inside = around.pens[area]
        now = f" {pen.points(inside, around)} {when}: {_because(pen, inside, around)}"
        bonus = f", and +{extra} for its T-Rex" if (extra := trex_bonus(inside)) else ""
        return pen.name, f"{rule(pen)}." + (f"{now}{bonus}." if when else "")
    if area == RIVER:
        now = f" {score(zoos, seat).points[RIVER]} {when}." if when else ""
        return line_name(RIVER), f"always open, whatever the die says; {RIVER_POINTS} each.{now}"
    if area == NEST and zoo.mountain and (nest := zoo.mountain.nest(spot_of(place))):
        state = {
            None: "It is open.",
            Reason.NEST_TAKEN: "It is taken.",
            Reason.NEST_NOT_OPEN: f"It opens after {listed(nest.after, 'or')}.",
        }
        return f"Nest {nest.id}", f"{nest_effect(nest)}. {state[nest.refusal(zoo.nests)]}"
    if area == MARINA and zoo.marina:
        if segment := spot_of(place):
            return segment_name(segment), segment_rule(zoo.marina, segment)
        now = f"{score(zoos, seat).points[MARINA_LINE]} {when}. " if when else ""
        return "Marina", f"{now}Place a bridge's species, and Plesiosaurs may swim under."
    if area == BOX:
        return "The box", "with no nest free, a Pterodactyl leaves the game."
    return "Eggs", "they count for nothing until a Pterodactyl on a hatching nest brings one out."


def _because(pen: Pen, inside: Occupants, around: Surroundings) -> str:
    kept = [species for species in inside if species]
    points = pen.points(inside, around)
    if isinstance(pen, pens.Prairie | pens.LoversBank):
        return counted(points // pen.per_pair, "pair") if points else "no pair yet"
    if not kept:
        return "it is empty"
    name = kept[0].full_name
    match pen:
        case pens.King():
            return f"{'nobody' if points else 'someone'} has more {name}"
        case pens.Island():
            return f"it is your only {name}" if points else f"you have another {name}"
        case pens.Lookout():
            return f"that zoo has {points // pen.per_dinosaur} {name}"
        case pens.Quarantine():
            return f"a {name} waits here"
    return f"{len(kept)} of {pen.capacity}"
