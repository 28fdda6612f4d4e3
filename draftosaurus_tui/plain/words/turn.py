"""Plain mode's sentences for a turn: the hand, the die, the places, the hints and the notebook.

They are written to be read aloud. A line begins with what sets it apart from the lines around it,
so that a listener can skip the rest.
"""

from collections.abc import Iterable, Sequence

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.plain.words.spellings import Marker, marker_words
from draftosaurus_tui.plain.words.typed import did_you_mean
from draftosaurus_tui.table.draft import why_barred
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.learning.hints import hint_title, reasons
from draftosaurus_tui.words.moves import spelled_out, told
from draftosaurus_tui.words.names import (
    area_keys,
    face_allows,
    face_name,
    in_place,
    segment_name,
    species_count,
    species_name,
    spoken_place,
    to_segment,
    with_slot,
)
from draftosaurus_tui.words.phrases import capitalised, either, labelled, listed, points, sentence
from draftosaurus_tui.words.playing.die import why_free
from draftosaurus_tui.words.playing.explanations import MARINA, explain
from draftosaurus_tui.words.playing.pen_rules import nest_effect, segment_rule
from draftosaurus_tui.words.playing.refusals import why_not
from draftosaurus_tui.words.playing.standing import Standing, gain_of
from draftosaurus_tui.words.playing.turn import hand_name, lets_swim, when_back
from rules.bots.hints import Hint
from rules.bots.notebook import notebook
from rules.marina import Swim
from rules.moves import Move
from rules.pens import AnyPen, Track, Trio
from rules.places import BOX, NEST, QUARANTINE, area_of, nest_place, spot_of
from rules.sides import PENS_BY_ID
from rules.species import PLESIOSAUR, Species
from rules.steps import placed_species
from rules.view import PublicView, View
from rules.zoo import Zoo

# A turn's opening lists the open places if there are at most this many. Otherwise it says only what
# the die allows.
_FEW_PLACES = 5


def counted(pieces: Iterable[Species | None]) -> str:
    """How many of each species are among the pieces, as in "2 T-Rexes and 1 Stegosaurus"."""
    found = [piece for piece in pieces if piece]
    return listed([species_count(each, found.count(each)) for each in dict.fromkeys(found)])


def name_and_key(zoo: Zoo, place: str) -> str:
    """The name of a place's area, followed by the letter to type for it, as in "Forest A".

    The letter is a capital because a screen reader would read a small "a" as a word.
    """
    area = area_of(place)
    # Translators: any of the Mountain's nests, as in "Nest N", where N is the letter to type.
    name = _("Nest") if area == NEST else spoken_place(area)
    return f"{name} {area_keys(zoo.side).get(area, '').upper()}".rstrip()


def spoken_when(public: PublicView) -> str:
    """How far a game has got: "Turn 3 of 12", or "Last moves" once the turns are over."""
    if not public.die:
        return _("Last moves")
    turns = len(public.setup.schedule)
    return _("Turn {turn} of {turns}").format(turn=public.turn + 1, turns=turns)


def opening(view: View, scene: Scene) -> list[str]:
    """The lines that open a turn: whose turn it is, the roll, and the hand."""
    whose = f"{scene.name(view.seat)}. {sentence(spoken_when(view.public))}"
    if view.rehousing:
        return [whose, hand_told(view), _binding(view)]
    return [whose, _binding(view), hand_told(view)]


def _binding(view: View) -> str:
    """A sentence on where the die lets this player place, or why it does not bind them."""
    face = view.public.die_for(view.seat)
    if view.rehousing:
        # Translators: of the dinosaur in Quarantine. {key} is that pen's letter, to be typed.
        words = _("It may move once, to any place that it fits. To leave it there, type 1 {key}.")
        return words.format(key=area_keys(view.zoo.side)[QUARANTINE])
    if not face:
        return sentence(capitalised(why_free(view.public, view.seat)))
    # Translators: {face} is a face of the die. {places} is such as "Forest A, Trio C or River R".
    words = _("The die says {face}: {places}.")
    few = len({area_of(move.to) for move in view.options()}) <= _FEW_PLACES
    places = _places(view.zoo, view.options()) if few else face_allows(face)
    return words.format(face=face_name(face), places=places)


