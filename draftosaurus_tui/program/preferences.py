"""The settings in force, and changing them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from draftosaurus_tui.language import set_language, system_language
from draftosaurus_tui.storage.settings import settings_file


class Preferences:
    """The settings that this window is using, which are saved whenever they are changed."""

    def __init__(self, home: Path, warn: Callable[[str | None], None]) -> None:
        self._home, self._warn = home, warn
        file = settings_file(home)
        self.settings = file.value
        # The error message if the settings file could not be read, or else None.
        self.problem = file.problem

    def change(self, **changes: Any) -> None:
        """Change the named settings, both in this window and in the settings file.

        The file is read again first, so that another window's changes to other settings are not
        lost.
        """
        self.settings = self.settings._replace(**changes)
        file = settings_file(self._home)
        self._warn(file.remember(file.value._replace(**changes)))

    def change_language(self, language: str | None) -> None:
        """Switch to a language and save the choice. None means the system's language."""
        set_language(language or system_language())
        self.change(language=language)
