"""A zoo with its Mountain above and its Marina below."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.widgets.board.fence import PenScene
from draftosaurus_tui.widgets.board.marina import MarinaScene, branches, paint_marina
from draftosaurus_tui.widgets.board.mountain import MountainScene, paint_mountain
from draftosaurus_tui.widgets.board.pen import paint_pen
from draftosaurus_tui.widgets.board.river import RiverScene, paint_river
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, zoo_plan
from draftosaurus_tui.widgets.board.zoo_scene import ZooScene
from draftosaurus_tui.widgets.painted import Showing
from rules.zoo import Zoo

# The heights at which an expansion's board is drawn as a picture, tallest first.
_PICTURED = (7, 6, 5, 4)


def board_rows(zoo: Zoo) -> tuple[int, int]:
    """What the boards need above and below the zoo: a row each, and one more for a fork."""
    return int(bool(zoo.mountain)), min(len(branches(zoo.marina)), 2) if zoo.marina else 0


def least_rows(zoo: Zoo) -> int:
    return LEAST[None].height + sum(board_rows(zoo))


def shared_rows(look: Look, zoo: Zoo, size: Size) -> tuple[int, int]:
    """The Mountain's rows and the Marina's. They grow into what the zoo can spare."""
    above, below = board_rows(zoo)
    boards = bool(above) + bool(below)
    scales = (least for scale, least in LEAST.items() if scale and look.sprites)
    spares = [size.height - least.height for least in scales if least.width <= size.width]
    # The largest sprites that leave room for pictures, or else for all the boards' lines.
    wanted = (_PICTURED[-1] * boards, above + below, boards)
    enough = (spare for rows in wanted for spare in spares if spare >= rows)
    spare = next(enough, size.height - LEAST[None].height)
    if tall := next((rows for rows in _PICTURED if rows * boards <= spare), 0):
        # A river that does not fork has no use for more.
        return tall * bool(above), min(tall, 5) if below == 1 else tall * bool(below)
    if not above:
        return 0, max(1, spare) * bool(below)
    below = below if spare > below else min(below, 1)
    return max(1, min(2, spare - below)), below


class _Part(NamedTuple):
    """A piece of the park, and what its painter is given besides a canvas and the look."""

    region: Region
    paint: Callable[..., None]
    shown: tuple[object, ...]

    def picture(self, look: Look) -> Canvas:
        canvas = Canvas(*self.region.size, Ink(bg=look.palette.page))
        self.paint(canvas, look, *self.shown)
        return canvas


def _parts(look: Look, scene: ZooScene, size: Size, notch: int = 0) -> Iterator[_Part]:
    above, below = shared_rows(look, scene.zoo, size - (notch, scene.signs))
    zoo = Region(0, above, size.width - notch, size.height - above - below)
    plan = zoo_plan(scene.zoo.side, zoo.size, look.sprites, scene.signs)
    yield _Part(Region(0, 0, size.width, above), paint_mountain, (MountainScene.of(scene),))
    yield _Part(zoo, paint_river, (RiverScene.of(scene), plan))
    for index, pen in enumerate(plan.pens):
        yield _Part(pen + zoo.offset, paint_pen, (PenScene.of(scene, index), plan.scale))
    yield _Part(Region(0, zoo.bottom, size.width, below), paint_marina, (MarinaScene.of(scene),))


def park_picture(look: Look, scene: ZooScene, size: Size) -> Canvas:
    """The whole park on one canvas, for a board that is only looked at."""
    park = Canvas(*size, Ink(bg=look.palette.page))
    for part in _parts(look, scene, size):
        park.paste(part.picture(look), *part.region.offset)
    return park


def zoo_picture(look: Look, scene: ZooScene, size: Size) -> Canvas:
    """The same without the expansions' boards."""
    bare = scene.zoo._replace(marina=None, mountain=None)
    return park_picture(look, scene._replace(zoo=bare), size)


class Park(Showing[ZooScene]):
    def __init__(self, scene: ZooScene) -> None:
        super().__init__(scene)
        # How much narrower than its two boards the zoo is.
        self.notch = 0
        self._kept: dict[int, tuple[object, Canvas]] = {}

    def paint(self, canvas: Canvas) -> None:
        """A key changes a pen or two, so the other parts' pictures are used again."""
        look, conditions = self.look, self._conditions()
        for index, part in enumerate(_parts(look, self.shown, canvas.region.size, self.notch)):
            if index not in self._kept or self._kept[index][0] != (part, conditions):
                self._kept[index] = (part, conditions), part.picture(look)
            canvas.paste(self._kept[index][1], *part.region.offset, hotspots=True)

    def _conditions(self) -> object:
        return super()._conditions(), self.notch
