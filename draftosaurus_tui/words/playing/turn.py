"""The words on the turn screen: its title bar, and the prompts as a move is put together."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, clipped, fitting, width_of
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.scene import Scene, filled_by
from draftosaurus_tui.words.moves import in_brief, spelled_out
from draftosaurus_tui.words.names import species_name, the_line, to_segment, when
from draftosaurus_tui.words.phrases import capitalised, either, listed, points
from draftosaurus_tui.words.playing.between_turns import marks
from draftosaurus_tui.words.playing.die import rolled, why_free
from draftosaurus_tui.words.playing.explanations import MARINA, explain
from draftosaurus_tui.words.playing.pen_rules import nest_motto
from draftosaurus_tui.words.playing.refusals import why_not
from draftosaurus_tui.words.playing.standing import Standing, gain_of, running_score, standing_after
from rules.bots.notebook import Travelling
from rules.marina import Marina
from rules.moves import Step
from rules.places import NEST, RIVER, area_of
from rules.scoring import MOUNTAIN_LINE, TREX_LINE
from rules.sides import PENS_BY_ID
from rules.species import PTERODACTYL, Species
from rules.view import View

# The title bar drops its other details before it clips a name to fewer cells than this.
_LEAST_NAME = 8


def prompts(look: Look, draft: Draft, question: Span) -> list[Text]:
    """Versions of the turn's prompt, longest first: the move so far, and then `question`.

    They are on two lines, on one line, and in brief. If the chosen place is not allowed, they say
    why instead of describing the move.
    """
    last, view = draft.last_placing, draft.view
    if (reason := draft.refusal) and last.species and last.place:
        why = Span(why_not(reason, last.species, view.zoo, last.place, view.public.die), look.bad)
        return [[why, "\n", question], [why, " ", Span(_("Pick a lit place."), look.accent)], [why]]
    if not draft.move:
        return [[question]]
    whole = spelled_out(look, draft.move, rehousing=draft.view.rehousing)
    brief = in_brief(look, draft.move)
    return [[*whole, "\n", question], [*whole, " ", question], [*brief, ". ", question]]


def next_question(draft: Draft) -> str:
    """The sentence that tells the player what to do next, and which key does it."""
    last = draft.last_placing
    match draft.asked:
        case Step.PLACE if not last.species:
            return _("Pick a dinosaur: press 1-{last}, or click it.").format(last=len(last.pieces))
        case Step.PLACE if last.species is PTERODACTYL:
            return _("Which nest? Press n to go through the open ones, or click one.")
        case Step.PLACE if last.species:
            words = _("Where does the {species} go? Press a lit letter, or click there.")
            return words.format(species=species_name(last.species))
        case Step.HATCH if last.species:
            words = _("Where does the {species} hatch? Press a lit letter, or click there.")
            return words.format(species=species_name(last.species))
        case Step.HATCH:
            return _("An egg hatches! Pick one: press 1 or 2.")
        case Step.SWIM:
            return _("A bridge opens! Press s to choose who swims.")
        case Step.DISCARD:
            return _("Which one do you discard? Press its number, or click it.")
    if draft.unanswered:
        return _("Press Enter to go on, or click here.")
    if draft.view.rehousing:
        return _("Press Enter to confirm, or pick another place.")
    if draft.swims:
        return _("Press Enter to confirm, or s to swim differently.")
    return _("Press Enter to confirm, or click here.")


def pick_one(draft: Draft) -> str:
    """A short version of a turn's first question, which asks for a dinosaur."""
    # Translators: it shares a row with where the hand came from, so keep it short.
    return _("Pick one: press 1-{last}.").format(last=len(draft.view.hand))


def answer_to(draft: Draft, key: str) -> str:
    """The reply to a key that does nothing at this point in the move."""
    if key not in ("enter", "space"):
        if draft.asked in (Step.SWIM, Step.DISCARD):
            return next_question(draft)
        words = _("1-{last} pick a dinosaur, a-f or r pick its place, and Enter confirms.")
        return words.format(last=len(draft.view.hand))
    if draft.asked:
        return f"{_('Not yet.')} {next_question(draft)}"
    return _("Not Space this time: press Enter.") if key == "space" else next_question(draft)


