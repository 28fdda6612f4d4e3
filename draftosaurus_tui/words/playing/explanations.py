"""Each place's rule, why it scores what it does, and what could still change that."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, spans
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.moves import headed
from draftosaurus_tui.words.names import (
    line_name,
    place_name,
    segment_name,
    species_count,
    species_name,
)
from draftosaurus_tui.words.phrases import either, listed, points
from draftosaurus_tui.words.playing.pen_rules import (
    nest_effect,
    nest_motto,
    river_rule,
    rule,
    segment_rule,
)
from draftosaurus_tui.words.playing.standing import Standing, scored
from rules import pens
from rules.marina import Marina
from rules.mountain import Nest
from rules.pens import AnyPen
from rules.places import BOX, NEST, QUARANTINE, RIVER, area_of, spot_of
from rules.prospects import goal
from rules.reasons import Reason
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE, surroundings, trex_bonus
from rules.sides import PENS, PENS_BY_ID
from rules.species import Species
from rules.zoo import Zoo

# The cursor can rest on the Marina and on the eggs to have them explained, although no piece is
# placed there.
MARINA, EGGS = MARINA_LINE, "eggs"
# These are the pens that hold only one dinosaur.
_Single = pens.King | pens.Island | pens.Lookout | pens.Quarantine


class Explanation(NamedTuple):
    """What there is to say about one place: its name, and some sentences about it."""

    heading: str
    # The most important sentences come first, because the last are dropped when room is short.
    sentences: list[str]

    def texts(self, look: Look) -> list[Line]:
        """Ever shorter versions of the explanation, each with one sentence fewer than the last."""
        heading = Span(self.heading, look.strong)
        return [
            spans(headed(heading, " ".join(first_few)), look.soft)
            for first_few in (self.sentences[:count] for count in range(len(self.sentences), 0, -1))
        ]


def explain(standing: Standing, place: str, *, adds: Sequence[str] = ()) -> Explanation | None:
    """A place's rule and its points, or `None` if this game has no such place.

    `place` may also be `EGGS` or one of the `marina_topics`. `adds` holds sentences on what the
    picked piece would add there. They come first, and replace the points so far.
    """
    zoo, area = standing.zoo, area_of(place)

    def now(line: str) -> list[str]:
        told = standing.shows_scores and not adds
        return [scored(standing.tense, standing.score.points[line])] if told else []

    if area in zoo.by_pen():
        said = _about_a_pen(standing, PENS_BY_ID[area], with_points=not adds)
        return Explanation(place_name(area), [*adds, *filter(None, said)])
    if area == RIVER:
        return Explanation(place_name(RIVER), [*adds, river_rule(), *now(RIVER)])
    if area == NEST and zoo.mountain and (nest := zoo.mountain.nest(spot_of(place))):
        return Explanation(
            place_name(place), [*adds, nest_effect(nest), _nest_state(nest, zoo.nests)]
        )
    if area == MARINA and zoo.marina:
        if segment := spot_of(place):
            return Explanation(segment_name(segment), segment_rule(zoo.marina, segment))
        said = [_("Place a bridge's species, and Plesiosaurs may swim under."), *now(MARINA_LINE)]
        if standing.risks.keys() & {RIVER, MARINA_LINE}:
            said.append(_("Swimming on to a poorer stretch would lose points."))
        return Explanation(line_name(MARINA_LINE), said)
    if area == BOX and zoo.mountain:
        leaves = _("With no nest free, a Pterodactyl leaves the game.")
        return Explanation(place_name(BOX), [leaves])
    if area == NEST and zoo.mountain:
        lands = _("A Pterodactyl goes on an open nest, and does what the nest says.")
        return Explanation(line_name(MOUNTAIN_LINE), [lands, *now(MOUNTAIN_LINE)])
    if area == EGGS and zoo.mountain:
        idle = _("They count for nothing until a Pterodactyl on a hatching nest brings one out.")
        return Explanation(_("Eggs"), [idle])
    return None


def _about_a_pen(standing: Standing, pen: AnyPen, *, with_points: bool) -> list[str]:
    """The sentences that explain a pen. Some may be empty, and its points come at most once."""
    if not standing.shows_scores:
        return [rule(pen)]
    points = standing.score.points[pen.line]
    bonus = _bonus(standing, pen) if with_points else ""
    if pen.line in standing.risks:
        return [_risk(standing, pen, with_points=with_points), bonus]
    told = scored(standing.tense, points) if with_points and pen.id != QUARANTINE else ""
    if points and isinstance(pen, pens.King | pens.Island):
        return [told, _why(standing, pen), bonus]
    # While a piece is being placed, the board itself shows how full the pen is.
    why = _why(standing, pen) if with_points or isinstance(pen, _Single) else ""
    return [rule(pen), told, bonus, why]


def why_each_scored(zoos: Sequence[Zoo], names: Sequence[str], line: str) -> dict[int, str]:
    """Why each seat's King, Island or Lookout scored what it did, as a sentence by seat.

    Only these pens depend on dinosaurs outside them, so for any other `line` of the score sheet the
    result is empty. Seats that left the pen empty are left out.
    """
    if not isinstance(PENS_BY_ID.get(line), pens.King | pens.Island | pens.Lookout):
        return {}
    filled = (seat for seat, zoo in enumerate(zoos) if zoo.by_pen()[line])
    return {seat: why_scored(Standing(zoos, seat, names), line) for seat in filled}


def why_scored(standing: Standing, line: str) -> str:
    """A sentence on why a line of the score sheet scores what it does.

    It is empty for a line that has no rule behind it, such as extra points typed on the score pad.
    """
    zoo = standing.zoo
    if pen := next((pen for pen in PENS[zoo.side] if pen.line == line), None):
        return _why(standing, pen)
    if line == RIVER:
        count = len(zoo.river)
        words = ngettext("It holds {count} dinosaur.", "It holds {count} dinosaurs.", count)
        return words.format(count=count) if count else _("It is empty.")
    if line == TREX_LINE:
        count = sum(bool(trex_bonus(inside)) for inside in zoo.pens)
        # Translators: "It" is the T-Rex, on the line for its bonus.
        words = ngettext("It is in {count} pen.", "It is in {count} pens.", count)
        return words.format(count=count) if count else _("No pen has a T-Rex.")
    if line == MARINA_LINE and zoo.marina:
        where = [
            f"{segment_name(segment)} {count}×{zoo.marina.points(segment)}"
            for segment, count in zoo.plesiosaurs().items()
            if segment != RIVER
        ]
        return f"{listed(where)}." if where else _("No Plesiosaur swam this far.")
    if line == MOUNTAIN_LINE:
        nests = [f"{nest.id} ({nest_motto(nest)})" for nest in zoo.occupied_nests()]
        return f"{listed(nests)}." if nests else _("No Pterodactyl landed.")
    return ""


def _nest_state(nest: Nest, occupied: tuple[str, ...]) -> str:
    refusal = nest.refusal(occupied)
    if refusal is Reason.NEST_NOT_OPEN:
        # Translators: of a nest; {nests} is "1a or 1b".
        return _("It opens after {nests}.").format(nests=either(nest.after))
    # Translators: of a nest.
    return _("It is taken.") if refusal else _("It is open.")


def _why(standing: Standing, pen: AnyPen) -> str:
    around = surroundings(standing.zoos, standing.seat)
    inside = around.pens[pen.id]
    dinosaurs, points = [species for species in inside if species], pen.points(inside, around)
    if aim := goal(pen, around.pens, standing.placements_left):
        # Translators: a pen has 2 of the 3 dinosaurs that will score 7 more points.
        return _("It has {has} of {needs}, then {points} more.").format(**aim._asdict())
    if isinstance(pen, pens.Prairie | pens.LoversBank):
        pairs = points // pen.per_pair
        words = ngettext("It has {count} pair.", "It has {count} pairs.", pairs)
        return words.format(count=pairs) if pairs else _("It has no pair.")
    if not dinosaurs:
        # Translators: of a pen, or the River.
        return _("It is empty.")
    if isinstance(pen, _Single):
        return _why_alone(standing, pen, dinosaurs[0], points)
    if isinstance(pen, pens.Trio) and not points:
        words = _("It has only {count} of the {capacity} needed.")
    else:
        words = _("It holds {count} of {capacity}.")
    return words.format(count=len(dinosaurs), capacity=pen.capacity)


def _why_alone(standing: Standing, pen: _Single, species: Species, points: int) -> str:
    """Why a pen that holds a single dinosaur scores what it does, given the zoos around it."""
    counts = [zoo.dinosaurs().count(species) for zoo in standing.zoos]
    own = species_count(species, counts[standing.seat])
    match pen:
        case pens.King() if points:
            # Translators: {dinosaurs} is "3 T-Rexes".
            return _("This zoo has {dinosaurs}, and none has more.").format(dinosaurs=own)
        case pens.King():
            # Translators: as in "Bo has 3 T-Rexes, and this zoo only 2."
            return _("{name} has {dinosaurs}, and this zoo only {count}.").format(
                name=standing.names[counts.index(max(counts))],
                dinosaurs=species_count(species, max(counts)),
                count=counts[standing.seat],
            )
        case pens.Island() if points:
            return _("It is the zoo's only {species}.").format(species=species_name(species))
        case pens.Island():
            # Translators: {dinosaurs} is "2 T-Rexes".
            return _("It is not alone: the zoo has {dinosaurs}.").format(dinosaurs=own)
        case pens.Lookout() if standing.on_right:
            seen = species_count(species, counts[standing.seat - 1])
            # Translators: of the dinosaur on the Lookout; {dinosaurs} is "3 T-Rexes".
            words = _("It sees {dinosaurs} in {name}'s zoo.")
            return words.format(name=standing.on_right, dinosaurs=seen)
        case pens.Lookout():
            return _("There is no zoo on the right.")
        case pens.Quarantine():
            return _("A {species} waits here.").format(species=species_name(species))
    assert_never(pen)


def _risk(standing: Standing, pen: AnyPen, *, with_points: bool) -> str:
    """A sentence on how a King or an Island that scores for now could still lose its points."""
    [species] = standing.zoo.by_pen()[pen.id]
    assert species
    if isinstance(pen, pens.King) and with_points:
        # Translators: {points} is "7 points"; "them" is the dinosaurs of the King's species.
        words = _("{points} for now, but lost if another zoo ends with more of them.")
    elif isinstance(pen, pens.King):
        words = _("The King scores nothing if another zoo ends with more of its species.")
    elif with_points:
        # Translators: {points} is "7 points".
        words = _("{points} for now, but lost if this zoo takes another {species}.")
    else:
        words = _("The Island scores nothing if this zoo takes another {species}.")
    return words.format(points=points(standing.risks[pen.line]), species=species_name(species))


def _bonus(standing: Standing, pen: AnyPen) -> str:
    if not (extra := trex_bonus(standing.zoo.by_pen()[pen.id])):
        return ""
    if pen.id == QUARANTINE and standing.risks.get(TREX_LINE):
        return _("Its T-Rex adds {points}, unless it moves out.").format(points=extra)
    return _("Its T-Rex adds {points}.").format(points=extra)


def marina_topics(marina: Marina) -> list[str]:
    """The Marina's topics for `explain`: the whole Marina, and then each stretch of water."""
    return [MARINA, *(f"{MARINA}:{segment}" for segment in marina.waters)]