def open_places(view: View) -> list[str]:
    """The lines that list the places open to this player, after why the die does not bind them.

    That reason is left out if the die does bind them, and in the Quarantine move.
    """
    free = [] if view.public.die_for(view.seat) or view.rehousing else [_binding(view)]
    # Translators: {places} is such as "Forest A, Trio C or River R".
    return [*free, _("You may use {places}.").format(places=_places(view.zoo, view.options()))]


def _places(zoo: Zoo, moves: Iterable[Move]) -> str:
    return either([*dict.fromkeys(name_and_key(zoo, move.destination) for move in moves)])


def with_numbers(pieces: Sequence[Species], without: int | None = None) -> str:
    """The pieces with the numbers that pick them, as in "T-Rex 1 and 2; Stegosaurus 3".

    A number follows its name, since one in front would be heard as a count. The piece at index
    `without` is left out, and the others' numbers do not change.
    """
    numbers: dict[Species, list[str]] = {}
    for index, piece in enumerate(pieces):
        if index != without:
            numbers.setdefault(piece, []).append(str(index + 1))
    return "; ".join(f"{species_name(piece)} {listed(each)}" for piece, each in numbers.items())


def hand_told(view: View, without: int | None = None) -> str:
    """A sentence that lists the hand with its numbers, leaving out the piece at index `without`."""
    return sentence(labelled(hand_name(view), with_numbers(view.hand, without)))


def eggs_told(view: View) -> str:
    return sentence(labelled(_("Your eggs"), with_numbers(view.zoo.eggs)))


def move_told(view: View, move: Move) -> str:
    """The sentences for a move that is about to be made, as in "Put the T-Rex in the Forest."."""
    return unstyled(spelled_out(NO_COLOURS, move, rehousing=view.rehousing))


def placings(view: View, species: Species, landed: Move | None) -> list[Move]:
    """The legal moves that place this species: from the hand, or as an egg if `landed` is given.

    `landed` is the move of the Pterodactyl that hatches the egg.
    """
    return [move for move in view.options(landed) if placed_species(move) is species]


def prospects(
    view: View, scene: Scene, pieces: Iterable[Species], landed: Move | None = None
) -> list[str]:
    """Lines on where each piece or egg may go, and for how many points.

    Species that have the same places and points share a line.
    """
    alike: dict[str, list[str]] = {}
    for species in dict.fromkeys(pieces):
        gains = _gains(view, scene, placings(view, species, landed), landed)
        alike.setdefault(f"{gains} {lets_swim(view, species)}".rstrip(), []).append(
            species_name(species)
        )
    return [labelled(listed(names), said) for said, names in alike.items()]


def _gains(view: View, scene: Scene, moves: Sequence[Move], landed: Move | None) -> str:
    """A sentence on these moves' places and points, the most points first.

    For a Pterodactyl, it lists the nests and their effects instead.
    """
    if area_of(moves[0].destination) == NEST:
        nests = (labelled(*spot_told(view.zoo, move.to)) for move in moves)
        return " ".join([sentence(name_and_key(view.zoo, NEST)), *nests])
    by_gain: dict[tuple[int, bool], list[Move]] = {}
    for move in moves:
        gain = gain_of(view, scene, move, landed)
        by_gain.setdefault((gain.points, gain.for_now), []).append(move)
    best_first = sorted(by_gain, key=lambda gain: (-gain[0], gain[1]))
    gains = (f"{_places(view.zoo, by_gain[gain])}, {_gain_told(*gain)}" for gain in best_first)
    return sentence("; ".join(gains))


