"""Random keys, clicks, pastes and resizes on every screen: no crash, and no hand out of turn.

python -m tests.tools.endurance.monkey --events 50000 --seed 1

The seed fixes the deals and the monkey's dice. When a bot answers is still up to the machine.
"""

import argparse
import asyncio
import inspect
import tempfile
from collections import Counter, deque
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from textual import events
from textual._context import message_hook

from draftosaurus_tui.app import Draftosaurus
from draftosaurus_tui.language import LANGUAGES, set_language
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.screens.keyboard import unshifted_key
from draftosaurus_tui.storage.files import FINISHED, files_in
from draftosaurus_tui.table import seating
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.widgets.bars import Prompt
from rules.sitting import Sitting
from tests.support.games import NAMES, played, sitting, stored
from tests.support.probed import kind_of
from tests.support.screens import screen_text, started
from tests.tools.endurance.onlooker import Onlooker, OutOfTurn
from tests.tools.endurance.whims import burst

# The app is started afresh at least this often, at another table, on another kind of terminal.
EVENTS_A_START = 400
# The folders of the screens that show pieces with no secret: a finished game's, or examples.
_NO_SECRETS = (".screens.review.", ".screens.records.", ".screens.pad.", ".screens.guide.")
# These open with a finished game, and show its hands.
_LOOKING_BACK = ("Results", "Replay", "Review", "Moment", "Retry", "EveryMove")


class Watched(Draftosaurus):
    """The app, with everything that goes in or comes out shown to an onlooker."""

    # Textual would look for it beside this file.
    CSS_PATH = Path(inspect.getfile(Draftosaurus)).with_name(Draftosaurus.CSS_PATH)

    def __init__(self, home, game, depth, onlooker):
        super().__init__(
            Program(home), lambda _: game and self.program.open_lobby().play(game), depth
        )
        self.onlooker, self.text = onlooker, ""

    @property
    def has_stopped(self):
        return self._exit or self.failure

    @property
    def waits_for_bots(self):
        on_top = self.game and self.screen is self.game.screen
        return on_top and self.screen.cue.stage is Stage.WAITING

    def overhear(self, message):
        space = isinstance(message, events.Key) and unshifted_key(message) == "space"
        if space or isinstance(message, Prompt.Pressed):
            self._follow()
            self.onlooker.ask()

    def _display(self, screen, renderable):
        if renderable is not None and self.screen_stack and self.screen is screen:
            self.text = screen_text(self)
            self._judge(screen)
        super()._display(screen, renderable)

    def _judge(self, screen):
        kind = kind_of(screen)
        held = [each for each in vars(screen).values() if isinstance(each, Sitting)]
        if kind in _LOOKING_BACK and not (held and all(each.match.is_over for each in held)):
            raise OutOfTurn(f"{kind} shows a game that is not over:\n{self.text}")
        if not any(part in type(screen).__module__ for part in _NO_SECRETS):
            self._follow()
            self.onlooker.see(kind, self.text)

    def _follow(self):
        director = self.program.lobby and self.program.lobby.director
        self.onlooker.follow(director and director.save.path)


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
            return honest(*table, **named | {"seed": named.get("seed") or deals.randrange(10**9)})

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
        set_language(self.rng.choice([*LANGUAGES]))
        if self.starts == 2:
            # So that History and the players' pages have something to show from the start.
            stored(self.home, played(sitting(seed=self.rng.randrange(10**9))))
        app = Watched(self.home, self._some_game(), depth, self.onlooker)
        message_hook.set(app.overhear)
        async with started(app, (80, 24)) as pilot:
            while self.pages.total() < until and not app.has_stopped:
                if app.waits_for_bots and self.rng.random() < 0.2:
                    await _let_the_bots_finish(app)
                page = kind_of(app.screen)
                for gesture in burst(self.rng, page, app.size, app.text):
                    self._send(app, page, gesture)
                # A delay of 0 waits for the messages to be handled, and not for an idle CPU.
                await pilot.pause(0)
                await pilot.pause(0)
                if not app.has_stopped:
                    # Paint now, rather than when the next sixtieth of a second is up.
                    app.screen._on_timer_update()
                self.finished.update(files_in(self.home / FINISHED, ".json"))

    def _some_game(self):
        """Left to the set-up screen, the monkey would seldom seat many people or add a board."""
        rng = self.rng
        if self.starts > 1 and rng.random() < 0.4:
            # With no game, it starts on the home screen.
            return guided_game() if rng.random() < 0.2 else None
        # The first table always has secrets, so that the shortest run has some to watch.
        people = rng.randint(1 if self.starts > 1 else 2, 5)
        bots = rng.choices(("bot:easy", "bot:hard"), k=rng.randint(people == 1, 5 - people))
        game = sitting(
            rng.sample([*NAMES[:people], *bots], people + len(bots)),
            rng.choice(("summer", "winter", "both")),
            rng.choice((None, "straight", "fork")),
            rng.choice((None, "ridge", "crater")),
            seed=rng.randrange(10**9),
        )
        if self.starts == 1:
            return game
        # Some begin near the end, or at it, or the screens after a game would seldom be reached.
        game = played(game, rng.choice((0, 0, 10, 11, None)))
        return replace(game, open_hands=rng.random() < 0.25)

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
        if app.has_stopped or not app.waits_for_bots:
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
        "finished games on disk": len(monkey.finished),
        "frames judged": monkey.onlooker.frames,
        "of them with a hand": monkey.onlooker.hands,
    }
    for tally in (monkey.kinds.most_common(), monkey.pages.most_common(), totals.items()):
        print("", *(f"{count:7,}  {label}" for label, count in tally), sep="\n")


if __name__ == "__main__":
    main()
