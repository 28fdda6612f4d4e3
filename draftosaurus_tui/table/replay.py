"""A finished sitting, as the positions that it went through."""

from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from rules.game import Game
from rules.sitting import Sitting


class Position(NamedTuple):
    """A game with everyone's pick made and not yet revealed, or a game that is over."""

    game: Game
    # Each seat's points in this game so far.
    totals: tuple[int, ...]


def require_finished(sitting: Sitting) -> None:
    if not sitting.match.is_over:
        raise UserError("That game is not finished, and a replay would show everyone's hand.")


def positions(sitting: Sitting) -> list[Position]:
    require_finished(sitting)
    found = []
    for played in sitting.match.games:
        game = Game.start(played.public.setup, played.deal)
        for moves in played.revealed:
            for seat, move in enumerate(moves):
                game = game.play(seat, move) if move else game
            found.append(Position(game, game.result().totals))
            game = game.reveal()
        found.append(Position(game, game.result().totals))
    return found
