"""The app, with a label after each frame: `python -m tests.support.probed ARGUMENT...`.

A label says which screen drew the frame, so that no test need know a screen by its words.
"""

import json
import sys
from itertools import count

from draftosaurus_tui.cli import main


def kind_of(screen):
    """`Turn` for a `TurnScreen`."""
    return type(screen).__name__.removesuffix("Screen").removesuffix("Page")


def run(arguments, plant=lambda: None):
    _label_frames()
    plant()
    return main(arguments)


def _label_frames():
    from textual.app import App

    honest, serials = App._display, count(1)

    def display(app, screen, renderable):
        honest(app, screen, renderable)
        if renderable is not None and app._running and not (app._batch_count or app._closed):
            # A screen that is kept counts as another each time that it begins afresh.
            serial = vars(getattr(screen, "appearance", screen)).setdefault("serial", next(serials))
            # As an application command, which a terminal does not show.
            app._driver.write(f"\x1b_{json.dumps(_label(screen, serial))}\x1b\\")
            app._driver.flush()

    App._display = display


def _label(screen, serial):
    from draftosaurus_tui.widgets.bars import Prompt

    cue, draft = getattr(screen, "cue", None), getattr(screen, "draft", None)
    widgets = screen.walk_children()
    prompts = [each.region for each in widgets if isinstance(each, Prompt) and each.region]
    return {
        "screen": kind_of(screen),
        "serial": serial,
        "seat": cue.seat if cue else getattr(screen, "seat", None),
        "onward": ["enter"] if draft else cue and screen.onward and cue.onward_keys,
        "ready": bool(draft and draft.move and not draft.unanswered),
        "hinted": any(kind_of(each) == "HintPanel" and each.moves for each in widgets),
        "reviewed": hasattr(screen, "review") and screen.review.progress == 1,
        "button": prompts and [int(middle) for middle in prompts[0].center],
        "size": screen.outer_size,
    }


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
