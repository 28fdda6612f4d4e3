"""Runs the interactive program, on the screens or in plain mode, and prints its last messages."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from draftosaurus_tui.commands.farewell import crash_report, farewell
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.program.launch import Launch
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.terminal import prepare_terminal
from rules.formats.spelling import printable

# Each way to play is imported only if it is used: plain mode needs no Textual.
if TYPE_CHECKING:
    from textual.screen import Screen

    from draftosaurus_tui.app import Draftosaurus
    from draftosaurus_tui.plain.mode import PlainMode

_GC_THRESHOLD_OF_PYTHON_3_13 = 2000


class _Crashed(Exception):
    """Raised when the Textual app has met an unexpected error, which is attached as the cause."""


def home(args: Namespace) -> int:
    """Open the main menu, which is what the program does when it is given no command."""
    return run(args, Launch())


def run(args: Namespace, launch: Launch) -> int:
    """Run the program, beginning with what `launch` asks for, and return the exit status.

    Plain mode is used if `--plain` or the settings ask for it, or if the terminal is dumb. An
    unexpected error is written to a log, and gives the status 1.
    """
    program = Program(data_folder())
    launch = launch._replace(notices=[program.preferences.problem, *launch.notices])
    # Giving `--plain-seats` implies that the other seats use the screens, so it overrides the
    # setting for plain mode.
    by_setting = program.preferences.settings.plain and not getattr(args, "plain_seats", None)
    plain = args.plain or by_setting or os.environ.get("TERM") == "dumb"
    failure = None
    try:
        status = (_in_lines if plain else _on_screens)(program, launch)
    except Exception as error:
        # `cli` reports these two kinds of error itself. It takes an OSError that names no file to
        # be a failure to write to standard output.
        if isinstance(error, UserError) or (isinstance(error, OSError) and not error.filename):
            raise
        status, failure = 1, error
    finally:
        program.close()
    if failure:
        print(crash_report(program.home, failure), file=sys.stderr)
    if lobby := program.lobby:
        for text in lobby.to_print:
            print(text, end="\n\n")
        if words := farewell(lobby, plain=args.plain):
            print(words, file=sys.stderr if failure else sys.stdout)
    return status


def _in_lines(program: Program, launch: Launch) -> int:
    """Run the whole program in plain mode, and return the exit status."""
    from draftosaurus_tui.plain.mode import PlainMode

    mode = PlainMode(program)
    try:
        return mode.run(launch) or 0
    finally:
        _print_notices(mode)


def _on_screens(program: Program, launch: Launch) -> int:
    """Run the Textual app, and return the exit status.

    The app ends whenever a seat in plain mode needs the terminal, and is started again afterwards.
    """
    prepare_terminal()
    # With the threshold of Python before 3.13, drawing sets off a full garbage collection on each
    # turn, which takes a tenth of a second.
    gc.set_threshold(max(gc.get_threshold()[0], _GC_THRESHOLD_OF_PYTHON_3_13))
    mode = None
    while (app := _run_the_app(program, launch)).gave_way:
        from draftosaurus_tui.plain.mode import PlainMode

        mode, director = mode or PlainMode(program), program.open_lobby().director
        assert director
        if (status := mode.serve_plain_seats(director)) is not None:
            _print_notices(mode)
            return status
        launch = Launch(lambda lobby: lobby.show_again(), notices=mode.console.take_notices())
    return app.return_code or 0


def _run_the_app(program: Program, launch: Launch) -> "Draftosaurus":
    """Run one Textual app until it ends, and return it. Raises `_Crashed` if the app failed."""
    from draftosaurus_tui.app import Draftosaurus

    app: Draftosaurus = Draftosaurus(
        program, lambda _: _first_screen(launch, program, app.push_screen)
    )
    try:
        app.run()
    except Exception as error:
        app.failure = app.failure or error
    if app.failure:
        raise _Crashed from app.failure
    return app


def _print_notices(mode: "PlainMode") -> None:
    """Print the notices that plain mode was holding back for a question that never came."""
    with suppress(OSError):
        for notice in mode.console.take_notices():
            print(printable(notice))


def _first_screen(
    launch: Launch, program: Program, push: "Callable[[Screen[Any]], object]"
) -> "Screen[Any] | None":
    """Carry out `launch`, and return the screen to open over the home screen, if there is one.

    A replay is opened through `push` instead, because a question may have to be answered first.
    """
    launch.begin(program)
    if launch.daily:
        from draftosaurus_tui.screens.daily import DailyScreen

        return DailyScreen(program.open_lobby(), launch.day)
    if launch.replay:
        from draftosaurus_tui.screens.review.results import ReplayScreen

        sitting, lobby = launch.replay, program.open_lobby()
        lobby.saves.look_back(sitting, lambda: push(ReplayScreen(lobby, sitting)))
    return None
