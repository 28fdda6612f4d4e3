"""The choices that follow a game's results, both on the screens and in plain mode."""

from enum import Enum, auto

from rules.sitting import Kind, Sitting


class Afterwards(Enum):
    NEW_GAME = auto()
    REVIEW = auto()
    REPLAY = auto()
    REMATCH = auto()
    SHARE = auto()


def afterwards(sitting: Sitting) -> list[Afterwards]:
    """The choices to offer after a finished game, in the order in which they are shown.

    The guided game first offers a real game, and the deal of the day also offers to share the
    result.
    """
    choices = [Afterwards.REVIEW, Afterwards.REPLAY, Afterwards.REMATCH]
    if sitting.kind is Kind.GUIDED:
        choices.insert(0, Afterwards.NEW_GAME)
    if sitting.daily:
        choices.append(Afterwards.SHARE)
    return choices