def commentary(look: Look, draft: Draft, scene: Scene, pointed_at: str | None) -> list[Text]:
    """Versions of the help text for a move in the making, longest first.

    The text explains the place that is `pointed_at`, or else the place under the cursor, or else
    the piece that is picked. The list is empty if there is nothing to explain.
    """
    placing = draft.placing
    if not pointed_at and draft.focus is Step.SWIM and (fork := fork_advice(draft)):
        return [[Span(fork, look.soft)]]
    if place := pointed_at or (MARINA if draft.focus is Step.SWIM else placing.place):
        if draft.refusal and not pointed_at and area_of(place) == RIVER:
            # The River's rule is that it is open, which the refusal would seem to contradict.
            return [""]
        adds = _what_it_adds(draft, scene, place)
        explanation = explain(_standing_at(draft, scene, place), place, adds=adds)
        texts = explanation.texts(look) if explanation else []
        lesson = "" if pointed_at else _what_a_discard_is(draft, scene)
        taught: list[Text] = [[*text, "\n", Span(lesson, look.good)] for text in texts if lesson]
        return [*taught, *texts]
    if placing.species:
        return [[Span(_prospects(draft, placing.species), look.soft)]]
    if Step.HATCH in draft.steps:
        return [[Span(_("Eggs ignore the die, but each pen's own rule still counts."), look.soft)]]
    return []


def _what_it_adds(draft: Draft, scene: Scene, place: str) -> list[str]:
    """Sentences on the points that the picked piece would add in a place.

    The first gives the total, which is the number that the board shows there. The others tell of
    any part of it that is won or lost on another line of the score sheet.
    """
    moves = (move for to, move in draft.placing.options.items() if place in (to, area_of(to)))
    if place == NEST or not (move := next(moves, None)):
        return []
    gain, by_line, _for_now = gain_of(draft.view, scene, move, draft.landed)
    if gain > 0:
        # Translators: "it" is the dinosaur that has been picked.
        words = ngettext("Here it adds {count} point.", "Here it adds {count} points.", gain)
    elif gain < 0:
        words = ngettext("Here it costs {count} point.", "Here it costs {count} points.", -gain)
    else:
        words = _("Here it adds no points for now.")
    said, pen = [words.format(count=abs(gain))], PENS_BY_ID.get(area_of(place))
    own = pen.line if pen else MOUNTAIN_LINE if area_of(place) == NEST else RIVER
    for line, change in by_line.items():
        if line == TREX_LINE and change > 0:
            said.insert(1, _("That includes {points} for the T-Rex.").format(points=points(change)))
        elif line != own:
            # Translators: {place} is such as "the Island"; {points} is "7 points".
            words = _("{place} gains {points}.") if change > 0 else _("{place} loses {points}.")
            said.append(capitalised(words.format(place=the_line(line), points=points(abs(change)))))
    return said


def _what_a_discard_is(draft: Draft, scene: Scene) -> str:
    """A sentence that explains the discard, while one is asked for in a game's first round."""
    public = scene.public
    if draft.asked is not Step.DISCARD or public.turn >= public.setup.round_lengths[0]:
        return ""
    # Translators: what the discard of a two-player game is, in at most 78 cells.
    return _("A discard goes back in the box: nobody gets it.")


def passing(scene: Scene, seat: int) -> str:
    """A sentence on who passed this seat its hand, and who gets the hand next.

    In the Quarantine move there is no passing, so it says that the dinosaur may move once.
    """
    setup = scene.public.setup
    if not scene.public.die:
        return _("It may move once, before the count.")
    moment = setup.schedule[scene.public.turn]
    if moment.turn_in_round == setup.round_lengths[moment.round] - 1:
        words = _("This hand came from {right}, and ends the round.")
    elif moment.turn_in_round == 0:
        words = _("This hand is new. What you leave goes to {left}.")
    elif setup.players == 2:
        words = _("This hand came from {right}, and goes back again.")
    else:
        words = _("This hand came from {right}, and goes on to {left}.")
    return words.format(
        left=scene.name(setup.left_of(seat)), right=scene.name(setup.right_of(seat))
    )


def fork_advice(draft: Draft) -> str:
    """Where swimming now leads and where waiting could lead, for a Plesiosaur at a fork.

    It is empty unless the swim would give up another branch. The draft must have a swim to choose.
    """
    public, marina, everyone = draft.view.public, draft.view.zoo.marina, draft.swims[0]
    if not marina:
        return ""
    taken = [crossing.target for crossing in everyone]
    ahead = [bridge.target for crossing in everyone for bridge in marina.exits(crossing.source)]
    if not (others := [each for each in ahead if each not in taken]):
        return ""
    turns_to_come = len(public.setup.schedule) - public.turn - 1
    if not turns_to_come:
        return _("This is the last turn, so there is no later swim to wait for.")
    # Translators: {now} and {later} are like "to the Cove (5)".
    return _("A fork! Swim now: {now}. Or wait: {later}.").format(
        now=either([_way(marina, each, turns_to_come) for each in taken]),
        later=either([_way(marina, each, turns_to_come - 1) for each in others]),
    )


