"""How well one player chooses, over the games of theirs that have been reviewed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.records.careers import PlayedSeat
from draftosaurus_tui.storage.reviews import (
    StoredVerdict,
    format_1_name,
    review_file,
    review_name,
    review_names,
)
from rules.bots.promise import line_of
from rules.moves import Move
from rules.places import RIVER
from rules.review.verdicts import MARKED
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.species import PLESIOSAUR, PTERODACTYL

# Older games say little about how someone plays now.
_LATEST = 30
# One mistake is no habit.
_FEWEST_TIMES = 2


class Habit(NamedTuple):
    # A line of the score sheet.
    line: str
    times: int


class Puzzle(NamedTuple):
    """A marked turn that its player has yet to find a sound move for."""

    # The game's record, from the data folder.
    file: str
    seat: int
    when: tuple[int, int]


class Habits(NamedTuple):
    # By game, the latest first, for the games that were played without help.
    accuracies: tuple[float, ...]
    # In the marked turns: the place that the better move used most often, and the one played most.
    overlooked: Habit | None
    overused: Habit | None
    poor_discards: int
    puzzles: tuple[Puzzle, ...]
    # The records whose reviews are on the old scale. They count once they are worked out again.
    outdated: tuple[str, ...]


def habits(home: Path, appearances: Iterable[PlayedSeat]) -> Habits:
    """One player's habits, over their latest reviewed games. It reads files, so it is slow."""
    accuracies, mistakes, puzzles, outdated = [], [], [], []
    for each in _reviewed(home, appearances):
        review = review_file(home, _name(each)).value
        if not (review and each.seat < len(review.accuracies)):
            outdated.append(each.game.file)
            continue
        own = (turn for turn in review.verdicts if turn.played.seat == each.seat)
        marked = [turn for turn in own if turn.verdict in MARKED]
        mistakes += marked
        puzzles += [Puzzle(each.game.file, each.seat, t.when) for t in marked if not t.solved]
        if not each.player.was_helped:
            accuracies.append(review.accuracies[each.seat])
    overused, overlooked = _commonest_places(mistakes)
    discards = sum(turn.better_discard is not None for turn in mistakes)
    return Habits(
        tuple(accuracies), overlooked, overused, discards, tuple(puzzles), tuple(outdated)
    )


def _name(seat: PlayedSeat) -> str:
    return review_name(seat.game.id, seat.final.totals)


def _reviewed(home: Path, appearances: Iterable[PlayedSeat]) -> list[PlayedSeat]:
    if not (names := review_names(home)):
        return []
    found = (
        each for each in appearances if _name(each) in names or format_1_name(each.game) in names
    )
    return sorted(found, key=lambda each: each.game.played, reverse=True)[:_LATEST]


def _commonest_places(mistakes: Sequence[StoredVerdict]) -> tuple[Habit | None, Habit | None]:
    """The place played most and the place missed most, where the fault lay in the place."""
    played, missed = Counter[str](), Counter[str]()
    for turn in mistakes:
        own, better = _place_of(turn.played.move), _place_of(turn.best.move)
        if own != better and not turn.better_discard:
            played[own] += 1
            missed[better] += 1
    # A place that was missed as often as it was misused is neither overlooked nor overused.
    return _habit(played, played - missed), _habit(missed, missed - played)


def _habit(times: Counter[str], excess: Counter[str]) -> Habit | None:
    line = max(excess, key=excess.__getitem__, default=None)
    return Habit(line, times[line]) if line and times[line] >= _FEWEST_TIMES else None


def _place_of(move: Move) -> str:
    boards = {PLESIOSAUR: MARINA_LINE, PTERODACTYL: MOUNTAIN_LINE}
    return boards.get(move.dinosaur) or line_of(move) or RIVER
