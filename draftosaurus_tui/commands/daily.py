"""`draftosaurus daily`: the deal of the day."""

from argparse import Namespace

from draftosaurus_tui.commands.interactive import run
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import today
from draftosaurus_tui.table.launch import Launch
from rules.formats.names import BadName, clean_name


def daily(args: Namespace) -> int:
    try:
        name = None if args.name is None else clean_name(args.name)
    except BadName as error:
        raise UserError(f"--name: {error}.") from None

    if name:
        home = data_folder()
        tries = Tries(home, args.date or today(), History(home).games)
        return run(args, Launch(go_on=lambda window: window.play_daily(tries, name)))
    return run(args, Launch(daily=True, day=args.date))
