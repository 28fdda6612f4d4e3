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

# Only this many of the latest reviewed games are used, since older games say little about how
# someone currently plays.
_LATEST = 30
# A mistake must be made at least this many times to count as a habit.
_FEWEST_TIMES = 2


class Habit(NamedTuple):
    """A place that recurs in a player's mistakes, and the number of times that it does."""

    # The place, as its line of the score sheet.
    line: str
    times: int


class Puzzle(NamedTuple):
    """A turn that the review marked as an error, where the player has yet to find a good move."""

    # The path of the game's record, relative to the data folder.
    file: str
    seat: int
    # The game of the match and the turn, both from 0.
    when: tuple[int, int]


class Habits(NamedTuple):
    """A summary of one player's reviewed games: accuracy, recurring mistakes and puzzles."""

    # The accuracy in each game that was played without help, the latest first.
    accuracies: tuple[float, ...]
    # Among the turns that the review marked as errors, `overlooked` is the place that the better
    # move most often used, and `overused` is the place that the player most often chose instead.
    overlooked: Habit | None
    overused: Habit | None
    # The number of marked turns in which the fault lay mostly in the discard.
    poor_discards: int
    puzzles: tuple[Puzzle, ...]
    # The records whose saved reviews are outdated or damaged. They are left out of the figures
    # until they have been reviewed again.
    outdated: tuple[str, ...]


def habits(home: Path, appearances: Iterable[PlayedSeat]) -> Habits:
    """Summarise a player's latest reviewed games. This reads files, so it is slow."""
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
    """The latest of these seats whose games have a saved review, in either format."""
    if not (names := review_names(home)):
        return []
    found = (
        each for each in appearances if _name(each) in names or format_1_name(each.game) in names
    )
    return sorted(found, key=lambda each: each.game.played, reverse=True)[:_LATEST]


def _commonest_places(mistakes: Sequence[StoredVerdict]) -> tuple[Habit | None, Habit | None]:
    """The overused place and the overlooked place, from the mistakes that chose a wrong place."""
    played, missed = Counter[str](), Counter[str]()
    for turn in mistakes:
        own, better = _place_of(turn.played.move), _place_of(turn.best.move)
        if own != better and not turn.better_discard:
            played[own] += 1
            missed[better] += 1
    # A place that was missed as often as it was misused is neither overlooked nor overused.
    return _habit(played, played - missed), _habit(missed, missed - played)


def _habit(times: Counter[str], excess: Counter[str]) -> Habit | None:
    """The habit for the line with the greatest `excess`, if that line occurs often enough."""
    line = max(excess, key=excess.__getitem__, default=None)
    return Habit(line, times[line]) if line and times[line] >= _FEWEST_TIMES else None


def _place_of(move: Move) -> str:
    """The line of the score sheet that stands for the place where a move puts its piece."""
    boards = {PLESIOSAUR: MARINA_LINE, PTERODACTYL: MOUNTAIN_LINE}
    return boards.get(move.dinosaur) or line_of(move) or RIVER
