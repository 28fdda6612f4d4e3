"""The settings, each applied and remembered as it is changed."""

from textual.app import ComposeResult
from textual.widgets import Select

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.option import Option

# For each setting: its label, what true and false are called, and what it is for.
_WORDS = {
    # Translators: a form's labels and values may each take 26 cells.
    "dark": (N_("Theme"), N_("Dark"), N_("Light"), N_("Choose whichever is easier on your eyes.")),
    "sprites": (
        N_("Dinosaurs"),
        N_("Pictures"),
        N_("Letters only"),
        N_("If the pictures have gaps or stripes in your terminal, choose letters."),
    ),
    "details": (
        # Translators: the setting for the board's small signs, such as "+0 →7" and "3+1".
        N_("Details on the board"),
        N_("On"),
        N_("Off"),
        N_("Adds small signs for the points that can be lost, or are still to come."),
    ),
    "animations": (
        N_("Animations"),
        N_("On"),
        N_("Off"),
        N_("They last a second, and never hold up a key."),
    ),
    "bell": (
        N_("Bell on the ROAR"),
        N_("On"),
        N_("Off"),
        N_("Rings the terminal's bell when the picks are shown."),
    ),
    "running_scores": (
        N_("Running scores"),
        N_("Shown"),
        N_("Kept for the end"),
        N_("Keep them for the end, and the winner is a surprise."),
    ),
    "tips": (
        N_("Tips"),
        N_("On"),
        N_("Off"),
        N_("A line of help as a game begins, and when you first meet new boards."),
    ),
}


class SettingsScreen(FormPage[None]):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window

    def heading(self) -> Text:
        return _("Settings")

    def prompt(self) -> str:
        return _("Change a setting with ← →. Press Esc when you are done.")

    def compose_fields(self) -> ComposeResult:
        for name, words in _WORDS.items():
            label, yes, no, about = map(_, words)
            options = [Option(True, yes, about), Option(False, no, about)]
            yield Field(label, Choice(options, getattr(self.settings, name), id=name))

    def on_select_changed(self, event: Select.Changed) -> None:
        name, settings = str(event.select.id), self.settings
        if getattr(settings, name) != event.value:
            self.window.change_settings(settings._replace(**{name: event.value}))  # type: ignore[arg-type]
            self.post_message(self.LookChanged())
            self.query_one(Parade).redraw()

    def on_prompt_pressed(self, _event: Prompt.Pressed) -> None:
        self.dismiss()
