"""Saved reviews, so that each game's review has to be worked out only once.

A saved review holds no names, so it stays valid when a player is renamed.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.store import Store
from rules.bots.forecast import Forecast
from rules.formats.validation import Stored, validated
from rules.review.verdicts import Verdict
from rules.review.work import Luck
from rules.species import Species

# Increase this whenever a verdict or the accuracy comes to mean something else, so that the reviews
# already saved are worked out again.
FORMAT = 2
_FOLDER = "reviews"


class StoredVerdict(Stored):
    """The verdict on one move: a `Judged` without the player's view, which the record supplies."""

    model_config = ConfigDict(allow_inf_nan=False)

    when: tuple[int, int]
    played: Forecast
    best: Forecast
    verdict: Verdict
    waste: Annotated[float, Field(ge=0)]
    better_discard: Species | None
    # Whether the player has since found a good move at this turn, without seeing the answer.
    solved: bool = False


class StoredReview(Stored):
    model_config = ConfigDict(allow_inf_nan=False)

    # Each seat's accuracy, as a percentage.
    accuracies: tuple[Annotated[float, Field(ge=0, le=100)], ...]
    # The verdict on every move, in the order of play.
    verdicts: tuple[StoredVerdict, ...]
    luck: tuple[Luck, ...]


def review_name(id: str, totals: Sequence[int]) -> str:
    """The file name of a game's review. The totals tell apart copies that ended differently."""
    return f"{id}-{'-'.join(map(str, totals))}.json"


def format_1_name(game: StoredGame) -> str:
    """The file name that a game's review had in format 1, whose verdicts used another scale.

    Such a file is never read. Its presence only shows that the game should be reviewed again.
    """
    return f"{game.played.astimezone(UTC):%Y-%m-%d-%H%M%S}-{game.bot_seed}.json"


def review_names(home: Path) -> set[str]:
    """The file names of all the saved reviews, or an empty set if the folder cannot be read."""
    with suppress(OSError):
        return set(os.listdir(home / _FOLDER))  # noqa: PTH208  (no Path for each of thousands)
    return set()


def review_file(home: Path, name: str) -> Store[StoredReview | None]:
    """The store of one saved review, whose value is None if there is no usable review.

    A damaged or outdated file counts as no review, and reviewing the game again replaces it.
    """
    return Store(home / _FOLDER / name, FORMAT, None, _read, _write, disposable=True)


def delete_review(home: Path, game: StoredGame) -> None:
    """Delete a game's saved review, in either format.

    A failure is ignored, since a review that outlives its game is never read again.
    """
    if game.final:
        for name in (review_name(game.id, game.final.totals), format_1_name(game)):
            with suppress(OSError):
                (home / _FOLDER / name).unlink()


def _read(stored: dict[str, Any], version: int) -> StoredReview | None:
    return validated(StoredReview, stored) if version == FORMAT else None


def _write(review: StoredReview | None) -> dict[str, Any]:
    assert review
    return review.model_dump(mode="json")
