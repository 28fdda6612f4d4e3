"""A deal's par, and how a finished try stands."""

import asyncio
from datetime import date
from functools import partial

from draftosaurus_tui.records.careers import deals_finished, who
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.table import daily
from draftosaurus_tui.table.window import Window
from rules.sitting import Kind, Sitting

_PARS: dict[date, int] = {}


async def par_of(window: Window, day: date) -> int:
    """It is worked out in another process, so await it in a worker."""
    if day not in _PARS:
        known = asyncio.Event()

        def note(par: int) -> None:
            _PARS[day] = par
            known.set()

        window.background.ask(partial(daily.par, day), note)
        await known.wait()
    return _PARS[day]


def streak_after(sitting: Sitting, games: list[StoredGame]) -> int:
    """The streak that a deal of the day made, or 0 if it did not count."""
    player = sitting.players[daily.SEAT]
    if not sitting.daily or sitting.kind is not Kind.COUNTED or player.bot:
        return 0
    return daily.streak({sitting.daily, *deals_finished(games).get(who(player), ())}, sitting.daily)
