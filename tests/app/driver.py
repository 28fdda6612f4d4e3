"""Runs a test against the app, without a terminal."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual import events
from textual.geometry import Size

from draftosaurus_tui.app import Draftosaurus
from draftosaurus_tui.routes import Routes
from draftosaurus_tui.storage.settings import Settings, settings_file
from tests.support.gallery import screen_text


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return type(self.app.page).__name__

    @property
    def table(self):
        return self.app.routes.director.table

    async def press(self, keys=""):
        """Press keys, and return the screen's words with the line breaks taken out."""
        for key in keys.split():
            self.app.press(key)
            await asyncio.sleep(0)
        await self.pilot.pause(0)
        await self.pilot.pause(0)
        return " ".join(screen_text(self.app).split())

    async def resize(self, width, height):
        self.app.post_message(events.Resize(Size(width, height), Size(width, height)))
        while self.app.screen.outer_size != (width, height):
            await asyncio.sleep(0.005)

    async def until(self, words):
        for _ in range(1200):
            if words in (text := await self.press()):
                return text
            await asyncio.sleep(0.05)
        raise AssertionError(f"never saw {words!r} in: {text}")


@asynccontextmanager
async def running(home, game=None, size=(80, 24), start=Routes.home, **settings):
    settings_file(home).remember(Settings(**{"animations": False, **settings}))
    app = Draftosaurus(home, (lambda routes: routes.play(game)) if game else start, "truecolor")
    async with app.run_test(size=size) as pilot:
        yield Driver(pilot)
