"""A review as small jobs, which can be pickled and run anywhere, in any order."""

from collections.abc import Callable
from functools import partial

from rules.bots.forecast import Stakes
from rules.match import Match
from rules.review.luck import Fortune, fortune
from rules.review.verdicts import Decision, Judged, judged

Finding = Judged | Fortune
Job = Callable[[], Finding]


def jobs(match: Match, seed: int) -> list[Job]:
    """One for each move, and one for each turn's luck, in the order of play."""
    if not match.is_over:
        raise ValueError("a review would show the hands of a game that is not finished")
    found: list[Job] = []
    for index, played in enumerate(match.games):
        stakes = stakes_of(match, index)
        for game in played.mainline():
            if game.public.die:
                found.append(partial(fortune, index, game.public, game.hands, seed))
            for seat, move in enumerate(game.picks):
                if move:
                    decision = Decision(index, game.view(seat), stakes, seed)
                    found.append(partial(judged, decision, move))
    return found


def stakes_of(match: Match, index: int) -> Stakes:
    """What else counts towards winning while this game of the match is played."""
    if index:
        return Stakes(carried=match.games[0].result())
    return Stakes(to_come=match.games[1].public.setup if len(match.games) > 1 else None)
