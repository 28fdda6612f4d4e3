"""Random keys, clicks, pastes and resizes on every screen: no crash, and no hand out of turn.

python -m tests.endurance.monkey --events 50000 --seed 1

The seed fixes the deals and the monkey's dice. When a bot answers is still up to the machine.
"""

import argparse
import asyncio
import tempfile
from collections import Counter, deque
from pathlib import Path
from random import Random
from unittest.mock import patch

from textual import events

from draftosaurus_tui.app import Draftosaurus
from draftosaurus_tui.storage.files import FINISHED, files_in
from draftosaurus_tui.table import seating
from tests.endurance.onlooker import Onlooker
from tests.endurance.whims import burst
from tests.support.games import NAMES, sitting

# The app is started afresh at least this often, at another table, on another kind of terminal.
EVENTS_A_START = 1500
_WAITING = "will show in a moment"


class Watched(Draftosaurus):
    """The app, with everything that goes in or comes out shown to an onlooker."""

    def __init__(self, home, game, depth, onlooker):
        super().__init__(home, lambda routes: routes.play(game), depth)
        self.onlooker, self.text = onlooker, ""

    def press(self, key):
        # Clicks come through here too, by which time a frame may have been drawn since they fell.
        self._follow()
        if key == "space":
            self.onlooker.ask()
        super().press(key)

    def _display(self, screen, renderable):
        if renderable is not None and self.page is screen:
            self.look_at_it()
        super()._display(screen, renderable)

    def look_at_it(self):
        self.text = "\n".join(strip.text for strip in self.screen._compositor.render_strips())
        self._follow()
        self.onlooker.see(self.text)

    def _follow(self):
        self.onlooker.follow(self.routes.director and self.routes.director.save.path)


class Monkey:
    def __init__(self, home, seed):
        self.home, self.rng = home, Random(seed)
        self.onlooker = Onlooker()
        self.pages, self.kinds = Counter(), Counter()
        self.finished, self.starts = set(), 0
        self._latest = deque(maxlen=30)

    def run(self, count):
        honest, deals = seating.sit_down, Random(self.rng.random())

        def sit_down(*table, **named):
            return honest(*table, **named, seed=deals.randrange(10**9))

        with patch.object(seating, "sit_down", sit_down):
            while (done := self.pages.total()) < count:
                try:
                    asyncio.run(self._one_start(min(count, done + EVENTS_A_START)))
                except Exception as error:
                    error.add_note(f"After {self.pages.total():,} events, ending with:")
                    error.add_note("\n".join(self._latest))
                    raise
        return self

    async def _one_start(self, until):
        self.starts += 1
        depth = self.rng.choice(("truecolor", "256", "16", "none"))
        app = Watched(self.home, self._some_game(), depth, self.onlooker)
        async with app.run_test(size=(80, 24)) as pilot:
            while self.pages.total() < until and not (app._exit or app.failure):
                if _WAITING in app.text and self.rng.random() < 0.2:
                    await _let_the_bots_finish(app)
                page = type(app.page).__name__
                for gesture in burst(self.rng, page, app.size, app.text):
                    self._send(app, page, gesture)
                # A delay of 0 waits for the messages to be handled, and not for an idle CPU.
                await pilot.pause(0)
                await pilot.pause(0)
                if app.page and not (app._exit or app.failure):
                    # Paint now, rather than when the next sixtieth of a second is up.
                    app.screen._on_timer_update()
                self.finished.update(files_in(self.home / FINISHED, ".json"))
        if app.failure:
            raise app.failure

    def _some_game(self):
        """Left to the set-up screen, the monkey would seldom seat many people or add a board."""
        rng = self.rng
        people = rng.randint(2, 5)
        bots = rng.choices(("bot:easy", "bot:hard"), k=rng.randint(0, 5 - people))
        return sitting(
            rng.sample([*NAMES[:people], *bots], people + len(bots)),
            rng.choice(("summer", "winter", "both")),
            rng.choice((None, "straight", "fork")),
            rng.choice((None, "ridge", "crater")),
            seed=rng.randrange(10**9),
        )

    def _send(self, app, page, gesture):
        self.pages[page] += 1
        self.kinds["Click" if gesture[1:] else type(gesture[0]).__name__] += 1
        self._latest.append(f"{page}: {gesture[-1]!r:.100}")
        for event in gesture:
            if isinstance(event, events.Resize):
                app._driver._size = event.size
            app.post_message(event)


async def _let_the_bots_finish(app):
    """Or half of all events would be spent on this one screen. It must end by itself."""
    for _ in range(6000):
        if _WAITING not in app.text or app._exit or app.failure:
            return
        await asyncio.sleep(0.02)
    raise TimeoutError(f"The bots never picked:\n{app.text}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        monkey = Monkey(Path(home), args.seed).run(args.events)
    print(f"{monkey.pages.total():,} events, no crash, and no hand out of turn")
    totals = {
        "starts of the app": monkey.starts,
        "games finished": len(monkey.finished),
        "frames judged": monkey.onlooker.frames,
        "of them with a hand": monkey.onlooker.hands,
    }
    for tally in (monkey.kinds.most_common(), monkey.pages.most_common(), totals.items()):
        print("", *(f"{count:7,}  {label}" for label, count in tally), sep="\n")


if __name__ == "__main__":
    main()
