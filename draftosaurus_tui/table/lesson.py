"""What the coach teaches on a turn: an idea not yet taught, which this position can show."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rules.die import die_refusal
from rules.match import Match
from rules.moves import Move
from rules.places import BOX, RIVER, area_of
from rules.quarantine import best_rehousing
from rules.scoring import TREX_LINE
from rules.sides import PENS, PENS_BY_ID
from rules.species import PLESIOSAUR, PTERODACTYL
from rules.view import View

# A suggestion may be so many points of lead behind the best move, for the sake of its lesson.
LEEWAY = 2.0


class Idea(StrEnum):
    # How a turn goes.
    GOAL = auto()
    PASSING = auto()
    DIE = auto()
    ROLLER = auto()
    NEW_ROUND = auto()
    RIVALS = auto()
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


_FINISHED = {Idea.TRIO: Idea.FULL_TRIO, Idea.PRAIRIE: Idea.PAIR, Idea.BRIDGE: Idea.PAIR_ACROSS}


class Lesson(NamedTuple):
    """It is made from one seat's hands, and is as secret as they are."""

    view: View
    # What the earlier turns taught.
    taught: frozenset[Idea]
    # What the turn opens with, if there is anything left to teach here.
    idea: Idea | None = None
    # Sensible moves that show something new, the best first.
    examples: tuple[Move, ...] = ()

    @property
    def suggestion(self) -> Move | None:
        return next(iter(self.examples), None)

    def new_in(self, move: Move) -> Idea | None:
        """The first thing that a legal move shows and that has not been taught."""
        return next((idea for idea in _shown(self.view, move) if idea not in self.taught), None)


def lesson_for(match: Match, seat: int) -> Lesson:
    """The seat's earlier lessons are worked out again, so nothing of the coach's need be saved."""
    taught: frozenset[Idea] = frozenset()
    for game in match.games[: match.index + 1]:
        for earlier in game.mainline():
            if move := earlier.picks[seat]:
                lesson = _lesson(earlier.view(seat), taught)
                taught |= {idea for idea in (lesson.idea, lesson.new_in(move)) if idea}
    return _lesson(match.game.view(seat), taught)


@lru_cache(maxsize=256)
def _lesson(view: View, taught: frozenset[Idea]) -> Lesson:
    lesson = Lesson(view, taught)
    if view.rehousing and (best := best_rehousing(view.public.zoos, view.seat)):
        return lesson._replace(idea=Idea.REHOUSING, examples=(best,))
    lesson = lesson._replace(examples=tuple(filter(lesson.new_in, _sensible(view))))
    return lesson._replace(idea=next((idea for idea in _due(lesson) if idea not in taught), None))


def wastes_a_pen(view: View, move: Move) -> bool:
    """Whether it fills a pen that takes one dinosaur with one that scores nothing there now."""
    place = move.last_place
    return place in (Idea.KING, Idea.ISLAND, Idea.LOOKOUT) and not _gain(view, move, place)


def _sensible(view: View) -> Iterator[Move]:
    # Imported here so that only a table with a coach waits for NumPy.
    from rules.bots.judge.glance import glance

    leads = glance(view).leads()
    # Near the end a child can count what a move gives away, and no lesson is worth that.
    turns_to_come = len(view.public.setup.schedule) - view.public.turn - 1
    least = max(leads.values()) - min(LEEWAY, turns_to_come)
    for move, lead in leads.items():
        if lead >= least and not wastes_a_pen(view, move):
            yield move


def _due(lesson: Lesson) -> Iterator[Idea]:
    """Every idea that this turn could open with, the most pressing first."""
    view, public = lesson.view, lesson.view.public
    schedule, die = public.setup.schedule, public.die_for(view.seat)
    pens = zip(PENS[view.zoo.side], view.zoo.pens, strict=True)
    die_shuts_a_pen = any(die_refusal(die, pen, inside) for pen, inside in pens)
    shown = lesson.suggestion and lesson.new_in(lesson.suggestion)
    yield Idea.GOAL
    if public.turn == len(schedule) - 1:
        yield Idea.LAST_TURN
    yield Idea.PASSING if schedule[public.turn].turn_in_round else Idea.NEW_ROUND
    if die_shuts_a_pen:
        yield Idea.DIE
    if public.roller == view.seat and Idea.DIE in lesson.taught:
        yield Idea.ROLLER
    if shown in (Idea.KING, Idea.LOOKOUT):
        yield Idea.RIVALS
    # The River is seldom the best place, so it cannot wait to be suggested.
    if die_shuts_a_pen and any(move.to == RIVER for move in view.options()):
        yield Idea.RIVER
    if shown:
        yield shown
    yield Idea.HINT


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
    if place in _FINISHED and _gain(view, move, place):
        yield _FINISHED[place]
    if move.swim:
        yield Idea.SWIM
    if _gain(view, move, TREX_LINE):
        yield Idea.TREX


def rule_of(place: str) -> Idea:
    """The rule of a pen, or of the River."""
    return Idea.RIVER if place == RIVER else Idea(PENS_BY_ID[area_of(place)].line)


def _gain(view: View, move: Move, line: str) -> bool:
    return view.score_after(move).points[line] > view.public.score(view.seat).points[line]
