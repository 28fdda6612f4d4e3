"""What the coach teaches on a turn: an idea not yet taught, which this position can show."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from rules.bots.hints import distinct, is_advisable, search_for
from rules.bots.ladder import is_wasted_in_the_river
from rules.bots.promise import gain
from rules.die import die_refusal
from rules.moves import Move, Step
from rules.places import BOX, RIVER, area_of
from rules.quarantine import best_rehousing
from rules.scoring import TREX_LINE
from rules.sides import PENS, PENS_BY_ID
from rules.species import PLESIOSAUR, PTERODACTYL
from rules.view import View

# The coach looks for something new to show among this many of the network's best moves.
_CANDIDATES = 6


class Idea(StrEnum):
    """Something that the coach says to a person once. The values are stored."""

    # How a turn goes.
    GOAL = auto()
    PASSING = auto()
    DIE = auto()
    ROLLER = auto()
    NEW_ROUND = auto()
    HINT = auto()
    LAST_TURN = auto()
    REHOUSING = auto()
    # The places, each by its line of the score sheet.
    FOREST = auto()
    KING = auto()
    TRIO = auto()
    MEADOW = auto()
    PRAIRIE = auto()
    ISLAND = auto()
    WOOD = auto()
    LOOKOUT = auto()
    BRIDGE = auto()
    QUARANTINE = auto()
    PYRAMID = auto()
    RIVER = auto()
    # What else a move can show.
    FULL_TRIO = auto()
    PAIR = auto()
    PAIR_ACROSS = auto()
    TREX = auto()
    PLESIOSAUR = auto()
    SWIM = auto()
    NEST = auto()
    # The further steps of a move.
    HATCH = auto()
    SWIM_OR_WAIT = auto()
    DISCARD = auto()
    # How to win. `tests/table/test_lesson.py` holds each to the judge's own play.
    MEADOW_PAYS = auto()
    PYRAMID_PAYS = auto()
    SAVE_THE_KING = auto()
    SAVE_THE_ISLAND = auto()
    SAVE_THE_LOOKOUT = auto()


FINISHED = {Idea.TRIO: Idea.FULL_TRIO, Idea.PRAIRIE: Idea.PAIR, Idea.BRIDGE: Idea.PAIR_ACROSS}


# Pens that the judge fills first, and pens that take one dinosaur and that it fills late.
RICHEST = {"meadow": Idea.MEADOW_PAYS, "pyramid": Idea.PYRAMID_PAYS}
WORTH_SAVING = {
    "king": Idea.SAVE_THE_KING,
    "island": Idea.SAVE_THE_ISLAND,
    "lookout": Idea.SAVE_THE_LOOKOUT,
}
STEPS = {Step.HATCH: Idea.HATCH, Step.SWIM: Idea.SWIM_OR_WAIT, Step.DISCARD: Idea.DISCARD}


class Lesson(NamedTuple):
    """One turn's teaching. It is made from one seat's hands, and is as secret as they are."""

    view: View
    # What this person was taught before this turn.
    taught: frozenset[Idea]
    # What the turn opens with, if there is anything left to teach here.
    idea: Idea | None = None
    # A move that the review would not mark: one that shows something new, if there is one.
    suggestion: Move | None = None
    # Until the judge has been heard, a lesson has no `idea` and no `suggestion`.
    is_ready: bool = False

    def new_in(self, move: Move) -> Idea | None:
        """The first thing that a legal move shows and that has not been taught."""
        return next((idea for idea in _shown(self.view, move) if idea not in self.taught), None)

    def taught_by(self, move: Move) -> frozenset[Idea]:
        """All that the person has been taught, once they have made this move."""
        answers = {Step.HATCH: move.hatch, Step.SWIM: move.swim, Step.DISCARD: move.discard}
        steps = (STEPS[step] for step, answer in answers.items() if answer is not None)
        return self.taught.union(filter(None, (self.idea, self.new_in(move), *steps)))


def lesson_for(view: View, seed: int, taught: frozenset[Idea]) -> Lesson:
    """It asks the judge, with the seed that the review will use, so it is for a worker."""
    lesson = Lesson(view, taught, is_ready=True)
    if view.rehousing:
        if Idea.REHOUSING in taught:
            return lesson
        return lesson._replace(
            idea=Idea.REHOUSING, suggestion=best_rehousing(view.public.zoos, view.seat)
        )
    search = search_for(view, seed)
    best = search.best()
    candidates = (
        move for move in distinct([best, *search.leads])[:_CANDIDATES] if lesson.new_in(move)
    )
    examples = (
        m for m in candidates if not _is_puzzling(view, m) and is_advisable(view, search, m)
    )
    lesson = lesson._replace(suggestion=next(examples, None))
    due = (*_rules_due(lesson), *_ways_to_win(view, best))
    if not (idea := next((idea for idea in due if idea not in taught), None)):
        spare = (*_pens_not_come_up(view), Idea.HINT)
        return lesson._replace(idea=next((idea for idea in spare if idea not in taught), None))
    if idea is Idea.RIVER or lesson.suggestion or _is_puzzling(view, best):
        return lesson._replace(idea=idea)
    return lesson._replace(idea=idea, suggestion=best)


def _is_puzzling(view: View, move: Move) -> bool:
    """Whether a move, however good, goes against what a beginner has just been told."""
    a_pen_is_open = any(area_of(other.to) in PENS_BY_ID for other in view.options())
    return wastes_a_pen(view, move) or (a_pen_is_open and is_wasted_in_the_river(move))


def wastes_a_pen(view: View, move: Move) -> bool:
    """Whether it fills a pen that takes one dinosaur with one that scores nothing there now."""
    return move.last_place in WORTH_SAVING and not _gain(view, move, move.last_place)


def _rules_due(lesson: Lesson) -> Iterator[Idea]:
    """Every rule that this turn could open with, the most pressing first."""
    view, public = lesson.view, lesson.view.public
    schedule, die = public.setup.schedule, public.die_for(view.seat)
    pens = zip(PENS[view.zoo.side], view.zoo.pens, strict=True)
    die_shuts_a_pen = any(die_refusal(die, pen, inside) for pen, inside in pens)
    shown = lesson.suggestion and lesson.new_in(lesson.suggestion)
    yield Idea.GOAL
    if public.turn == len(schedule) - 1:
        yield Idea.LAST_TURN
    if public.turn:
        yield Idea.PASSING if schedule[public.turn].turn_in_round else Idea.NEW_ROUND
    if die_shuts_a_pen:
        yield Idea.DIE
    if public.roller == view.seat and Idea.DIE in lesson.taught:
        yield Idea.ROLLER
    if shown:
        yield shown
    # The River is seldom the best place, so it cannot wait to be suggested.
    if die_shuts_a_pen and any(move.to == RIVER for move in view.options()):
        yield Idea.RIVER


def _ways_to_win(view: View, best: Move) -> Iterator[Idea]:
    """The ideas that the judge's own move shows here, in the first half of a game."""
    if _is_late(view):
        return
    if idea := RICHEST.get(area_of(best.to)):
        yield idea
    for move in view.options():
        tempts = move.to in WORTH_SAVING and gain(view, move) > gain(view, best)
        if tempts and move.to != best.last_place:
            yield WORTH_SAVING[move.to]


