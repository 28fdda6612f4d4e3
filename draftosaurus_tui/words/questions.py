"""The wording of the questions asked before something is done, and the type for a choice."""

from typing import Generic, NamedTuple, TypeVar, assert_never

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.player_names import bot_name
from draftosaurus_tui.table.question import Matter, Question
from draftosaurus_tui.words.phrases import listed
from rules.bots import BOTS

Value = TypeVar("Value")


class Option(NamedTuple, Generic[Value]):
    """One choice in a form or a menu: its value, its name, and a sentence that explains it."""

    value: Value
    name: str
    about: str = ""


class Asked(NamedTuple):
    """The wording of a question that the player can say no to.

    `detail` says what would follow from agreeing, and `no` is the label of the answer that refuses.
    """

    question: str
    detail: str
    no: str
    # These are the answers other than no. Each key is the value that the caller gets if that answer
    # is chosen, and maps to the answer's label.
    answers: dict[str, str]


def asked(question: Question) -> Asked:
    """The wording of a question, and of its answers."""
    matter, names = question
    match matter:
        case Matter.GIVING_A_SEAT:
            return Asked(
                _("Is {name} leaving the table?").format(name=listed(names)),
                _("A bot will play that zoo. The seat can be taken back later, under Players."),
                _("No, keep the seat"),
                {bot: bot_name(bot) for bot in BOTS},
            )
        case Matter.UNDO_MAKES_PRACTICE:
            return Asked(
                _("Undo your last turn?"),
                _("This becomes a practice game, and stays out of the hall of fame."),
                _("No, play on"),
                {"undo": _("Yes, undo it")},
            )
        case Matter.UNDO_FORFEITS_TRY:
            return Asked(
                _("Undo your last turn, and give up your first try?"),
                _("This deal will not count for you, or for your streak. It becomes practice."),
                _("No, play on"),
                {"undo": _("Yes, undo it")},
            )
        case Matter.DEAL_STILL_IN_PLAY:
            words = ngettext(
                "{names} is still playing this deal. Look at it anyway?",
                "{names} are still playing this deal. Look at it anyway?",
                len(names),
            )
            return Asked(
                words.format(names=listed(names)),
                _("You will see every hand and every roll. Look only if they cannot see."),
                _("No, not now"),
                {"look": _("Yes, show it")},
            )
        case Matter.GAME_OPEN_ELSEWHERE:
            return _taking_over(_("This game is open in another window. Play it here instead?"))
        case Matter.PAD_OPEN_ELSEWHERE:
            return _taking_over(_("The score pad is open in another window. Go on with it here?"))
    assert_never(matter)


def _taking_over(question: str) -> Asked:
    return Asked(
        question,
        _("The other window will go back to its home screen. Nothing is lost."),
        _("No, leave it there"),
        {"take": _("Yes, take it over")},
    )
