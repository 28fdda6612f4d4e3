"""The game to open when none is named: the one left last, whatever the clock said then."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, files_in, has_files, read_file
from draftosaurus_tui.storage.store import Store, word_list

# The home screen asks whether a game is waiting before pydantic has loaded.
if TYPE_CHECKING:
    from rules.formats.record import Summary

MOST_RECENT = 20


class Found(NamedTuple):
    """A sound record. The `notice` tells of a later one that could not be opened."""

    path: Path
    summary: "Summary"
    notice: str | None


def is_a_game_waiting(home: Path) -> bool:
    return has_files(home / UNFINISHED, ".json")


def has_finished_a_game(home: Path) -> bool:
    return has_files(home / FINISHED, ".json")


def note_as_last(home: Path, path: Path) -> None:
    """A game keeps its file's name when it is finished, so one list serves for both kinds."""
    recent = _recent(home)
    if recent.value[:1] != [path.name]:
        recent.remember([*dict.fromkeys([path.name, *recent.value])][:MOST_RECENT])


def last_unfinished(home: Path) -> Found:
    return _last(home, over=False, none=_("There is no unfinished game to resume."))


def last_finished(home: Path) -> Found:
    return _last(home, over=True, none=_("There is no finished game yet."))


def _recent(home: Path) -> Store[list[str]]:
    return word_list(home / "recent.json", "games")


def _last(home: Path, *, over: bool, none: str) -> Found:
    from rules.formats.record import read_record, read_summary

    problem = None
    for path in _latest_first(home, (FINISHED, UNFINISHED) if over else (UNFINISHED,)):
        try:
            summary = read_file(path, read_summary, path.name)
            if bool(summary.result) != over:
                continue
            read_file(path, read_record, path.name)
        except UserError as error:
            if (path.parent.name == FINISHED) == over:
                problem = problem or str(error)
            continue
        # Translators: {problem} is a whole sentence in English, about a damaged file.
        notice = problem and _("{problem} This is the game before it.").format(problem=problem)
        return Found(path, summary, notice)
    raise UserError(problem or none)


def _latest_first(home: Path, folders: tuple[str, ...]) -> Iterator[Path]:
    """The games opened here lately, and only then the rest, which all have to be read."""
    for name in _recent(home).value:
        for folder in folders:
            with suppress(OSError, ValueError):
                if (path := home / folder / Path(name).name).is_file():
                    yield path
    paths = [path for folder in folders for path in files_in(home / folder, ".json")]
    yield from sorted(paths, key=_played, reverse=True)


def _played(path: Path) -> float:
    from rules.formats.record import read_summary

    with suppress(UserError):
        return read_file(path, read_summary).played.timestamp()
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
