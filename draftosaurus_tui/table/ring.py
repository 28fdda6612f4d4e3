"""Going round a list of choices."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def neighbour(items: Sequence[Item], current: Item | None, by: int = 1) -> Item:
    """The next item round the ring; from nowhere, the first going on and the last going back."""
    if current is None or current not in items:
        return items[0 if by > 0 else -1]
    return items[(items.index(current) + by) % len(items)]
