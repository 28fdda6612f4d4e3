"""Keys as they are printed: in the footer, on buttons and in menus."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import HEAVY, Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, joined, width_of

_CAPS = {
    "enter": "Enter",
    "space": "Space",
    "escape": "Esc",
    "tab": "Tab",
    "down": "↑↓",
    "left": "←",
    "right": "→",
    "backspace": "Bksp",
}


class Key(NamedTuple):
    key: str
    does: str
    # Whether this is the thing to do next.
    lit: bool = False


def follow(ways: Mapping[Key, Callable[[], object]], key: str) -> None:
    """Do what this key is for, if it is one of these."""
    for way, action in ways.items():
        if way.key == key:
            action()


def cap(key: str) -> str:
    return _CAPS.get(key, key)


def printed(look: Look, key: Key) -> Line:
    if key.lit:
        return [Span(f" {cap(key.key)} {key.does} ", look.lit, key.key)]
    return [Span(cap(key.key), look.accent, key.key), Span(f" {key.does}", look.text, key.key)]


def footer(canvas: Canvas, look: Look, keys: Sequence[Key]) -> None:
    """Enter and Space each have a spot of their own, so one spot never takes two steps."""
    y = canvas.height - 1
    canvas.fill(Region(0, y, canvas.width, 1), look.palette.bar)
    end, margins = canvas.width, {"enter": 0, "space": 17}
    for key in keys:
        if key.key in margins:
            end = canvas.right(
                canvas.width - margins[key.key] - (not key.lit), y, printed(look, key)
            )
    others = [printed(look, key) for key in keys if key.key not in margins]
    lines = (joined(others, " " * gap) for gap in (3, 2, 1))
    line = next((line for line in lines if width_of(line) + 2 <= end), joined(others))
    canvas.write(1, y, line, room=end - 1)


def button(canvas: Canvas, look: Look, within: Region, key: Key) -> None:
    """A large control, three rows high, in the middle of the region's top."""
    words = f"{cap(key.key)}: {key.does}"
    width = max(width_of(words) + 8, 33)
    region = Region(within.x + (within.width - width) // 2, within.y, width, 3)
    canvas.box(region, look.accent, HEAVY)
    canvas.centre(region.y + 1, words.center(width - 4), look.lit, region)
    canvas.hotspot(region, key.key)


def chooser(look: Look, value: str, width: int, row: int, *, current: bool) -> Line:
    """A value with an arrow each side to change it."""
    return [
        Span(" ◀ ", look.accent if current else look.faint, f"less:{row}"),
        Span(
            value + " " * (width - width_of(value)),
            look.lit if current else look.text,
            f"more:{row}",
        ),
        Span(" ▶ ", look.accent if current else look.faint, f"more:{row}"),
    ]
