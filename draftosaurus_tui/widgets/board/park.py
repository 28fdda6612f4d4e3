"""A zoo with its Mountain above and its Marina below."""

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.widgets.board.marina import MarinaBoard, MarinaScene, branches, paint_marina
from draftosaurus_tui.widgets.board.mountain import MountainBoard, MountainScene, paint_mountain
from draftosaurus_tui.widgets.board.zoo import ZooGrid, zoo_picture
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.board.zoo_scene import ZooScene
from draftosaurus_tui.widgets.painted import Painted, arrangement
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


def park_picture(look: Look, scene: ZooScene, size: Size) -> Canvas:
    """The whole park on one canvas, for a board that is only looked at."""
    above, below = shared_rows(look, scene.zoo, size)
    ink = Ink(bg=look.palette.page)
    park, mountain, marina = (Canvas(size.width, tall, ink) for tall in (size.height, above, below))
    paint_mountain(mountain, look, MountainScene.of(scene))
    paint_marina(marina, look, MarinaScene.of(scene))
    park.paste(mountain)
    park.paste(zoo_picture(look, scene, size - (0, above + below)), 0, above)
    park.paste(marina, 0, size.height - below)
    return park


class Park(Painted):
    def __init__(self, scene: ZooScene, *, id: str | None = None, classes: str = "") -> None:
        self.scene = scene
        self.zoo = ZooGrid(scene)
        self.mountain = MountainBoard(MountainScene.of(scene)) if scene.zoo.mountain else None
        self.marina = MarinaBoard(MarinaScene.of(scene)) if scene.zoo.marina else None
        parts = (each for each in (self.mountain, self.zoo, self.marina) if each)
        super().__init__(*parts, id=id, classes=classes)
        # How much narrower than its two boards the zoo is.
        self.notch = 0

    def show(self, scene: ZooScene) -> None:
        self.scene = scene
        self.zoo.show_zoo(scene)
        if self.mountain:
            self.mountain.show(MountainScene.of(scene))
        if self.marina:
            self.marina.show(MarinaScene.of(scene))

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        width = size.width - self.notch
        above, below = shared_rows(
            self.look, self.scene.zoo, size.with_width(width) - (0, self.scene.signs)
        )
        regions: dict[Widget, Region] = {
            self.zoo: Region(0, above, width, max(0, size.height - above - below))
        }
        if self.mountain:
            regions[self.mountain] = Region(0, 0, size.width, above)
        if self.marina:
            regions[self.marina] = Region(0, size.height - below, size.width, below)
        return arrangement(regions)
