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
    """What a person plays next at a deal."""

    FIRST = auto()
    UNDER_WAY = auto()
    PRACTICE = auto()
    # Practice too, at the deal of a day that has not come. It uses up that day's first try.
    EARLY = auto()


class Tries:
    """One day's deal, among History's games."""

    def __init__(self, home: Path, day: date, games: Sequence[StoredGame]) -> None:
        self._home, self.day = home, day
        self._deals = [game for game in games if game.daily]
        # Each person's finished first tries. The latest come first, so a second one that was
        # brought from another computer is passed over.
        self._finished: dict[str, dict[date, PlayedSeat]] = {}
        for game in self._deals:
            player = game.players[SEAT]
            if game.daily and game.final and game.counts and not player.bot:
                tries = self._finished.setdefault(folded(player.name), {})
                tries[game.daily] = PlayedSeat(game, game.final, SEAT, player)

    def people(self) -> list[str]:
        """Whoever might play, with the best of those who have finished first."""

        def standing(name: str) -> tuple[int, tuple[str, str]]:
            done = self.finished(name)
            return -done.total if done else 1, dictionary_order(name)

        names = [*self._regulars(), *self._begun(), *last_table_file(self._home).value.people]
        return sorted({folded(name): name for name in reversed(names)}.values(), key=standing)

    def likeliest(self) -> str | None:
        """Who is most likely to be playing next."""
        regulars, seated = self._regulars(), last_table_file(self._home).value.people
        waiting = (name for name in regulars if not self.finished(name))
        return next(iter([*waiting, *regulars, *seated]), None)

    def finished(self, name: str) -> PlayedSeat | None:
        return self._finished.get(folded(name), {}).get(self.day)

    def streak(self, name: str, *, with_this_day: bool = False) -> int:
        days = set(self._finished.get(folded(name), ()))
        if with_this_day:
            days.add(self.day)
        return streak(days, self.day)

    def under_way(self, name: str) -> StoredGame | None:
        """The first try, while it is unfinished and the seat is still this person's."""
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
        return [*dict.fromkeys(game.players[SEAT].name for game in self._deals)]

    def _firsts(self) -> list[StoredGame]:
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
    """The run of deals finished up to this day's, which breaks nothing while it is unplayed."""
    length = int(day in finished)
    while day > date.min and (day := day - timedelta(days=1)) in finished:
        length += 1
    return length
