"""What the whole table is told about a game. Nothing here is a secret."""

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
    # The setting of that name. Ask `shows_scores`, which also knows when the turns are over.
    running_scores: bool = True

    @classmethod
    def of(
        cls, sitting: Sitting, game: int, public: PublicView, waiting: tuple[int, ...] = ()
    ) -> "Scene":
        """One moment of this game of the sitting's match."""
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
        """Whether points so far may be told. After the last turn they would spoil the count."""
        return self.running_scores and bool(self.public.die)

    def name(self, seat: int) -> str:
        return self.names[seat]

    def total(self, seat: int) -> int:
        """What this seat would end on if nothing changed. Every screen shows this one number."""
        return self.public.score(seat).total + (self.carried[seat] if self.carried else 0)


class Swing(NamedTuple):
    """Points that a seat won or lost at a reveal, besides those of the place that it filled."""

    seat: int
    line: str
    points: int
    # The other seats whose picks did it, if it was not this seat's own.
    by: tuple[int, ...] = ()


class Reveal(NamedTuple):
    """One turn's picks, shown together. A total moves by its pick's points and its swings."""

    before: PublicView
    after: PublicView
    moves: Picks
    took_back: tuple[int, ...] = ()

    def gain(self, seat: int) -> int:
        return self.after.score(seat).total - self.before.score(seat).total

    def pick_points(self, seat: int) -> int:
        before, alone = self._points(seat), self._points(seat, seat)
        return sum(alone[line] - before[line] for line in self._filled(seat) & before.keys())

    def swings(self, seat: int) -> Iterator[Swing]:
        before, alone = self._points(seat), self._points(seat, seat)
        filled = self._filled(seat)
        for line, final in self.after.score(seat).points.items():
            if line not in filled:
                # A King that catches up and is passed again at once is no news.
                if final == before[line]:
                    continue
                if own := alone[line] - before[line]:
                    yield Swing(seat, line, own)
            if theirs := final - alone[line]:
                seats = range(len(self.moves))
                by = (each for each in seats if self._points(seat, seat, each)[line] != alone[line])
                yield Swing(seat, line, theirs, tuple(by))

    def _filled(self, seat: int) -> set[str]:
        """The lines of the score sheet that are put down to this seat's pick."""
        areas = {area_of(place) for place in filled_by(self.moves[seat])}
        lines = {PENS_BY_ID[area].line for area in areas if area in PENS_BY_ID}
        if NEST in areas:
            lines.add(MOUNTAIN_LINE)
        return {*lines, RIVER, TREX_LINE, MARINA_LINE}

    def _points(self, seat: int, *movers: int) -> dict[str, int]:
        """What this seat would have had if only these seats had moved."""
        pairs = enumerate(zip(self.before.zoos, self.after.zoos, strict=True))
        return score([zoos[each in movers] for each, zoos in pairs], seat).points


def filled_by(move: Move | None) -> tuple[str, ...]:
    return (move.to, *(move.hatch[1:] if move.hatch else ())) if move else ()


def reveals(game: Game) -> list[Reveal]:
    """Each reveal that this game has had so far."""
    return [Reveal(each.public, each.reveal().public, each.picks) for each in game.mainline()]
