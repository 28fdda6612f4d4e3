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
    """An action that the players may be allowed to take. `Director.take` carries it out."""

    SHOW_HAND = auto()
    HIDE_HAND = auto()
    # Confirms the player's pick. Its answer is the `Move`.
    CONFIRM = auto()
    HINT = auto()
    # Opens the player's notebook, which is worked out from their view and changes nothing.
    NOTEBOOK = auto()
    REVEAL = auto()
    # Leaves a reveal, or another stage that is only there to be read.
    GO_ON = auto()
    # Lets the person who confirmed last make their pick again, before they have learnt anything
    # new.
    TAKE_BACK = auto()
    # Goes back to the previous turn, although its reveal has been seen.
    UNDO = auto()
    # Gives the current person's seat to a bot. Its answer is the bot's level.
    GIVE_SEAT = auto()
    # Gives a seat back to a person who has returned. Its answer is the seat's number.
    RETURN_SEAT = auto()
    # Corrects a name. Its answer is a `Renaming`, and an unacceptable name raises `BadName`.
    RENAME = auto()
    # Changes a person's level of help. Its answer is a `HelpChange`.
    CHANGE_HELP = auto()
    LEAVE = auto()


# The offers that are reached through the list of players. Each applies to one seat.
SEAT_CHANGES = frozenset((Offer.RETURN_SEAT, Offer.RENAME, Offer.CHANGE_HELP))


class Renaming(NamedTuple):
    seat: int
    name: str


class HelpChange(NamedTuple):
    seat: int
    help: Help


# `Answer` is the value that goes with an offer, and `Take` is a function that accepts both.
Answer = Move | Renaming | HelpChange | str | int | None
Take = Callable[[Offer, Answer], object]


class Cue(NamedTuple):
    """Everything that a display needs in order to show the current moment of a game.

    Only `view`, `hints` and `lesson` are secret. They are set only during a turn, and belong to the
    seat whose turn it is.
    """

    stage: Stage
    scene: Scene
    offers: frozenset[Offer]
    # The keys that move on from a stage that shows no hand. The prompt names the first.
    onward_keys: tuple[str, ...]
    # Whose hand-over or turn it is.
    seat: int | None = None
    view: View | None = None
    # The hints, best first. This is empty until they have been asked for and worked out.
    hints: tuple[Hint, ...] = ()
    # The coach's lesson for this turn, if the seat has the coach.
    lesson: Lesson | None = None
    reveal: Reveal | None = None
    # The result of a match's first game, at the two stages between the games.
    result: Result | None = None
    # Whether someone other than `seat` is known to hold the laptop.
    passing: bool = False
    # Whether only one person is playing, and all the other seats are bots.
    alone: bool = False
    # Whether hands are hidden from someone, and so have to be put away when the laptop is left.
    secret: bool = False
    # Whether this cue is for a player who uses plain mode, and so must be shown as lines of text
    # even though the others use the screens.
    in_lines: bool = False
    # Whether to ring the terminal's bell.
    rings: bool = False
    # The ids of the tips to give here.
    tips: tuple[str, ...] = ()
    # Each seat's wins in this table's earlier games, which one of the tips reports.
    wins: tuple[int, ...] = ()

    @property
    def onward_key(self) -> str:
        """The key that the prompt tells the players to press in order to move on."""
        return self.onward_keys[0]
