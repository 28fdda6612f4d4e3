"""Running totals for each bot, which take the same memory however many games are played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, log, sqrt

from draftosaurus_tui.commands.simulate.playing import PlayedGame

_Z_95 = 1.96
# Decision times are counted in buckets that are each 2% wider than the last, so a percentile is at
# most 2% too high.
_TIME_STEP = 1.02
# This is added to every time, because a time of zero has no logarithm.
_SHORTEST = 1e-7


@dataclass
class BotTotals:
    """The totals for one kind of bot, over every seat that it holds.

    A shared win is divided among the winners. `time_steps` counts the decisions in each bucket of
    time.
    """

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

    def time_percentile(self, share: float) -> float:
        """A percentile of the decision times: the seconds within which this share were made."""
        wanted = share * self.decisions
        for step, count in sorted(self.time_steps.items()):
            wanted -= count
            if wanted <= 0:
                return _TIME_STEP**step
        return 0.0


class Totals:
    """The number of games played so far, and the totals of each kind of bot, by its id."""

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
        """Wilson's 95% interval for the win rate of one of this bot's seats.

        The seats in one game are not independent, so each trial is a whole game, which succeeds if
        any of the bot's seats wins. The interval is then divided by the number of seats.
        """
        bot, games = self.bots[name], self.games
        if len(self.bots) == 1:
            return 1 / bot.seats, 1 / bot.seats
        wins, squared = float(bot.wins), _Z_95**2
        centre = (wins + squared / 2) / (games + squared)
        reach = _Z_95 * sqrt(wins * (games - wins) / games + squared / 4) / (games + squared)
        return max(centre - reach, 0.0) / bot.seats, min(centre + reach, 1.0) / bot.seats
