"""A match: a single game, or Summer then Winter with the totals added."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.game import Game
from rules.marina import Marina
from rules.mountain import Mountain
from rules.moves import Move
from rules.scoring import Result, scores
from rules.setup import Setup
from rules.sides import SEASONS
from rules.view import SINGLE_GAME, Stakes, View


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """One or two `games`, dealt at the start and played in order.

    A match is immutable: `play`, `take_back` and `reveal` return a new match.
    """

    games: tuple[Game, ...]

    @property
    def index(self) -> int:
        """The index of the game being played, or of the last game once the match is over."""
        return 1 if len(self.games) > 1 and self.games[0].is_over else 0

    @property
    def game(self) -> Game:
        return self.games[self.index]

    @property
    def zoo(self) -> str:
        """Which sides of the board the match is played on: `summer`, `winter` or `both`."""
        sides = tuple(game.public.setup.side for game in self.games)
        return next(zoo for zoo, season in SEASONS.items() if season == sides)

    @property
    def is_over(self) -> bool:
        return self.games[-1].is_over

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to pick."""
        return self.game.waiting

    def view(self, seat: int) -> View:
        """The part of the current game that `seat` is allowed to know."""
        return self.game.view(seat, self.stakes(self.index))

    def stakes(self, index: int) -> Stakes:
        """The `Stakes` of the game at `index`: the match's other game, if it has one."""
        if len(self.games) == 1:
            return SINGLE_GAME
        first, second = (game.public for game in self.games)
        return Stakes(earlier=first.zoos) if index else Stakes(to_come=second.setup)

    def play(self, seat: int, move: Move) -> "Match":
        """Pick a move in secret, or raise `IllegalMove`."""
        return self._with(self.game.play(seat, move))

    def take_back(self, seat: int) -> "Match":
        """Undo a pick that has not been revealed."""
        return self._with(self.game.take_back(seat))

    def reveal(self) -> "Match":
        """Show every pick together and begin the next turn."""
        return self._with(self.game.reveal())

    def rewound(self, index: int, turn: int) -> "Match":
        """The match at the start of an earlier turn of one game, before anyone had picked."""
        game = [*self.games[index].mainline()][turn]
        later = (Game.start(each.public.setup, each.deal) for each in self.games[index + 1 :])
        return Match((*self.games[:index], replace(game, picks=(None,) * len(game.picks)), *later))

    def result(self) -> Result:
        """The scores of each game begun, as of the last reveal; final once the match is over."""
        return Result(tuple(scores(game.public.zoos) for game in self.games[: self.index + 1]))

    def _with(self, game: Game) -> "Match":
        index = self.index
        return Match((*self.games[:index], game, *self.games[index + 1 :]))


def setups(
    players: int, zoo: str, marina: Marina | None, mountain: Mountain | None, first_roller: int = 0
) -> Sequence[Setup]:
    """The set-up of each game of a match.

    The second game's first roller is the seat after the first game's last roller.
    """
    if not (isinstance(zoo, str) and zoo in SEASONS):
        raise ValueError(f"zoo is one of {', '.join(SEASONS)}, not {zoo!r}")
    found: list[Setup] = []
    for side in SEASONS[zoo]:
        roller = found[-1].roller(len(found[-1].schedule)) if found else first_roller
        found.append(Setup(players, side, marina, mountain, roller))
    return found
