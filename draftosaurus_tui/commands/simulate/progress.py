"""The progress bar, which shows on standard error and only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(steps: int, doing: str = "Playing") -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    # Imported here so that scripts do not load Rich's console.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=steps)
        yield lambda: progress.advance(task)
