"""What the monkey does next: nonsense, or a clumsy try at whatever the screen is for."""

import string

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

_NAMED_KEYS = "enter space escape tab shift+tab up down left right backspace delete home end"
_RARE_KEYS = "pageup pagedown f1 f5 insert shift+up alt+x"
_KEYS = [*_NAMED_KEYS.split() * 5, *"12345678abcdefrns" * 2, *_RARE_KEYS.split()]
_KEYS += [f"ctrl+{letter}" for letter in "uapzljs@"]
_KEYS += [*string.ascii_lowercase, *"09?+-=[]/\\:$AZ&ф３é恐²٣İß\u0301"]
_PASTES = ("[/]", "[b]Al", "\x1b[2J", "a\nb", "恐竜" * 9, "e\u0301", "🦖", "", " ", "W" * 5000)
_SIZES = ((80, 24), (80, 24), (100, 30), (120, 30), (140, 42), (79, 24), (80, 23), (1, 1))


def key(name):
    character = " " if name == "space" else name if len(name) == 1 else None
    return events.Key(_character_to_key(name) if len(name) == 1 else name, character)


def _mouse(kind, x, y, button=0):
    return kind(None, x, y, 0, 0, button, False, False, False, x, y)


def _spot(rng, size, text):
    """Any cell, or more often one with a letter in it."""
    rows = text.split("\n")
    for _ in range(rng.choice((1, 20, 20))):
        x, y = rng.randrange(size.width), rng.randrange(size.height)
        if y < len(rows) and rows[y][x : x + 1].isalnum():
            break
    return x, y


def _resize(rng):
    anything = rng.randint(60, 200), rng.randint(18, 55)
    size = Size(*rng.choice((*_SIZES, anything, anything, anything)))
    return [events.Resize(size, size)]


def _nonsense(rng, size, text):
    kinds = {"key": 50, "click": 22, "move": 15, "scroll": 4, "paste": 4, "resize": 5, "quit": 0.1}
    (kind,) = rng.choices([*kinds], [*kinds.values()])
    spot = _spot(rng, size, text)
    match kind:
        case "key":
            return [[key(name)] for name in [rng.choice(_KEYS)] * rng.choice((1, 1, 1, 1, 2, 5))]
        case "click":
            button = rng.choice((1, 1, 1, 1, 1, 3))
            ends = events.MouseDown, events.MouseUp
            return [[_mouse(end, *spot, button) for end in ends] for _ in range(rng.randint(1, 2))]
        case "move":
            return [[_mouse(events.MouseMove, *spot)]]
        case "scroll":
            return [[_mouse(rng.choice((events.MouseScrollUp, events.MouseScrollDown)), *spot)]]
        case "paste":
            return [[events.Paste(rng.choice(_PASTES))]]
        case "quit":
            return [[key("ctrl+q")]]
    return [_resize(rng)]


def _aims(rng, page):
    """Runs of keys that get somewhere on this kind of page. A repeat makes one likelier."""
    piece, pen = rng.choice("1112234567"), rng.choice("abcdefrrn")
    move = f"{piece} {pen} enter"
    every_step = f"{piece} {pen} {rng.choice('12')} r s {rng.choice('123')} enter"
    return {
        "Home": [*"cccnnhhhhppps?ldg", "enter"],
        "Setup": ["down right", "down right right", "down left", "up right", "down A l"] * 2
        + ["tab tab right", *["enter"] * 4],
        "Turn": [move] * 12 + [every_step] * 12 + ["escape escape escape", *"hhtkkou"],
        "Handover": ["space"] * 40 + ["u", "o", "g", "p"],
        "AllPicked": ["space"] * 20 + ["u"],
        "Confirm": ["escape", "enter", "down enter"],
        "Players": ["escape", "down enter", "down enter", "end enter"],
        "Rename": ["escape", "Z enter"],
        "ChangeHelp": ["escape", "down enter", "down down enter"],
        "Results": ["enter", "space", "right", "right", "tab", "escape", *"vvvppsr"],
        "Replay": ["right right", "left", "down", "end", "h", "right"] * 2 + ["t", "v", "escape"],
        "Review": ["right", "left", "down", "tab", "enter", "space", "t", "v"] * 2 + ["escape"],
        "Moment": ["right", "left", *"ttpvmo", "enter", "escape"],
        "Retry": [move, move, every_step, *"vmko", "escape"],
        "EveryMove": ["down", "end", "enter", "escape"],
        "History": ["down", "end", "enter", "escape", *"ffdrv"],
        "Fame": ["down", "right", "enter", "enter", "escape"],
        "Daily": ["B o enter", "down enter", "ctrl+s", "escape"],
        "NewPad": ["up right", "down B o", "enter", "enter"],
        "Pad": [f"{piece} {pen} {pen}"] * 16 + ["tab", "x", "m", "p 7", "enter", "enter", "escape"],
        "PadCount": ["f", "tab", "space", "escape"],
        "Settings": ["right", "down"] * 6 + ["escape"],
        "Languages": ["down enter", "up enter"],
        **dict.fromkeys(("Reveal", "Opening"), ("enter", "space", "enter", "u")),
        "Standing": ["enter", "space", "escape"],
    }.get(page, ["right", "down", piece, "escape"])


def burst(rng, page, size, text):
    """Gestures to be sent with no pause between them, each as the events that make it up."""
    if (size.width < 80 or size.height < 24) and rng.random() < 0.5:
        return [_resize(rng)]
    if rng.random() < 0.5:
        gestures = [[key(name)] for name in rng.choice(_aims(rng, page)).split()]
    else:
        gestures = _nonsense(rng, size, text)
    return gestures + (burst(rng, page, size, text) if rng.random() < 0.2 else [])
