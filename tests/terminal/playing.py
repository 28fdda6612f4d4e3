"""Playing in a terminal as a person does: look at which screen is up, and press its keys."""

import json
import re
from typing import NamedTuple

from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, files_in
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.flow import Flow
from draftosaurus_tui.widgets.board.zoo_picture import area_for
from draftosaurus_tui.words.names import nickname
from rules.formats.record import read_record
from rules.moves import Move
from rules.species import Species


class Lost(AssertionError):
    pass


class Choice(NamedTuple):
    game: int
    turn: int
    seat: int
    move: Move


def on(screen, **label):
    """A test of a frame: that this kind of screen drew it, and that its label agrees."""

    def wanted(frame):
        return frame.screen == screen and all(getattr(frame, k) == v for k, v in label.items())

    wanted.__qualname__ = f"{screen} {label}"
    return wanted


is_turn, is_over = on("Turn"), on("Results")


def hand_over(seat):
    return on("Handover", seat=seat)


def in_play(frame):
    """Whether the game is waiting for a key, or has ended."""
    return bool(frame.onward) or is_over(frame)


def pieces_in(text, species=Species):
    """Which of these species are shown as a hand shows them: a number, then the name."""
    return {
        each for each in species if re.search(rf"[1-8] ({each.full_name}|{nickname(each)})", text)
    }


def set_up(home, **settings):
    home.mkdir(parents=True, exist_ok=True)
    chosen = {"format": 2, "animations": False, **settings}
    (home / "settings.json").write_text(json.dumps(chosen), encoding="utf-8")
    return home


def records(home):
    """The saved games, unfinished ones first."""
    paths = (path for folder in (UNFINISHED, FINISHED) for path in files_in(home / folder, ".json"))
    return [read_record(path.read_bytes()) for path in paths]


def next_view(sitting):
    """What the person who picks next may know."""
    return Flow(sitting, lambda _: None).view()


def some_move(view, rng):
    """Random keys that spell out a legal move, and that move."""
    draft, keys = Draft(view), []
    # Even a forced move gets a key, or its Enter would be taken for the last one, held down.
    while not (keys and draft.move) or draft.unanswered:
        key = rng.choice("12345678abcdefrns")
        if key.isdigit():
            draft.pick(int(key) - 1)
        elif key == "s":
            draft.next_swim()
        elif area := area_for(view.zoo, key):
            draft.pick_area(area)
        keys.append(key)
    return keys, draft.move


def prepare(terminal, home, rng):
    """Do all but the last key of the screen that is up. Returns that key, and any choice made."""
    frame, choice = terminal.wait_for(in_play), None
    if frame.screen == "Standing":
        terminal.press("escape")
        terminal.at_rest(in_play)
    elif is_turn(frame):
        sitting = records(home)[0]
        view = next_view(sitting)
        keys, move = some_move(view, rng)
        terminal.press(*keys)
        choice = Choice(sitting.match.index, view.public.turn, view.seat, move)
    if frame.onward[1:]:
        # Or the key that goes on could pass for the one that led here, held down.
        terminal.press("x")
    return "space" if "space" in frame.onward else "enter", choice


def go_on(terminal, home, rng):
    """Play the screen that is up, and wait for the next. Returns any choice made."""
    key, choice = prepare(terminal, home, rng)
    leave_by(terminal, key)
    return choice


def leave_by(terminal, *keys, to=in_play):
    was = terminal.frame.serial
    terminal.press(*keys)
    return terminal.wait_for(lambda frame: frame.serial != was and to(frame))


def play_to_the_end(terminal, home, rng):
    while not is_over(terminal.wait_for(in_play)):
        go_on(terminal, home, rng)
