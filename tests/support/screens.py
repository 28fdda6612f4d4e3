"""Reading what the app is showing."""

import asyncio

from textual.widgets import Footer


def strips(app):
    return app.screen._compositor.render_strips()


def screen_text(app):
    return "\n".join(strip.text for strip in strips(app))


async def settle(pilot):
    """Wait until the screen has stopped changing. A footer fills in a frame after the rest."""
    last, still = None, 0
    for _ in range(500):
        await pilot.pause(0.005)
        screen = pilot.app.screen
        now = screen, screen_text(pilot.app)
        ready = all(footer.children for footer in screen.query(Footer)) and not screen._callbacks
        last, still = now, still + 1 if ready and now == last else 0
        if still > 1:
            return


async def thought_out(pilot):
    """Wait for the workers, and for the thinker's jobs and any that those lead to."""
    app = pilot.app
    await settle(pilot)
    await app.workers.wait_for_complete()
    async with asyncio.timeout(120):
        while "background" in vars(app.window) and not app.window.background.idle:
            await settle(pilot)
    await settle(pilot)
