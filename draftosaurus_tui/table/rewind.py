"""A match as it stood earlier."""

from rules.game import Game
from rules.match import Match


def rewound(match: Match, index: int, turn: int) -> Match:
    """The match at the start of this turn of this game, before anyone had picked."""
    fresh = [Game.start(game.public.setup, game.deal) for game in match.games[index:]]
    for moves in match.games[index].revealed[:turn]:
        for seat, move in enumerate(moves):
            fresh[0] = fresh[0].play(seat, move) if move else fresh[0]
        fresh[0] = fresh[0].reveal()
    return Match((*match.games[:index], *fresh))
