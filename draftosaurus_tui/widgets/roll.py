"""The die, as a picture and in words."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, SIGNS, die_picture
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, fill, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.names import face_allows, face_name
from rules.die import Face


def die_badge(look: Look, face: Face, room: int) -> Line:
    """The face in plain words, with its name too if there is room."""
    whole, brief = (
        f" {SIGNS[face]} {face_name(face)}: {face_allows(face)} ",
        f" {SIGNS[face]} {face_allows(face)} ",
    )
    return [Span(whole if width_of(whole) <= room else brief, look.badge(look.palette.good))]


def paint_roll(canvas: Canvas, look: Look, region: Region, scene: Scene, tumble: int = 0) -> None:
    """The die with its meaning beside it. While it tumbles, it shows other faces."""
    face, roller = scene.public.die, Span(scene.name(scene.public.roller), look.strong)
    if not face:
        return
    faces = list(Face)
    showing = faces[(faces.index(face) + tumble) % len(faces)]
    lines: list[Text] = [
        fill(_("Next turn's die, rolled by {name}:"), name=roller),
        die_badge(look, face, region.width),
        fill(_("{name} may place anywhere."), name=roller),
    ]
    drawn = look.sprites and region.height >= DIE_HEIGHT
    drawn &= max(map(width_of, lines)) + DIE_WIDTH + 2 <= region.width
    width = max(map(width_of, lines)) + (DIE_WIDTH + 2) * drawn
    x = region.x + max(0, region.width - width) // 2
    top = region.y + max(0, region.height - DIE_HEIGHT) // 2 if drawn else region.y
    if drawn:
        canvas.draw(x - 2 * tumble, top, die_picture(look, showing))
        x, top = x + DIE_WIDTH + 2, top + 1
    for y, line in enumerate(
        [fill(_("{name} rolls the die…"), name=roller)] if tumble else lines, top
    ):
        canvas.write(x, y, line, look.text)
