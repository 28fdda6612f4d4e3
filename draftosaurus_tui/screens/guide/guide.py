"""The guide's screen, which opens over any other screen and leaves that one unchanged."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static, Tab, Tabs

from draftosaurus_tui.language import N_
from draftosaurus_tui.screens.guide.chapters import IllustratedChapter, chapters
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.figures import columns
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.widgets.parade import Mascot
from draftosaurus_tui.widgets.scrolling import UpAndDown
from rules.setup import Setup

# The title bar, the tabs and the footer take this many rows between them.
_FRAME_ROWS = 3
_WIDEST = 120


class ChapterView(Vertical):
    """The widget for one chapter: its picture, with its text below."""

    def __init__(self, shown: IllustratedChapter) -> None:
        super().__init__()
        self._shown, self.styles.max_width = shown, _WIDEST
        self._picture = shown.picture() if shown.picture else None

    def compose(self) -> ComposeResult:
        look, (intro, *rest) = look_of(self), self._shown.chapter.paragraphs
        if self._picture:
            yield self._picture
        if intro:
            yield Words(intro)
        if entries := self._shown.chapter.entries:
            yield Static(columns((look.accent, look.text), entries))
        yield from (Words(paragraph) for paragraph in rest if paragraph)
        if self._shown.mascot:
            yield Mascot(self._shown.mascot)

    def on_mount(self) -> None:
        self.fit(self.app.size)

    def fit(self, screen: Size) -> None:
        """Make the picture as tall as it can be while leaving room for the text, if possible."""
        width, heights = min(screen.width, _WIDEST) - 2, self._shown.heights
        if self._picture and heights:
            # Each paragraph has a blank row above it.
            words = sum(
                each.get_content_height(screen, screen, width) + 1 for each in self.query(Static)
            )
            fitting = (rows for rows in heights if rows + words + _FRAME_ROWS <= screen.height)
            self._picture.styles.height = next(fitting, heights[-1])


class GuideScreen(Page[None]):
    """Shows the guide one chapter at a time, with a tab for each chapter."""

    TITLE = N_("How to play")
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change_page(-1)", N_("Previous"), priority=True),
        Binding("right", "change_page(1)", N_("Next"), priority=True),
        Binding("shift+tab", "change_page(-1)", show=False, priority=True),
        Binding("tab,space", "change_page(1)", show=False, priority=True),
        # Translators: in the footer: move down the page.
        Binding("down", "scroll", N_("More"), priority=True),
        *(Binding(str(index + 1), f"open({index})", show=False) for index in range(9)),
    ]

    def __init__(self, setup: Setup | None) -> None:
        """Open at the chapter on the pens of `setup`, or at the first chapter if it is None."""
        super().__init__()
        shown = chapters(setup)
        self._chapters = {f"chapter-{n}": each for n, each in enumerate(shown)}
        playing = (key for key, each in self._chapters.items() if setup and each.side is setup.side)
        tabs = (Tab(Content(each.chapter.title), id=key) for key, each in self._chapters.items())
        self._tabs = Tabs(*tabs, active=next(playing, None))
        self._tabs.can_focus = False
        self._scroll = UpAndDown()

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield self._scroll

    def on_mount(self) -> None:
        self.watch(self._scroll, "show_vertical_scrollbar", self.refresh_bindings, init=False)

    def on_resize(self, event: events.Resize) -> None:
        for leaf in self.query(ChapterView):
            leaf.fit(event.size)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        async with self._scroll.batch():
            await self._scroll.remove_children()
            await self._scroll.mount(ChapterView(self._chapters[str(event.tab.id)]))
            self._scroll.scroll_home(animate=False, immediate=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._scroll.show_vertical_scrollbar if action == "scroll" else action != "help"

    def action_change_page(self, by: int) -> None:
        keys = [*self._chapters]
        self.action_open((keys.index(self._tabs.active or keys[0]) + by) % len(keys))

    def action_open(self, index: int) -> None:
        if index < len(self._chapters):
            self._tabs.active = [*self._chapters][index]

    def action_scroll(self) -> None:
        self._scroll.scroll_down(animate=False)
