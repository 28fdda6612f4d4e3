"""A score sheet: the zoos of a game played with the box, copied from the table to be counted."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.scoring import EXTRA_LINE, MARINA_LINE, MOUNTAIN_LINE, Result, Score, scores
from rules.sides import SEASONS
from rules.zoo import Zoo

# The lines whose points are read off a printed board, a piece at a time.
BOARD_LINES = (MARINA_LINE, MOUNTAIN_LINE)
MAX_PIECE_POINTS = 99


class Column(NamedTuple):
    """What one player built in one game."""

    zoo: Zoo
    # The points of each Plesiosaur, and of each occupied nest.
    marina: tuple[int, ...] = ()
    mountain: tuple[int, ...] = ()
    # Points that were added up by hand.
    extra: int = 0

    def pieces_on(self, line: str) -> tuple[int, ...]:
        return {MARINA_LINE: self.marina, MOUNTAIN_LINE: self.mountain}[line]

    def with_pieces_on(self, line: str, points: tuple[int, ...]) -> "Column":
        on = {
            MARINA_LINE: self._replace(marina=points),
            MOUNTAIN_LINE: self._replace(mountain=points),
        }
        return on[line]

    @property
    def pieces(self) -> int:
        return len(self.zoo.dinosaurs()) + len(self.marina) + len(self.mountain)


class Sheet(NamedTuple):
    names: tuple[str, ...]
    # By game, and then by seat.
    games: tuple[tuple[Column, ...], ...]
    # Which of `marina`, `mountain` and `extra` are counted, in that order.
    lines: tuple[str, ...] = ()

    @classmethod
    def blank(cls, names: Sequence[str], zoo: str, lines: Sequence[str] = ()) -> "Sheet":
        games = tuple((Column(Zoo.empty(side)),) * len(names) for side in SEASONS[zoo])
        return cls(tuple(names), games, tuple(lines))

    @property
    def zoo(self) -> str:
        """`summer`, `winter` or `both`."""
        return "both" if len(self.games) > 1 else self.games[0][0].zoo.side.value

    @property
    def is_blank(self) -> bool:
        return not any(column.pieces for game in self.games for column in game)

    def zoos(self, game: int) -> tuple[Zoo, ...]:
        return tuple(column.zoo for column in self.games[game])

    def with_column(self, game: int, seat: int, column: Column) -> "Sheet":
        columns = (*self.games[game][:seat], column, *self.games[game][seat + 1 :])
        return self._replace(games=(*self.games[:game], columns, *self.games[game + 1 :]))

    def result(self) -> Result:
        return Result(
            tuple(
                tuple(map(self._with_lines, scores(self.zoos(game)), columns))
                for game, columns in enumerate(self.games)
            )
        )

    def _with_lines(self, score: Score, column: Column) -> Score:
        further = {
            line: column.extra if line == EXTRA_LINE else sum(column.pieces_on(line))
            for line in self.lines
        }
        return score._replace(points=score.points | further)
