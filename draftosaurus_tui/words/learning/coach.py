"""What the coach says: one short thing at a time, about the game as it has really gone."""

from typing import NamedTuple, assert_never

from draftosaurus_tui.art.look import NO_COLOURS, Look
from draftosaurus_tui.art.text import Span, Text, unstyled
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.lesson import COMPLETING, STEPS, Idea, Lesson, wastes_a_pen
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.moves import further_steps
from draftosaurus_tui.words.names import face_allows, in_place, species_name, the_line
from draftosaurus_tui.words.phrases import capitalised, labelled, points
from draftosaurus_tui.words.playing.pen_rules import FOR_A_CHILD, NUMBERS
from draftosaurus_tui.words.playing.turn import fork_advice
from rules import pens
from rules.bots.par import par
from rules.bots.promise import pen_of
from rules.bots.why import ISLAND, spoils_island
from rules.moves import Move, Step
from rules.pens import AnyPen
from rules.places import BOX, RIVER, area_of
from rules.prospects import at_risk
from rules.scoring import TREX_BONUS, TREX_LINE
from rules.sides import PENS_BY_ID, Side
from rules.sitting import Help, Kind, Sitting
from rules.species import PLESIOSAUR
from rules.steps import placed_species
from rules.view import View

# Besides the areas of the zoo, the coach can point at the hand and at the rivals' zoos.
HAND, RIVALS = "hand", "rivals"
# This is the learner's seat in the guided game.
_LEARNER = 0

_IDEAS = {
    # Translators: the coach talks to a child of eight. Each saying may take two rows: 145 cells.
    Idea.GOAL: N_("Build the best zoo: the most points wins. Each turn, you keep one dinosaur."),
    Idea.PASSING: N_(
        "You passed your hand to {left}, and got this one from {right}. Keep one again."
    ),
    Idea.DIE: N_(
        "{roller} rolled the die, and you must obey it: {allowed}. The other pens are shut."
    ),
    Idea.ROLLER: N_(
        "This turn you roll, so the die does not stop you. Each pen keeps its own rule."
    ),
    Idea.NEW_ROUND: N_("The hands ran out, so everyone has a new one."),
    Idea.HINT: N_("Whenever you are not sure, you can ask for a hint."),
    Idea.LAST_TURN: N_("This is the last turn for this zoo. Make it count!"),
    Idea.REHOUSING: N_("The turns are over. Your dinosaur in Quarantine may now move, or stay."),
    **{Idea(line): words for line, words in FOR_A_CHILD.items()},
    Idea.FULL_TRIO: N_("One more dinosaur fills your Trio, and then it scores {trio}!"),
    Idea.PAIR: N_("You can make a pair in the Prairie, and a pair scores {pair}!"),
    Idea.PAIR_ACROSS: N_("You can make a pair across the Bridge, and a pair scores {across}!"),
    Idea.TREX: N_("Every pen with a T-Rex in it scores {bonus} more. The River is not a pen."),
    Idea.PLESIOSAUR: N_(
        "A Plesiosaur goes only in the River. Later it can swim on, into the Marina."
    ),
    Idea.SWIM: N_(
        "Some species open a bridge in the Marina. Place one, and your Plesiosaurs can swim on."
    ),
    Idea.NEST: N_("A Pterodactyl flies to a nest, whatever the die says. Each nest has a gift."),
    Idea.HATCH: N_("This nest hatches one of your eggs. The die does not stop an egg."),
    Idea.SWIM_OR_WAIT: N_(
        "Your Plesiosaurs may swim now, or wait. Each scores for the water it ends in."
    ),
    Idea.DISCARD: N_(
        "With two players, you also put one piece back in the box. Pick one that {left} would like!"
    ),
    # Translators: {rich} and {poor} are numbers of points.
    Idea.MEADOW_PAYS: N_(
        "Good players fill the Meadow first."
        " They get about {rich} points there, and only {poor} in the Forest."
    ),
    Idea.PYRAMID_PAYS: N_(
        "Good players fill the Pyramid first."
        " They get about {rich} points there, and only {poor} in the Wood."
    ),
    Idea.SAVE_THE_KING: N_(
        "Good players save the King for later, when they can see who has the most of each species."
    ),
    Idea.SAVE_THE_ISLAND: N_(
        "Good players save the Island for later, when there is less time for a second one to spoil"
        " it."
    ),
    Idea.SAVE_THE_LOOKOUT: N_(
        "Good players save the Lookout for later, when they can see what {right} has most of."
    ),
}
# Translators: the coach, with two players.
_SWAPPED = N_("You and {left} swapped hands. Keep one again.")
_SPOILS_THE_ISLAND = N_(
    "Careful! With another {species} in your zoo, the one on the Island is not alone."
)
_WASTED = N_("Careful! Just now, the {species} would not earn this pen's points.")
_FOR_GOOD = {
    "king": N_("Your King scores {king} for good: no zoo can end with more {species} than yours."),
    "island": N_("Your Island scores {island} for good: you can get no other {species}."),
}
_POINTS_AT = {
    Idea.GOAL: HAND,
    Idea.PASSING: HAND,
    Idea.NEW_ROUND: HAND,
    Idea.SAVE_THE_KING: RIVALS,
    Idea.SAVE_THE_LOOKOUT: RIVALS,
}


