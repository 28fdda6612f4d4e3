"""The body of the turn screen and of the score pad: the park, rivals, tray and caption."""

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.widget import Widget

from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.park import Park, board_rows, expansion_heights
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.rivals import OWN_ROWS, RivalsPanel, RivalsPicture
from draftosaurus_tui.widgets.game.tray import Tray, TrayPicture
from draftosaurus_tui.widgets.game.turn_plan import TurnPlan, turn_plan
from draftosaurus_tui.widgets.painted import Painted, arrangement
from draftosaurus_tui.words.learning.coach import HAND, RIVALS

# The aside shares the side of the screen with the rivals only if it can have `_ASIDE_ROWS` rows. It
# then takes at most `_MOST_ASIDE_ROWS`, unless it is wordy.
_ASIDE_ROWS, _MOST_ASIDE_ROWS = 10, 18
# If the park is narrower than this, the Mountain and the Marina extend to the right, above and
# below the rivals.
_BOARDS_WIDTH = 80
# The reasons for three hints fill about this many cells, counting the gaps that wrapping leaves.
_WORDY_CELLS = 660
# The title bar and the footer take one row each.
_BARS = 2


class TurnBoard(Painted):
    """Lays out a player's park, the tray and the rivals, with two widgets from the screen.

    The screen supplies the `caption`, which goes under the tray, and the `aside`.
    """

    def __init__(
        self,
        zoo: ZooPicture,
        tray: TrayPicture,
        rivals: RivalsPicture | None,
        *,
        aside: Widget,
        caption: Widget,
    ) -> None:
        """Build the board. With no `rivals`, the aside is always shown in their place.

        The `aside` is a panel, such as the hint, that shares the rivals' room or takes all of it.
        """
        self.park, self.tray = Park(zoo), Tray(tray)
        self.rivals = RivalsPanel(rivals) if rivals else None
        self._aside, self._caption = aside, caption
        self._aside_shown = self._aside_wordy = False
        self._pointer: str | None = None
        beside = [self.rivals, aside] if self.rivals else [aside]
        super().__init__(self.park, self.tray, *beside, caption)

    @property
    def tray_has_title(self) -> bool:
        """Whether the tray is tall enough to show its title.

        This is worked out from the terminal's size, so it can be asked before the first layout.
        """
        return self._plan(self.app.size - (0, _BARS)).tray_has_title

    def show(self, zoo: ZooPicture, tray: TrayPicture) -> None:
        pointer = self._pointer
        self.park.show(zoo._replace(pointer=pointer))
        self.tray.show(tray._replace(pointed_at=pointer == HAND))
        if self.rivals:
            self.rivals.show(self.rivals.shown._replace(pointed_at=pointer == RIVALS))

    def show_rivals(self, scene: Scene) -> None:
        if self.rivals:
            self.rivals.show(self.rivals.shown._replace(scene=scene))

    def show_aside(self, shown: bool, *, wordy: bool = False) -> None:
        """Show or hide the aside.

        A `wordy` aside takes the rows that it needs, even if the rivals are then left with too few
        to be drawn as boards.
        """
        if (shown, wordy) != (self._aside_shown, self._aside_wordy):
            self._aside_shown, self._aside_wordy = shown, wordy
            self.refresh(layout=True)

    def point_at(self, target: str | None) -> None:
        """Point the coach's arrows at an area of the zoo, at `HAND`, at `RIVALS`, or at nothing."""
        self._pointer = target
        self.show(self.park.shown, self.tray.shown)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        park, beside, tray, caption = self._plan(size)
        self.park.notch = 0
        if park.width < _BOARDS_WIDTH:
            above, below = expansion_heights(self.look, self.park.shown.zoo, park.size)
            beside = beside.shrink((above, 0, below, 0))
            park, self.park.notch = park.grow((0, beside.width, 0, 0)), beside.width
        return arrangement(
            {self.park: park, **self._beside(beside), self.tray: tray, self._caption: caption}
        )

    def _beside(self, room: Region) -> dict[Widget, Region]:
        """Share out the room beside the park between the rivals and the aside."""
        if not self.rivals:
            return {self._aside: room}
        if not self._aside_shown:
            return {self.rivals: room}
        rivals = self.rivals.shown.scene.public.setup.players - 1
        # The rivals' panel needs at least a row of headings, and two rows for each player: one for
        # the name and one for the counts.
        spare = room.height - 1 - 2 * (rivals + 1)
        if spare < _ASIDE_ROWS:
            return {self._aside: room}
        boards = room.height - OWN_ROWS - rivals * LEAST[None].height
        rows = min(_MOST_ASIDE_ROWS, boards if boards >= _ASIDE_ROWS else spare)
        if self._aside_wordy:
            rows = max(rows, min(spare, _ASIDE_ROWS + _WORDY_CELLS // room.width))
        above, below = room.split_horizontal(rows)
        return {self._aside: above, self.rivals: below}

    def _plan(self, size: Size) -> TurnPlan:
        return turn_plan(size, board_rows(self.park.shown.zoo))
