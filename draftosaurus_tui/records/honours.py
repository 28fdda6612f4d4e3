"""Achievements to announce after a game: personal bests, first wins against bots, and streaks."""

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
    """One seat's achievement in a game. Exactly one of `old_best` and `beaten` is set.

    For a personal best, `old_best` is the score that was beaten. For a first win against a level of
    bot, `beaten` is that level.
    """

    seat: int
    old_best: int | None = None
    beaten: str | None = None


class Feats(NamedTuple):
    """All the achievements of one finished game."""

    honours: list[Honour]
    # For a first try at the deal of the day, the player's streak of days. Otherwise it is 0.
    streak: int


def feats(home: Path, sitting: Sitting) -> Feats:
    """Find the honours and the streak that a finished game has earned.

    This reads History, which is slow, so call it in the background.
    """
    games, player, streak = History(home).games, sitting.players[SEAT], 0
    if sitting.daily and sitting.kind is Kind.COUNTED and not player.bot:
        streak = Tries(home, sitting.daily, games).streak(player.name, with_this_day=True)
    return Feats(honours(sitting, games), streak)


def honours(sitting: Sitting, games: Sequence[StoredGame]) -> list[Honour]:
    """The honours that the people who played without help earned in a finished game.

    A game that is not among `games` earns none, since a record sent by a friend was not played by
    the people here.
    """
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
    """The levels of bot that a seat beat by winning its game.

    A win with help beats none, so that the honour for a first win can still be earned later.
    """
    if not seat.won or seat.player.was_helped:
        return set()
    return {bot for each in appearances([seat.game]) if (bot := each.player.bot) and not each.won}
