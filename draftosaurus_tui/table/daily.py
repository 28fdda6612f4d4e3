"""The deal of the day, which the date alone fixes."""

from collections.abc import Callable, MutableSequence
from datetime import date
from functools import partial
from random import Random
from typing import Any

from draftosaurus_tui.background import Background
from draftosaurus_tui.records.tries import SEAT, Tries, Try
from draftosaurus_tui.table.seating import named, now
from rules.bots import decide
from rules.deal import Deal
from rules.game import Game
from rules.match import Match
from rules.setup import Setup
from rules.sides import Side
from rules.sitting import Help, Kind, Player, Sitting

# `easy` makes the same moves in every release. The stronger bots may improve.
RIVALS = ("easy", "easy", "easy")
PAR_BOT = "hard"


class _Steady(Random):
    """Python promises the same `random()` for a seed in every version, and no more than that."""

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self.choice(range(last + 1))
            x[last], x[other] = x[other], x[last]


def today() -> date:
    return now().date()


def daily_match(day: date) -> Match:
    rng = _Steady(_seed(day))
    setup = Setup(1 + len(RIVALS), rng.choice(tuple(Side)))
    return Match((Game.start(setup, Deal.draw(setup, rng)),))


def daily_sitting(day: date, name: str, *, first_try: bool) -> Sitting:
    players = named([Player(name, help=Help.NONE), *(Player("", bot) for bot in RIVALS)])
    kind = Kind.COUNTED if first_try else Kind.PRACTICE
    return Sitting(daily_match(day), players, _seed(day), now(), now(), kind=kind, daily=day)


def next_sitting(tries: Tries, name: str, warn: Callable[[str | None], None]) -> Sitting:
    """A new try, which is noted if it is the first."""
    if first_try := tries.next_try(name) is Try.FIRST:
        warn(tries.begin(name))
    return daily_sitting(tries.day, name, first_try=first_try)


def par(day: date) -> int:
    """What the best bot scores from the player's seat. It thinks for a second or two."""
    match, bots = daily_match(day), (PAR_BOT, *RIVALS)
    while not match.is_over:
        for seat in match.waiting:
            match = match.play(seat, decide(bots[seat], match.view(seat), _seed(day)))
        match = match.reveal()
    return match.result().totals[SEAT]


class Pars:
    """Each day's par, worked out once, in the background."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._known: dict[date, int] = {}

    def ask(self, day: date, then: Callable[[int], object]) -> None:
        if day in self._known:
            then(self._known[day])
        else:
            work = partial(par, day)
            self._background.ask(work, lambda found: then(self._known.setdefault(day, found)))


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
