"""What a finished game meant for its players, in a row or two of the results."""

from functools import partial

from draftosaurus_tui.records.honours import Feats, feats
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.daily import feats_told
from rules.sitting import Sitting


class Honours(Words):
    def __init__(self, window: Window, sitting: Sitting) -> None:
        super().__init__(classes="centred")
        self.window, self._sitting = window, sitting
        self.display = False

    def on_mount(self) -> None:
        self.window.background.read(partial(feats, self.window.home, self._sitting), self._found)

    def _found(self, found: Feats) -> None:
        self._show(found, None)
        if day := self._sitting.daily:
            self.window.pars.ask(day, partial(self._show, found))

    def _show(self, found: Feats, par: int | None) -> None:
        if self.is_attached:
            text = feats_told(look_of(self), self._sitting, found, par)
            self.display = bool(text)
            self.say(text)