def worth(view: View, scene: Scene, move: Move, landed: Move | None) -> str:
    """What a move would add, as in "2 points", "7 points for now" or "losing 5 points"."""
    gain = gain_of(view, scene, move, landed)
    return _gain_told(gain.points, gain.for_now)


def _gain_told(gain: int, for_now: bool) -> str:
    if gain < 0:
        # Translators: what a move would do, as in "Forest A, losing 5 points".
        return _("losing {points}").format(points=points(-gain))
    if gain and for_now:
        # Translators: points that could still be lost, as in "King B, 7 points for now".
        return _("{points} for now").format(points=points(gain))
    return points(gain)


def spot_told(zoo: Zoo, place: str) -> tuple[str, str]:
    """The name of a place, and its effect if it is a nest or else ""."""
    nest = zoo.mountain.nest(spot_of(place)) if zoo.mountain and area_of(place) == NEST else None
    return with_slot(spoken_place(place), place), nest_effect(nest) if nest else ""


def swim_told(zoo: Zoo, swim: Swim) -> str:
    """One choice of swim, for a numbered list: where how many Plesiosaurs go, and their points.

    It begins with the water, because a count would run into the list's own number when read aloud.
    """
    assert zoo.marina
    crossings = (
        f"{labelled(capitalised(to_segment(target)), species_count(PLESIOSAUR, count))}."
        f" {segment_rule(zoo.marina, target)[0]}"
        for _source, target, count in swim
    )
    return " ".join(crossings) or _("No Plesiosaur swims.")


def refused(view: View, species: Species, place: str, landed: Move | None) -> str:
    """Why the piece cannot go in an area, or in one of its spots, and the places that would do."""
    places = _places(view.zoo, placings(view, species, landed))
    # Translators: {places} is such as "Forest A, Trio C or River R".
    instead = _("For the {species}, choose {places}.")
    why = _why_not(view, species, place, landed)
    return f"{why} {instead.format(species=species_name(species), places=places)}"


def _why_not(view: View, species: Species, place: str, landed: Move | None) -> str:
    reason = why_barred(view, species, place, landed)
    assert reason
    return why_not(reason, species, view.zoo, place, view.public.die)


def rule_told(standing: Standing, area: str) -> list[str]:
    """The lines that explain an area's rule, and then each nest or stretch of water in it."""
    zoo, lines = standing.zoo, [_explained(standing, area)]
    if pen := PENS_BY_ID.get(area):
        lines.append(ladder(pen))
    elif area == NEST and zoo.mountain:
        lines += [_explained(standing, nest_place(nest.id)) for nest in zoo.mountain.nests]
    elif area == MARINA and zoo.marina:
        for segment in zoo.marina.waters:
            rule = " ".join(segment_rule(zoo.marina, segment, species_name))
            lines.append(labelled(segment_name(segment), rule))
    return lines


def ladder(pen: AnyPen) -> str:
    """A sentence on how many dinosaurs a pen takes, and any points for each number of them.

    The screens show this by the pen's spaces. It is empty for the Trio, whose rule says it already,
    and for a pen with no limit.
    """
    if isinstance(pen, Trio) or not pen.capacity:
        return ""
    if not isinstance(pen, Track):
        words = ngettext("It takes {count} dinosaur.", "It takes {count} dinosaurs.", pen.capacity)
        return words.format(count=pen.capacity)
    # Translators: {points} is such as "2, 4, 8, 12, 18 or 24", and {count} is 6.
    words = _("From 1 dinosaur to {count}, it scores {points} points.")
    return words.format(count=pen.capacity, points=either([*map(str, pen.track)]))


def _explained(standing: Standing, place: str) -> str:
    explanation = explain(standing, place)
    assert explanation
    return labelled(explanation.heading, " ".join(explanation.sentences))


