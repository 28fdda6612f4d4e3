"""Questions that a player must agree to before an action. `words.questions` has the wording."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Matter(Enum):
    """What a question is about."""

    # The answer to this question is the level of the bot that will take the seat.
    GIVING_A_SEAT = auto()
    UNDO_MAKES_PRACTICE = auto()
    # Undoing would give up the player's first try at the deal of the day.
    UNDO_FORFEITS_TRY = auto()
    GAME_OPEN_ELSEWHERE = auto()
    PAD_OPEN_ELSEWHERE = auto()
    # A replay or review would show the hands of an unfinished game that has the same deal.
    DEAL_STILL_IN_PLAY = auto()


class Question(NamedTuple):
    matter: Matter
    # The people whom the question names: the one giving up a seat, or those still playing the deal.
    names: Sequence[str] = ()
