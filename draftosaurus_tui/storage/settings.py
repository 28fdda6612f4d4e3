"""How the player likes the game to look and sound. Read without pydantic, for a quick start."""

import json
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.storage.preferences import Preference
from rules.formats.decoding import BadFile, parse_json
from rules.formats.spelling import quote

FORMAT = 1


class Settings(NamedTuple):
    dark: bool = True
    sprites: bool = True
    animations: bool = True
    bell: bool = False
    running_scores: bool = True


def settings_file(home: Path) -> Preference[Settings]:
    return Preference(home / "settings.json", Settings(), _read, _write)


def _read(data: bytes) -> Settings:
    stored = parse_json(data)
    version = stored.pop("format", None)
    if version != FORMAT:
        newer = isinstance(version, int) and version > FORMAT
        raise BadFile("it was saved by a newer version" if newer else "it is not a settings file")
    for key, value in stored.items():
        if key not in Settings._fields:
            raise BadFile(f"there is no setting {quote(key)}")
        if not isinstance(value, bool):
            raise BadFile(f"{quote(key)} should be true or false")
    return Settings(**stored)


def _write(settings: Settings) -> bytes:
    return json.dumps({"format": FORMAT, **settings._asdict()}, indent=2).encode("utf-8")
