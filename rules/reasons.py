"""The reasons for which the rules refuse a move. The app turns each reason into a sentence."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """The rule that a refused move breaks."""

    # The flow of the game
    GAME_OVER = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_PICKED = auto()
    NOTHING_TO_PICK = auto()
    NOTHING_TO_TAKE_BACK = auto()
    STILL_PICKING = auto()

    # The piece and the place
    NOT_IN_HAND = auto()
    NO_SUCH_PLACE = auto()

    # The die
    WRONG_TERRAIN = auto()
    WRONG_BANK = auto()
    PEN_NOT_EMPTY = auto()
    PEN_HAS_TREX = auto()

    # A pen's own rule
    PEN_FULL = auto()
    NOT_THE_SAME_SPECIES = auto()
    SPECIES_ALREADY_THERE = auto()
    OUT_OF_ORDER = auto()
    SLOT_TAKEN = auto()
    ROW_NOT_OPEN = auto()
    TOUCHES_SAME_SPECIES = auto()

    # The expansions
    RIVER_ONLY = auto()
    NEST_ONLY = auto()
    PTERODACTYLS_ONLY = auto()
    NEST_TAKEN = auto()
    NEST_NOT_OPEN = auto()
    A_NEST_IS_FREE = auto()

    # The further steps of a turn
    STEP_MISSING = auto()
    NOTHING_TO_HATCH = auto()
    NO_SUCH_EGG = auto()
    BRIDGE_CLOSED = auto()
    NOT_THAT_MANY_WAITING = auto()
    NOTHING_TO_DISCARD = auto()
    DISCARD_NOT_IN_HAND = auto()


class IllegalMove(ValueError):
    """Raised when the rules refuse a move; `reason` says why. The game is left as it was."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
