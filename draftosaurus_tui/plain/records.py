"""History and the deal of the day, in plain mode."""

from collections.abc import Callable
from datetime import date
from functools import partial

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.menu import ask_for_text, choose, confirm, run_menu
from draftosaurus_tui.plain.player import hall
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.plain.words import menus as told
from draftosaurus_tui.program.daily import today
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.storage.history import Broken, History, Listed
from draftosaurus_tui.words.choosing.players import name_problem
from draftosaurus_tui.words.looking_back.daily import next_try_told, par_told
from draftosaurus_tui.words.looking_back.records import deleting_question, no_games
from rules.formats.names import BadName, clean_name

_GAMES_AT_A_TIME = 8


def history(console: Console) -> None:
    """Offer History's menu: open a past game, see the hall of fame, or delete a game."""
    console.lobby.saves.retry()
    found = History(console.lobby.home)
    console.say(*found.problems)
    if not found.listed:
        console.say(no_games())
        return
    actions: dict[str, Callable[[], object]] = {
        told.games_label(found): lambda: _open(console, _which_game(console, found)),
        _("Hall of fame"): partial(hall, console, found),
        _("Delete"): lambda: _delete(console, found, _which_game(console, found)),
    }
    run_menu(console, _("History"), actions)


def _which_game(console: Console, found: History) -> Listed | None:
    games = found.listed
    while games:
        page, games = games[:_GAMES_AT_A_TIME], games[_GAMES_AT_A_TIME:]
        rows = {index: told.game_told(game) for index, game in enumerate(page)}
        more = {len(page): _("More")} if games else {}
        index = choose(console, _("Games"), rows | more, back=True)
        if index != len(page):
            return None if index is None else page[index]
    return None


def _delete(console: Console, found: History, game: Listed | None) -> None:
    if game and confirm(console, deleting_question(game)):
        found.delete(game)
        console.say(told.games_label(found))


def _open(console: Console, game: Listed | None) -> None:
    if isinstance(game, Broken):
        console.say(game.problem)
    elif game and game.box:
        console.say(
            _("The score pad needs the screens. To count a game here, run: draftosaurus score")
        )
    elif game:
        console.lobby.open_game(game, partial(results, console))


def daily(console: Console, day: date | None = None) -> None:
    """Describe the deal of a day, today by default, then ask who plays and start their game."""
    lobby = console.lobby
    tries = Tries(lobby.home, day or today(), History(lobby.home).games)
    console.say(*told.deal_told(tries))
    # Par is told if it is known already. Otherwise it is worked out while the person plays.
    known: list[int] = []
    lobby.pars.ask(tries.day, known.append)
    console.say(*map(par_told, known))
    likeliest = tries.likeliest()
    while (typed := ask_for_text(console, told.who_tries(likeliest))) is not None:
        try:
            name = clean_name(typed or likeliest or "")
        except BadName as error:
            console.say(name_problem(error))
        else:
            console.say(next_try_told(tries, name))
            lobby.play_daily(tries.day, name)
            return
