"""The public state of a game that the screens are shown, and what each reveal did to it.

Nothing in this module is secret from any player.
"""

from collections.abc import Iterator
from typing import NamedTuple

from draftosaurus_tui.table.player_names import player_names
from rules.game import Game, Picks
from rules.moves import Move
from rules.places import NEST, RIVER, area_of
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE, score
from rules.sides import PENS_BY_ID
from rules.sitting import Kind, Player, Sitting
from rules.view import PublicView


class Scene(NamedTuple):
    """The public state of a game at one moment, with its players. It includes no hand."""

    public: PublicView
    players: tuple[Player, ...]
    # What the players are called, in the reader's language.
    names: tuple[str, ...]
    # The seats that have yet to pick.
    waiting: tuple[int, ...] = ()
    # In the second game of a match, each seat's points from the first.
    carried: tuple[int, ...] = ()
    # How many games the match has.
    games: int = 1
    kind: Kind = Kind.COUNTED
    took_back: tuple[int, ...] = ()
    # The value of the `running_scores` setting. Use `shows_scores` instead, which also hides the
    # scores once the turns are over.
    running_scores: bool = True

    @classmethod
    def of(
        cls, sitting: Sitting, game: int, public: PublicView, waiting: tuple[int, ...] = ()
    ) -> "Scene":
        """Build the scene for the position `public` in game number `game` (from 0) of a match."""
        match, players, carried = sitting.match, sitting.players, sitting.match.stakes(game).carried
        totals, names = carried.totals if carried else (), player_names(players)
        return cls(
            public,
            players,
            names,
            waiting,
            totals,
            len(match.games),
            sitting.kind,
            sitting.took_back,
        )

    @property
    def hands_passed(self) -> bool:
        """Whether this turn's hands came from the neighbours, rather than from the bag."""
        public = self.public
        return bool(public.die and public.setup.schedule[public.turn].turn_in_round)

    @property
    def shows_scores(self) -> bool:
        """Whether the scores so far may be shown.

        They are hidden if the setting is off, and after the last turn, when they would spoil the
        final count.
        """
        return self.running_scores and bool(self.public.die)

    def name(self, seat: int) -> str:
        return self.names[seat]

    def total(self, seat: int) -> int:
        """A seat's total if the game ended here, including points from a match's first game.

        Every screen takes its running total from this method, so that they all agree.
        """
        return self.public.score(seat).total + (self.carried[seat] if self.carried else 0)


class Swing(NamedTuple):
    """A side effect of a reveal: points won or lost on one line of a seat's score sheet.

    The points that the seat's own pick earned directly are in `Reveal.pick_points` instead.
    """

    seat: int
    line: str
    points: int
    # The other seats whose picks caused the change. It is empty if the seat's own pick did.
    by: tuple[int, ...] = ()


class Reveal(NamedTuple):
    """One turn's picks, shown together, with the public state before and after them.

    The change in a seat's total (`gain`) is its `pick_points` plus the points of its `swings`.
    """

    before: PublicView
    after: PublicView
    moves: Picks
    took_back: tuple[int, ...] = ()

    def gain(self, seat: int) -> int:
        return self.after.score(seat).total - self.before.score(seat).total

    def pick_points(self, seat: int) -> int:
        """The points that a seat's pick earned directly, as if no other seat had moved."""
        before, alone = self._points(seat), self._points(seat, seat)
        return sum(alone[line] - before[line] for line in self._filled(seat) & before.keys())

    def swings(self, seat: int) -> Iterator[Swing]:
        """Yield the changes to a seat's score that `pick_points` does not account for."""
        before, alone = self._points(seat), self._points(seat, seat)
        filled = self._filled(seat)
        for line, final in self.after.score(seat).points.items():
            if line not in filled:
                # A line that ends where it began is not reported, as when a King catches up with a
                # rival and is passed again in the same reveal.
                if final == before[line]:
                    continue
                if own := alone[line] - before[line]:
                    yield Swing(seat, line, own)
            if theirs := final - alone[line]:
                seats = range(len(self.moves))
                by = (each for each in seats if self._points(seat, seat, each)[line] != alone[line])
                yield Swing(seat, line, theirs, tuple(by))

    def _filled(self, seat: int) -> set[str]:
        """The lines of the score sheet whose changes are credited directly to this seat's pick."""
        areas = {area_of(place) for place in filled_by(self.moves[seat])}
        lines = {PENS_BY_ID[area].line for area in areas if area in PENS_BY_ID}
        if NEST in areas:
            lines.add(MOUNTAIN_LINE)
        return {*lines, RIVER, TREX_LINE, MARINA_LINE}

    def _points(self, seat: int, *movers: int) -> dict[str, int]:
        """A seat's points by line of the score sheet, if only the seats in `movers` had moved."""
        pairs = enumerate(zip(self.before.zoos, self.after.zoos, strict=True))
        return score([zoos[each in movers] for each, zoos in pairs], seat).points


def filled_by(move: Move | None) -> tuple[str, ...]:
    """The places that a move fills: the piece's own, and then the egg's if one hatches."""
    return (move.to, *(move.hatch[1:] if move.hatch else ())) if move else ()


def reveals(game: Game) -> list[Reveal]:
    """Each reveal that this game has had so far."""
    return [Reveal(each.public, each.reveal().public, each.picks) for each in game.mainline()]
