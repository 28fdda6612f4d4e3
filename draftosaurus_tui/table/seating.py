"""Starting a new game, and checking and changing its list of players."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from rules.formats.names import check_distinct, clean_name, spare_name
from rules.marina import Marina
from rules.mountain import Mountain
from rules.new import new_match
from rules.sitting import Player, Sitting


def now() -> datetime:
    """The current time, in the local time zone."""
    return datetime.now().astimezone()


def named(seats: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players with the people's names cleaned and checked, and the bots named.

    Raises `BadName` for a name that is unacceptable or is used twice. A bot's name here is only
    what the saved record calls it. `player_names` gives the name to show, in the reader's language.
    """
    players = [seat if seat.bot else seat._replace(name=clean_name(seat.name)) for seat in seats]
    taken = [player.name for player in players if not player.bot]
    check_distinct(taken)
    for index, player in enumerate(players):
        if bot := player.bot:
            taken.append(spare_name(f"{bot.capitalize()} bot", taken))
            players[index] = player._replace(name=taken[-1])
    return tuple(players)


def with_player(players: Sequence[Player], seat: int, **changes: Any) -> tuple[Player, ...]:
    """Return the players with the given fields of one seat's `Player` changed."""
    return (*players[:seat], players[seat]._replace(**changes), *players[seat + 1 :])


def renamed(players: Sequence[Player], seat: int, typed: str) -> tuple[Player, ...]:
    """Return the players with one person's name changed. Raises `BadName` if it is unacceptable."""
    if not players[seat].has_person:
        raise ValueError(f"seat {seat} is a bot's")
    changed = with_player(players, seat, name=clean_name(typed))
    check_distinct(player.name for player in changed)
    return changed


def sit_down(
    players: Sequence[Player],
    zoo: str = "summer",
    marina: Marina | None = None,
    mountain: Mountain | None = None,
    *,
    open_hands: bool = False,
    seed: int | None = None,
    first_roller: int = 0,
) -> Sitting:
    """Deal a new match for these players. A `seed` fixes both the deal and the bots' choices."""
    match = new_match(
        len(players),
        zoo=zoo,
        marina=marina,
        aerial_show=mountain,
        seed=seed,
        first_roller=first_roller,
    )
    bot_seed = secrets.randbits(48) if seed is None else seed
    begun = now()
    return Sitting(
        match, tuple(players), bot_seed, begun, begun, first_roller, open_hands=open_hands
    )


def rematch(sitting: Sitting) -> Sitting:
    """Start a new match with the same players and boards, and a fresh deal.

    The first roll moves one seat further on, and any seat given to a bot goes back to its person.
    """
    setup, zoo = sitting.match.game.public.setup, sitting.match.zoo
    players = [
        Player(each.name, None if each.stand_in else each.bot, help=each.help, plain=each.plain)
        for each in sitting.players
    ]
    first = sitting.match.games[0].public.setup.roller(1)
    return sit_down(
        players,
        zoo,
        setup.marina,
        setup.mountain,
        open_hands=sitting.open_hands,
        first_roller=first,
    )


def has_secrets(players: Sequence[Player], *, open_hands: bool) -> bool:
    """Whether hands must be hidden: they are not open, and at least two people are playing."""
    return not open_hands and sum(not player.bot for player in players) > 1
