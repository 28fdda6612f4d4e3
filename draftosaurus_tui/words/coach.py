"""The guided game's coach: one short thing at a time, about the game as it has really gone."""

from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.lesson import LESSONS, TREX_TURN, suggestion
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.names import face_allows, species_name
from rules.marina import RIVER_POINTS
from rules.moves import Move
from rules.pens import Forest, Island, King, Meadow, Prairie, Trio
from rules.places import RIVER
from rules.prospects import at_risk
from rules.scoring import TREX_BONUS, TREX_LINE
from rules.view import View

# The coach points at these, as well as at areas.
HAND, RIVALS = "hand", "rivals"

# Translators: the coach talks to a child of eight. Each saying may take two rows: 145 cells.
_PLACES = {
    "forest": N_(
        "The Forest takes only one species. The more alike you put in, the more points: up to"
        " {forest}!"
    ),
    "meadow": N_(
        "The Meadow wants every dinosaur different. The more kinds, the more points: up to"
        " {meadow}!"
    ),
    "prairie": N_(
        "The Prairie takes anyone. Every two alike in it make a pair, and a pair scores {pair}."
    ),
    "trio": N_(
        "The Trio takes any three dinosaurs. It scores {trio} when it is full, and nothing before."
    ),
    "king": N_(
        "The King takes one dinosaur. It scores {king} if, at the end, no zoo has more of its"
        " species than yours."
    ),
    "island": N_(
        "The Island takes one dinosaur. It scores {island} if, at the end, it is the only one of"
        " its species in your whole zoo."
    ),
    RIVER: N_("The River takes anyone, whatever the die says. Each dinosaur there scores {river}."),
}
_FOR_GOOD = {
    "king": N_("Your King scores {king} for good: no zoo can end with more {species} than yours."),
    "island": N_("Your Island scores {island} for good: you can get no other {species}."),
}
_TREX = N_("Every pen with a T-Rex in it scores {bonus} more. The River is not a pen.")

# By turn: what is said before a dinosaur is picked, and what it points at.
_OPENINGS: dict[int, tuple[str, str | None]] = {
    0: (
        N_(
            "Build the best zoo: after {turns} turns, the most points wins. Each turn, you keep"
            " one dinosaur."
        ),
        HAND,
    ),
    1: (N_("You passed your hand to {left}, and got this one from {right}. Keep one again."), HAND),
    2: (
        N_("{roller} rolled the die, and you must obey it: {allowed}. The other pens are shut."),
        None,
    ),
    3: (N_("This turn you roll, so the die does not stop you. Each pen keeps its own rule."), None),
    4: (N_("The die changes every turn. This time it says: {allowed}."), None),
    5: (N_("The die now opens only the pens that are empty. The River is always open."), None),
    6: (N_("The hands ran out, so everyone has a new one. This is the second half."), HAND),
    7: (N_("These numbers count the other zoos' dinosaurs. Which could you have most of?"), RIVALS),
    8: (N_("Is there a species in your hand that your zoo does not have yet?"), HAND),
    9: (
        N_("Points with a ? can still be lost. The others are yours for good. Now you choose!"),
        None,
    ),
    10: (N_("Not sure what to do? Press h for a hint."), None),
}
_LAST_TURN = N_("The last turn! Put it where it scores most.")
_MARKS_TURN = 1
_MARKS = N_("A × marks a pen that is shut. A ? marks points that could still be lost.")
_FREE_CHOICE = N_("Each lit place shows the points that it would add. Pick the one that you like.")

_NUMBERS = {
    "forest": Forest.track[-1],
    "meadow": Meadow.track[-1],
    "pair": Prairie.per_pair,
    "trio": Trio.track[-1],
    "king": King.prize,
    "island": Island.prize,
    "river": RIVER_POINTS,
    "bonus": TREX_BONUS,
}


class Saying(NamedTuple):
    words: str
    target: str | None = None


def voiced(look: Look, words: str) -> Text:
    return [Span(f" {_('Coach')} ", look.badge(look.palette.good)), " ", Span(words, look.strong)]


def saying(draft: Draft, scene: Scene) -> Saying:
    """It follows the move in the making: first the turn's idea, and then a place."""
    view, placing = draft.view, draft.placing
    turn, suggested = view.public.turn, suggestion(view)
    if not (placing.species or placing.place):
        return _opening(view, scene, suggested)
    if turn == _MARKS_TURN and not placing.place:
        return Saying(_(_MARKS), suggested.to if suggested else None)
    place = placing.place or LESSONS[turn].place
    if not place or not (placing.place or place in placing.options):
        return Saying(_(_LAST_TURN if turn == len(LESSONS) - 1 else _FREE_CHOICE))
    about_trex = turn == TREX_TURN and suggested and placing.species is suggested.dinosaur
    return Saying(_(_TREX if about_trex else _PLACES[place]).format(**_NUMBERS), place)


def answer(reveal: Reveal) -> str:
    """What came of the learner's move."""
    move = reveal.moves[0]
    assert move
    before, after = (public.score(0).points for public in (reveal.before, reveal.after))
    said = _outcome(move, len(reveal.after.zoos[0].by_pen().get(move.to, ())), before, after)
    sure = after[move.to] > before[move.to] and move.to not in at_risk(reveal.after, 0)
    if sure and move.to in _FOR_GOOD:
        said = _(_FOR_GOOD[move.to])
    if after["island"] < before["island"]:
        said = _("Oh! Your zoo has another {species} now, so the one on the Island scores nothing.")
    elif after[TREX_LINE] > before[TREX_LINE]:
        said += " " + _("The T-Rex adds {bonus}.")
    fields = {"species": species_name(move.dinosaur), "points": after[move.to]}
    return said.format(**fields, **_NUMBERS)


def the_count() -> str:
    return _(
        "Your pens, your River and your T-Rex points are added up. The most points wins."
        " In a tie, the zoo with fewer T-Rexes wins."
    )


def _opening(view: View, scene: Scene, suggested: Move | None) -> Saying:
    public, setup = view.public, view.public.setup
    words, target = _OPENINGS.get(public.turn, (_FREE_CHOICE, None))
    said = _(words).format(
        turns=len(setup.schedule),
        left=scene.name(setup.left_of(view.seat)),
        right=scene.name(setup.right_of(view.seat)),
        roller=scene.name(public.roller),
        allowed=face_allows(public.die) if public.die else "",
    )
    if not suggested:
        return Saying(said, target)
    try_it = _("Try the {species}.").format(species=species_name(suggested.dinosaur))
    return Saying(f"{said} {try_it}", target)


def _outcome(move: Move, inside: int, before: dict[str, int], after: dict[str, int]) -> str:
    scored = after[move.to] > before[move.to]
    match move.to:
        case "forest" if inside == 1:
            return _("Your Forest has begun. From now on it takes only {species}.")
        case "forest":
            return _("Another {species}: your Forest is now worth {points}.")
        case "meadow":
            return _("Your Meadow is now worth {points}. It will take no other {species}.")
        case "prairie" if scored:
            return _("A pair! Your Prairie is now worth {points}.")
        case "prairie":
            return _(
                "No points yet. Put another {species} in the Prairie, and the pair scores {pair}."
            )
        case "trio" if scored:
            return _("Your Trio is full, and scores {trio}!")
        case "trio":
            missing = Trio.capacity - inside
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
