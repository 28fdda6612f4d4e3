"""The settings, each applied and remembered as it is changed."""

from collections.abc import Callable, Sequence

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.screens.form import FormPage, Option, Row
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.widgets.controls import Key
from rules.species import BASE_SPECIES, Species

# For each setting: its label, what true and false are called, and what it is for.
_WORDS = {
    "dark": ("Theme", "Dark", "Light", "Choose whichever is easier on your eyes."),
    "sprites": (
        "Dinosaurs",
        "Sprites",
        "Chips only",
        "If the pictures have gaps or stripes in your terminal, choose chips.",
    ),
    "animations": ("Animations", "On", "Off", "They last a second, and never hold up a key."),
    "bell": (
        "Bell on the ROAR",
        "On",
        "Off",
        "Rings the terminal's bell when the picks are shown.",
    ),
    "running_scores": (
        "Running scores",
        "Shown",
        "Kept for the end",
        "Keep them for the end, and the winner is a surprise.",
    ),
}


class SettingsPage(FormPage):
    def __init__(
        self, settings: Settings, change: Callable[[Settings], None], back: Action
    ) -> None:
        self._settings = {
            name: Row(label, [Option(True, yes, about), Option(False, no, about)], value)
            for name, value in settings._asdict().items()
            for label, yes, no, about in [_WORDS[name]]
        }
        super().__init__(list(self._settings.values()))
        self._change, self._back = change, back

    def heading(self) -> Text:
        return "Settings"

    def prompt(self) -> Text:
        return "Choose with ↑ ↓ and change with ← →. Press Esc when you are done."

    def controls(self) -> Sequence[Key]:
        return [Key("escape", "done"), Key("down", "choose"), Key("right", "change")]

    def mascots(self) -> Sequence[Species]:
        return BASE_SPECIES

    def changed(self) -> None:
        self._change(Settings(**{name: row.value for name, row in self._settings.items()}))
        self.refresh()

    def press(self, key: str) -> None:
        if key == "escape":
            self._back()
        else:
            super().press("right" if key in ("enter", "space") else key)
