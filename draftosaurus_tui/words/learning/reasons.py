"""Why a move is good: what it does now, and the one fact that sets it above another move.

Every number here can be read off the board or the notebook. None is a forecast.
"""

from collections.abc import Sequence
from typing import assert_never

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import in_place, species_count, species_name, the_line
from draftosaurus_tui.words.phrases import capitalised, labelled, points
from draftosaurus_tui.words.playing.pen_rules import nest_effect
from rules import pens
from rules.bots.forecast import Forecast, Risk
from rules.bots.promise import gain, pen_of, promise, still_to_come, turns_after
from rules.bots.why import (
    ISLAND,
    KING,
    Drawback,
    Flaw,
    discard_drawback,
    drawback,
    king_counts,
    spoils_island,
)
from rules.mountain import Effect
from rules.moves import Move
from rules.places import BOX, NEST, RIVER, area_of, spot_of
from rules.prospects import at_risk
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.species import PLESIOSAUR, PTERODACTYL, Species
from rules.steps import placed_species
from rules.view import View

# Each of these is a gap in points of lead, and a gap in the chance of winning. Two moves within
# `_LEVEL` are called close even if one has a drawback. Two moves within `_CLOSE` are called close
# if no drawback is found.
_LEVEL, _CLOSE = (0.25, 0.015), (1.5, 0.05)
# These flaws belong to a move as a whole, and not to the egg that it hatches.
_OF_THE_WHOLE_MOVE = (Flaw.FEWER_POINTS, Flaw.PASSES_A_GIFT)


def what_it_does(view: View, names: Sequence[str], move: Move) -> list[str]:
    """Sentences on a move: the points that it adds now, then what they depend on or lead to."""
    spoilt = (
        Drawback(Flaw.SPOILS_ISLAND, placed_species(move)) if spoils_island(view, move) else None
    )
    said = [_now(view, move), _nest(view, move), _outlook(view, names, move)]
    said.insert(1, capitalised(_clause(spoilt, names)) if spoilt else "")
    return [sentence for sentence in said if sentence]


def against(
    view: View, names: Sequence[str], worse: Forecast, better: Forecast, *, marked: bool = False
) -> str:
    """A sentence that names the worse of two moves and says why it is worse.

    If the moves are close and no drawback is found, it says that the move is almost as good. It
    never says that of a move which the review has `marked` as poor.
    """
    found, move = _drawback(view, worse, better), worse.move
    if not (found or marked) and _are_within(worse, better, _CLOSE):
        return _almost_as_good(move, better.move)
    clause = _clause(found, names)
    if move.discard and _differ_only_in_discard(move, better.move):
        words = _("Do not discard the {species}: {clause}")
        return words.format(species=species_name(move.discard), clause=clause)
    if _differ_only_in_swim(move, better.move):
        words = _("Do not swim on: {clause}") if move.swim else _("Do not wait: {clause}")
        return words.format(clause=clause)
    placing, more = _named(move, better.move, found), gain(view, move)
    if more > max(0, gain(view, better.move)) and not (found and found.flaw is Flaw.ONLY_THE_RIVER):
        # Translators: {placing} is such as "the T-Rex in the Forest", and {clause} gives a reason.
        words = _("Not {placing}, though it adds {points}: {clause}")
        return words.format(placing=placing, points=points(more), clause=clause)
    return _("Not {placing}: {clause}").format(placing=placing, clause=clause)


def next_best(view: View, names: Sequence[str], worse: Forecast, better: Forecast) -> str:
    """Like `against`, for a worse move that is itself a hint, so it is called "next best"."""
    if not (found := _drawback(view, worse, better)):
        return _almost_as_good(worse.move, better.move)
    # Translators: {placing} is such as "the T-Rex in the Forest", and {clause} gives a reason.
    words, more = _("Next best is {placing}, but {clause}"), gain(view, worse.move)
    if more > max(0, gain(view, better.move)):
        words = _("Next best is {placing}, which adds {points}, but {clause}")
    placing = _named(worse.move, better.move, found)
    return words.format(placing=placing, points=points(more), clause=_clause(found, names))


def just_as_good(move: Move, other: Move) -> str:
    """A sentence that says that `move` is just as good as `other`."""
    return capitalised(_("{placing} is just as good.").format(placing=_named(move, other, None)))


