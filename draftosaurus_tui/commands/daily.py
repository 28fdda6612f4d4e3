"""`draftosaurus daily`: the deal of the day."""

from argparse import Namespace

from draftosaurus_tui.commands.interactive import run_app
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.screens.daily.daily import DailyScreen, play_daily
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import today
from rules.formats.names import BadName, clean_name


def daily(args: Namespace) -> int:
    try:
        name = None if args.name is None else clean_name(args.name)
    except BadName as error:
        raise UserError(f"--name: {error}.") from None

    day = args.date
    if name:
        return run_app(
            lambda window: play_daily(window, day or today(), name, History(window.home).games)
        )
    return run_app(lambda window: DailyScreen(window, day))
