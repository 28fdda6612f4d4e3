"""Choosing a language, which must be possible without reading the current one."""

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import LANGUAGES, _, current_language, set_language, system_language
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.parade import Parade
from rules.species import BASE_SPECIES


class LanguagesScreen(Page[None]):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window

    def heading(self) -> Text:
        return _("Language")

    def compose_body(self) -> ComposeResult:
        names = [*LANGUAGES.values(), _("The computer's own")]
        yield Parade(BASE_SPECIES)
        with Center():
            languages = OptionList(*map(Content, names), classes="answers")
            languages.highlighted = (
                [*LANGUAGES].index(current_language()) if current_language() in LANGUAGES else 0
            )
            yield languages
        yield Words(_("Choose with ↑ ↓ and press Enter, or click your answer."), classes="prompt")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            language = [*LANGUAGES, None][event.option_index]
            set_language(language or system_language())
            self.window.change_settings(self.settings._replace(language=language))
            self.dismiss()
