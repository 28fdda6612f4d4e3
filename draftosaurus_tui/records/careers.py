"""Who has done what: the hall of fame and each player's page, worked out from History."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from draftosaurus_tui.storage.games import Boards, FinalScores, StoredGame
from rules.bots import BOTS
from rules.formats.names import folded
from rules.sitting import Player


class Appearance(NamedTuple):
    """One seat in one game that counts."""

    game: StoredGame
    final: FinalScores
    seat: int

    @property
    def player(self) -> Player:
        return self.game.players[self.seat]

    @property
    def total(self) -> int:
        return self.final.totals[self.seat]

    @property
    def rank(self) -> int:
        return self.final.ranks[self.seat]

    @property
    def won(self) -> bool:
        """A shared win counts for each. A zoo that was counted alone has beaten nobody."""
        return self.rank == 1 and len(self.game.players) > 1


class Rivalry(NamedTuple):
    """In how many games a player finished ahead of a rival, level, and behind."""

    rival: Player
    ahead: int
    level: int
    behind: int


class Career(NamedTuple):
    """One person's or one level of bot's games on like boards, the latest first."""

    appearances: list[Appearance]

    @property
    def player(self) -> Player:
        return self.appearances[0].player

    @property
    def games(self) -> int:
        return len(self.appearances)

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.appearances)

    @property
    def best(self) -> int:
        return max(each.total for each in self.appearances)

    @property
    def mean(self) -> float:
        return sum(each.total for each in self.appearances) / self.games

    def unsettled(self) -> list[str]:
        """The records that need a replay before `by_line` and `rivalries` are complete."""
        return list({each.game.file: 0 for each in self.appearances if not each.final.points})

    def by_line(self) -> dict[str, float]:
        known = [each.final.points[each.seat] for each in self.appearances if each.final.points]
        lines = known[0] if known else ()
        return {line: sum(points.get(line, 0) for points in known) / len(known) for line in lines}

    def rivalries(self) -> list[Rivalry]:
        """People, the most met first, and then the bots. Of two bots alike, the better counts."""
        me = who(self.player)
        rivals: dict[Player, Player] = {}
        tally: Counter[tuple[Player, int]] = Counter()
        for mine in self.appearances:
            ranks: dict[Player, int] = {}
            for theirs in appearances([mine.game]):
                if (rival := who(theirs.player)) != me:
                    rivals.setdefault(rival, theirs.player)
                    ranks[rival] = min(theirs.rank, ranks.get(rival, theirs.rank))
            for rival, rank in ranks.items():
                tally[rival, (rank > mine.rank) - (rank < mine.rank)] += 1
        found = [Rivalry(rivals[r], tally[r, 1], tally[r, 0], tally[r, -1]) for r in rivals]
        return sorted(found, key=lambda each: (_level(each.rival), -sum(each[1:])))


@cache
def who(player: Player) -> Player:
    """The same for a name in any letter case, and for every bot of a level."""
    return Player("", player.bot) if player.bot else Player(folded(player.name))


def appearances(games: Iterable[StoredGame]) -> Iterator[Appearance]:
    """A seat that was given away is half a person's and half a bot's, and counts for neither."""
    for game in games:
        if game.final and game.counts:
            for seat, player in enumerate(game.players):
                if not player.stand_in:
                    yield Appearance(game, game.final, seat)


def boards_played(games: Iterable[StoredGame]) -> dict[Boards, list[StoredGame]]:
    """The games that count, by their boards, in the order that these come up."""
    found: dict[Boards, list[StoredGame]] = {}
    for game in games:
        if game.counts:
            found.setdefault(game.boards, []).append(game)
    return found


def hall_of_fame(games: Iterable[StoredGame]) -> list[Career]:
    """Everyone in these games, most wins first."""
    seats: dict[Player, list[Appearance]] = {}
    for each in appearances(games):
        seats.setdefault(who(each.player), []).append(each)
    careers = map(Career, seats.values())
    return sorted(careers, key=lambda career: (-career.wins, -career.mean, who(career.player).name))


def careers_of(player: Player, games: Iterable[StoredGame]) -> dict[Boards, Career]:
    me = who(player)
    found: dict[Boards, Career] = {}
    for each in appearances(games):
        if who(each.player) == me:
            found.setdefault(each.game.boards, Career([])).appearances.append(each)
    return found


def _level(player: Player) -> int:
    return [None, *BOTS].index(player.bot)