def has_a_drawback(view: View, worse: Forecast, better: Forecast) -> bool:
    """Whether there is a fact to tell that explains why one move is worse than the other."""
    return _drawback(view, worse, better) is not None


def _almost_as_good(move: Move, better: Move) -> str:
    if move.discard and _differ_only_in_discard(move, better):
        words = _("Discarding the {species} is almost as good.")
        return words.format(species=species_name(move.discard))
    if _differ_only_in_swim(move, better):
        return _("Swimming another way is almost as good.")
    return capitalised(_("{placing} is almost as good.").format(placing=_named(move, better, None)))


def _named(move: Move, better: Move, found: Drawback | None) -> str:
    """A phrase for the part of a move that the reason is about: its piece, or its hatched egg."""
    if move.hatch and (move.to == better.to or (found and found.flaw not in _OF_THE_WHOLE_MOVE)):
        # Translators: part of a sentence. {where} is such as "in the Forest".
        words, (species, place) = _("the {species} egg {where}"), move.hatch
    else:
        # Translators: part of a sentence. {where} is such as "in the Forest".
        words, (species, place) = _("the {species} {where}"), move[:2]
    return words.format(species=species_name(species), where=in_place(place))


def _differ_only_in_swim(move: Move, other: Move) -> bool:
    return move._replace(swim=other.swim, discard=other.discard) == other


def but(view: View, names: Sequence[str], worse: Forecast, better: Forecast) -> str:
    """A sentence beginning "But" on the drawback of a nearly best move, or "" if there is none."""
    found = _drawback(view, worse, better)
    if not found or found.flaw is Flaw.FEWER_POINTS:
        # Scoring fewer points needs no mention, since `what_it_does` has given the move's points.
        return ""
    # Translators: every message that begins with a small letter and ends with a full stop can
    # follow "But", or a colon.
    return _("But {clause}").format(clause=_clause(found, names))


def against_the_discard(view: View, names: Sequence[str], move: Move, better: Species) -> str:
    """Sentences on why a move's discard was poor, and which species was `better` to discard."""
    assert move.discard
    species = species_name(move.discard)
    if not (found := discard_drawback(view, move, better)):
        words = _("The {better} was a better discard than the {species}.")
        return words.format(better=species_name(better), species=species)
    why = _("Do not discard the {species}: {clause}").format(
        species=species, clause=_clause(found, names)
    )
    instead = _("Discard the {species}.").format(species=species_name(better))
    return f"{why} {labelled(_('Better'), instead)}"


def risk_told(risk: Risk, names: Sequence[str]) -> str:
    """A sentence that explains a move which gives up points in order to win more often."""
    if risk.safe:
        words = _("It gives up points to make sure of beating {name}.")
    else:
        words = _("It gives up points for a better chance of beating {name}.")
    return words.format(name=names[risk.rival])


def _drawback(view: View, worse: Forecast, better: Forecast) -> Drawback | None:
    if _are_within(worse, better, _LEVEL):
        return None
    if better.move.discard and _differ_only_in_discard(worse.move, better.move):
        return discard_drawback(view, worse.move, better.move.discard)
    return drawback(view, worse, better)


def _are_within(worse: Forecast, better: Forecast, gaps: tuple[float, float]) -> bool:
    return better.lead - worse.lead < gaps[0] and better.win_chance - worse.win_chance < gaps[1]


def _differ_only_in_discard(move: Move, other: Move) -> bool:
    return move._replace(discard=other.discard) == other


