"""Renaming a person in all their games. If someone has the new name, the two are joined as one."""

from draftosaurus_tui.records.unnamed import is_unnamed
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.renames import Rename, Renames
from rules.formats.names import dictionary_order, folded


def people(history: History) -> list[str]:
    """The names of all the people in any game, in alphabetical order.

    Each is spelt as in the hall of fame, which follows the person's latest game that counts.
    """
    games = sorted(history.games, key=lambda game: (game.counts, game.played))
    players = (player for game in games for player in game.players)
    names = {
        folded(each.name): each.name
        for each in players
        if each.has_person and not is_unnamed(each.name)
    }
    return sorted(names.values(), key=dictionary_order)


def strangers(history: History, name: str) -> list[str]:
    """The people who have never played with this person, and so might be the same person."""
    met = {folded(player.name) for game in _games_of(history, name) for player in game.players}
    return [other for other in people(history) if folded(other) not in met]


def would_join(history: History, old: str, new: str) -> str | None:
    """The name of the other person with whom this rename would join `old`, or None."""
    others = (name for name in people(history) if folded(name) != folded(old))
    return next((name for name in others if folded(name) == folded(new)), None)


def have_met(history: History, old: str, new: str) -> bool:
    """Whether two different names appear in the same game, and so cannot be one person."""
    return folded(old) != folded(new) and any(_has(game, new) for game in _games_of(history, old))


def rename(history: History, old: str, new: str) -> str | None:
    """Rename a person in all their games. Returns an error message, or None."""
    # The games and the renames are both read afresh, since another window may have added to them.
    games = _games_of(History(history.home), old)
    problem = Renames(history.home).add(old, new, (game.id for game in games))
    history.list_games()
    return problem


def undo(history: History, done: Rename) -> str | None:
    """Give a rename's games their old name again. Returns an error message, or None."""
    problem = Renames(history.home).undo(done)
    history.list_games()
    return problem


def _games_of(history: History, name: str) -> list[StoredGame]:
    return [game for game in history.games if _has(game, name)]


def _has(game: StoredGame, name: str) -> bool:
    return any(folded(player.name) == folded(name) for player in game.players)
