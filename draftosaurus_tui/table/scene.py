"""What the screens are told about a game. Nothing here is a secret."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.game import Picks
from rules.moves import Move
from rules.places import area_of
from rules.scoring import score
from rules.sides import PENS_BY_ID
from rules.sitting import Kind, Player
from rules.view import PublicView


class Scene(NamedTuple):
    public: PublicView
    players: tuple[Player, ...]
    # What the players are called, in the reader's language.
    names: tuple[str, ...]
    # The seats that have yet to pick.
    waiting: tuple[int, ...] = ()
    # In the second game of a match, each seat's points from the first.
    carried: tuple[int, ...] = ()
    games: int = 1
    kind: Kind = Kind.COUNTED
    took_back: tuple[int, ...] = ()

    @property
    def hands_passed(self) -> bool:
        """Whether this turn's hands came from the neighbours, rather than from the bag."""
        public = self.public
        return bool(public.die and public.setup.schedule[public.turn].turn_in_round)

    def name(self, seat: int) -> str:
        return self.names[seat]


class Setback(NamedTuple):
    """Points that one seat lost, on a line of its score sheet, to other seats' moves."""

    seat: int
    line: str
    points: int
    by: tuple[int, ...]


class Reveal(NamedTuple):
    """One turn's picks, shown together."""

    before: PublicView
    after: PublicView
    moves: Picks
    took_back: tuple[int, ...] = ()

    def setbacks(self) -> Iterator[Setback]:
        seats = range(len(self.moves))
        for seat in seats:
            final = self.after.score(seat).points
            for line, alone in self._points(seat).items():
                if final[line] < alone:
                    by = tuple(other for other in seats if self._points(seat, other)[line] < alone)
                    yield Setback(seat, line, alone - final[line], by)

    def side_effects(self, seat: int) -> dict[str, int]:
        """The points won or lost in pens that this seat put nothing in."""
        move, before = self.moves[seat], self.before.score(seat).points
        filled = move and area_of((move.hatch or move).to)
        return {
            line: points - before[line]
            for line, points in self.after.score(seat).points.items()
            if line in PENS_BY_ID and line != filled and points != before[line]
        }

    def _points(self, seat: int, *others: int) -> dict[str, int]:
        """What this seat would have had if only it and these others had moved."""
        pairs = enumerate(zip(self.before.zoos, self.after.zoos, strict=True))
        return score([zoos[each in (seat, *others)] for each, zoos in pairs], seat).points


def filled_by(move: Move | None) -> tuple[str, ...]:
    return (move.to, *(move.hatch[1:] if move.hatch else ())) if move else ()
