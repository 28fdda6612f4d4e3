"""`make screenshots` redraws the docs' pictures from the running app.

With ARGS="--all FOLDER" it draws every screen at three sizes, dark, light and without colour.
"""

import argparse
import asyncio
import tempfile
from html import escape
from pathlib import Path

from rich.cells import cell_len
from rich.terminal_theme import MONOKAI

from draftosaurus_tui.art.text import graphemes
from tests.support.gallery import GALLERY, showing
from tests.support.screens import settle, strips

PICTURES = (
    *("lesson-0", "lesson-reveal", "setup", "handover", "turn-winter", "reveal", "counting"),
    *("turn-hint", "review", "puzzle", "pad"),
)
# The demo: exhibits, each with the keys whose frames follow its own.
DEMO = (
    ("home", ""),
    ("lesson-0", "1 a enter"),
    ("handover", ""),
    ("turn-hint", "t"),
    ("reveal", ""),
    ("results", ""),
    ("review", ""),
)
DOCS_SIZE, FRAME_SECONDS = (120, 30), 2.5
SIZES = ((80, 24), (120, 30), (140, 42))
LOOKS = {"dark": {}, "light": {"dark": False}, "plain": {"depth": "none"}}
WIDE, TALL = 10, 20
# Where a block sits in its cell, in eighths from the top.
BLOCKS = {"▀": (0, 4), "▄": (4, 4), "█": (0, 8)}


def frame(app):
    """Textual's own export draws blocks as letters, which leaves seams through the sprites."""
    shapes, letters = [], []
    for y, strip in enumerate(strips(app)):
        x = 0
        for text, style, _ in strip.simplify():
            ink, paper = _colours(style)
            shapes.append(_rect(x, y * TALL, cell_len(text), TALL, paper))
            spots = []
            for letter in graphemes(text):
                if letter in BLOCKS:
                    top, height = (TALL * eighths / 8 for eighths in BLOCKS[letter])
                    shapes.append(_rect(x, y * TALL + top, 1, height, ink))
                elif letter != " ":
                    spots.append(f'<tspan x="{x * WIDE}">{escape(letter)}</tspan>')
                x += cell_len(letter)
            bold = ' font-weight="bold"' if style and style.bold else ""
            if spots:
                letters.append(
                    f'<text y="{y * TALL + 15}" fill="{ink}"{bold}>{"".join(spots)}</text>'
                )
    return f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>\n{"".join(letters)}'


def svg(size, *frames):
    """Several frames show in turn, for ever. A viewer with no animation shows the first."""
    width, height, body = size[0] * WIDE, size[1] * TALL, frames[0]
    for index, each in enumerate(frames[1:], 1):
        shown = ";".join("inline" if step == index else "none" for step in range(len(frames)))
        body += (
            f'\n<g display="none"><animate attributeName="display" values="{shown}"'
            f' dur="{FRAME_SECONDS * len(frames)}s" repeatCount="indefinite"/>{each}</g>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-size="16.6"'
        f' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n{body}\n</svg>\n'
    )


def _rect(x, y, cells, height, colour):
    size = f'width="{cells * WIDE}" height="{height:g}"'
    return f'<rect x="{x * WIDE}" y="{y:g}" {size} fill="{colour}"/>'


def _colours(style):
    ink = style.color.get_truecolor(MONOKAI) if style.color else MONOKAI.foreground_color
    paper = (
        style.bgcolor.get_truecolor(MONOKAI, False) if style.bgcolor else MONOKAI.background_color
    )
    return (paper.hex, ink.hex) if style.reverse else (ink.hex, paper.hex)


async def draw(name, size, path, **look):
    with tempfile.TemporaryDirectory() as home:
        async with showing(name, Path(home), size, **look) as pilot:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(svg(size, frame(pilot.app)), encoding="utf-8")


async def draw_demo(path):
    frames = []
    for name, keys in DEMO:
        with tempfile.TemporaryDirectory() as home:
            async with showing(name, Path(home), DOCS_SIZE) as pilot:
                frames.append(frame(pilot.app))
                for key in keys.split():
                    await pilot.press(key)
                    await settle(pilot)
                    frames.append(frame(pilot.app))
    path.write_text(svg(DOCS_SIZE, *frames), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    folder = parser.parse_args().all
    if not folder:
        pictures = Path(__file__).parents[2] / "docs/screenshots"
        asyncio.run(draw_demo(pictures / "demo.svg"))
        for name in PICTURES:
            asyncio.run(draw(name, DOCS_SIZE, pictures / f"{name}.svg"))
        return
    for name in GALLERY:
        for size in SIZES:
            for title, look in LOOKS.items():
                asyncio.run(draw(name, size, folder / f"{name}-{size[0]}-{title}.svg", **look))


if __name__ == "__main__":
    main()
