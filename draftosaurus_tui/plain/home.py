"""The main menu, from which everything is reached and to which it comes back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import LANGUAGES, _, current_language
from draftosaurus_tui.plain.console import Console, Ended, SentHome
from draftosaurus_tui.plain.game import TypedGame
from draftosaurus_tui.plain.guide import read_the_rules
from draftosaurus_tui.plain.menu import attempt, choose, confirm
from draftosaurus_tui.plain.records import daily, history
from draftosaurus_tui.plain.replay import replay
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.plain.setup import SetupMenu
from draftosaurus_tui.plain.words import menus as told
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.guided import guided_game
from draftosaurus_tui.table.window import Launch
from draftosaurus_tui.words.home import continuing
from draftosaurus_tui.words.phrases import listed
from draftosaurus_tui.words.settings import setting_options, setting_told

# The others change only how the screens look.
_SETTINGS_HEARD = ("plain", "running_scores", "tips", "bell")


class Plain:
    """One run of plain mode."""

    def __init__(self, home: Path, launch: Launch) -> None:
        self.console, self._launch = Console(home, confirm), launch
        # The unexpected error that ended it, which is for a log and never for the terminal.
        self.failure: Exception | None = None

    def run(self) -> int:
        """Returns the status to end with."""
        console = self.console
        try:
            with console.in_charge():
                _begin(console, self._launch)
                while True:
                    try:
                        TypedGame(console, _main_menu(console)).play()
                    except SentHome:
                        console.hide_secrets()
        except Ended as ended:
            return ended.status
        except UserError:
            raise
        except Exception as error:
            # As in `cli`, an error that names no file is the output's own.
            if isinstance(error, OSError) and not error.filename:
                raise
            self.failure = error
        return 1


def _begin(console: Console, launch: Launch) -> None:
    console.window.require_playable = console.require_wiping
    console.window.warn(console.window.settings_file.problem)
    launch.begin(console.window)
    if launch.daily:
        daily(console, launch.day)
    if launch.replay:
        console.window.keeping.look_back(launch.replay, partial(replay, console, launch.replay))
        results(console, launch.replay)


def _main_menu(console: Console) -> Director:
    """Until a game begins. Each line keeps its number, whether or not there is one to continue."""
    heard_in = None
    while not console.next_game:
        actions: dict[Callable[[], object], str] = {
            console.window.resume: continuing(
                listed(console.window.keeping.players_waiting() or ())
            ),
            lambda: console.window.play(guided_game()): _("Learn to play"),
            lambda: SetupMenu(console).run(): _("New game"),
            partial(daily, console): _("Deal of the day"),
            partial(read_the_rules, console): _("How to play"),
            partial(history, console): _("History"),
            partial(_settings, console): _("Settings"),
            partial(_language, console): told.LANGUAGE,
            _quit: _("Quit"),
        }
        anew, heard_in = heard_in != current_language(), current_language()
        if action := choose(console, _("Main menu"), actions, listed=anew):
            attempt(console, action)
    director, console.next_game = console.next_game, None
    return director


def _quit() -> None:
    raise Ended


def _settings(console: Console) -> None:
    window, anew = console.window, True
    while True:
        labels = {name: setting_told(name, window.settings) for name in _SETTINGS_HEARD}
        if not (name := choose(console, _("Settings"), labels, listed=anew, back=True)):
            return
        anew = False
        window.change_settings(**{name: not getattr(window.settings, name)})
        console.say(f"{setting_told(name, window.settings)}. {setting_options(name)[0].about}")


def _language(console: Console) -> None:
    names = {**LANGUAGES, "": _("The computer's own")}
    if (language := choose(console, _("Language"), names)) is not None:
        console.window.change_language(language or None)