def _way(marina: Marina, segment: str, turns: int) -> str:
    """The phrase for swimming to a segment, and on to the best water within `turns` more turns."""
    best = max(marina.within_reach(segment, turns), key=marina.points)
    there, beyond = (f"{to_segment(each)} ({marina.points(each)})" for each in (segment, best))
    # Translators: as in "to the Lagoon (4), and later to the Ocean (9)".
    both = _("{there}, and later {beyond}").format(there=there, beyond=beyond)
    return there if best == segment else both


def _prospects(draft: Draft, species: Species) -> str:
    """The help text for a piece that has been picked and has no place yet."""
    zoo = draft.view.zoo
    if zoo.mountain and species is PTERODACTYL:
        return " ".join(
            _("Nest {nest}: {gift}.").format(nest=nest.id, gift=nest_motto(nest))
            for nest in zoo.mountain.open_nests(zoo.nests)
        )
    return lets_swim(draft.view, species) or _(
        "Each lit place shows what it would add. Dim pens are shut."
    )


def lets_swim(view: View, species: Species) -> str:
    """A sentence on where placing this species would let Plesiosaurs swim, or "" if nowhere."""
    zoo = view.zoo
    if view.rehousing or not zoo.marina:
        return ""
    targets = [to_segment(each.target) for each in zoo.marina.crossable(zoo.plesiosaurs(), species)]
    # Translators: {where} is like "to the Cove".
    words = _("A {species} lets your Plesiosaurs swim {where}.")
    return words.format(species=species_name(species), where=listed(targets)) if targets else ""


def hand_name(view: View) -> str:
    """The title for the pieces to pick from: the hand, or the dinosaur in Quarantine."""
    return _("The one in Quarantine") if view.rehousing else _("Your hand")


def _standing_at(draft: Draft, scene: Scene, place: str) -> Standing:
    """The standing from which to explain a place.

    It includes the draft's move only if the move puts something in that area, or the place is the
    Marina. A nest is always explained without the move.
    """
    move = draft.move
    touched = area_of(place) in {*map(area_of, filled_by(move)), MARINA} - {NEST}
    return standing_after(draft.view, scene, move if touched else None)


def back_in_brief(hand: Travelling) -> str:
    """When a hand in the notebook comes back to this player: "back in 2", or "not back"."""
    if hand.back_in is None:
        # Translators: a hand will be empty before it comes round again; at most 12 cells.
        return _("not back")
    # Translators: a hand comes round again in so many turns; at most 12 cells.
    return _("back in {turns}").format(turns=hand.back_in)


def when_back(hand: Travelling) -> str:
    """A sentence on when a hand in the notebook comes back, and how many pieces it will have."""
    if hand.back_in is None:
        # Translators: of a hand of dinosaurs.
        return _("It will not come back to you.")
    return ngettext(
        "It comes back next turn, with {left} left.",
        "It comes back in {count} turns, with {left} left.",
        hand.back_in,
    ).format(count=hand.back_in, left=hand.size_then)


def turn_heading(look: Look, scene: Scene, seat: int, room: int) -> Text:
    """The left side of a turn's title bar: the player's name, score, turn number and marks.

    Parts are dropped, and then the name is clipped, to leave room for the shortest `die_status`.
    """
    room -= width_of(die_status(look, scene, seat, 0)) + 1
    score = [running_score(scene, seat)] if scene.shows_scores else []
    name, turn = scene.name(seat), when(scene.public)
    rest = fitting(
        room - min(width_of(name), _LEAST_NAME) - 2,
        *(
            [Span(" " + "  ".join(parts), look.text._replace(bold=False))]
            for parts in ([*score, turn, *marks(scene)], [*score, turn], [turn])
        ),
    )
    (name_shown,) = clipped([Span(name)], room - width_of(rest) - 2)[:1]
    cut = "" if name_shown.words == name else "…"
    return [look.seat(seat, f" {name_shown.words}{cut} "), *rest]


def die_status(look: Look, scene: Scene, seat: int, room: int) -> Text:
    """The right side of a turn's title bar: the roll, or why it does not bind this seat."""
    public, free = scene.public, look.badge(look.palette.good)
    if public.die and public.die_for(seat):
        return rolled(look, scene.name(public.roller), public.die, room)
    return [Span(f" {why_free(public, seat)} ", free)]
