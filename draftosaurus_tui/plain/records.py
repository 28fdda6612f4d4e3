"""History as a list, and the deal of the day."""

from datetime import date

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.menu import ask_for_text, choose
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import Broken, History
from draftosaurus_tui.storage.saves import load_game
from draftosaurus_tui.table.daily import today
from draftosaurus_tui.words import spoken_menus as told
from draftosaurus_tui.words.daily import next_try_told
from draftosaurus_tui.words.players import name_problem
from draftosaurus_tui.words.records import games_counted, no_games
from rules.formats.names import BadName, clean_name

_GAMES_AT_A_TIME = 8


def history(console: Console) -> None:
    console.window.retry_saves()
    found = History(console.window.home)
    games: list[StoredGame | Broken] = [*found.games, *found.broken]
    console.say(*found.problems, games_counted(found) if games else no_games())
    while games:
        page, games = games[:_GAMES_AT_A_TIME], games[_GAMES_AT_A_TIME:]
        rows = {index: told.game_told(game) for index, game in enumerate(page)}
        more = {len(page): _("More")} if games else {}
        if (index := choose(console, _("History"), rows | more, back=True)) is None:
            return
        if index < len(page):
            _open(console, page[index])
            return


def _open(console: Console, game: StoredGame | Broken) -> None:
    window = console.window
    if isinstance(game, Broken):
        console.say(game.problem)
    elif game.box:
        console.say(told.no_pad())
    elif not game.final:
        window.resume(window.home / game.file)
    else:
        try:
            sitting = load_game(window.home, window.home / game.file)
        except UserError as error:
            console.say(str(error))
        else:
            results(console, sitting)


def daily(console: Console, day: date | None = None) -> None:
    window = console.window
    tries = Tries(window.home, day or today(), History(window.home).games)
    console.say(*told.deal_told(tries))
    likeliest = tries.likeliest()
    while (typed := ask_for_text(console, told.who_tries(likeliest))) is not None:
        try:
            name = clean_name(typed or likeliest or "")
        except BadName as error:
            console.say(name_problem(error))
        else:
            console.say(next_try_told(tries, name))
            window.play_daily(tries, name)
            return
