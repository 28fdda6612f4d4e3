"""What the coach says: one short thing at a time, about the game as it has really gone."""

from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.lesson import Idea, Lesson, rule_of, wastes_a_pen
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.names import face_allows, in_place, species_name
from draftosaurus_tui.words.phrases import points
from rules import pens
from rules.marina import RIVER_POINTS
from rules.moves import Move, Step
from rules.places import RIVER, area_of
from rules.prospects import at_risk
from rules.scoring import TREX_BONUS, Result, trex_bonus
from rules.sides import PENS_BY_ID
from rules.view import View

# The coach points at these, as well as at areas.
HAND, RIVALS = "hand", "rivals"
# The learner's seat in the guided game.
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
    Idea.RIVALS: N_("The other zoos matter too. Count their dinosaurs before you choose."),
    Idea.HINT: N_("Now you choose! If you are not sure, you can ask for a hint."),
    Idea.LAST_TURN: N_("This is the last turn for this zoo. Make it count!"),
    Idea.REHOUSING: N_("The turns are over. Your dinosaur in Quarantine may now move, or stay."),
    Idea.FOREST: N_(
        "The Forest takes only one species. The more alike you put in, the more points: up to"
        " {forest}!"
    ),
    Idea.KING: N_(
        "The King takes one dinosaur. It scores {king} if, at the end, no zoo has more of its"
        " species than yours."
    ),
    Idea.TRIO: N_(
        "The Trio takes any three dinosaurs. It scores {trio} when it is full, and nothing before."
    ),
    Idea.MEADOW: N_(
        "The Meadow wants every dinosaur different. The more kinds, the more points: up to"
        " {meadow}!"
    ),
    Idea.PRAIRIE: N_(
        "The Prairie takes anyone. Every two alike in it make a pair, and a pair scores {pair}."
    ),
    Idea.ISLAND: N_(
        "The Island takes one dinosaur. It scores {island} if, at the end, it is the only one of"
        " its species in your whole zoo."
    ),
    Idea.WOOD: N_(
        "In the Wood, two species take turns. The longer the line, the more points: up to {wood}!"
    ),
    Idea.LOOKOUT: N_(
        "The Lookout takes one dinosaur. It scores {lookout} for each of that species in the zoo"
        " of {right}."
    ),
    Idea.BRIDGE: N_(
        "The Bridge has two banks. Two alike, one on each bank, make a pair that scores {across}."
    ),
    Idea.QUARANTINE: N_(
        "One dinosaur can wait in Quarantine. At the end, it may move to any place that it fits."
    ),
    Idea.PYRAMID: N_(
        "Fill the Pyramid from the bottom, with no two alike touching. A full one scores {pyramid}!"
    ),
    Idea.RIVER: N_(
        "The River is always open, whatever the die says. But each dinosaur there scores only"
        " {river}."
    ),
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
}
_STEPS = {
    # Translators: the coach talks to a child of eight. Each saying may take two rows: 145 cells.
    Step.HATCH: N_("This nest hatches one of your eggs. The die does not stop an egg."),
    Step.SWIM: N_("Your Plesiosaurs may swim now, or wait. Each scores for the water it ends in."),
    Step.DISCARD: N_(
        "With two players, you also put one piece back in the box. Pick one that {left} would like!"
    ),
}
# Translators: the coach, with two players.
_SWAPPED = N_("You and {left} swapped hands. Keep one again.")
_YOUR_CHOICE = N_("Now you choose! Which dinosaur would help your zoo most?")
_SPOILS_THE_ISLAND = N_(
    "Careful! With another {species} in your zoo, the one on the Island is not alone."
)
# Translators: the rule of the King, the Island or the Lookout follows this.
_WASTED = N_("Careful! Just now, the {species} would not earn this pen's points.")
_FOR_GOOD = {
    "king": N_("Your King scores {king} for good: no zoo can end with more {species} than yours."),
    "island": N_("Your Island scores {island} for good: you can get no other {species}."),
}
_POINTS_AT = {Idea.GOAL: HAND, Idea.PASSING: HAND, Idea.NEW_ROUND: HAND, Idea.RIVALS: RIVALS}

