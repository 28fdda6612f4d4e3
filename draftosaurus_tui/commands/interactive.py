"""The commands that open the app. Bad input is reported before the screen is taken over."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from draftosaurus_tui.commands.farewell import crash_report, farewell
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.resume import last_finished, last_unfinished
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.terminal import prepare_terminal

if TYPE_CHECKING:
    from textual.screen import Screen

    from draftosaurus_tui.app import Start


def home(args: Namespace) -> int:
    return run_app(lambda window: None)


def learn(args: Namespace) -> int:
    from draftosaurus_tui.table.guided import guided_game

    return run_app(lambda window: window.play(guided_game()))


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
    return run_app(lambda window: window.play(sitting), notices)


def resume(args: Namespace) -> int:
    found = last_unfinished(data_folder())

    def start(window: Window) -> None:
        window.resume(found.path)

    return run_app(start, [found.notice])


def replay(args: Namespace) -> int:
    from draftosaurus_tui.screens.review.results import ReplayScreen
    from draftosaurus_tui.storage.saves import load_game
    from draftosaurus_tui.table.replay import require_finished

    found = None if args.file else last_finished(data_folder())
    sitting = load_game(data_folder(), found.path if found else args.file)
    require_finished(sitting)
    return run_app(lambda window: ReplayScreen(window, sitting), [found and found.notice])


def run_app(start: "Start", notices: Sequence[str | None] = ()) -> int:
    prepare_terminal()
    from draftosaurus_tui.app import Draftosaurus

    def begin(window: Window) -> "Screen[Any] | None":
        for notice in notices:
            window.warn(notice)
        return start(window)

    app = Draftosaurus(data_folder(), begin)
    try:
        app.run()
    except Exception as error:
        app.failure = app.failure or error
    finally:
        app.window.close()
    if app.failure:
        print(crash_report(data_folder(), app.failure), file=sys.stderr)
    for text in app.window.to_print:
        print(text, end="\n\n")
    if words := farewell(app.window):
        print(words, file=sys.stderr if app.failure else sys.stdout)
    return 1 if app.failure else app.return_code or 0
