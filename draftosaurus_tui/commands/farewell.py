"""What is printed once the terminal has been given back."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from draftosaurus_tui import __version__
from draftosaurus_tui.routes import Routes
from draftosaurus_tui.storage.files import write_atomically
from rules.formats.spelling import printable


def farewell(routes: Routes) -> str:
    if failing := routes.retry_saves():
        earlier = " Its last good save is kept: draftosaurus resume" if failing[-1].path else ""
        return f"The last moves of your game could not be saved: {failing[-1].failure}.{earlier}"
    director = routes.director
    if not (director and director.save.path and director.save.path.is_file()):
        return ""
    if director.table.match.is_over:
        return "Your game is saved. To go through it again, run: draftosaurus replay"
    return "Your game is saved. To go on with it, run: draftosaurus resume"


def crash_report(home: Path, error: Exception) -> str:
    """Log the error. Its text stays off the screen, since it might name a piece in a hand."""
    log = f"draftosaurus {__version__}, {datetime.now():%Y-%m-%d %H:%M}\n"
    log += "".join(traceback.format_exception(error))
    where = "No log could be written."
    for folder in (home, None):
        with suppress(OSError):
            path = Path(folder or tempfile.mkdtemp(prefix="draftosaurus-")) / "crash.log"
            write_atomically(path, log.encode("utf-8", "backslashreplace"))
            where = f"The details are in {printable(str(path))}"
            break
    return f"Sorry: Draftosaurus met an unexpected error and had to stop.\n{where}"
