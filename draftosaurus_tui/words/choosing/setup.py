"""The choices for each field of a new game's set-up, with a sentence that explains each."""

from collections.abc import Mapping
from pathlib import Path

from draftosaurus_tui.language import _
from draftosaurus_tui.table.player_names import bot_name
from draftosaurus_tui.words.choosing.players import bot_style
from draftosaurus_tui.words.names import board_name, season_name
from draftosaurus_tui.words.questions import Option
from rules.bots import BOTS
from rules.formats.spelling import printable
from rules.marina import Marina
from rules.mountain import Mountain
from rules.sitting import Help

# A seat that has no bot is one of these. A plain seat has a person who plays in plain mode.
PERSON, PLAIN, EMPTY = "person", "plain", "empty"


def bot_options() -> list[Option[str]]:
    return [Option(bot, bot_name(bot), bot_style(bot)) for bot in BOTS]


def help_options() -> list[Option[Help]]:
    """The kinds of help that a person can have: none, hints, or the coach as well."""
    # Translators: the help that one seat gets. Each name has at most 20 cells.
    none, hints, coach = _("No help"), _("Hints"), _("Coach and hints")
    return [
        Option(Help.NONE, none, _("This player gets no hints, no notebook and no coach.")),
        Option(Help.HINTS, hints, _("This player may ask for hints, and look in a notebook.")),
        Option(Help.COACH, coach, _("A coach teaches this player, one idea on each turn.")),
    ]


def zoo_options() -> list[Option[str]]:
    """The choices of zoo board: Summer, Winter, or both as one match."""
    about = {
        "summer": _("The side to learn on."),
        "winter": _("Trickier pens, for people who know Summer."),
        "both": _("Two whole games, with the points added up."),
    }
    return [Option(zoo, season_name(zoo), words) for zoo, words in about.items()]


def marina_options(marinas: Mapping[str, Marina]) -> list[Option[str | None]]:
    return _boards(marinas, _("An expansion: Plesiosaurs that swim downriver."))


def mountain_options(mountains: Mapping[str, Mountain]) -> list[Option[str | None]]:
    return _boards(mountains, _("An expansion: Pterodactyls, nests and eggs."))


def hands_options() -> list[Option[bool]]:
    """The choice between secret and open hands. An option's value is true for open hands."""
    return [
        Option(False, _("Secret"), _("The laptop goes round, and the others look away.")),
        Option(True, _("Open"), _("Everyone may watch. It is quicker, and suits small children.")),
    ]


def _boards(boards: Mapping[str, Marina | Mountain], about: str) -> list[Option[str | None]]:
    options: list[Option[str | None]] = [Option(None, _("Off"), about)]
    for source, board in boards.items():
        said = [about]
        if Path(source).suffix:
            said = [_("From the file {name}.").format(name=printable(source))]
        if board.reconstructed:
            said.append(_("This board is a reconstruction, not the printed one."))
        options.append(Option(source, board_name(board), " ".join(said)))
    return options


def seat_options() -> list[Option[str]]:
    """The choices of who sits in a seat: a person, each bot, nobody, or a person in plain mode."""
    return [
        Option(PERSON, _("Person"), _("Type a name, or press Tab and then → for a bot.")),
        *bot_options(),
        Option(EMPTY, _("Empty"), _("Type a name to sit here, or press Tab and then ← for a bot.")),
        # Translators: a seat for a person who plays in plain mode, in at most 16 cells.
        Option(
            PLAIN,
            _("Plain seat"),
            _("This person takes turns in lines of text, for a screen reader."),
        ),
    ]
