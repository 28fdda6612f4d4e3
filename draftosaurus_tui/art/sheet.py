"""Pixel drawings written side by side in a block of text."""

from collections.abc import Mapping

from draftosaurus_tui.art.canvas import Picture

Drawing = tuple[str, ...]


def drawings(sheet: str) -> list[Drawing]:
    """The drawings of a sheet in reading order. A blank line starts a new row of them."""
    return [
        drawing
        for block in sheet.strip().split("\n\n")
        for drawing in zip(*(line.split() for line in block.splitlines()), strict=True)
    ]


def coloured(drawing: Drawing, key: Mapping[str, str | None]) -> Picture:
    """A mark that the key does not name is left clear."""
    return Picture.of([[key.get(mark) for mark in row] for row in drawing])
