"""The commands that open a game: `daily`, `learn`, `play`, `resume` and `replay`.

Each checks its arguments before the terminal is taken over, so bad input is an ordinary error.
"""

from argparse import Namespace
from functools import partial

from draftosaurus_tui.commands import arguments
from draftosaurus_tui.commands.interactive import run
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.program.daily import today
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.program.launch import Launch
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.replay import finished_game
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.resume import last_unfinished
from draftosaurus_tui.table.seating import named, sit_down
from rules.bots import BOTS
from rules.formats.names import BadName, clean_name
from rules.sitting import Player


def daily(args: Namespace) -> int:
    try:
        name = None if args.name is None else clean_name(args.name)
    except BadName as error:
        raise UserError(f"--name: {error}.") from None

    if name:
        day = args.date or today()
        return run(args, Launch(lambda lobby: lobby.play_daily(day, name)))
    return run(args, Launch(daily=True, day=args.date))


def learn(args: Namespace) -> int:
    return run(args, Launch(partial(Lobby.play, sitting=guided_game())))


def play(args: Namespace) -> int:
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
    players = arguments.with_plain_seats(arguments.with_help(players, args), args)
    # `simulate` takes a bare "hard" to mean the bot, so here such a name is more likely a slip than
    # a person's name. The game starts anyway, with a notice.
    slip = _('"{name}" is playing as a person. For the bot, write bot:{name}.')
    notices = [
        slip.format(name=seat.name) for seat in players if not seat.bot and seat.name in BOTS
    ]
    boards = arguments.boards(args, notices.append)
    sitting = sit_down(players, args.zoo, *boards, open_hands=args.open_hands, seed=args.seed)
    return run(args, Launch(partial(Lobby.play, sitting=sitting), notices=notices))


def resume(args: Namespace) -> int:
    found = last_unfinished(History(data_folder()))
    go_on = partial(Lobby.resume, path=found.path, open_hands=args.open_hands)
    return run(args, Launch(go_on, notices=[found.notice]))


def replay(args: Namespace) -> int:
    sitting, notice = finished_game(data_folder(), args.file)
    return run(args, Launch(replay=sitting, notices=[notice]))
