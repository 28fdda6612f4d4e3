"""One seat's points so far, what a move would add to them, and the words for both."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from draftosaurus_tui.art.text import fitting
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.phrases import points, pts
from rules.moves import Move
from rules.places import QUARANTINE
from rules.prospects import at_risk, placements_left
from rules.scoring import Score, score
from rules.view import PublicView, View
from rules.zoo import Zoo


class Tense(Enum):
    """Which points are being told: those so far, those with a pending move, or the final ones."""

    NOW = auto()
    WITH_MOVE = auto()
    FINAL = auto()


class Standing(NamedTuple):
    """Everything needed to explain one seat's score: all the zoos, and what may still change."""

    zoos: Sequence[Zoo]
    seat: int
    names: Sequence[str]
    # These are the points that can still be lost, by line of the score sheet.
    risks: Mapping[str, int] = MappingProxyType({})
    tense: Tense = Tense.FINAL
    placements_left: int = 0
    # This is false when the points must not be told. See `Scene.shows_scores`.
    shows_scores: bool = True

    @classmethod
    def of(
        cls,
        public: PublicView,
        seat: int,
        names: Sequence[str],
        moved: Zoo | None = None,
        *,
        rehousing: bool = False,
    ) -> "Standing":
        """The standing of one seat at this moment of a game.

        `moved` is the seat's zoo with a move in it that has not been revealed. The points are taken
        as final once the last turn has been revealed, unless there is such a move, or `rehousing`
        says that the Quarantine moves are still to come.
        """
        if not (public.die or rehousing or moved):
            return cls(public.zoos, seat, names)
        risks, left = at_risk(public, seat, moved), placements_left(public, seat, moved)
        if moved:
            zoos = (*public.zoos[:seat], moved, *public.zoos[seat + 1 :])
            return cls(zoos, seat, names, risks, Tense.WITH_MOVE, left)
        return cls(public.zoos, seat, names, risks, Tense.NOW, left)

    @property
    def zoo(self) -> Zoo:
        return self.zoos[self.seat]

    @property
    def score(self) -> Score:
        return score(self.zoos, self.seat)

    @property
    def on_right(self) -> str:
        """The name of the player whose zoo the Lookout watches, or "" if there is no other zoo."""
        return self.names[self.seat - 1] if len(self.zoos) > 1 else ""


def counted_lines(score: Score) -> dict[str, int]:
    """The points on each line of the score sheet, except the Quarantine, which never scores."""
    return {line: points for line, points in score.points.items() if line != QUARANTINE}


def running_score(scene: Scene, seat: int, room: int = 0) -> str:
    """A seat's total so far, as in "19 pts", or "" while the scores are hidden.

    In the second game of a match, Summer's points follow in brackets if all fits in `room` cells.
    """
    if not scene.shows_scores:
        return ""
    total = pts(scene.total(seat))
    if not scene.carried:
        return total
    # Translators: a total in a match's second game, as in "52 pts (Summer 40)".
    both = _("{total} (Summer {points})").format(total=total, points=scene.carried[seat])
    return fitting(room, both, total)


def scored(tense: Tense, count: int) -> str:
    """A sentence on what a place scores, such as "2 points for now." or "It scores 2 points."."""
    if tense is Tense.FINAL:
        return ngettext("It scores {count} point.", "It scores {count} points.", count).format(
            count=count
        )
    # Translators: what a pen scores so far; {points} is such as "2 points".
    words = _("{points} for now.") if tense is Tense.NOW else _("{points} with this move.")
    return words.format(points=points(count))


def standing_in(scene: Scene, seat: int, moved: Zoo | None = None) -> Standing:
    """A seat's standing in a scene. `moved` is its zoo with an unrevealed move in it, if any."""
    standing = Standing.of(scene.public, seat, scene.names, moved, rehousing=bool(scene.waiting))
    return standing._replace(shows_scores=scene.shows_scores)


def standing_after(view: View, scene: Scene, move: Move | None) -> Standing:
    """The standing of the view's seat as it would be after `move`, or as it is if that is None."""
    return standing_in(scene, view.seat, view.zoo_after(move) if move else None)


class Gain(NamedTuple):
    """The points that a move would add to its zoo. The screens and plain mode both use this."""

    points: int
    # This has the change on each line of the score sheet that the move affects.
    by_line: Mapping[str, int]
    # This is true if any of the added points could still be lost.
    for_now: bool


def gain_of(view: View, scene: Scene, move: Move, landed: Move | None) -> Gain:
    """Work out the points that a move would add to the view's zoo.

    When the move hatches an egg, `landed` is the Pterodactyl's part of it. That part's points are
    left out, so that the gain is the egg's alone.
    """
    before, after = standing_after(view, scene, landed), standing_after(view, scene, move)
    was = before.score.points
    changes = {line: now - was[line] for line, now in after.score.points.items()}
    by_line = {line: change for line, change in changes.items() if change}
    for_now = any(change > 0 and line in after.risks for line, change in by_line.items())
    return Gain(sum(by_line.values()), by_line, for_now)
