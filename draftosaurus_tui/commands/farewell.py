"""The messages that are printed as the program ends, once the terminal is back to normal."""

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
    """The message that says whether the game is saved, and which command opens it again.

    Any saves that failed are tried once more first. With `plain`, the command includes `--plain`.
    The message is empty if there is no game to speak of.
    """
    flag = " --plain" if plain else ""
    if failing := lobby.saves.retry():
        said = (save.farewell().replace(" resume", f" resume{flag}") for save in failing)
        return "\n".join(dict.fromkeys(said))
    director = lobby.director
    if not (director and director.save.path):
        return ""
    # Another window may have saved a different game since, so this game is marked as the latest.
    # The command in the message then opens the right one.
    director.save.touch()
    if director.sitting.match.is_over:
        return _("Your game is saved. To go through it again, run: draftosaurus replay") + flag
    return _("Your game is saved. To go on with it, run: draftosaurus resume") + flag


def crash_report(home: Path, error: Exception) -> str:
    """Write an unexpected error to `crash.log`, and return a message that says where the log is.

    The log goes in the data folder, or failing that in a temporary folder. The message leaves out
    the error's own text, which might name a piece in someone's hand.
    """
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
