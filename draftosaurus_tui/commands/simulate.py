"""`draftosaurus simulate`: bots play one another, and we report how each did."""

import secrets
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from time import perf_counter

from draftosaurus_tui.simulation import report
from draftosaurus_tui.simulation.interruption import CtrlC
from draftosaurus_tui.simulation.playing import Plan
from draftosaurus_tui.simulation.progress import progress_bar
from draftosaurus_tui.simulation.tally import Tally
from draftosaurus_tui.simulation.trace import trace_file
from draftosaurus_tui.simulation.workers import outcomes, usable_cores
from rules.marina import Marina
from rules.mountain import Mountain

INTERRUPTED = 130


def run(
    *,
    players: Sequence[str],
    zoo: str,
    marina: Marina | None,
    aerial_show: Mountain | None,
    games: int,
    seed: int | None,
    jobs: int | None,
    trace: Path | None,
    as_json: bool,
) -> int:
    """Play the games, print the report and return the exit status."""
    if seed is None:
        seed = secrets.randbelow(10**9)
    plan = Plan(tuple(players), zoo, marina, aerial_show, games, seed, tracing=trace is not None)
    tally, ctrl_c, start = Tally(players), CtrlC(), perf_counter()
    with trace_file(trace) as write, ctrl_c.watched():
        with (
            progress_bar(games) as advance,
            closing(outcomes(plan, jobs or usable_cores())) as played,
        ):
            for outcome in ctrl_c.until_pressed(played):
                write(outcome.trace)
                tally.add(outcome)
                advance()
        describe = report.as_json if as_json else report.as_table
        print(describe(plan, tally, perf_counter() - start), flush=True)
    return INTERRUPTED if ctrl_c.pressed else 0