def _now(view: View, move: Move) -> str:
    """Sentences on the points that a move adds or loses at once, and where they come from."""
    total, pen = gain(view, move), pen_of(move)
    if total < 0:
        said = _("It loses {points}.").format(points=points(-total))
        if all(gain(view, other) <= total for other in view.moves()):
            return f"{said} {_('No move loses less.')}"
        return said
    if not total:
        return _("It adds nothing yet.") if turns_after(view) else _("It adds nothing.")
    before, after = view.public.score(view.seat).points, view.score_after(move).points
    own = pen.line if pen else MOUNTAIN_LINE if move.dinosaur is PTERODACTYL else RIVER
    added = {line: now - before[line] for line, now in after.items()}
    if added[RIVER] < 0:
        # A Plesiosaur that swims out of the River gives up its point there.
        added[MARINA_LINE] += added.pop(RIVER)
    elsewhere = {line: more for line, more in added.items() if line != own and more > 0}
    if after[own] <= before[own] and [*elsewhere.values()] == [total]:
        # Translators: {place} is such as "the Marina" or "the T-Rex bonus".
        words = _("It adds {points}, through {place}.")
        return words.format(points=points(total), place=the_line(*elsewhere))
    words = _("It adds {points}.")
    if after[own] > before[own] and isinstance(pen, pens.Trio):
        words = _("It fills your Trio, and adds {points}.")
    elif after[own] > before[own] and isinstance(pen, pens.Prairie | pens.LoversBank):
        words = _("It makes a pair, and adds {points}.")
    # Translators: {place} is such as "the Marina". It follows "It adds 5 points."
    share = _("{place} gives {count} of that.")
    shares = (
        capitalised(share.format(place=the_line(line), count=more))
        for line, more in elsewhere.items()
        if more < total
    )
    return " ".join([words.format(points=points(total)), *shares])


def _nest(view: View, move: Move) -> str:
    """A sentence on what a Pterodactyl's move does besides scoring, or "" if there is nothing."""
    if move.to == BOX:
        return _("With no nest free, a Pterodactyl leaves the game.")
    mountain = view.zoo.mountain
    if not (mountain and area_of(move.to) == NEST and (nest := mountain.nest(spot_of(move.to)))):
        return ""
    if nest.effect is Effect.IGNORE_DIE and not turns_after(view):
        return ""
    if nest.effect not in (Effect.POINTS, Effect.HATCH):
        return nest_effect(nest)
    opened = {*mountain.open_nests((*view.zoo.nests, nest.id))} - {
        *mountain.open_nests(view.zoo.nests)
    }
    useful = opened and still_to_come(view, move)[move.dinosaur] and not move.hatch
    return _("It opens the way to a higher nest.") if useful else ""


def _outlook(view: View, names: Sequence[str], move: Move) -> str:
    """A sentence on what the move's points depend on or what it builds towards, or else ""."""
    pen, species, zoo = pen_of(move), placed_species(move), view.zoo_after(move)
    scores = pen and view.score_after(move).points[pen.line]
    risks = {} if view.rehousing else at_risk(view.public, view.seat, zoo)
    match pen:
        case pens.King() if scores and KING not in risks:
            return _("No zoo can end with more of them than yours.")
        case pens.King() if not scores:
            rival, theirs, own = king_counts(view, move, species)
            words = _("It scores if you catch up with {name}, who has {dinosaurs}.")
            said = words.format(name=names[rival], dinosaurs=species_count(species, theirs))
            return said if turns_after(view) else ""
        case pens.King():
            _rival, theirs, own = king_counts(view, move, species)
            # Translators: {dinosaurs} is such as "2 T-Rexes", and {count} is a number.
            words = _("You would have {dinosaurs}, and no rival has more than {count}.")
            return words.format(dinosaurs=species_count(species, own), count=theirs)
        case pens.Island() if scores and ISLAND in risks:
            words = _("Take no other {species}, and it stays alone.")
            return words.format(species=species_name(species))
        case pens.Island() if scores:
            return _("It will stay your only {species}.").format(species=species_name(species))
        case pens.Lookout():
            seat = view.public.setup.right_of(view.seat)
            seen = species_count(species, view.public.zoos[seat].dinosaurs().count(species))
            return _("It sees {dinosaurs} in {name}'s zoo.").format(
                name=names[seat], dinosaurs=seen
            )
        case pens.Quarantine() if not view.rehousing:
            return _("At the end it can move to any place that it fits, whatever the die says.")
    if not (ahead := promise(view, move)):
        return ""
    most = points(ahead.most)
    if ahead.line == MARINA_LINE:
        words = _("A {species} can swim on, to as much as {points}.")
        return words.format(species=species_name(PLESIOSAUR), points=most)
    if isinstance(pen, pens.Trio):
        missing = pen.capacity - len(zoo.by_pen()[pen.id])
        return ngettext(
            "One more of any species fills your Trio, for {points}.",
            "{count} more of any species fill your Trio, for {points}.",
            missing,
        ).format(count=missing, points=most)
    if isinstance(pen, pens.Prairie):
        words = _("Another {species} there makes a pair, for {points}.")
    elif isinstance(pen, pens.LoversBank):
        words = _("A {species} on the other bank makes a pair, for {points}.")
    else:
        # Translators: {place} is such as "the Meadow".
        words = _("{place} can grow to {points}.")
    fields = {"species": species_name(species), "place": the_line(ahead.line), "points": most}
    return capitalised(words.format(**fields))


def _clause(found: Drawback | None, names: Sequence[str]) -> str:
    """A drawback as the end of a sentence, to follow "But" or a colon. None gets a general one."""
    if not found:
        return _("it tends to end worse, though no one thing on the board shows why.")
    fields: dict[str, object] = {"other": found.other}
    fields["points"] = points(abs(found.number))
    if found.seat is not None:
        fields["name"] = names[found.seat]
    if found.species:
        fields["species"] = species_name(found.species)
        fields["dinosaurs"] = species_count(found.species, found.number)
    if counted := found.other_species or found.species:
        fields["others"] = species_count(counted, found.other)
    if found.line:
        fields["place"] = the_line(found.line)
    if found.place:
        # A slot of the Pyramid would only make the reason longer.
        fields["where"] = in_place(
            found.place if area_of(found.place) == NEST else area_of(found.place)
        )
    return _wording(found).format(**fields)


def _wording(found: Drawback) -> str:
    # Translators: from here on, each says why a move is worse, after "But" or a colon. {points} is
    # such as "2 points", {dinosaurs} and {others} are "2 T-Rexes", and {other} is a number.
    match found.flaw:
        case Flaw.FEWER_POINTS if found.number < 0:
            return _("it loses {points}.")
        case Flaw.FEWER_POINTS:
            return _("it adds only {points}.") if found.number else _("it adds nothing now.")
        case Flaw.GROWS_LESS:
            return _("it builds towards only {points}.")
        case Flaw.GROWS_NO_MORE:
            return _("nothing that you could take later would add to it.")
        case Flaw.ONLY_THE_RIVER:
            return _("it will never be worth more than {points}.")
        case Flaw.DEAD_END:
            return _("it can never score there.")
        case Flaw.CAN_WAIT:
            return _("that space is easy to fill, so save it for a poor hand.")
        case Flaw.COMMONER_SPECIES:
            return _(
                "that species is easier to get later, with {dinosaurs} left and only {others}."
            )
        case Flaw.TIES_A_PEN:
            return _("{place} would then need that species, with only {dinosaurs} left to share.")
        case Flaw.RARER_PARTNER:
            return _("its partner is harder to get, with {others} left and only {dinosaurs}.")
        case Flaw.NO_PARTNER_NEXT:
            return _("the hand that {name} passes you has no {species} to pair with it.")
        case Flaw.KING_BEATEN:
            return _("{name} has {dinosaurs}, and you would have only {other}.")
        case Flaw.KING_UNSAFE:
            return _("you would have only {others}, and a rival can still end with more.")
        case Flaw.KING_NEGLECTED:
            return _("your King is not safe, as {name} has {dinosaurs} and you have {other}.")
        case Flaw.SPOILS_ISLAND:
            return _("a second {species} spoils your Island.")
        case Flaw.ISLAND_NOT_ALONE:
            return _("your zoo has another {species}, so the Island would score nothing.")
        case Flaw.ISLAND_UNSAFE:
            return _("with {dinosaurs} left, you may have to take a second and spoil it.")
        case Flaw.USES_UP_A_LONER:
            return _("a later {species} could then never be alone on your Island.")
        case Flaw.LOOKOUT_SEES_FEW:
            return (
                _("{name} has only {dinosaurs}.") if found.number else _("{name} has no {species}.")
            )
        case Flaw.SWIMS_TOO_SOON:
            return _("waiting can reach water worth {points}.")
        case Flaw.HELPS_A_RIVAL:
            return _("it gives {name} {points}, through {place}.")
        case Flaw.SPARES_A_RIVAL:
            return _("it lets {name} keep {points}, through {place}.")
        case Flaw.PASSES_A_GIFT:
            return _("it passes {name} a {species}, worth {points} {where}.")
        case Flaw.DISCARDS_ITS_OWN:
            return _("this hand comes back, and a {species} is worth {points} to you {where}.")
    assert_never(found.flaw)
