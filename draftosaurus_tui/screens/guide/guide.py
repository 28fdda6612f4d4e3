"""The guide's screen. It opens over any other, which is left just as it was."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, SIGNS, die_picture
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.screens.guide.chapters import KEYS, Chapter, chapters
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.marina import MarinaBoard, MarinaScene
from draftosaurus_tui.widgets.mountain import MountainBoard, MountainScene
from draftosaurus_tui.widgets.painted import Painted, Regions
from draftosaurus_tui.widgets.tray import Tray, TrayScene
from draftosaurus_tui.widgets.zoo import ZooGrid
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import ZooScene, area_keys
from draftosaurus_tui.words.explanations import nest_effect, rule, segment_rule
from draftosaurus_tui.words.names import ALLOWED, CREDIT, FACES, PUBLISHER, line_name, segment_name
from rules.die import Face
from rules.scoring import score
from rules.setup import Setup
from rules.sides import PENS
from rules.species import BASE_SPECIES
from rules.zoo import Zoo

_TEXT_WIDTH = 100


class GuidePage(Page):
    def __init__(self, setup: Setup | None) -> None:
        """In a game, it opens at the pens being played."""
        self._chapters = chapters(setup)
        self._pictures = {
            each.title: picture for each in self._chapters if (picture := _picture(each))
        }
        super().__init__(*self._pictures.values())
        titles = [chapter.title.lower() for chapter in self._chapters]
        self._index = titles.index(setup.side) if setup else 0

    @property
    def _chapter(self) -> Chapter:
        return self._chapters[self._index]

    def heading(self) -> Text:
        return "How to play"

    def status(self, room: int) -> Text:
        look = self.look
        return joined(
            [Span(f" {each.title} ", look.lit if each is self._chapter else look.text, str(number))]
            for number, each in enumerate(self._chapters, 1)
        )

    def prompt(self) -> Text:
        return "Press ← → to turn the pages, or Esc to go back."

    def controls(self) -> Sequence[Key]:
        return [Key("escape", "back"), Key("left", "previous page"), Key("right", "next page")]

    def help_key(self) -> Sequence[Key]:
        return ()

    def press(self, key: str) -> None:
        numbers = [str(number) for number in range(1, len(self._chapters) + 1)]
        turn = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1, "space": 1}.get(key, 0)
        if key == "escape":
            self.host.close()
        elif turn or key in numbers:
            self._index = (
                numbers.index(key) if key in numbers else (self._index + turn) % len(numbers)
            )
            self.redraw(layout=True)

    def regions(self, body: Region) -> Regions:
        picture = self._pictures.get(self._chapter.title)
        return {picture: self._split(body)[0]} if picture else {}

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, chapter = self.look, self._chapter
        picture, words = self._split(body)
        if chapter.title == "Die":
            self._faces(canvas, picture)
        entries: list[Text] = [
            [Span(label, look.accent), Span(says, look.text)]
            for label, says in self._entries(chapter.zoo)
        ]
        # Under a zoo there may be no row to spare between paragraphs.
        gap: list[Text] = [""] * (len(entries) + 2 < words.height or not chapter.zoo)
        intro, *rest = filter(None, chapter.paragraphs)
        blocks = [intro, *(gap + entries if entries else [])]
        blocks += [each for paragraph in rest for each in (*gap, paragraph)]
        y = words.y
        for block in blocks:
            y = canvas.paragraph(words.shrink((y - words.y, 0, 0, 0)), block, look.text)
        if chapter.title == "Play":
            canvas.centre(body.bottom - 3, CREDIT, look.faint)
            canvas.centre(body.bottom - 2, PUBLISHER, look.faint)
        if chapter.mascot and look.sprites:
            floor = body.bottom - 3 * (chapter.title == "Play")
            sizes = (sprite(look, chapter.mascot, scale) for scale in reversed(Scale))
            if mascot := next((each for each in sizes if each.height + 1 < floor - y), None):
                canvas.draw(
                    (body.width - mascot.width) // 2, min(y + 2, floor - mascot.height - 1), mascot
                )

    def _split(self, body: Region) -> tuple[Region, Region]:
        """The chapter's picture, and its words below."""
        picture = self._pictures.get(self._chapter.title)
        width, top = min(body.width, 120), body.y + (body.height - 21) // 3
        if isinstance(picture, ZooGrid):
            fits = (
                least for least in LEAST.values() if least[0] <= width and least[1] + 8 <= body[3]
            )
            height = min(next(fits).height + 2, body.height - 8)
            top = body.y + (body.height - height - 8) // 3
        else:
            height = {"Play": 6, "Die": 2 * (DIE_HEIGHT + 2) + 2, "Keys": 1}.get(
                self._chapter.title, 4
            )
        region = Region(body.x + (body.width - width) // 2, top, width, height)
        gap = int(not isinstance(picture, ZooGrid) or body.bottom - region.bottom > 9)
        margin = max(1, (body.width - _TEXT_WIDTH) // 2)
        return region, body.shrink((region.bottom - body.y + gap, margin, 0, margin))

    def _entries(self, zoo: Zoo | None) -> list[tuple[str, str]]:
        """A line for each pen, segment, nest or key."""
        if zoo is None:
            return [(key.ljust(13).replace(" ", "\xa0"), does) for key, does in KEYS] * (
                self._chapter.title == "Keys"
            )
        if marina := zoo.marina:
            return [
                (f"{segment_name(each)}: ", segment_rule(marina, each)) for each in marina.waters
            ]
        if zoo.mountain:
            return [(f"Nest {nest.id}: ", f"{nest_effect(nest)}.") for nest in zoo.mountain.nests]
        keys = area_keys(zoo.side)
        pens = {pen.line: pen for pen in reversed(PENS[zoo.side])}
        return [
            (f"{keys[pen.id]} {line_name(line)}: ", f"{rule(pen)}.")
            for line, pen in sorted(pens.items(), key=lambda item: keys[item[1].id])
        ]

    def _faces(self, canvas: Canvas, region: Region) -> None:
        look, faces = self.look, list(Face)
        for row, trio in enumerate((faces[:3], faces[3:])):
            band = Region(region.x, region.y + row * (DIE_HEIGHT + 3), region.width, DIE_HEIGHT + 2)
            for face, spot in zip(trio, side_by_side(band, len(trio), 30), strict=True):
                if look.sprites:
                    canvas.draw(
                        spot.x + (spot.width - DIE_WIDTH) // 2, spot.y, die_picture(look, face)
                    )
                canvas.centre(spot.bottom - 2, f"{SIGNS[face]} {FACES[face]}", look.accent, spot)
                canvas.centre(spot.bottom - 1, ALLOWED[face], look.text, spot)


def _picture(chapter: Chapter) -> Painted | None:
    if chapter.title == "Play":
        return Tray(TrayScene(BASE_SPECIES, "The six species"))
    if not (zoo := chapter.zoo):
        return None
    scene = ZooScene(zoo, score([zoo], 0).points, keys=True)
    if zoo.marina:
        return MarinaBoard(MarinaScene.of(scene))
    return MountainBoard(MountainScene.of(scene)) if zoo.mountain else ZooGrid(scene)
