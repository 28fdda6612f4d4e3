"""Keeping Python's garbage collector off a key's path.

Every screen is made anew, and a full sweep for the old ones takes longer than drawing a hand.
So sweeps wait until a screen has stood for a while, and skip all that was loaded at the start.
"""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textual.app import App
    from textual.timer import Timer

_PAUSE_SECONDS = 2
# The two young generations stay small and quick. A full sweep all but never comes by itself.
_THRESHOLDS = (2000, 5, 250)


def sweep_in_pauses(app: "App[None]") -> None:
    timer: Timer | None = None

    def wait_again(_screen: object) -> None:
        nonlocal timer
        if timer:
            timer.stop()
        timer = app.set_timer(_PAUSE_SECONDS, gc.collect)

    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    gc.enable()
    app.screen_change_signal.subscribe(app, wait_again)
