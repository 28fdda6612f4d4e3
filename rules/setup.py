"""A game's set-up, before anything is shuffled: the seats, boards, pieces and rounds."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.marina import Marina
from rules.mountain import Mountain
from rules.sides import Side
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, Species

MIN_PLAYERS = 2
MAX_PLAYERS = 5
EGGS_EACH = 2

# The bag holds this many of each base species, by the number of players. With the Marina, it holds
# the same number of Plesiosaurs.
_OF_EACH_SPECIES = {2: 8, 3: 6, 4: 8, 5: 10}


class Moment(NamedTuple):
    """A turn's position in the game: its round, and its turn in that round, both from 0."""

    round: int
    turn_in_round: int


@dataclass(frozen=True)
class Setup:
    """The options of one game, and the hand sizes, turns and pieces that follow from them."""

    players: int
    side: Side = Side.SUMMER
    marina: Marina | None = None
    mountain: Mountain | None = None
    first_roller: int = 0

    def __post_init__(self) -> None:
        if not (isinstance(self.players, int) and MIN_PLAYERS <= self.players <= MAX_PLAYERS):
            raise ValueError(
                f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {self.players!r}"
            )
        if not (isinstance(self.first_roller, int) and 0 <= self.first_roller < self.players):
            raise ValueError(f"there is no seat {self.first_roller!r} to roll first")
        for board, kind in ((self.marina, Marina), (self.mountain, Mountain)):
            if not (board is None or isinstance(board, kind)):
                raise ValueError(f"a {type(board).__name__} is not a {kind.__name__} board")

    @cached_property
    def discards(self) -> bool:
        """Whether each player also discards a piece every turn, as in a two-player game."""
        return self.players == 2

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        """The size of the hands dealt in each round."""
        if self.discards:
            return (8, 8, 6, 6) if self.marina else (6, 6, 6, 6)
        return (7, 7) if self.marina else (6, 6)

    @cached_property
    def round_lengths(self) -> tuple[int, ...]:
        """The number of turns in each round."""
        return tuple(size // 2 if self.discards else size for size in self.hand_sizes)

    @cached_property
    def schedule(self) -> tuple[Moment, ...]:
        """The `Moment` of every turn, in order. Its length is the number of turns in the game."""
        return tuple(
            Moment(round_, turn)
            for round_, length in enumerate(self.round_lengths)
            for turn in range(length)
        )

    def pieces(self) -> Counter[Species]:
        """The number of pieces of each species in the game, including those dealt as eggs."""
        each = _OF_EACH_SPECIES[self.players]
        pieces = Counter(dict.fromkeys(BASE_SPECIES, each))
        if self.marina:
            pieces[PLESIOSAUR] = each
        if self.mountain:
            pieces[PTERODACTYL] = EGGS_EACH * self.players
        return pieces

    def roller(self, turn: int) -> int:
        """The seat that rolls the die on this turn, with turns counted from 0."""
        return (self.first_roller + turn) % self.players

    def left_of(self, seat: int) -> int:
        """The seat on the left of `seat`, to which it passes its hand."""
        return (seat + 1) % self.players

    def right_of(self, seat: int) -> int:
        """The seat on the right of `seat`, from which it receives its next hand."""
        return (seat - 1) % self.players
