"""Finding the game or score pad to open when the player names none.

The game left last is known from a list of recently opened games, so a wrong clock does not matter.
"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import FINISHED, PADS, UNFINISHED, has_files, read_file
from draftosaurus_tui.storage.store import Store, word_list

# These are imported only for type checking, because the home screen uses this module before
# pydantic has loaded.
if TYPE_CHECKING:
    from draftosaurus_tui.storage.history import History, Listed

MOST_RECENT = 20


class NoSuchGame(UserError):
    """There is no game of the kind asked for, not even a damaged one."""


class Found(NamedTuple):
    """The path of a valid record, with a `notice` if a later record could not be opened."""

    path: Path
    notice: str | None


def may_have_unfinished_game(home: Path) -> bool:
    """A quick guess, made without opening any file, at whether there is a game to resume.

    It can wrongly say yes, since the files may only be earlier copies of finished games.
    """
    return has_files(home / UNFINISHED, ".json")


def has_finished_a_game(home: Path) -> bool:
    return has_files(home / FINISHED, ".json")


def note_as_last(home: Path, id: str) -> None:
    """Put a game first in the list of recently opened games, whether or not it is finished."""
    recent = _recent(home)
    if recent.value[:1] != [id]:
        recent.remember([*dict.fromkeys([id, *recent.value])][:MOST_RECENT])


def last_unfinished(history: "History") -> Found:
    return _last(history, UNFINISHED, none=_("There is no unfinished game to resume."))


def last_finished(history: "History") -> Found:
    return _last(history, FINISHED, none=_("There is no finished game yet."))


def last_half_filled_pad(history: "History") -> "Listed | None":
    """The pad that was written on last. Raises UserError if the pads' folder cannot be read."""
    if problem := history.folder_problems.get(PADS):
        raise UserError(problem)
    pads = [each for each in history.listed if each.file.startswith(f"{PADS}/")]
    return max(pads, key=lambda pad: _changed(history.home / pad.file), default=None)


def _recent(home: Path) -> Store[list[str]]:
    """The store of recently opened games' ids, latest first. Format 1 listed file names instead."""
    return word_list(home / "recent.json", "games", 2)


def _last(history: "History", folder: str, *, none: str) -> Found:
    """Find the most recent valid record that belongs in a folder, passing over damaged ones.

    Raises `NoSuchGame` with the message `none` if there are no records, or UserError if there are
    only damaged ones.
    """
    from rules.formats.record import read_record

    problem = history.folder_problems.get(folder)
    for path in _latest_first(history, folder):
        try:
            read_file(path, read_record, path.name)
        except UserError as error:
            problem = problem or str(error)
        else:
            # Translators: {problem} is a whole sentence in English, about a damaged file.
            words = _("{problem} This is the game before it.")
            return Found(path, problem and words.format(problem=problem))
    raise UserError(problem) if problem else NoSuchGame(none)


def _latest_first(history: "History", folder: str) -> list[Path]:
    """The records that belong in this folder: those opened here lately, and then the rest."""
    home, recent = history.home, _recent(history.home).value
    places = {entry: place for place, entry in enumerate(recent)}
    order: dict[str, tuple[int, float]] = {}
    for game in history.games:
        if not game.box and bool(game.final) == (folder == FINISHED):
            place = places.get(game.id, places.get(game.file.partition("/")[2], len(recent)))
            order[game.file] = place, -game.played.timestamp()
    for file, _problem in history.broken:
        if file.startswith(f"{folder}/"):
            # A broken file's id cannot be read, so it cannot be looked up in the recent list. If it
            # is the newest file, it may well be the game left last, so it goes first.
            newest = all(_changed(home / file) >= _changed(home / other) for other in order)
            order[file] = -1 if newest else len(recent), -_changed(home / file)
    return [home / file for file in sorted(order, key=order.__getitem__)]


def _changed(path: Path) -> float:
    """The time when a file was last modified, or 0 if that cannot be found out."""
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
