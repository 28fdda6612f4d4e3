"""Plain mode's main menu, with the menus for the settings and the language."""

from collections.abc import Callable
from functools import partial

from draftosaurus_tui.language import LANGUAGES, _, current_language
from draftosaurus_tui.plain.guide import read_the_rules
from draftosaurus_tui.plain.lines.console import Console, Ended
from draftosaurus_tui.plain.menu import attempt, choose
from draftosaurus_tui.plain.records import daily, history
from draftosaurus_tui.plain.setup import SetupMenu
from draftosaurus_tui.plain.words import menus as told
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.words.choosing.home import continuing
from draftosaurus_tui.words.choosing.settings import setting_options, setting_told
from draftosaurus_tui.words.phrases import listed

# Plain mode offers only these settings, since the others change only how the screens look.
_SETTINGS_HEARD = ("plain", "running_scores", "tips", "bell")


def main_menu(console: Console) -> Director:
    """Offer the main menu until a game begins, and return that game's director.

    Continue is listed even when there is no game to continue, so that the lines' numbers never
    change.
    """
    heard_in = None
    while not console.next_game:
        actions: dict[Callable[[], object], str] = {
            console.lobby.resume: continuing(
                listed(console.lobby.saves.names_in_last_unfinished() or ())
            ),
            lambda: console.lobby.play(guided_game()): _("Learn to play"),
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
    lobby, anew = console.lobby, True
    while True:
        labels = {name: setting_told(name, lobby.preferences.settings) for name in _SETTINGS_HEARD}
        if not (name := choose(console, _("Settings"), labels, listed=anew, back=True)):
            return
        anew = False
        lobby.preferences.change(**{name: not getattr(lobby.preferences.settings, name)})
        console.say(
            f"{setting_told(name, lobby.preferences.settings)}. {setting_options(name)[0].about}"
        )


def _language(console: Console) -> None:
    names = {**LANGUAGES, "": _("The computer's own")}
    if (language := choose(console, _("Language"), names)) is not None:
        console.lobby.preferences.change_language(language or None)
