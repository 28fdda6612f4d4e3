"""What the results of a game lead to, in both ways to play."""

from enum import Enum, auto

from rules.sitting import Kind, Sitting


class Afterwards(Enum):
    NEW_GAME = auto()
    REVIEW = auto()
    REPLAY = auto()
    REMATCH = auto()
    SHARE = auto()


def afterwards(sitting: Sitting) -> list[Afterwards]:
    """The choices, in order. A learner is first offered a real game, and a daily deal is shared."""
    choices = [Afterwards.REVIEW, Afterwards.REPLAY, Afterwards.REMATCH]
    if sitting.kind is Kind.GUIDED:
        choices.insert(0, Afterwards.NEW_GAME)
    if sitting.daily:
        choices.append(Afterwards.SHARE)
    return choices
