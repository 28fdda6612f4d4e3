"""What is printed once the terminal has been given back."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from draftosaurus_tui import __version__
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import write_atomically
from rules.formats.spelling import printable

if TYPE_CHECKING:
    from draftosaurus_tui.program.lobby import Lobby


def farewell(lobby: "Lobby", *, plain: bool) -> str:
    """Whether the game is saved, and the command that opens it again in the same mode."""
    flag = " --plain" if plain else ""
    if failing := lobby.saves.retry():
        said = (save.farewell().replace(" resume", f" resume{flag}") for save in failing)
        return "\n".join(dict.fromkeys(said))
    director = lobby.director
    if not (director and director.save.path):
        return ""
    # Another window may have saved since, and the promise below is about this game.
    director.save.touch()
    if director.sitting.match.is_over:
        return _("Your game is saved. To go through it again, run: draftosaurus replay") + flag
    return _("Your game is saved. To go on with it, run: draftosaurus resume") + flag


def crash_report(home: Path, error: Exception) -> str:
    """Log the error. Its text stays off the screen, since it might name a piece in a hand."""
    log = f"draftosaurus {__version__}, {datetime.now():%Y-%m-%d %H:%M}\n"
    log += "".join(traceback.format_exception(error))
    where = _("No log could be written.")
    for folder in (home, None):
        with suppress(OSError):
            path = Path(folder or tempfile.mkdtemp(prefix="draftosaurus-")) / "crash.log"
            write_atomically(path, log.encode("utf-8", "backslashreplace"))
            where = _("The details are in {path}").format(path=printable(str(path)))
            break
    return "\n".join((_("Sorry: Draftosaurus met an unexpected error and had to stop."), where))
