"""The screens for the settings and the language. Each change is applied and saved at once."""

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Select

from draftosaurus_tui.language import LANGUAGES, N_, _, current_language
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.choosing.settings import SETTINGS, setting_label, setting_options
from rules.species import BASE_SPECIES


class SettingsScreen(FormPage[None]):
    TITLE = N_("Settings")
    PROMPT = N_("Change a setting with ← →. Press Esc when you are done.")

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby

    def compose_fields(self) -> ComposeResult:
        for name in SETTINGS:
            choice = Choice(setting_options(name), getattr(self.settings, name), id=name)
            yield Field(setting_label(name), choice)

    def on_select_changed(self, event: Select.Changed) -> None:
        name, settings = str(event.select.id), self.settings
        if getattr(settings, name) != event.value:
            self.lobby.preferences.change(**{name: event.value})
            self.post_message(self.LookChanged())
            self.query_one(Parade).redraw()

    def on_prompt_pressed(self, _event: Prompt.Pressed) -> None:
        self.dismiss()


class LanguagesScreen(Page[None]):
    """A list of the languages to choose from.

    It has to work for someone who cannot read the current language, so each language is listed
    under its own name.
    """

    TITLE = N_("Language")

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby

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
            self.lobby.preferences.change_language([*LANGUAGES, None][event.option_index])
            self.dismiss()
