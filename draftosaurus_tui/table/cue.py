"""What the director tells whoever shows a game: what there is to see, and what may be done."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.lesson import Lesson
from draftosaurus_tui.table.scene import Reveal, Scene
from rules.bots.hints import Hint
from rules.moves import Move
from rules.scoring import Result
from rules.sitting import Help
from rules.view import View


class Offer(Enum):
    SHOW_HAND = auto()
    HIDE_HAND = auto()
    # Taken with a move.
    CONFIRM = auto()
    HINT = auto()
    NOTEBOOK = auto()
    REVEAL = auto()
    GO_ON = auto()
    TAKE_BACK = auto()
    UNDO = auto()
    # Taken with the bot that is to play on.
    GIVE_SEAT = auto()
    # Taken with the seat whose person is back.
    RETURN_SEAT = auto()
    # Taken with a `Renaming`. A name that will not do raises `BadName`.
    RENAME = auto()
    # Taken with a `HelpChange`.
    CHANGE_HELP = auto()
    LEAVE = auto()


# What the list of players offers. Each is taken for one seat.
SEAT_CHANGES = frozenset((Offer.RETURN_SEAT, Offer.RENAME, Offer.CHANGE_HELP))


class Renaming(NamedTuple):
    seat: int
    name: str


class HelpChange(NamedTuple):
    seat: int
    help: Help


Answer = Move | Renaming | HelpChange | str | int | None
Take = Callable[[Offer, Answer], object]


class Cue(NamedTuple):
    """Only a turn's `view`, `hints` and `lesson` are secret, and they are that one seat's."""

    stage: Stage
    scene: Scene
    offers: frozenset[Offer]
    # The keys that leave a stage with no hand in it. The first is the one to ask for.
    onward_keys: tuple[str, ...]
    # Whose hand-over or turn it is.
    seat: int | None = None
    view: View | None = None
    # Best first, once they have been asked for and worked out.
    hints: tuple[Hint, ...] = ()
    # For a seat that has the coach.
    lesson: Lesson | None = None
    reveal: Reveal | None = None
    # The first game's, at the standing.
    result: Result | None = None
    # Whether someone other than `seat` is known to hold the laptop.
    passing: bool = False
    # Whether there is one person, among bots.
    alone: bool = False
    # Whether hands are hidden from someone, and so have to be put away when the laptop is left.
    secret: bool = False
    # Whether this is for a plain seat, and so is told in lines even where the others have screens.
    in_lines: bool = False
    # Whether to ring the terminal's bell.
    rings: bool = False
    # The ids of the tips to give here.
    tips: tuple[str, ...] = ()
    # Each seat's wins in this table's earlier games, which one of the tips tells.
    wins: tuple[int, ...] = ()

    @property
    def onward_key(self) -> str:
        return self.onward_keys[0]
