"""Runs a test against the app, without a terminal."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from itertools import product

from rich.cells import cell_len
from textual import events

from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.widgets.painted import Painted
from tests.support.screens import app_in, screen_text, settle, started, thought_out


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
        return type(self.app.screen).__name__

    @property
    def flow(self):
        return self.app.program.open_lobby().director.flow

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    async def press(self, keys=""):
        """Press keys, and return the screen's words with the line breaks taken out."""
        for key in keys.split():
            await self.pilot.press(key)
        await settle(self.pilot)
        return " ".join(screen_text(self.app).split())

    async def type_ahead(self, keys):
        """Send keys all at once, as a terminal does when they are typed faster than it draws."""
        for key in keys.split():
            self.app.post_message(_key(key))
        await self._drain()
        return await self.press()

    async def send(self, key, at):
        """One key, typed at a known time. It returns once the app has it, not when it is drawn."""
        event = _key(key)
        event.time = at
        self.app.post_message(event)
        await self._drain()

    async def think(self):
        await thought_out(self.pilot)

    def spot(self, what):
        """Where some words are, or a target of the painted board."""
        lines, screen = screen_text(self.app).splitlines(), self.app.screen
        if isinstance(what, str):
            for y, line in enumerate(lines):
                if what in line:
                    return cell_len(line[: line.index(what)]) + len(what) // 2, y
        for widget in screen.query(Painted):
            left, top, width, height = widget.content_region
            for y, x in product(range(height), range(width)):
                on_top = screen.get_widget_at
                if widget.target_at(x, y) == what and on_top(left + x, top + y)[0] is widget:
                    return left + x, top + y
        raise AssertionError(f"no {what!r} in:\n" + "\n".join(lines))

    async def click(self, what, times=1, apart=0):
        """Click words, a target or a cell. With no seconds `apart`, two are a double click."""
        await settle(self.pilot)
        x, y = what if type(what) is tuple else self.spot(what)
        clicks = [
            kind(None, x, y, 0, 0, 1, False, False, False)
            for kind in (events.MouseDown, events.MouseUp) * times
        ]
        for event in clicks:
            # The first comes long after the click before.
            pause = 10 if event is clicks[0] else apart if type(event) is events.MouseDown else 0
            self._clock = getattr(self, "_clock", event.time) + pause
            event.time = self._clock
            self.app.post_message(event)
            await self._drain()
            if apart:
                await settle(self.pilot)
        return await self.press()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        async with asyncio.timeout(60):
            while self.app.screen.outer_size != (width, height):
                await asyncio.sleep(0.005)
        await settle(self.pilot)

    async def until(self, words):
        for _ in range(1200):
            if words in (text := await self.press()):
                return text
            await asyncio.sleep(0.05)
        raise AssertionError(f"never saw {words!r} in: {text}")

    async def _drain(self):
        done = asyncio.Event()
        self.app.call_later(done.set)
        await asyncio.wait_for(done.wait(), 60)
        await self.pilot.pause(0)


def _key(key):
    return events.Key(key, " " if key == "space" else key if len(key) == 1 else None)


@asynccontextmanager
async def running(home, game=None, size=(80, 24), start=None, **settings):
    """The app on its home screen, or playing a `game`, or after `start(lobby)`."""
    settings_file(home).remember(Settings(**{"animations": False, **settings}))
    app = app_in(home, (lambda lobby: lobby.play(game)) if game else start)
    async with started(app, size) as pilot:
        await settle(pilot)
        yield Driver(pilot)
