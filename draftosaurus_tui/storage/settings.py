"""The player's settings and their file, which is read without pydantic for a quick start."""

from pathlib import Path
from typing import Any, NamedTuple

from draftosaurus_tui.language import LANGUAGES
from draftosaurus_tui.storage.store import Store
from rules.formats.decoding import BadFile
from rules.formats.spelling import quote

FORMAT = 4


class Settings(NamedTuple):
    dark: bool = True
    sprites: bool = True
    animations: bool = True
    bell: bool = False
    running_scores: bool = True
    tips: bool = True
    # Whether to use plain mode (lines of text) instead of the screens.
    plain: bool = False
    # A language code, or None to use the system's language.
    language: str | None = None


def settings_file(home: Path) -> Store[Settings]:
    return Store(home / "settings.json", FORMAT, Settings(), _read, Settings._asdict)


def _read(stored: dict[str, Any], version: int) -> Settings:
    if version < 4:
        # Older formats have a `details` setting, which chose between two notations for the board.
        # There is only one notation, so it is ignored.
        stored.pop("details", None)
    for key, value in stored.items():
        if key not in Settings._fields:
            raise BadFile(f"there is no setting {quote(key)}")
        if key == "language":
            if value not in (None, *LANGUAGES):
                raise BadFile(f'"language" should be null or one of {", ".join(LANGUAGES)}')
        elif not isinstance(value, bool):
            raise BadFile(f"{quote(key)} should be true or false")
    return Settings(**stored)