class Saying(NamedTuple):
    """One remark by the coach.

    It names no key, mark or colour, so the screens and plain mode can both use it.
    """

    words: str
    # This suggests a move to try. It can be left out where there is no room.
    advice: str = ""
    # This is what the screens point at meanwhile: an area of the zoo, `HAND` or `RIVALS`.
    target: str | None = None

    @property
    def whole(self) -> str:
        """The remark followed by its advice."""
        return f"{self.words} {self.advice}".rstrip()


def voiced(look: Look, words: str) -> Text:
    """The words styled as the coach's, with a "Coach" badge in front."""
    return [Span(f" {_('Coach')} ", look.badge(look.palette.good)), " ", Span(words, look.strong)]


def opening(lesson: Lesson, scene: Scene) -> Saying | None:
    """The coach's remark at the start of a turn, or None if it has nothing new to teach."""
    idea, move = lesson.idea, lesson.suggestion
    if not idea:
        return None
    swapped = idea is Idea.PASSING and len(scene.players) == 2
    words = _filled(_SWAPPED if swapped else _IDEAS[idea], lesson.view, scene)
    own_pen = idea.value if idea in PENS_BY_ID else None
    pointed = _POINTS_AT.get(idea) or (area_of(move.to) if move else own_pen)
    return Saying(words, suggestion_told(move) if move else "", pointed)


def about_step(step: Step, lesson: Lesson, scene: Scene) -> str:
    """The coach's explanation of hatching, swimming or discarding, or "" if already taught."""
    idea = STEPS.get(step)
    return _filled(_IDEAS[idea], lesson.view, scene) if idea and idea not in lesson.taught else ""


def about_move(move: Move, lesson: Lesson, scene: Scene) -> str:
    """The coach's explanation of the rule that a move shows, or "" if it has been given already."""
    idea = lesson.new_in(move)
    return _filled(_IDEAS[idea], lesson.view, scene) if idea and idea is not lesson.idea else ""


def after_move(move: Move, lesson: Lesson, scene: Scene) -> str:
    """Like `about_move`, for a move that has been confirmed.

    It is empty if the new idea is finishing a Trio or a pair, because `answers` tells of that at
    the reveal.
    """
    return "" if lesson.new_in(move) in COMPLETING.values() else about_move(move, lesson, scene)


def warning(view: View, move: Move) -> str:
    """The coach's warning about a move, or "" if none is needed.

    It warns of a move that spoils the Island, or that wastes a pen which takes only one dinosaur.
    """
    species = species_name(placed_species(move))
    if spoils_island(view, move):
        return _(_SPOILS_THE_ISLAND).format(species=species)
    return _(_WASTED).format(species=species) if wastes_a_pen(view, move) else ""


