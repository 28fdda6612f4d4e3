"""Who has tried the deals of the day, and their streaks."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from pathlib import Path

from draftosaurus_tui.records.careers import PlayedSeat
from draftosaurus_tui.storage.daily import NotedTry, note_try, noted_tries
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.renames import Renames
from rules.formats.names import dictionary_order, folded
from rules.sitting import Kind

# The person's seat at a deal of the day.
SEAT = 0


class Try(Enum):
    """The kind of try that a person would play next at a deal of the day."""

    # The person has not seen the deal. Only this try counts.
    FIRST = auto()
    # The person has an unfinished first try to resume.
    UNDER_WAY = auto()
    PRACTICE = auto()
    # A practice try at the deal of a future day. It uses up that day's first try.
    EARLY = auto()


class Tries:
    """Everyone's tries at one day's deal, and their streaks, worked out from History's games."""

    def __init__(self, home: Path, day: date, games: Sequence[StoredGame]) -> None:
        self._home, self.day = home, day
        self._deals = [game for game in games if game.daily]
        # Each person's finished first tries, by day. History lists the latest games first, so the
        # earliest try at a day overwrites any second one that was brought from another computer.
        self._finished: dict[str, dict[date, PlayedSeat]] = {}
        for game in self._deals:
            player = game.players[SEAT]
            if game.daily and game.final and game.counts and not player.bot:
                tries = self._finished.setdefault(folded(player.name), {})
                tries[game.daily] = PlayedSeat(game, game.final, SEAT, player)

    def people(self) -> list[str]:
        """The names to offer as players of this deal.

        Those who have finished it come first, by score, and the rest follow in alphabetical order.
        """

        def standing(name: str) -> tuple[int, tuple[str, str]]:
            done = self.finished(name)
            return -done.total if done else 1, dictionary_order(name)

        names = [*self._regulars(), *self._begun(), *last_table_file(self._home).value.people]
        return sorted({folded(name): name for name in reversed(names)}.values(), key=standing)

    def likeliest(self) -> str | None:
        """The name of the person most likely to play this deal next, or None if nobody is known."""
        regulars, seated = self._regulars(), last_table_file(self._home).value.people
        waiting = (name for name in regulars if not self.finished(name))
        return next(iter([*waiting, *regulars, *seated]), None)

    def finished(self, name: str) -> PlayedSeat | None:
        """This person's finished first try at the deal, or None."""
        return self._finished.get(folded(name), {}).get(self.day)

    def streak(self, name: str, *, with_this_day: bool = False) -> int:
        """How many days in a row, up to this one, the person has finished a first try.

        `with_this_day` counts this day as finished even if History does not list the game yet.
        """
        days = set(self._finished.get(folded(name), ()))
        if with_this_day:
            days.add(self.day)
        return streak(days, self.day)

    def under_way(self, name: str) -> StoredGame | None:
        """This person's first try, if it is unfinished and the seat has not gone to a bot."""
        mine = [game for game in self._firsts() if folded(game.players[SEAT].name) == folded(name)]
        if not mine or any(game.final or game.players[SEAT].bot for game in mine):
            return None
        return mine[0]

    def next_try(self, name: str) -> Try:
        if self.under_way(name):
            return Try.UNDER_WAY
        if self.day > date.today():
            return Try.EARLY
        return Try.PRACTICE if folded(name) in map(folded, self._begun()) else Try.FIRST

    def begin(self, name: str) -> str | None:
        """Note that this person has seen the deal. Returns an error message, or None."""
        return note_try(
            self._home, self.day, NotedTry(name=name, renames=Renames(self._home).count)
        )

    def _regulars(self) -> list[str]:
        """The names of those who have played any deal of the day, in History's order."""
        return [*dict.fromkeys(game.players[SEAT].name for game in self._deals)]

    def _firsts(self) -> list[StoredGame]:
        """The games that are first tries at this day's deal, finished or not."""
        return [
            game for game in self._deals if game.daily == self.day and game.kind is Kind.COUNTED
        ]

    def _begun(self) -> list[str]:
        """Everyone who has seen this deal, by their records or else by the list of tries."""
        recorded = [game.players[SEAT].name for game in self._deals if game.daily == self.day]
        # A name with no record is of a game that was deleted, or of a player who was renamed.
        known, renames = {*map(folded, recorded)}, Renames(self._home)
        others = (
            each for each in noted_tries(self._home, self.day) if folded(each.name) not in known
        )
        return [*(renames.since(each.renames, [each.name])[0] for each in others), *recorded]


def streak(finished: Collection[date], day: date) -> int:
    """The number of consecutive days in `finished`, counting back from `day`.

    If `day` itself is not finished, that does not break the streak, which then ends the day before.
    """
    length = int(day in finished)
    while day > date.min and (day := day - timedelta(days=1)) in finished:
        length += 1
    return length
