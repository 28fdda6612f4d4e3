"""Opening a window, on the screens or in lines of text, and closing it."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from draftosaurus_tui.commands.farewell import crash_report, farewell
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.settings import settings_file
from draftosaurus_tui.table.window import Launch, Window
from draftosaurus_tui.terminal import prepare_terminal

if TYPE_CHECKING:
    from textual.screen import Screen

_GC_THRESHOLD_OF_PYTHON_3_13 = 2000


def home(args: Namespace) -> int:
    return run(args, Launch())


class _Ending(NamedTuple):
    window: Window
    status: int
    failure: Exception | None = None


def run(args: Namespace, launch: Launch) -> int:
    """Play on the screens or in lines of text, and say goodbye."""
    home = data_folder()
    plain = args.plain or os.environ.get("TERM") == "dumb" or settings_file(home).value.plain
    window, status, failure = (_in_lines if plain else _on_screens)(home, launch)
    if failure:
        print(crash_report(home, failure), file=sys.stderr)
    for text in window.to_print:
        print(text, end="\n\n")
    if words := farewell(window):
        print(words, file=sys.stderr if failure else sys.stdout)
    return 1 if failure else status


def _in_lines(home: Path, launch: Launch) -> _Ending:
    from draftosaurus_tui.plain.home import Plain

    plain = Plain(home, launch)
    status = plain.run()
    return _Ending(plain.console.window, status, plain.failure)


def _on_screens(home: Path, launch: Launch) -> _Ending:
    prepare_terminal()
    # At the older default, drawing sets off a full collection, of a tenth of a second, each turn.
    gc.set_threshold(max(gc.get_threshold()[0], _GC_THRESHOLD_OF_PYTHON_3_13))
    from draftosaurus_tui.app import Draftosaurus

    app: Draftosaurus = Draftosaurus(
        home, lambda window: _first_screen(launch, window, app.push_screen)
    )
    try:
        app.run()
    except Exception as error:
        app.failure = app.failure or error
    finally:
        app.window.close()
    return _Ending(app.window, app.return_code or 0, app.failure)


def _first_screen(
    launch: Launch, window: Window, push: "Callable[[Screen[Any]], object]"
) -> "Screen[Any] | None":
    launch.begin(window)
    if launch.daily:
        from draftosaurus_tui.screens.daily import DailyScreen

        return DailyScreen(window, launch.day)
    if launch.replay:
        from draftosaurus_tui.screens.review.results import ReplayScreen

        sitting = launch.replay
        window.keeping.look_back(sitting, lambda: push(ReplayScreen(window, sitting)))
    return None
