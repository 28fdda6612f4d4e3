"""Who has done what: the hall of fame and each player's page, worked out from History."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from draftosaurus_tui.records.unnamed import is_unnamed
from draftosaurus_tui.storage.games import Boards, FinalScores, StoredGame
from rules.bots import BOTS
from rules.formats.names import dictionary_order, folded
from rules.sitting import Player


class PlayedSeat(NamedTuple):
    """One seat in one game that counts."""

    game: StoredGame
    final: FinalScores
    seat: int
    player: Player

    @property
    def total(self) -> int:
        return self.final.totals[self.seat]

    @property
    def rank(self) -> int:
        return self.final.ranks[self.seat]

    @property
    def won(self) -> bool:
        """Whether the seat came first, alone or in a tie. A lone zoo on a score pad never wins."""
        return self.final.ranks[self.seat] == 1 and len(self.game.players) > 1


class Rivalry(NamedTuple):
    """In how many games a player finished ahead of a rival, level, and behind."""

    rival: Player
    ahead: int
    level: int
    behind: int


@dataclass
class Career:
    """The counted games of one person or one level of bot, latest first, and their statistics."""

    appearances: list[PlayedSeat]

    @property
    def player(self) -> Player:
        return self.appearances[0].player

    @property
    def games(self) -> int:
        return len(self.appearances)

    @cached_property
    def wins(self) -> int:
        return sum(each.won for each in self.appearances)

    @cached_property
    def helped(self) -> int:
        """The number of games in which the player had help, such as hints or the coach."""
        return sum(each.player.was_helped for each in self.appearances)

    @cached_property
    def best(self) -> int:
        return max(each.total for each in self.appearances)

    @cached_property
    def mean(self) -> float:
        return sum(each.total for each in self.appearances) / self.games

    def files_needing_replay(self, *, lines: bool = True) -> list[str]:
        """The files of old records that must be replayed to complete this career's figures.

        Those records lack the points by line of the score sheet. With `lines` false, only the
        records in which a replay might break a tie that affects the player's rank are listed.
        """
        old = (each for each in self.appearances if not each.final.points)
        tied = (each for each in old if lines or (each.rank > 1 and each.final.has_unbroken_tie))
        return [*dict.fromkeys(each.game.file for each in tied)]

    def by_boards(self) -> dict[Boards, "Career"]:
        """Split the career by the boards played on, since scores compare only on equal boards."""
        found: dict[Boards, list[PlayedSeat]] = {}
        for each in self.appearances:
            found.setdefault(each.game.boards, []).append(each)
        return {boards: Career(seats) for boards, seats in found.items()}

    def by_line(self) -> dict[str, float]:
        """The mean points on each line of the score sheet, over the games that record them."""
        known = [each.final.points[each.seat] for each in self.appearances if each.final.points]
        lines = known[0] if known else ()
        return {line: sum(points.get(line, 0) for points in known) / len(known) for line in lines}

    def rivalries(self) -> list[Rivalry]:
        """The player's record against each rival: people, most often met first, and then bots.

        When a game had two bots of the same level, only the better-placed one is compared with.
        """
        me = who(self.player)
        rivals: dict[Player, Player] = {}
        tally: Counter[tuple[Player, str]] = Counter()
        for mine in self.appearances:
            ranks: dict[Player, int] = {}
            for theirs, rank in zip(mine.game.players, mine.final.ranks, strict=True):
                if _has_career(theirs) and (rival := who(theirs)) != me:
                    rivals.setdefault(rival, theirs)
                    ranks[rival] = min(rank, ranks.get(rival, rank))
            own = mine.rank
            for rival, rank in ranks.items():
                tally[rival, "won" if own < rank else "lost" if own > rank else "tied"] += 1
        found = [
            Rivalry(rivals[r], tally[r, "won"], tally[r, "tied"], tally[r, "lost"]) for r in rivals
        ]
        return sorted(
            found,
            key=lambda each: (
                _level(each.rival),
                -sum(each[1:]),
                dictionary_order(each.rival.name),
            ),
        )


class Placed(NamedTuple):
    """A row of the hall of fame. People who are level share a rank, and a bot has no rank."""

    rank: int | None
    career: Career


@cache
def who(player: Player) -> Player:
    """A key that identifies whose career a player belongs to.

    It is the same for a name in any letter case, and for every bot of one level.
    """
    return Player("", player.bot) if player.bot else Player(folded(player.name))


def appearances(games: Iterable[StoredGame], whose: Player | None = None) -> Iterator[PlayedSeat]:
    """Yield each seat that counts towards a career, in the games that count.

    `whose` is a key from `who`, and limits the result to that player's seats.
    """
    for game in games:
        if game.final and game.counts:
            for seat, player in enumerate(game.players):
                if _has_career(player) and (not whose or who(player) == whose):
                    yield PlayedSeat(game, game.final, seat, player)


def hall_of_fame(games: Iterable[StoredGame], boards: Boards | None = None) -> list[Placed]:
    """The rows of the hall of fame: the people, ranked by wins, and then the bots.

    If `boards` is given, only games on those boards are included, and the mean score breaks ties.
    """
    seats: dict[Player, list[PlayedSeat]] = {}
    for each in appearances(game for game in games if boards in (None, game.boards)):
        seats.setdefault(who(each.player), []).append(each)
    careers = sorted(map(Career, seats.values()), key=lambda c: dictionary_order(c.player.name))
    people = [career for career in careers if not career.player.bot]
    # A mean is rounded as it is on the screen, so that players who look level share a rank.
    merits = [(career.wins, round(career.mean, 1) if boards else 0) for career in people]
    ranks = [1 + sum(other > merit for other in merits) for merit in merits]
    ranked = sorted(map(Placed, ranks, people), key=lambda each: each.rank or 0)
    bots = sorted((c for c in careers if c.player.bot), key=lambda c: -_level(c.player))
    return [*ranked, *(Placed(None, career) for career in bots)]


def career_of(player: Player, games: Iterable[StoredGame]) -> Career:
    return Career([*appearances(games, who(player))])


def _has_career(player: Player) -> bool:
    """Whether a seat counts towards anyone's career.

    A seat that was given to a bot is half a person's and half a bot's, and counts for neither. A
    seat with a default name, such as "Player 1", does not count either.
    """
    return not (player.stand_in or is_unnamed(player.name))


def _level(player: Player) -> int:
    """A sort key that is 0 for a person, and rises with the strength of a bot."""
    return [None, *BOTS].index(player.bot)
