"""The commands that open the app. Bad input is reported before the screen is taken over."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from draftosaurus_tui.commands.terminal import prepare_terminal
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import data_folder

if TYPE_CHECKING:
    from draftosaurus_tui.routes import Routes


def home(args: Namespace) -> int:
    return _run(lambda routes: routes.home())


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
    sitting = sit_down(players, args.zoo, *arguments.boards(args), seed=args.seed)
    # `simulate` takes a bare "hard", so here it is more likely a slip than a name.
    slip = next((seat.name for seat in players if not seat.bot and seat.name in BOTS), None)
    notice = slip and f'"{slip}" is playing as a person. For the bot, write bot:{slip}.'
    return _run(lambda routes: routes.play(sitting), notice)


def resume(args: Namespace) -> int:
    from draftosaurus_tui.storage.resume import last_unfinished
    from draftosaurus_tui.storage.saves import Save

    save, sitting = Save.open(data_folder(), last_unfinished(data_folder()).path)
    return _run(lambda routes: routes.play(sitting, save))


def replay(args: Namespace) -> int:
    from draftosaurus_tui.storage.resume import last_finished
    from draftosaurus_tui.storage.saves import Save
    from draftosaurus_tui.table.replay import require_finished

    _, sitting = Save.open(data_folder(), args.file or last_finished(data_folder()).path)
    require_finished(sitting)
    return _run(lambda routes: routes.replay(sitting))


def _run(start: Callable[["Routes"], None], notice: str | None = None) -> int:
    prepare_terminal()
    from draftosaurus_tui.app import Draftosaurus
    from draftosaurus_tui.commands.farewell import crash_report, farewell

    app = Draftosaurus(data_folder(), start)
    app.notice = app.notice or notice
    try:
        app.run()
    except Exception as error:
        app.failure = app.failure or error
    finally:
        app.routes.close()
    if app.failure:
        print(crash_report(data_folder(), app.failure), file=sys.stderr)
    if words := farewell(app.routes):
        print(words, file=sys.stderr if app.failure else sys.stdout)
    return 1 if app.failure else 0
