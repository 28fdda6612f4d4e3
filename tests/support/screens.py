"""Starting the app without a terminal, and reading what it is showing."""

import asyncio
from contextlib import asynccontextmanager

from textual.widgets import Footer

from draftosaurus_tui.app import Draftosaurus
from draftosaurus_tui.program.program import Program


def app_in(home, start=None, depth="truecolor", kind=Draftosaurus):
    """The app on this data folder. `start` is given the lobby, and may return a screen to open."""
    return kind(Program(home), start and (lambda program: start(program.open_lobby())), depth)


@asynccontextmanager
async def started(app, size):
    """The app as `run` starts it. `run_test` would leave out the eager tasks of Python 3.12."""
    ready = asyncio.get_running_loop().create_future()

    async def take_over(pilot):
        ready.set_result(pilot)

    run = asyncio.create_task(app.run_async(headless=True, size=size, auto_pilot=take_over))
    await asyncio.wait([ready, run], return_when=asyncio.FIRST_COMPLETED)
    try:
        with app._context():
            yield ready.result()
    finally:
        app.exit()
        await run
        app.program.close()
        if app.failure:
            raise app.failure


def strips(app):
    return app.screen._compositor.render_strips()


def screen_text(app):
    return "\n".join(strip.text for strip in strips(app))


def _is_due(widget):
    is_pending = widget._recompose_required or widget._layout_required or widget.message_queue_size
    return is_pending or not widget.is_mounted


async def settle(pilot):
    """Wait until the screen has stopped changing. A footer fills in a frame after the rest."""
    last, still = None, 0
    for _ in range(500):
        await pilot.pause(0.005)
        screen = pilot.app.screen
        now = screen, screen_text(pilot.app)
        widgets = screen.walk_children(with_self=True)
        ready = all(footer.children for footer in screen.query(Footer)) and not screen._callbacks
        ready = ready and not pilot.app._resize_event and not any(map(_is_due, widgets))
        last, still = now, still + 1 if ready and now == last else 0
        if still > 1:
            return
    raise TimeoutError(f"The screen never settled:\n{screen_text(pilot.app)}")


async def thought_out(pilot):
    """Wait for the workers, and for the thinker's jobs and any that those lead to."""
    app = pilot.app
    await settle(pilot)
    await app.workers.wait_for_complete()
    async with asyncio.timeout(120):
        while not app.program.background.idle:
            await settle(pilot)
    await settle(pilot)