_NUMBERS = {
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


class Saying(NamedTuple):
    """It names no key, mark or colour, so it serves the screens and plain mode alike."""

    words: str
    # A move to try, or the rule behind a warning. It can be left out where there is no room.
    advice: str = ""
    target: str | None = None

    @property
    def whole(self) -> str:
        return f"{self.words} {self.advice}".rstrip()


def voiced(look: Look, words: str) -> Text:
    return [Span(f" {_('Coach')} ", look.badge(look.palette.good)), " ", Span(words, look.strong)]


def opening(lesson: Lesson, scene: Scene) -> Saying:
    """What the turn begins with."""
    idea, move = lesson.idea, lesson.suggestion
    message = _IDEAS[idea] if idea else _YOUR_CHOICE
    if idea is Idea.PASSING and len(scene.players) == 2:
        message = _SWAPPED
    words = _filled(message, lesson.view, scene)
    if move and idea in (lesson.new_in(move), Idea.REHOUSING):
        return Saying(words, _try(move), area_of(move.to))
    return Saying(words, _try(move) if move else "", idea and _POINTS_AT.get(idea))


def whole_lesson(lesson: Lesson, scene: Scene) -> list[str]:
    """The opening and the rule behind its move, for a player who types a move all at once."""
    said, move = [opening(lesson, scene).whole], lesson.suggestion
    if move and (idea := lesson.new_in(move)) and lesson.idea not in (idea, Idea.REHOUSING):
        said.append(_filled(_IDEAS[idea], lesson.view, scene))
    return said


def about_step(step: Step, view: View, scene: Scene) -> str:
    """An egg, a swim or a discard, when the turn asks for one."""
    return _filled(_STEPS[step], view, scene)


def saying(lesson: Lesson, draft: Draft, scene: Scene) -> Saying | None:
    """It follows the move in the making, and keeps quiet where it has nothing to add."""
    view, first = lesson.view, draft.placings[Step.PLACE]
    if not draft.can_step_back:
        return opening(lesson, scene)
    if draft.refusal:
        return None
    if draft.asked and draft.asked in _STEPS:
        return Saying(about_step(draft.asked, view, scene))
    placed = draft.last_placing.species
    on_island = placed in view.zoo.by_pen().get("island", ())
    if placed and on_island and view.public.score(view.seat).points["island"]:
        return Saying(_(_SPOILS_THE_ISLAND).format(species=species_name(placed)))
    if draft.move and wastes_a_pen(view, draft.move):
        piece, pen = (draft.move.hatch or draft.move)[:2]
        rule = _filled(_IDEAS[rule_of(pen)], view, scene)
        return Saying(_(_WASTED).format(species=species_name(piece)), rule, pen)
    idea, advice, place = None, "", first.place
    if draft.move:
        idea = lesson.new_in(draft.move)
    elif first.species:
        if example := next((m for m in lesson.examples if m.dinosaur is first.species), None):
            idea, advice, place = lesson.new_in(example), _try(example), example.to
    elif _is_open(view, place):
        idea = rule_of(place or RIVER)
    if not (idea and place):
        return None
    return Saying(_filled(_IDEAS[idea], view, scene), advice, area_of(place))


def answer(reveal: Reveal, *, scores: bool = True) -> str:
    """What came of the learner's move in the guided game. Without `scores`, it adds nothing up."""
    move, last = reveal.moves[_LEARNER], not reveal.after.die
    assert move
    if last:
        return _("That was your last dinosaur. Your zoo is finished!")
    before, after = (public.score(_LEARNER).points for public in (reveal.before, reveal.after))
    inside = reveal.after.zoos[_LEARNER].by_pen().get(move.to, ())
    scored = after[move.to] > before[move.to]
    said = _outcome(move.to, len(inside), scored=scored)
    if not scores and "{points}" in said:
        said = _(_IDEAS[rule_of(move.to)])
    if scored and move.to in _FOR_GOOD and move.to not in at_risk(reveal.after, _LEARNER):
        said = _(_FOR_GOOD[move.to])
    if after["island"] < before["island"]:
        said = _("Oh! Your zoo has another {species} now, so the one on the Island scores nothing.")
    elif scores and trex_bonus(inside):
        said += " " + _("With {bonus} for the T-Rex, this pen has {in_all}.")
    return said.format(
        species=species_name(move.dinosaur),
        points=after[move.to],
        in_all=after[move.to] + trex_bonus(inside),
        **_NUMBERS,
    )


def the_count() -> str:
    return _(
        "Your pens, your River and your T-Rex points are added up. The most points wins."
        " In a tie, the zoo with fewer T-Rexes wins."
    )


def praise(result: Result) -> str:
    """After the guided game. Any finished zoo has a place that scored."""
    lines = result.scores[0][_LEARNER].points
    best = max((line for line in lines if line in (*PENS_BY_ID, RIVER)), key=lines.__getitem__)
    if _LEARNER in result.winners:
        # Translators: {points} is "12 points", and {where} is "in the Forest".
        words = _("You won, well done! You scored {points} {where}.")
    else:
        # Translators: {points} is "12 points", and {where} is "in the Forest".
        words = _("You built a whole zoo, well done! You scored {points} {where}.")
    return words.format(points=points(lines[best]), where=in_place(best))


def _is_open(view: View, place: str | None) -> bool:
    """Whether this is a pen that something in the hand can go in, or the River."""
    area = area_of(place or "")
    return area in (*PENS_BY_ID, RIVER) and any(area_of(m.to) == area for m in view.options())


def _try(move: Move) -> str:
    # Translators: {where} is a phrase such as "in the Forest".
    words = _("Try the {species} {where}.")
    return words.format(species=species_name(move.dinosaur), where=in_place(move.to))


def _filled(message: str, view: View, scene: Scene) -> str:
    public, setup = view.public, view.public.setup
    return _(message).format(
        left=scene.name(setup.left_of(view.seat)),
        right=scene.name(setup.right_of(view.seat)),
        roller=scene.name(public.roller),
        allowed=face_allows(public.die) if public.die else "",
        **_NUMBERS,
    )


def _outcome(place: str, inside: int, *, scored: bool) -> str:
    match place:
        case "forest" if inside == 1:
            return _("Your Forest has begun. From now on it takes only {species}.")
        case "forest":
            return _("Another {species}: your Forest is now worth {points}.")
        case "meadow":
            return _("Your Meadow is now worth {points}. It will take no other {species}.")
        case "prairie" if scored:
            return _("A pair! Your Prairie is now worth {points}.")
        case "prairie":
            return _("This {species} has no partner yet. A pair in the Prairie scores {pair}.")
        case "trio" if scored:
            return _("Your Trio is full, and scores {trio}!")
        case "trio":
            missing = pens.Trio.capacity - inside
            return ngettext(
                "Your Trio needs {missing} more dinosaur to score {trio}.",
                "Your Trio needs {missing} more dinosaurs to score {trio}.",
                missing,
            ).format(missing=missing, **_NUMBERS)
        case "king" if scored:
            return _(
                "Your King scores {king}, unless another zoo ends with more {species} than yours."
            )
        case "king":
            return _(
                "Another zoo has more {species} than yours. Catch up, and your King scores {king}."
            )
        case "island" if scored:
            return _("Your Island scores {island}, as long as you never take another {species}.")
        case "island":
            return _("Your zoo has another {species}, so this one is not alone and scores nothing.")
    return _("Splash! The River scores little, but it is always open when nothing else fits.")
