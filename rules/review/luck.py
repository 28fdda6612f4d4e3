"""What the deals and the die did for each seat."""

from random import Random
from typing import NamedTuple

from rules.deal import Hand
from rules.view import PublicView


class Fortune(NamedTuple):
    """One turn's luck, by seat, in points of lead over the others' mean."""

    game: int
    turn: int
    roll: tuple[float, ...]
    # Nothing, except on the first turn of a round.
    deal: tuple[float, ...]


def fortune(game: int, public: PublicView, hands: tuple[Hand, ...], seed: int) -> Fortune:
    # Imported here so that only the process that does the work waits for NumPy.
    from rules.bots.judge.fortune import of_the_deal, of_the_roll

    turn, deal = public.turn, [0.0] * len(hands)
    if not public.setup.schedule[turn].turn_in_round:
        deal = of_the_deal(public, hands, Random(f"luck {seed} {game} {turn}")).tolist()
    return Fortune(game, turn, tuple(of_the_roll(public, hands).tolist()), tuple(deal))
