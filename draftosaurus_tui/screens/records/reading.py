"""Reading History without holding up the screen, or losing the key that is typed meanwhile."""

import asyncio
from contextlib import suppress

# Longer than it takes to read a few thousand games.
_PATIENCE = 1.5


async def briefly(read: asyncio.Event) -> None:
    """Let a key wait for the games that it is meant for, but never for long."""
    with suppress(TimeoutError):
        await asyncio.wait_for(read.wait(), _PATIENCE)