def saying(lesson: Lesson, draft: Draft, scene: Scene) -> Saying | None:
    """The coach's remark on a move in the making, or None if it has nothing to add."""
    if draft.refusal:
        return None
    if not (draft.move and draft.can_step_back):
        placing = draft.placings[Step.PLACE]
        species, place = lesson.suggestion[:2] if lesson.suggestion else (None, None)
        on_the_way = placing.species in (None, species) and placing.place in (None, place)
        return opening(lesson, scene) if on_the_way or not draft.can_step_back else None
    if words := warning(lesson.view, draft.move):
        return Saying(words, target=area_of(draft.move.destination))
    # At a fork, the turn's own advice says more than the coach would.
    if draft.asked is Step.SWIM and fork_advice(draft):
        return None
    if draft.asked and (words := about_step(draft.asked, lesson, scene)):
        return Saying(words)
    words = about_move(draft.move, lesson, scene)
    return Saying(words, target=area_of(draft.move.to)) if words else None


def answers(scene: Scene, reveal: Reveal) -> list[str]:
    """The coach's comments at a reveal, on what came of each coached person's move.

    They tell only what the whole table can see. After the guided game's last turn, a last comment
    explains the count.
    """
    coached = [
        (seat, move)
        for seat, (player, move) in enumerate(zip(scene.players, reveal.moves, strict=True))
        if move and player.help is Help.COACH and not player.bot
    ]
    among_others = sum(not player.bot for player in scene.players) > 1
    said = []
    for seat, move in coached if reveal.before.die else ():
        outcome = _outcome(scene, reveal, seat, move)
        said.append(labelled(scene.name(seat), outcome) if among_others else outcome)
    if said and scene.kind is Kind.GUIDED and not reveal.after.die:
        said.append(_the_count())
    return said


def _the_count() -> str:
    return _(
        "Your pens, your River and your T-Rex points are added up. The most points wins."
        " In a tie, the zoo with fewer T-Rexes wins."
    )


def praise(sitting: Sitting) -> str:
    """The coach's congratulations at the end of the guided game, or "" after any other game."""
    if sitting.kind is not Kind.GUIDED:
        return ""
    result = sitting.match.result()
    lines = result.scores[0][_LEARNER].points
    best = max((line for line in lines if line in (*PENS_BY_ID, RIVER)), key=lines.__getitem__)
    if _LEARNER in result.winners:
        # Translators: {points} is "12 points", and {where} is "in the Forest".
        words = _("You won, well done! You scored {points} {where}.")
    else:
        # Translators: {points} is "12 points", and {where} is "in the Forest".
        words = _("You built a whole zoo, well done! You scored {points} {where}.")
    return words.format(points=points(lines[best]), where=in_place(best))


def suggestion_told(move: Move) -> str:
    """The coach's words for a suggested move, as in "Try the T-Rex in the Forest.".

    Any egg, swim or discard is included, since the move may be good only with them.
    """
    # Translators: {where} is a phrase such as "in the Forest".
    words = _("Try the {species} {where}.")
    placing = words.format(species=species_name(move.dinosaur), where=in_place(move.to))
    return " ".join([placing, *map(unstyled, further_steps(NO_COLOURS, move))])


def _filled(message: str, view: View, scene: Scene) -> str:
    """Translate one of the coach's messages, and fill in its names and numbers for this turn."""
    public, setup = view.public, view.public.setup
    # The figures for a game without expansions are always used. Not every expansion board has
    # figures of its own, and the pens score much the same with or without one.
    means = par(setup.side, setup.players, None, None) or {}
    rich, poor = ("meadow", "forest") if setup.side is Side.SUMMER else ("pyramid", "wood")
    return _(message).format(
        rich=round(means[rich]),
        poor=round(means[poor]),
        left=scene.name(setup.left_of(view.seat)),
        right=scene.name(setup.right_of(view.seat)),
        roller=scene.name(public.roller),
        allowed=face_allows(public.die) if public.die else "",
        **NUMBERS,
    )


