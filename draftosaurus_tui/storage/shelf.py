"""Finding expansion boards: the shipped ones, a named file, or those in the data folder."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from draftosaurus_tui.errors import UserError, warn
from draftosaurus_tui.storage.files import files_in, read_handwritten
from rules.formats import boards
from rules.formats.spelling import printable, quote
from rules.marina import Marina
from rules.mountain import Mountain

AnyBoard = TypeVar("AnyBoard", Marina, Mountain)


class Shelf(NamedTuple):
    """The expansion boards that set-up offers, each under its shipped name or its file name.

    `problems` has an error message or warning for each file or folder that gave trouble.
    """

    marinas: dict[str, Marina]
    mountains: dict[str, Mountain]
    problems: list[str]


def find_marina(typed: str, warn: Callable[[str], object] = warn) -> Marina:
    """Load a Marina from a shipped board's name or a file's path. Raises UserError."""
    return _find(typed, boards.SHIPPED_MARINAS, boards.shipped_marina, boards.read_marina, warn)


def find_mountain(typed: str, warn: Callable[[str], object] = warn) -> Mountain:
    """Load a Mountain from a shipped board's name or a file's path. Raises UserError."""
    return _find(
        typed, boards.SHIPPED_MOUNTAINS, boards.shipped_mountain, boards.read_mountain, warn
    )


def read_shelf(home: Path) -> Shelf:
    """Gather the shipped boards, and the `.toml` boards in the data folder and in its `boards`."""
    shelf = Shelf(
        {name: boards.shipped_marina(name) for name in boards.SHIPPED_MARINAS},
        {name: boards.shipped_mountain(name) for name in boards.SHIPPED_MOUNTAINS},
        [],
    )
    paths: list[Path] = []
    try:
        for folder in (home, home / "boards"):
            paths += files_in(folder, ".toml")
    except UserError as error:
        shelf.problems.append(str(error))
    for path in sorted(paths):
        # This name is saved in the last table's JSON, so bytes that are not UTF-8 are escaped.
        name = printable(path.relative_to(home).as_posix())
        try:
            board = read_handwritten(path, boards.read_board, shelf.problems.append, name)
        except UserError as error:
            shelf.problems.append(str(error))
            continue
        if isinstance(board, Marina):
            shelf.marinas[name] = board
        else:
            shelf.mountains[name] = board
    return shelf


def _find(
    typed: str,
    names: Sequence[str],
    shipped: Callable[[str], AnyBoard],
    reader: Callable[[bytes], AnyBoard],
    warn: Callable[[str], object],
) -> AnyBoard:
    if typed.strip().lower() in names:
        return shipped(typed.strip().lower())
    if typed.isalpha() and len(typed) < 40 and not Path(typed).exists():
        raise UserError(f"There is no board {quote(typed)}: give {', '.join(names)} or a file.")
    return read_handwritten(Path(typed), reader, warn)