def what_fits_told(view: View, scene: Scene, area: str, landed: Move | None) -> list[str]:
    """What each piece, or each egg, would add in this area, or why it cannot go there."""
    areas = (NEST, BOX) if area == NEST else (area,)
    by_answer: dict[str, list[str]] = {}
    for species in dict.fromkeys(view.zoo.eggs if landed else view.hand):
        moves = [
            move for move in placings(view, species, landed) if area_of(move.destination) in areas
        ]
        if moves:
            best = max(moves, key=lambda move: view.score_after(move).total)
            answer = sentence(worth(view, scene, best, landed))
        else:
            answer = _why_not(view, species, area, landed)
        by_answer.setdefault(answer, []).append(species_name(species))
    return [labelled(listed(species), answer) for answer, species in by_answer.items()]


def notes_told(view: View, names: Sequence[str]) -> list[str]:
    """The lines of the notebook: each known hand and when it comes back, and the unseen pieces."""
    hands, unseen = notebook(view)
    lines = []
    for hand in hands:
        holder = _("Your hand") if hand.holder == view.seat else names[hand.holder]
        lines.append(f"{sentence(labelled(holder, counted(hand.pieces)))} {when_back(hand)}")
    rest = counted(species for species, count in unseen.items() for _each in range(count))
    return [*lines, sentence(labelled(_("Not seen yet"), rest or "0"))]


def none_such(species: Species) -> str:
    """The reply to a player who names a species that they do not have."""
    return _("You have no {species}.").format(species=species_name(species))


def which_piece(area: str, *, egg: bool) -> str:
    """The question for which dinosaur, or which `egg`, goes in an area that has been named."""
    where = _("on a nest") if area == NEST else in_place(area)
    # Translators: {where} is such as "in the Forest".
    words = _("Which egg hatches {where}?") if egg else _("Which dinosaur goes {where}?")
    return words.format(where=where)


def placing_named(species: Species, places: Sequence[str]) -> str:
    """A piece and its place, as in "Stegosaurus in the Forest", in words that can be typed back."""
    place = area_of(places[0]) if places[1:] else places[0]
    return f"{species_name(species)} {_('on a nest') if place == NEST else in_place(place)}"


def and_discard(placing: str, species: Species) -> str:
    """A `placing_named` with a discard added, in words that can be typed back.

    An example is "Stegosaurus in the Forest, discard T-Rex".
    """
    return f"{placing}, {marker_words(Marker.DISCARD)[0]} {species_name(species)}"


def is_this_meant(placing: str, worth: str) -> str:
    """The question that asks a player to confirm a placing, with its `worth` if that is given."""
    # Translators: {placing} is such as "T-Rex in the Forest", and {worth} is such as "2 points"
    # or "losing 2 points".
    words = _("Did you mean {placing}, {worth}?").format(placing=placing, worth=worth)
    return words if worth else did_you_mean([placing])


def is_this_discarded(species: Species) -> str:
    return _("Did you mean to discard the {species}?").format(species=species_name(species))


def where_to(species: Species) -> str:
    return _("Where does the {species} go?").format(species=species_name(species))


def being_placed(species: Species) -> str:
    # Translators: to a player who tries to discard the very dinosaur that they are keeping.
    return _("You are keeping that {species}.").format(species=species_name(species))


def move_made(view: View, move: Move) -> str:
    """The sentences that say back a move which has just been confirmed."""
    if view.rehousing and move.to == QUARANTINE:
        return _("The {species} stays in Quarantine.").format(species=species_name(move.dinosaur))
    return unstyled(told(NO_COLOURS, move))


def coached(*sayings: str) -> str:
    """The coach's remarks as one line that begins "Coach:", or "" if they are all empty."""
    return labelled(_("Coach"), " ".join(filter(None, sayings))) if any(sayings) else ""


def hints_told(view: View, names: Sequence[str], hints: Sequence[Hint]) -> list[str]:
    """A line for each hint: how it ranks, its move, and its fullest reason."""
    return [
        f"{sentence(hint_title(hint, first=hint is hints[0]))}"
        f" {move_told(view, hint.advice.move)} {wordings[0]}"
        for hint, wordings in zip(hints, reasons(view, names, hints), strict=True)
    ]
