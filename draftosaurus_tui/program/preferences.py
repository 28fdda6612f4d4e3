"""The settings in force, and changing them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from draftosaurus_tui.language import set_language, system_language
from draftosaurus_tui.storage.settings import settings_file


class Preferences:
    def __init__(self, home: Path, warn: Callable[[str | None], None]) -> None:
        self._home, self._warn = home, warn
        file = settings_file(home)
        self.settings = file.value
        # Why the file could not be read, if it could not.
        self.problem = file.problem

    def change(self, **changes: Any) -> None:
        """Change these settings here and in the file, where another window's changes stay."""
        self.settings = self.settings._replace(**changes)
        file = settings_file(self._home)
        self._warn(file.remember(file.value._replace(**changes)))

    def change_language(self, language: str | None) -> None:
        """Speak this language from now on. `None` follows the system."""
        set_language(language or system_language())
        self.change(language=language)
