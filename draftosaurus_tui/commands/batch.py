"""`draftosaurus simulate`."""

from argparse import Namespace

from draftosaurus_tui.commands import arguments
from draftosaurus_tui.commands.simulate import run


def simulate(args: Namespace) -> int:
    players = [arguments.bot_named(seat) for seat in arguments.seats(args)]
    marina, mountain = arguments.boards(args)
    return run(
        players=players,
        zoo=args.zoo,
        marina=marina,
        aerial_show=mountain,
        games=args.games,
        seed=args.seed,
        jobs=args.jobs,
        trace=args.trace,
        as_json=args.json,
    )
