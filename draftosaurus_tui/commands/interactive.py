"""The commands that open a window. Bad input is reported before the terminal is taken over."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from draftosaurus_tui.commands.farewell import crash_report, farewell
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.resume import last_finished, last_unfinished
from draftosaurus_tui.storage.settings import settings_file
from draftosaurus_tui.table.launch import Launch
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.terminal import prepare_terminal

if TYPE_CHECKING:
    from textual.screen import Screen


def home(args: Namespace) -> int:
    return run(args, Launch())


def learn(args: Namespace) -> int:
    from draftosaurus_tui.table.guided import guided_game

    return run(args, Launch(guided_game()))


def play(args: Namespace) -> int:
    from draftosaurus_tui.commands import arguments
    from draftosaurus_tui.table.seating import named, sit_down
    from rules.bots import BOTS
    from rules.sitting import Player

    seats = [
        Player("", arguments.bot_named(seat))
        if seat.strip().lower().startswith(arguments.BOT_PREFIX)
        else Player(seat)
        for seat in arguments.seats(args)
    ]
    try:
        players = named(seats)
    except ValueError as error:
        raise UserError(f"--players: {error}.") from None
    players = arguments.with_help(players, args)
    # `simulate` takes a bare "hard", so here it is more likely a slip than a name.
    slip = _('"{name}" is playing as a person. For the bot, write bot:{name}.')
    notices = [
        slip.format(name=seat.name) for seat in players if not seat.bot and seat.name in BOTS
    ]
    boards = arguments.boards(args, notices.append)
    sitting = sit_down(players, args.zoo, *boards, open_hands=args.open_hands, seed=args.seed)
    return run(args, Launch(sitting, notices=notices))


def resume(args: Namespace) -> int:
    found = last_unfinished(data_folder())
    go_on = partial(Window.resume, path=found.path, open_hands=args.open_hands)
    return run(args, Launch(go_on=go_on, notices=[found.notice]))


def replay(args: Namespace) -> int:
    from draftosaurus_tui.storage.saves import load_game
    from draftosaurus_tui.table.replay import require_finished

    found = None if args.file else last_finished(data_folder())
    sitting = load_game(data_folder(), found.path if found else args.file)
    require_finished(sitting)
    return run(args, Launch(replay=sitting, notices=[found and found.notice]))


class _Outcome(NamedTuple):
    window: Window
    status: int
    failure: Exception | None = None


def run(args: Namespace, launch: Launch) -> int:
    """Play on the screens or in lines of text, and say goodbye."""
    home = data_folder()
    plain = args.plain or os.environ.get("TERM") == "dumb" or settings_file(home).value.plain
    window, status, failure = (_in_lines if plain else _on_screens)(home, launch)
    if failure:
        print(crash_report(home, failure), file=sys.stderr)
    for text in window.to_print:
        print(text, end="\n\n")
    if words := farewell(window):
        print(words, file=sys.stderr if failure else sys.stdout)
    return 1 if failure else status


def _in_lines(home: Path, launch: Launch) -> _Outcome:
    from draftosaurus_tui.plain.home import Plain

    plain = Plain(home, launch)
    status = plain.run()
    return _Outcome(plain.console.window, status, plain.failure)


def _on_screens(home: Path, launch: Launch) -> _Outcome:
    prepare_terminal()
    from draftosaurus_tui.app import Draftosaurus

    app: Draftosaurus = Draftosaurus(
        home, lambda window: _first_screen(launch, window, app.push_screen)
    )
    try:
        app.run()
    except Exception as error:
        app.failure = app.failure or error
    finally:
        app.window.close()
    return _Outcome(app.window, app.return_code or 0, app.failure)


def _first_screen(
    launch: Launch, window: Window, push: "Callable[[Screen[Any]], object]"
) -> "Screen[Any] | None":
    launch.begin(window)
    if launch.daily:
        from draftosaurus_tui.screens.daily.daily import DailyScreen

        return DailyScreen(window, launch.day)
    if launch.replay:
        from draftosaurus_tui.screens.review.results import ReplayScreen

        sitting = launch.replay
        window.keeping.look_back(sitting, lambda: push(ReplayScreen(window, sitting)))
    return None
