"""A score sheet: the zoos of a game played on the physical boards, entered to be scored."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.scoring import EXTRA_LINE, MARINA_LINE, MOUNTAIN_LINE, Result, Score, scores
from rules.sides import SEASONS
from rules.zoo import Zoo

# The user reads the points for these lines off a printed expansion board, one piece at a time.
BOARD_LINES = (MARINA_LINE, MOUNTAIN_LINE)
MAX_PIECE_POINTS = 99


class Column(NamedTuple):
    """One player's column of the score sheet: what they built in one game."""

    zoo: Zoo
    # `marina` has the points of each Plesiosaur, and `mountain` those of each occupied nest.
    marina: tuple[int, ...] = ()
    mountain: tuple[int, ...] = ()
    # `extra` is expansion points that the user added up by hand, without listing the pieces.
    extra: int = 0

    def pieces_on(self, line: str) -> tuple[int, ...]:
        """The points of each piece on one expansion board. `line` is `marina` or `mountain`."""
        return {MARINA_LINE: self.marina, MOUNTAIN_LINE: self.mountain}[line]

    def with_pieces_on(self, line: str, points: tuple[int, ...]) -> "Column":
        on = {
            MARINA_LINE: self._replace(marina=points),
            MOUNTAIN_LINE: self._replace(mountain=points),
        }
        return on[line]

    @property
    def pieces(self) -> int:
        """The number of pieces entered, in the zoo and on the expansion boards."""
        return len(self.zoo.dinosaurs()) + len(self.marina) + len(self.mountain)


class Sheet(NamedTuple):
    """The players' names and their columns, for one game or for Summer then Winter."""

    names: tuple[str, ...]
    # The columns are arranged by game, and then by seat.
    games: tuple[tuple[Column, ...], ...]
    # `lines` says which of `marina`, `mountain` and `extra` are counted, in that order.
    lines: tuple[str, ...] = ()

    @classmethod
    def blank(cls, names: Sequence[str], zoo: str, lines: Sequence[str] = ()) -> "Sheet":
        games = tuple((Column(Zoo.empty(side)),) * len(names) for side in SEASONS[zoo])
        return cls(tuple(names), games, tuple(lines))

    @property
    def zoo(self) -> str:
        """Which sides of the board were played: `summer`, `winter` or `both`."""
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
