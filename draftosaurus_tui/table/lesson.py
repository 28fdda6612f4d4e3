"""Choosing what the coach teaches on a turn: a new idea that the position can illustrate.

The coach takes its moves from the judge, the neural network and search that also give the hints.
"""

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

# The coach looks for something new to show among this many of the judge's best moves.
_CANDIDATES = 6


class Idea(StrEnum):
    """Something that the coach explains to each person once.

    The values are saved in the data folder, so renaming a member makes the coach repeat it.
    """

    # These ideas explain how a turn goes.
    GOAL = auto()
    PASSING = auto()
    DIE = auto()
    ROLLER = auto()
    NEW_ROUND = auto()
    HINT = auto()
    LAST_TURN = auto()
    REHOUSING = auto()
    # These ideas are the rules of the places. Each value is the place's line of the score sheet.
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
    # These ideas are the other things that a move can illustrate.
    FULL_TRIO = auto()
    PAIR = auto()
    PAIR_ACROSS = auto()
    TREX = auto()
    PLESIOSAUR = auto()
    SWIM = auto()
    NEST = auto()
    # These ideas explain the steps of a move that come after placing the piece.
    HATCH = auto()
    SWIM_OR_WAIT = auto()
    DISCARD = auto()
    # These ideas are advice on how to win. `tests/table/test_lesson.py` checks each of them against
    # the way that the judge really plays.
    MEADOW_PAYS = auto()
    PYRAMID_PAYS = auto()
    SAVE_THE_KING = auto()
    SAVE_THE_ISLAND = auto()
    SAVE_THE_LOOKOUT = auto()


# For each pen that scores only complete sets, the idea shown by a move that completes one.
COMPLETING = {Idea.TRIO: Idea.FULL_TRIO, Idea.PRAIRIE: Idea.PAIR, Idea.BRIDGE: Idea.PAIR_ACROSS}


# `RICHEST` has the advice for the pens that the judge fills first. `WORTH_SAVING` has the advice
# for the pens that take a single dinosaur, which the judge fills late.
RICHEST = {"meadow": Idea.MEADOW_PAYS, "pyramid": Idea.PYRAMID_PAYS}
WORTH_SAVING = {
    "king": Idea.SAVE_THE_KING,
    "island": Idea.SAVE_THE_ISLAND,
    "lookout": Idea.SAVE_THE_LOOKOUT,
}
STEPS = {Step.HATCH: Idea.HATCH, Step.SWIM: Idea.SWIM_OR_WAIT, Step.DISCARD: Idea.DISCARD}


class Lesson(NamedTuple):
    """What the coach has to teach one person on one turn.

    A lesson is worked out from the hands that the seat has seen, so it is as secret as they are.
    """

    view: View
    # What this person was taught before this turn.
    taught: frozenset[Idea]
    # The idea that the coach explains as the turn begins, if there is anything left to teach here.
    idea: Idea | None = None
    # The move to suggest, which is always one that the review would not mark as an error. A move
    # that shows something new is preferred.
    suggestion: Move | None = None
    # Whether the lesson has been worked out. Until then it has no `idea` and no `suggestion`.
    is_ready: bool = False

    def new_in(self, move: Move) -> Idea | None:
        """The first idea that a legal move illustrates and the person has not been taught."""
        return next((idea for idea in _shown(self.view, move) if idea not in self.taught), None)

    def taught_by(self, move: Move) -> frozenset[Idea]:
        """All that the person has been taught, once they have made this move."""
        answers = {Step.HATCH: move.hatch, Step.SWIM: move.swim, Step.DISCARD: move.discard}
        steps = (STEPS[step] for step, answer in answers.items() if answer is not None)
        return self.taught.union(filter(None, (self.idea, self.new_in(move), *steps)))


def lesson_for(view: View, seed: int, taught: frozenset[Idea]) -> Lesson:
    """Work out the lesson for one turn, for a person who already knows the ideas in `taught`.

    This runs the judge's search, which is slow, so call it in a worker process. `seed` must be the
    one that the review will use, so that the review agrees with the suggestion.
    """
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
    """Whether a move fills a single-dinosaur pen with a dinosaur that scores nothing there yet."""
    return move.destination in WORTH_SAVING and not _gain(view, move, move.destination)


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
    # The River is seldom the best place, so its rule is taught when the die closes a pen, without
    # waiting for a suggested move to show it.
    if die_shuts_a_pen and any(move.to == RIVER for move in view.options()):
        yield Idea.RIVER


def _ways_to_win(view: View, best: Move) -> Iterator[Idea]:
    """Yield the advice that the judge's best move illustrates, in the first half of a game only."""
    if _is_late(view):
        return
    if idea := RICHEST.get(area_of(best.to)):
        yield idea
    for move in view.options():
        tempts = move.to in WORTH_SAVING and gain(view, move) > gain(view, best)
        if tempts and move.to != best.destination:
            yield WORTH_SAVING[move.to]


def _pens_not_come_up(view: View) -> list[Idea]:
    """The rules of the pens that can be played in, in the second half of a game only.

    By then a pen's rule is worth teaching even if the pen is not a good place to suggest.
    """
    open_pens = (move.to for move in view.options() if area_of(move.to) in PENS_BY_ID)
    return [*map(rule_of, open_pens)] if _is_late(view) else []


def _is_late(view: View) -> bool:
    """Whether the game has reached its second half."""
    return 2 * view.public.turn >= len(view.public.setup.schedule)


def _shown(view: View, move: Move) -> Iterator[Idea]:
    """Yield the ideas that a move illustrates with its piece from the hand.

    An egg is left out here, since the lesson on the hatching step covers it.
    """
    if move.dinosaur is PTERODACTYL:
        if move.to != BOX:
            yield Idea.NEST
        return
    if move.dinosaur is PLESIOSAUR:
        yield Idea.PLESIOSAUR
        return
    yield (place := rule_of(move.to))
    if place in COMPLETING and _gain(view, move, place):
        yield COMPLETING[place]
    if move.swim:
        yield Idea.SWIM
    if _gain(view, move, TREX_LINE):
        yield Idea.TREX


def rule_of(place: str) -> Idea:
    """The idea that explains the rule of a place, which must be in a pen or the River."""
    return Idea.RIVER if place == RIVER else Idea(PENS_BY_ID[area_of(place)].line)


def _gain(view: View, move: Move, line: str) -> bool:
    """Whether a move raises the seat's points on one line of the score sheet."""
    return view.score_after(move).points[line] > view.public.score(view.seat).points[line]
