"""Dealing a new match from a seed and the names of its boards."""

from random import Random

from rules.deal import Deal
from rules.game import Game
from rules.marina import Marina
from rules.match import Match, setups
from rules.mountain import Mountain


def new_match(
    players: int,
    *,
    zoo: str = "summer",
    marina: Marina | str | None = None,
    aerial_show: Mountain | str | None = None,
    seed: int | None = None,
    first_roller: int = 0,
) -> Match:
    """Deal a match. `zoo` is `summer`, `winter` or `both`; the same seed gives the same deal.

    `marina` is `straight` or `fork`, and `aerial_show` is `ridge` or `crater`.
    `first_roller` is the seat that rolls first, and changes neither the deal nor the rolls.
    """
    if isinstance(marina, str) or isinstance(aerial_show, str):
        # This import is put off because pydantic would slow the app's start-up.
        from rules.formats.boards import shipped_marina, shipped_mountain

        marina = shipped_marina(marina) if isinstance(marina, str) else marina
        aerial_show = shipped_mountain(aerial_show) if isinstance(aerial_show, str) else aerial_show
    # The seed is turned into text below. The text of a generator or a function says nothing about
    # the numbers that it would give, so those are refused.
    if hasattr(seed, "random") or callable(seed):
        raise ValueError(f"seed is a whole number, not a {type(seed).__name__}")
    # The generator is seeded with text, because Random would take -1 and 1 for the same seed.
    rng = Random(None if seed is None else f"deal {seed}")
    games = setups(players, zoo, marina, aerial_show, first_roller)
    return Match(tuple(Game.start(setup, Deal.draw(setup, rng)) for setup in games))
