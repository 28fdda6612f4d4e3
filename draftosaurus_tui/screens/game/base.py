"""What the screens of a game have in common."""

from collections.abc import Mapping, Sequence

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.screens.game.zoos import ZoosPage
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.controls import Key, follow
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.words.names import boards, when


class GamePage(Page):
    """A page whose only keys are its `ways` on, and `o` for the zoos."""

    def __init__(self, scene: Scene, ways: Mapping[Key, Action], *parts: Painted) -> None:
        super().__init__(*parts)
        self.scene, self.ways = scene, ways

    def heading(self) -> Text:
        return when(self.scene.public)

    def status(self, room: int) -> Text:
        return boards(self.scene.public.setup)

    def controls(self) -> Sequence[Key]:
        # Taking back comes last, far from where the screen before had its Escape.
        return [Key("o", "zoos"), *reversed([*self.ways])]

    def press(self, key: str) -> None:
        if key == "o":
            self.host.open(ZoosPage(self.scene))
        else:
            follow(self.ways, key)
