"""A zoo with its Mountain above and its Marina below, shown and laid out together."""

from textual.geometry import Region
from textual.widget import Widget

from draftosaurus_tui.widgets.marina import MarinaBoard, MarinaScene, branches
from draftosaurus_tui.widgets.mountain import MountainBoard, MountainScene
from draftosaurus_tui.widgets.painted import Painted, Regions
from draftosaurus_tui.widgets.zoo import ZooGrid
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import ZooScene

_BOXED = 4
# What a panel beside the zoo needs: four rivals at three rows each, under a row of headings.
BESIDE_ROWS = 13


class Park:
    def __init__(self, scene: ZooScene) -> None:
        self.zoo = ZooGrid(scene)
        self.mountain = MountainBoard(MountainScene.of(scene)) if scene.zoo.mountain else None
        self.marina = MarinaBoard(MarinaScene.of(scene)) if scene.zoo.marina else None
        self.widgets: list[Painted] = [
            each for each in (self.mountain, self.zoo, self.marina) if each
        ]
        self.boards = len(self.widgets) - 1

    @property
    def least_rows(self) -> tuple[int, int]:
        """What the boards would like above and below: a row each, and one more for a fork."""
        marina = self.marina and self.marina.shown.marina
        return int(bool(self.mountain)), min(len(branches(marina)), 2) if marina else 0

    def show(self, scene: ZooScene) -> None:
        self.zoo.show_zoo(scene)
        if self.mountain:
            self.mountain.show(MountainScene.of(scene))
        if self.marina:
            self.marina.show(MarinaScene.of(scene))

    def regions(self, region: Region) -> Regions:
        """The zoo has first call on the rows; the boards grow into what it can spare."""
        height = region.height - self.boards
        fitting = (
            least for least in LEAST.values() if least[0] <= region[2] and least[1] <= height
        )
        spare = height - next(fitting, LEAST[None]).height
        above, below = int(bool(self.mountain)), int(bool(self.marina))
        if spare >= (_BOXED - 1) * self.boards:
            above, below = above * _BOXED, below * _BOXED
        elif spare > 0:
            above, below = self.least_rows
        regions: Regions = {self.zoo: region.shrink((above, 0, below, 0))}
        if self.mountain:
            regions[self.mountain] = Region(region.x, region.y, region.width, above)
        if self.marina:
            regions[self.marina] = Region(region.x, region.bottom - below, region.width, below)
        return regions

    def regions_beside(self, region: Region, widget: Widget, beside: Region) -> Regions:
        """With a panel on the right. A narrow Marina runs under it, if it can spare the rows."""
        regions = self.regions(region)
        rows = regions[self.zoo].bottom - beside.y
        if self.marina and region.width < 80 and rows >= BESIDE_ROWS:
            regions[self.marina] = regions[self.marina].grow((0, beside.width, 0, 0))
            beside = beside._replace(height=rows)
        return {**regions, widget: beside}
