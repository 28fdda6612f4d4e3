"""The report of a simulation, as JSON or as a grid. The grid is literal text, never markup."""

import json
from textwrap import fill
from typing import NamedTuple

from draftosaurus_tui.commands.printing import grid
from draftosaurus_tui.commands.simulate.playing import Simulation
from draftosaurus_tui.commands.simulate.totals import Totals
from draftosaurus_tui.commands.simulate.trace import board_id
from rules.sides import PENS, SEASONS

_WIDTH = 79
_LINE_NAMES = {
    **{pen.line: pen.name.partition(",")[0] for pens in PENS.values() for pen in pens},
    "trex": "T-Rex bonus",
}


class BotResults(NamedTuple):
    """The results of one kind of bot.

    `wins` and `decisions` are totals over all its `seats`. The win rate, its interval and the mean
    points are for a single seat, so bots with different numbers of seats can be compared.
    """

    bot: str
    seats: int
    wins: float
    win_rate: float
    win_interval: tuple[float, float]
    mean_score: float
    points: dict[str, float]
    decisions: int
    mean_seconds: float
    p95_seconds: float


def results(plan: Simulation, totals: Totals) -> list[BotResults]:
    """The results of each kind of bot, or an empty list if no game was finished."""
    pens = [pen.line for side in SEASONS[plan.zoo] for pen in PENS[side]]
    return [
        BotResults(
            bot=name,
            seats=bot.seats,
            wins=float(bot.wins),
            win_rate=float(bot.wins / played),
            win_interval=totals.win_interval(name),
            mean_score=bot.points.total() / played,
            points={line: bot.points[line] / played for line in (*pens, *bot.points)},
            decisions=bot.decisions,
            mean_seconds=bot.seconds / bot.decisions,
            p95_seconds=bot.time_percentile(0.95),
        )
        for name, bot in totals.bots.items()
        if (played := totals.games * bot.seats)
    ]


def as_json(plan: Simulation, totals: Totals, seconds: float) -> str:
    report = {
        "players": plan.players,
        "zoo": plan.zoo,
        "marina": board_id(plan.marina),
        "aerial_show": board_id(plan.aerial_show),
        "seed": plan.seed,
        "games": totals.games,
        "interrupted": totals.games < plan.games,
        "seconds": seconds,
        "bots": [bot._asdict() for bot in results(plan, totals)],
    }
    return json.dumps(report, indent=2)


def as_grid(plan: Simulation, totals: Totals, seconds: float) -> str:
    heading = fill(_heading(plan, totals, seconds), _WIDTH)
    if not (bots := results(plan, totals)):
        return heading
    rows = [
        ["", *(bot.bot if bot.seats == 1 else f"{bot.bot} x{bot.seats}" for bot in bots)],
        ["Win rate, each seat", *(f"{bot.win_rate:.1%}" for bot in bots)],
        ["  95% interval", *("{:.1%}-{:.1%}".format(*bot.win_interval) for bot in bots)],
        [""],
        ["Mean score", *(f"{bot.mean_score:.2f}" for bot in bots)],
        *(
            [f"  {_LINE_NAMES.get(line, line.title())}", *(f"{b.points[line]:.2f}" for b in bots)]
            for line in bots[0].points
        ),
        [""],
        ["CPU time a decision", *(_duration(bot.mean_seconds) for bot in bots)],
        ["  95th percentile", *(_duration(bot.p95_seconds) for bot in bots)],
    ]
    return "\n".join([heading, "", *grid(rows, margin=23, least=13, gap=1)])


def _heading(plan: Simulation, totals: Totals, seconds: float) -> str:
    one, many = ("match", "matches") if len(SEASONS[plan.zoo]) > 1 else ("game", "games")
    count = f"{plan.games:,} {one if plan.games == 1 else many}"
    if totals.games < plan.games:
        count = f"Stopped after {totals.games:,} of {count}"
    sides = " then ".join(side.title() for side in SEASONS[plan.zoo])
    boards = " and ".join(
        f"{expansion} ({board.name}{', a reconstruction' if board.reconstructed else ''})"
        for expansion, board in (("Marina", plan.marina), ("Aerial Show", plan.aerial_show))
        if board
    )
    zoo = f"{sides} with {boards}" if boards else sides
    return f"{count} of {zoo}, {len(plan.players)} players, seed {plan.seed}, {seconds:.1f} s."


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"
