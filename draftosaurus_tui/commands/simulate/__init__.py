"""`draftosaurus simulate`: bots play one another, and we report how each did."""

import secrets
from argparse import Namespace
from contextlib import closing, suppress
from time import perf_counter

from draftosaurus_tui.commands import arguments
from draftosaurus_tui.commands.simulate import report
from draftosaurus_tui.commands.simulate.interruption import CtrlC
from draftosaurus_tui.commands.simulate.playing import Plan
from draftosaurus_tui.commands.simulate.progress import progress_bar
from draftosaurus_tui.commands.simulate.tally import Tally
from draftosaurus_tui.commands.simulate.trace import trace_file
from draftosaurus_tui.commands.simulate.workers import outcomes, usable_cores
from draftosaurus_tui.errors import UserError
from rules.marina import Marina
from rules.mountain import Mountain

INTERRUPTED = 130


def simulate(args: Namespace) -> int:
    boards = arguments.boards(args)
    for flag, typed in (("--marina", args.marina), ("--aerial-show", args.aerial_show)):
        with suppress(OSError):
            if args.trace and typed and args.trace.samefile(typed):
                raise UserError(f"--trace would overwrite {typed}, the board given to {flag}.")
    return run(args, *boards)


def run(args: Namespace, marina: Marina | None, mountain: Mountain | None) -> int:
    """Play the games, print the report and return the exit status."""
    players = tuple(arguments.bot_named(seat) for seat in arguments.seats(args))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    plan = Plan(
        players, args.zoo, marina, mountain, args.games, seed, tracing=args.trace is not None
    )
    tally, ctrl_c, start = Tally(players), CtrlC(), perf_counter()
    with trace_file(args.trace) as write, ctrl_c.watched():
        with (
            progress_bar(plan.games) as advance,
            closing(outcomes(plan, args.jobs or usable_cores())) as played,
        ):
            for outcome in ctrl_c.until_pressed(played):
                write(outcome.trace)
                tally.add(outcome)
                advance()
        describe = report.as_json if args.json else report.as_table
        print(describe(plan, tally, perf_counter() - start), flush=True)
    return INTERRUPTED if ctrl_c.pressed else 0
