"""The screen for sharing the result of a deal of the day, as a few lines of text."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program import clipboard
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.records.honours import Feats, feats
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.looking_back.daily import par_told, shared
from rules.sitting import Sitting
from rules.species import BASE_SPECIES


class ShareScreen(Page[None]):
    """Shows the lines to share, and copies them to the clipboard as soon as they are ready."""

    TITLE = N_("Share your result")
    DEFAULT_CSS = """
    ShareScreen {
        #body { align-vertical: middle; }
        #lines { width: auto; margin: 2 0; padding: 1 2; background: $surface; }
    }
    """
    # Translators: to copy text to the clipboard.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", N_("Copy"))]

    def __init__(self, lobby: Lobby, sitting: Sitting) -> None:
        super().__init__()
        self.lobby = lobby
        self._sitting, self._text = sitting, ""
        self._lines, self._note = (
            Words(par_told(None), id="lines"),
            Words(classes="centred soft"),
        )

    def compose_body(self) -> ComposeResult:
        yield from (Parade(BASE_SPECIES), Center(self._lines), self._note)

    def on_mount(self) -> None:
        self.lobby.background.read(partial(feats, self.lobby.home, self._sitting), self._found)

    def _found(self, found: Feats) -> None:
        if day := self._sitting.daily:
            self.lobby.pars.ask(day, partial(self._write, found.streak))

    def _write(self, streak: int, par: int) -> None:
        if self.is_attached:
            self._text = shared(self._sitting, par, streak)
            self._lines.say(self._text)
            self.action_copy()

    def action_copy(self) -> None:
        if self._text:
            self.lobby.background.read(partial(clipboard.copy, self._text), self._copied)

    def _copied(self, is_certain: bool) -> None:
        """Say that the text was copied or, if that is not certain, try other ways to share it."""
        if not self.is_attached:
            return
        if is_certain:
            self._note.say(_("Copied, ready to paste. It gives nothing of the deal away."))
            return
        # Some terminals obey this request to copy, but none says whether it did, so the text is
        # also printed when the program ends.
        self.app.copy_to_clipboard(self._text)
        self.lobby.to_print[self._text] = None
        self._note.say(
            _(
                "Try pasting it. It gives nothing of the deal away.\n"
                "If nothing pastes, you will find it in the terminal when you quit."
            )
        )