def _outcome(scene: Scene, reveal: Reveal, seat: int, move: Move) -> str:
    """The coach's comment on what came of one seat's move at a reveal."""
    if not reveal.after.die:
        return _("That was your last dinosaur, well done!")
    before, after = (public.score(seat).points for public in (reveal.before, reveal.after))
    pen, species = pen_of(move), placed_species(move)
    inside = reveal.after.zoos[seat].by_pen()[pen.id] if pen else ()
    added = after[pen.line] - before[pen.line] if pen else 0
    if after.get(ISLAND, 0) < before.get(ISLAND, 0):
        words = _(
            "Oh! Your zoo has another {species} now, so the one on the Island scores nothing."
        )
    elif not pen:
        words = _outside_the_pens(move)
    elif added and pen.id in _FOR_GOOD and pen.id not in at_risk(reveal.after, seat):
        words = _(_FOR_GOOD[pen.id])
    else:
        words = _in_a_pen(pen, len([*filter(None, inside)]), scored=added > 0)
    said = words.format(
        species=species_name(species),
        place=the_line(pen.line) if pen else "",
        points=points(added),
        right=scene.name(scene.public.setup.right_of(seat)),
        **NUMBERS,
    )
    if after[TREX_LINE] > before[TREX_LINE]:
        said += " " + _("The T-Rex adds {points}.").format(points=points(TREX_BONUS))
    return capitalised(said)


def _outside_the_pens(move: Move) -> str:
    if move.dinosaur is PLESIOSAUR:
        return _("Your Plesiosaur waits in the River for a bridge to open.")
    if move.to == BOX:
        return _("With no nest free, a Pterodactyl leaves the game.")
    if move.destination == RIVER:
        return _("Splash! A dinosaur in the River scores {river}.")
    return _("Your Pterodactyl has landed on its nest.")


def _in_a_pen(pen: AnyPen, inside: int, *, scored: bool) -> str:
    """The message, with its fields unfilled, for a move into a pen that then holds `inside`.

    It tells what the move added and never a running score, which the table may have chosen to hide.
    """
    match pen:
        case pens.Forest() if inside == 1:
            return _("Your Forest has begun. From now on it takes only {species}.")
        case pens.Forest() | pens.Meadow() | pens.Wood() | pens.Pyramid():
            # Translators: {place} is such as "the Meadow", and {points} is "2 points".
            return _("{place} has grown by {points}.")
        case pens.Prairie() | pens.LoversBank():
            return (
                _("A pair! That is {points}.")
                if scored
                else _("This {species} has no partner yet.")
            )
        case pens.Trio() if scored:
            return _("Your Trio is full, and scores {trio}!")
        case pens.Trio():
            missing = pen.capacity - inside
            return ngettext(
                "Your Trio needs {missing} more dinosaur to score {trio}.",
                "Your Trio needs {missing} more dinosaurs to score {trio}.",
                missing,
            ).format(missing=missing, **NUMBERS)
        case pens.King() if scored:
            return _(
                "Your King scores {king}, unless another zoo ends with more {species} than yours."
            )
        case pens.King():
            return _(
                "Another zoo has more {species} than yours. Catch up, and your King scores {king}."
            )
        case pens.Island() if scored:
            return _("Your Island scores {island}, as long as you never take another {species}.")
        case pens.Island():
            return _("Your zoo has another {species}, so this one is not alone and scores nothing.")
        case pens.Lookout():
            return _(
                "Your Lookout scores {lookout} for each {species} that {right} has at the end."
            )
        case pens.Quarantine():
            return _("Your {species} waits in Quarantine, and may move at the end.")
    assert_never(pen)
