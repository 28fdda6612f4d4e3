"""What the people in a finished game did for the first time."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.records.careers import PlayedSeat, appearances, who
from draftosaurus_tui.records.tries import SEAT, Tries
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from rules.bots import BOTS
from rules.sitting import Kind, Sitting


class Honour(NamedTuple):
    """A personal best with the score that it beat, or a first win against a level of bot."""

    seat: int
    old_best: int | None = None
    beaten: str | None = None


class Feats(NamedTuple):
    honours: list[Honour]
    # The streak that a deal of the day made, or 0 if it did not count.
    streak: int


def feats(home: Path, sitting: Sitting) -> Feats:
    """It reads History, so ask it in the background."""
    games, player, streak = History(home).games, sitting.players[SEAT], 0
    if sitting.daily and sitting.kind is Kind.COUNTED and not player.bot:
        streak = Tries(home, sitting.daily, games).streak(player.name, with_this_day=True)
    return Feats(honours(sitting, games), streak)


def honours(sitting: Sitting, games: Sequence[StoredGame]) -> list[Honour]:
    """Only a game that is among these has any: a record sent by a friend is not this table's."""
    game = next((each for each in games if each.is_of(sitting)), None)
    if not game:
        return []
    earlier = list(appearances(each for each in games if each.played < game.played))
    found = []
    for now in appearances([game]):
        if now.player.bot or now.player.was_helped:
            continue
        me = who(now.player)
        mine = [each for each in earlier if who(each.player) == me]
        alike = [each.total for each in mine if each.game.boards == game.boards]
        if alike and now.total > max(alike):
            found.append(Honour(now.seat, old_best=max(alike)))
        if new := _beaten(now):
            new = new.difference(*map(_beaten, mine))
        found += [Honour(now.seat, beaten=bot) for bot in reversed([*BOTS]) if bot in new]
    return found


def _beaten(seat: PlayedSeat) -> set[str]:
    """A helped win leaves the first one still to be had."""
    if not seat.won or seat.player.was_helped:
        return set()
    return {bot for each in appearances([seat.game]) if (bot := each.player.bot) and not each.won}