def _pens_not_come_up(view: View) -> list[Idea]:
    """Late in a game, the rule of an open pen is given even if it is no good place to suggest."""
    open_pens = (move.to for move in view.options() if area_of(move.to) in PENS_BY_ID)
    return [*map(rule_of, open_pens)] if _is_late(view) else []


def _is_late(view: View) -> bool:
    return 2 * view.public.turn >= len(view.public.setup.schedule)


def _shown(view: View, move: Move) -> Iterator[Idea]:
    """What the piece from the hand shows. An egg is left to the step that hatches it."""
    if move.dinosaur is PTERODACTYL:
        if move.to != BOX:
            yield Idea.NEST
        return
    if move.dinosaur is PLESIOSAUR:
        yield Idea.PLESIOSAUR
        return
    yield (place := rule_of(move.to))
    if place in FINISHED and _gain(view, move, place):
        yield FINISHED[place]
    if move.swim:
        yield Idea.SWIM
    if _gain(view, move, TREX_LINE):
        yield Idea.TREX


def rule_of(place: str) -> Idea:
    """The rule of a pen, or of the River."""
    return Idea.RIVER if place == RIVER else Idea(PENS_BY_ID[area_of(place)].line)


def _gain(view: View, move: Move, line: str) -> bool:
    return view.score_after(move).points[line] > view.public.score(view.seat).points[line]
