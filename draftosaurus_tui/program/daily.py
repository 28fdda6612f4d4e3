"""The deal of the day, which the date alone fixes."""

from collections.abc import Callable, MutableSequence
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from draftosaurus_tui.background import Background
from draftosaurus_tui.records.tries import SEAT, Tries, Try
from draftosaurus_tui.storage.daily import par_file
from draftosaurus_tui.storage.store import Store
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
PAR_BOT, PAR_GAMES = "hard", 8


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
    """A new try. Whoever has seen a deal, even before its day, has no first try at it left."""
    kind = tries.next_try(name)
    if kind in (Try.FIRST, Try.EARLY):
        warn(tries.begin(name))
    return daily_sitting(tries.day, name, first_try=kind is Try.FIRST)


def par_game(day: date, number: int) -> int:
    """What the best bot scores from the player's seat, in one of its games. It takes a second."""
    match, bots = daily_match(day), (PAR_BOT, *RIVALS)
    # Each game has a seed of its own for all four bots, since how the rivals settle their ties
    # decides what reaches the player, and moves the score by several points.
    seed = _seed(day) * 100 + number
    while not match.is_over:
        for seat in match.waiting:
            match = match.play(seat, decide(bots[seat], match.view(seat), seed))
        match = match.reveal()
    return match.result().totals[SEAT]


class Pars:
    """Each day's par: the mean of several games, each kept on disk as soon as it is played."""

    def __init__(self, home: Path, background: Background) -> None:
        self._home, self._background = home, background
        self._files: dict[date, Store[tuple[int, ...]]] = {}
        self._waiting: dict[date, list[Callable[[int], object]]] = {}

    def ask(self, day: date, then: Callable[[int], object] = lambda _par: None) -> None:
        if day in self._waiting:
            self._waiting[day].append(then)
            return
        self._waiting[day] = [then]
        if day not in self._files:
            self._files[day] = par_file(self._home, day)
        self._go_on(day)

    def _go_on(self, day: date) -> None:
        """A game at a time, so that a hint or a review never waits behind all of them."""
        scores = self._files[day].value
        if len(scores) < PAR_GAMES:
            self._background.ask(partial(par_game, day, len(scores)), partial(self._played, day))
            return
        for then in self._waiting.pop(day):
            then(round(fmean(scores)))

    def _played(self, day: date, score: int) -> None:
        file = self._files[day]
        # If it cannot be saved, it is only worked out again another time.
        file.remember((*file.value, score))
        self._go_on(day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
