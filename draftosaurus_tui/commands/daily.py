"""`draftosaurus daily`: the deal of the day."""

from argparse import Namespace
from typing import TYPE_CHECKING

from draftosaurus_tui.commands.interactive import run_app
from draftosaurus_tui.errors import UserError
from rules.formats.names import BadName, clean_name

if TYPE_CHECKING:
    from draftosaurus_tui.app import Draftosaurus


def daily(args: Namespace) -> int:
    try:
        name = None if args.name is None else clean_name(args.name)
    except BadName as error:
        raise UserError(f"--name: {error}.") from None

    def start(app: "Draftosaurus") -> None:
        from draftosaurus_tui.screens.daily.daily import DailyScreen, play_daily
        from draftosaurus_tui.storage.history import History
        from draftosaurus_tui.table.daily import today

        if name:
            play_daily(app, args.date or today(), name, History(app.home).games)
        else:
            app.push_screen(DailyScreen(args.date))

    return run_app(start)
