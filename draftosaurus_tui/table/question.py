"""What a player has to agree to before something is done. `words.questions` has the wording."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Matter(Enum):
    """What a question is about."""

    # Its answer is the bot that is to play on.
    GIVING_A_SEAT = auto()
    UNDO_MAKES_PRACTICE = auto()
    UNDO_FORFEITS_TRY = auto()
    GAME_OPEN_ELSEWHERE = auto()
    PAD_OPEN_ELSEWHERE = auto()
    DEAL_STILL_IN_PLAY = auto()


class Question(NamedTuple):
    matter: Matter
    # Whoever is giving up their seat, or is still playing the deal.
    names: Sequence[str] = ()
