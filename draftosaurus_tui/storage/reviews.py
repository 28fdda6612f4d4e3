"""What each finished review came to. It is kept by seat, so a change of name leaves it true."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.store import Store
from rules.bots.why import Fault
from rules.formats.validation import Stored, validated

FORMAT = 1
_FOLDER = "reviews"


class Mistake(Stored):
    fault: Fault
    # In wins in 100.
    cost: Annotated[float, Field(ge=0, allow_inf_nan=False)]


class SeatReview(Stored):
    accuracy: Annotated[float, Field(ge=0, le=100)]
    mistakes: tuple[Mistake, ...]


class _ReviewFile(Stored):
    seats: tuple[SeatReview, ...]


def review_name(id: str, totals: Sequence[int]) -> str:
    """The file name of a game's review. The totals tell apart copies that ended differently."""
    return f"{id}-{'-'.join(map(str, totals))}.json"


def kept_reviews(home: Path) -> set[str]:
    with suppress(OSError):
        return set(os.listdir(home / _FOLDER))  # noqa: PTH208  (no Path for each of thousands)
    return set()


def review_file(home: Path, name: str) -> Store[Sequence[SeatReview]]:
    """A damaged one holds no seats, and reviewing the game again replaces it."""
    return Store(home / _FOLDER / name, FORMAT, (), _read, _write, disposable=True)


def delete_review(home: Path, game: StoredGame) -> None:
    """A review that stays behind is never read again, so a failure is not worth telling."""
    if game.final:
        with suppress(OSError):
            (home / _FOLDER / review_name(game.id, game.final.totals)).unlink()


def _read(stored: dict[str, Any], _version: int) -> Sequence[SeatReview]:
    return validated(_ReviewFile, stored).seats


def _write(seats: Sequence[SeatReview]) -> dict[str, Any]:
    return _ReviewFile(seats=tuple(seats)).model_dump(mode="json")
