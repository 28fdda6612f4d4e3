"""Each whole review, so that it need be worked out only once. A change of name leaves it true."""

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

# Raise it when a verdict or the accuracy comes to mean something else.
FORMAT = 2
_FOLDER = "reviews"


class StoredVerdict(Stored):
    """A `Judged`, without the player's view, which the game's record gives."""

    model_config = ConfigDict(allow_inf_nan=False)

    when: tuple[int, int]
    played: Forecast
    best: Forecast
    verdict: Verdict
    waste: Annotated[float, Field(ge=0)]
    better_discard: Species | None
    # Whether its player has since found a sound move there, without seeing the answer.
    solved: bool = False


class StoredReview(Stored):
    model_config = ConfigDict(allow_inf_nan=False)

    # By seat.
    accuracies: tuple[Annotated[float, Field(ge=0, le=100)], ...]
    # In the order of play.
    verdicts: tuple[StoredVerdict, ...]
    luck: tuple[Luck, ...]


def review_name(id: str, totals: Sequence[int]) -> str:
    """The file name of a game's review. The totals tell apart copies that ended differently."""
    return f"{id}-{'-'.join(map(str, totals))}.json"


def format_1_name(game: StoredGame) -> str:
    """The file name of a review on the old scale. It says only that one is to be made again."""
    return f"{game.played.astimezone(UTC):%Y-%m-%d-%H%M%S}-{game.bot_seed}.json"


def review_names(home: Path) -> set[str]:
    with suppress(OSError):
        return set(os.listdir(home / _FOLDER))  # noqa: PTH208  (no Path for each of thousands)
    return set()


def review_file(home: Path, name: str) -> Store[StoredReview | None]:
    """A damaged file counts as no review, and reviewing the game again replaces it."""
    return Store(home / _FOLDER / name, FORMAT, None, _read, _write, disposable=True)


def delete_review(home: Path, game: StoredGame) -> None:
    """A review that stays behind is never read again, so a failure is not worth telling."""
    if game.final:
        for name in (review_name(game.id, game.final.totals), format_1_name(game)):
            with suppress(OSError):
                (home / _FOLDER / name).unlink()


def _read(stored: dict[str, Any], version: int) -> StoredReview | None:
    return validated(StoredReview, stored) if version == FORMAT else None


def _write(review: StoredReview | None) -> dict[str, Any]:
    assert review
    return review.model_dump(mode="json")
