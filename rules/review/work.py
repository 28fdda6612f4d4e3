"""A review as small jobs, which can be pickled and run anywhere, in any order."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from rules.deal import Hand
from rules.game import Game
from rules.match import Match
from rules.moves import Move
from rules.review.verdicts import Decision, Judged, judged
from rules.view import PublicView


class Luck(NamedTuple):
    """What one turn's roll and deal were worth to each seat, in points of lead."""

    game: int
    turn: int
    roll: tuple[float, ...]
    # `deal` is all zeros, except on the first turn of a round.
    deal: tuple[float, ...]


Finding = Judged | Luck
Job = Callable[[], Finding]


def jobs(match: Match, seed: int) -> list[Job]:
    """The jobs that review a finished match, in the order of play.

    There is one job for each move, and one for each turn's luck.
    """
    found: list[Job] = []
    for index, game in _turns(match):
        if game.public.die:
            found.append(partial(luck_of, index, game.public, game.hands, seed))
        found += (partial(judged, *each) for each in _decisions(match, index, game, seed))
    return found


def decisions(match: Match, seed: int) -> list[tuple[Decision, Move]]:
    """Every seat's turns, each with the move that was played, in the order of play."""
    return [each for index, game in _turns(match) for each in _decisions(match, index, game, seed)]


def _turns(match: Match) -> list[tuple[int, Game]]:
    if not match.is_over:
        raise ValueError("a review would show the hands of a game that is not finished")
    return [(index, game) for index, played in enumerate(match.games) for game in played.mainline()]


def _decisions(match: Match, index: int, game: Game, seed: int) -> list[tuple[Decision, Move]]:
    stakes = match.stakes(index)
    picks = ((seat, move) for seat, move in enumerate(game.picks) if move)
    return [(Decision(index, game.view(seat, stakes), seed), move) for seat, move in picks]


def luck_of(game: int, public: PublicView, hands: tuple[Hand, ...], seed: int) -> Luck:
    """Measure the luck of one turn. `game` is the index of the game in the match."""
    # The judge is imported here so that only the process that does the work waits for NumPy.
    from rules.bots.judge.luck import of_the_deal, of_the_roll

    turn, deal = public.turn, [0.0] * len(hands)
    if not public.setup.schedule[turn].turn_in_round:
        deal = of_the_deal(public, hands, Random(f"luck {seed} {game} {turn}")).tolist()
    return Luck(game, turn, tuple(of_the_roll(public, hands).tolist()), tuple(deal))
