"""Playing in a terminal as a person does: look at which screen is up, and press its keys."""

import json
import re
from typing import NamedTuple

from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, files_in
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.flow import Table
from draftosaurus_tui.widgets.zoo_scene import area_for
from draftosaurus_tui.words.names import nickname
from rules.formats.record import read_record
from rules.moves import Move
from rules.species import Species

# Each screen of a game, the words that give it away, and the key that leads on.
_SCREENS = {
    "turn": ("Enter confirm", "enter"),
    "hand-over": ("Pass the laptop", "space"),
    "all picked": ("Press Space to show the picks", "space"),
    "onward by Enter": ("Enter go on", "enter"),
    "onward by Space": ("Space go on", "space"),
    "results": ("r rematch", "r"),
}


class Choice(NamedTuple):
    game: int
    turn: int
    seat: int
    move: Move


def stage(frame):
    return next((name for name, (words, _) in _SCREENS.items() if words in frame), None)


def is_turn(frame):
    return stage(frame) == "turn"


def pieces_in(text, species=Species):
    """Which of these species are shown as a hand shows them: a number, then the name."""
    return {
        each for each in species if re.search(rf"[1-8] ({each.full_name}|{nickname(each)})", text)
    }


def set_up(home, **settings):
    home.mkdir(parents=True, exist_ok=True)
    chosen = {"format": 1, "animations": False, **settings}
    (home / "settings.json").write_text(json.dumps(chosen), encoding="utf-8")
    return home


def records(home):
    """The saved games, unfinished ones first, then the newest first."""
    paths = (path for folder in (UNFINISHED, FINISHED) for path in files_in(home / folder, ".json"))
    return [read_record(path.read_bytes()) for path in paths]


def next_view(sitting):
    """What the person who picks next may know."""
    return Table(sitting, lambda _: None).view()


def some_move(view, rng):
    """Random keys that spell out a legal move, and that move."""
    draft, keys = Draft(view), []
    while not draft.move or draft.unanswered:
        key = rng.choice("12345678abcdefrns")
        if key.isdigit():
            draft.pick(int(key) - 1)
        elif key == "s":
            draft.next_swim()
        else:
            draft.pick_area(area_for(view.zoo.side, key))
        keys.append(key)
    return keys, draft.move


def prepare(terminal, home, rng):
    """Do all but the last key of the screen that is up. Returns that key, and any choice made."""
    now, choice = stage(terminal.wait_for(stage)), None
    if now == "turn":
        sitting = records(home)[0]
        view = next_view(sitting)
        keys, move = some_move(view, rng)
        terminal.press(*keys)
        choice = Choice(sitting.match.index, view.public.turn, view.seat, move)
    return _SCREENS[now][1], choice


def go_on(terminal, home, rng):
    """Play the screen that is up, and wait for the next. Returns any choice made."""
    key, choice = prepare(terminal, home, rng)
    was = stage(terminal.frame)
    terminal.press(key)
    terminal.wait_for(lambda frame: stage(frame) not in (None, was))
    return choice


def play_to_the_end(terminal, home, rng):
    while stage(terminal.wait_for(stage)) != "results":
        go_on(terminal, home, rng)
