"""`draftosaurus simulate`, which has bots play many games and reports how each bot did."""

import secrets
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from time import perf_counter
from typing import Self

from draftosaurus_tui.background import Background, usable_cores
from draftosaurus_tui.commands import arguments
from draftosaurus_tui.commands.printing import progress_bar
from draftosaurus_tui.commands.simulate import report
from draftosaurus_tui.commands.simulate.playing import PlayedGame, Simulation, play
from draftosaurus_tui.commands.simulate.totals import Totals
from draftosaurus_tui.commands.simulate.trace import trace_file
from draftosaurus_tui.errors import UserError

INTERRUPTED = 130


def simulate(args: Namespace) -> int:
    plan = _plan(args)
    totals, start = Totals(plan.players), perf_counter()
    games = (partial(play, plan, number) for number in range(plan.games))
    background = Background(processes=min(args.jobs or usable_cores(), plan.games))
    with _CtrlC() as ctrl_c, trace_file(args.trace) as write:
        with progress_bar(plan.games, "Playing") as advance, closing(background):
            for played in ctrl_c.until_pressed(background.each(games)):
                write(played.trace)
                totals.add(played)
                advance()
        describe = report.as_json if args.json else report.as_grid
        print(describe(plan, totals, perf_counter() - start), flush=True)
    return INTERRUPTED if ctrl_c.pressed else 0


def _plan(args: Namespace) -> Simulation:
    """Check the arguments and make a `Simulation` of them, with a random seed if none is given."""
    boards = arguments.boards(args)
    for flag, typed in (("--marina", args.marina), ("--aerial-show", args.aerial_show)):
        with suppress(OSError):
            if args.trace and typed and args.trace.samefile(typed):
                raise UserError(f"--trace would overwrite {typed}, the board given to {flag}.")
    players = tuple(arguments.bot_named(seat) for seat in arguments.seats(args))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    return Simulation(players, args.zoo, *boards, args.games, seed, tracing=args.trace is not None)


class _CtrlC:
    """A context manager that lets ctrl+c stop a simulation cleanly.

    Ctrl+c interrupts only the wait for the next game. At any other time it just sets `pressed`, so
    that the totals, a line of the trace and the report are never left half done.
    """

    def __enter__(self) -> Self:
        self.pressed = self._waiting = False
        self._before = signal.signal(signal.SIGINT, self._on_signal)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self._before)

    def until_pressed(self, games: Iterator[PlayedGame]) -> Iterator[PlayedGame]:
        """Yield the games as they finish, until there are no more or ctrl+c is pressed."""
        with suppress(KeyboardInterrupt):
            self._waiting = True
            while not self.pressed and (game := next(games, None)):
                self._waiting = False
                yield game
                self._waiting = True
            self._waiting = False

    def _on_signal(self, *_: object) -> None:
        self.pressed = True
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt
