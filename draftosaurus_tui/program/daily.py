"""The deal of the day: a game that is the same for everyone, since the date alone fixes it.

A deal's "par" is the mean score that the strongest bot gets from the player's seat.
"""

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

# The rivals are `easy` bots because those make the same moves in every release, whereas the
# stronger bots may improve.
RIVALS = ("easy", "easy", "easy")
PAR_BOT, PAR_GAMES = "hard", 8


class _Steady(Random):
    """A random generator whose choices and shuffles are the same in every version of Python.

    Python promises that only for `random()`, so both methods are rebuilt on top of it.
    """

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
    """A new game of a day's deal for one person. It counts only if it is their first try."""
    players = named([Player(name, help=Help.NONE), *(Player("", bot) for bot in RIVALS)])
    kind = Kind.COUNTED if first_try else Kind.PRACTICE
    return Sitting(daily_match(day), players, _seed(day), now(), now(), kind=kind, daily=day)


def next_sitting(tries: Tries, name: str, warn: Callable[[str | None], None]) -> Sitting:
    """Start a person's next try at a day's deal, and record that they have seen the deal.

    Someone who has seen a deal, even before its day, has used up their first try and gets a
    practice game. `warn` is given the error message if the try cannot be recorded.
    """
    kind = tries.next_try(name)
    if kind in (Try.FIRST, Try.EARLY):
        warn(tries.begin(name))
    return daily_sitting(tries.day, name, first_try=kind is Try.FIRST)


def par_game(day: date, number: int) -> int:
    """Play one of the games that make up a day's par, and return the strongest bot's score.

    That bot plays the person's seat, and `number` says which game this is. It takes about a second.
    """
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
    """Works out each day's par in the background, as the mean score of several bot games.

    Each game's score is saved as soon as it is known, so no game has to be played twice.
    """

    def __init__(self, home: Path, background: Background) -> None:
        self._home, self._background = home, background
        self._files: dict[date, Store[tuple[int, ...]]] = {}
        self._waiting: dict[date, list[Callable[[int], object]]] = {}

    def ask(self, day: date, then: Callable[[int], object] = lambda _par: None) -> None:
        """Call `then` with a day's par: at once if it is known, or else when it is worked out."""
        if day in self._waiting:
            self._waiting[day].append(then)
            return
        self._waiting[day] = [then]
        if day not in self._files:
            self._files[day] = par_file(self._home, day)
        self._go_on(day)

    def _go_on(self, day: date) -> None:
        """Start the day's next par game or, if all are played, give the par to those waiting.

        The games are queued one at a time, so that a hint or a review never waits behind them all.
        """
        scores = self._files[day].value
        if len(scores) < PAR_GAMES:
            self._background.ask(partial(par_game, day, len(scores)), partial(self._played, day))
            return
        for then in self._waiting.pop(day):
            then(round(fmean(scores)))

    def _played(self, day: date, score: int) -> None:
        file = self._files[day]
        # A failure to save is ignored, since the game is simply played again in a later run.
        file.remember((*file.value, score))
        self._go_on(day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
