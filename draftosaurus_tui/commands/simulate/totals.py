"""Running totals for each bot, which take the same room however many games are played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, log, sqrt

from draftosaurus_tui.commands.simulate.playing import PlayedGame

_Z_95 = 1.96
# Times are counted in steps of 2%, so a percentile is that much too high at worst.
_TIME_STEP = 1.02
_SHORTEST = 1e-7


@dataclass
class BotTotals:
    """Every seat that one kind of bot holds, taken together."""

    seats: int
    wins: Fraction = Fraction(0)
    points: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0
    time_steps: Counter[int] = field(default_factory=Counter)

    def add_times(self, seconds: Sequence[float]) -> None:
        self.seconds += sum(seconds)
        self.time_steps.update([ceil(log(each + _SHORTEST, _TIME_STEP)) for each in seconds])

    @property
    def decisions(self) -> int:
        return self.time_steps.total()

    def time_within(self, share: float) -> float:
        """The time that this share of the decisions took at most."""
        wanted = share * self.decisions
        for step, count in sorted(self.time_steps.items()):
            wanted -= count
            if wanted <= 0:
                return _TIME_STEP**step
        return 0.0


class Totals:
    def __init__(self, players: Sequence[str]) -> None:
        self.games = 0
        self.bots = {name: BotTotals(seats) for name, seats in Counter(players).items()}

    def add(self, played: PlayedGame) -> None:
        self.games += 1
        winners = played.result.winners
        for seat, name in enumerate(played.players):
            bot = self.bots[name]
            if seat in winners:
                bot.wins += Fraction(1, len(winners))
            for scores in played.result.scores:
                bot.points.update(scores[seat].points)
            bot.add_times(played.seconds[seat])

    def win_interval(self, name: str) -> tuple[float, float]:
        """Wilson's 95% interval for one seat's win rate.

        The seats of one game are not independent, so the trials are games, won by any of them.
        """
        bot, games = self.bots[name], self.games
        if len(self.bots) == 1:
            return 1 / bot.seats, 1 / bot.seats
        wins, squared = float(bot.wins), _Z_95**2
        centre = (wins + squared / 2) / (games + squared)
        reach = _Z_95 * sqrt(wins * (games - wins) / games + squared / 4) / (games + squared)
        return max(centre - reach, 0.0) / bot.seats, min(centre + reach, 1.0) / bot.seats
