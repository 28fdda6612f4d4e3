"""The result of a deal of the day, as a few lines to send to someone."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.daily.par import par_of, streak_after
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import SEAT
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.records import shared
from rules.sitting import Sitting
from rules.species import BASE_SPECIES


class ShareScreen(Page[None]):
    # Translators: to copy text to the clipboard.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", N_("Copy"))]

    def __init__(self, window: Window, sitting: Sitting) -> None:
        super().__init__()
        self.window = window
        self._sitting, self._text = sitting, ""
        self._lines, self._note = (
            Words(_("Working out par…"), id="lines"),
            Words(classes="centred soft"),
        )

    def heading(self) -> Text:
        return _("Share your result")

    def compose_body(self) -> ComposeResult:
        yield from (Parade(BASE_SPECIES), Center(self._lines), self._note)

    def on_mount(self) -> None:
        self._write()

    @work
    async def _write(self) -> None:
        sitting, result = self._sitting, self._sitting.match.result()
        if not (day := sitting.daily):
            return
        games = (await asyncio.to_thread(History, self.window.home)).games
        self._text = shared(
            day,
            sitting.match.zoo,
            sitting.players[SEAT].name,
            result.totals[SEAT],
            result.ranks[SEAT],
            par=await par_of(self.window, day),
            streak=streak_after(sitting, games),
        )
        self._lines.say(self._text)
        self.action_copy()

    def action_copy(self) -> None:
        if self._text:
            self.app.copy_to_clipboard(self._text)
            # Some terminals ignore the request to copy, and none says so.
            self.window.to_print[self._text] = None
            self._note.say(
                _(
                    "Copied, ready to paste. It gives nothing of the deal away.\n"
                    "If nothing pastes, you will find it in the terminal when you quit."
                )
            )
