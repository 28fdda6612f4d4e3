"""From a file's bytes to plain data, however an editor saved them."""

import codecs
import json
import re
import tomllib
from collections.abc import Callable
from typing import Any

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# None of the formats nests a quarter as deep as this.
_TOO_DEEP = re.compile(r"(?:[\[{][^\[\]{}]*+){40}|(?:\.[^.\n=]++){40}\s*+[=\]]")


class BadFile(ValueError):
    """A file that cannot be used. The message names the cause, and the caller adds the file."""


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadFile("it is over 1 MB, far too large to be one of this game's files")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:64]:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    for attempt in (encoding,) if encoding else ("utf-8", "cp1252"):
        try:
            text = data.decode(attempt).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadFile("it is not text; save it as UTF-8")


def parse_json(data: bytes) -> dict[str, Any]:
    return _parse(decode(data), json.loads, "cut off or damaged")


def parse_toml(data: bytes) -> dict[str, Any]:
    return _parse(decode(data), tomllib.loads, "not valid TOML")


def _parse(text: str, loads: Callable[[str], Any], fault: str) -> dict[str, Any]:
    if not text.strip():
        raise BadFile("it is empty")
    try:
        if loads is tomllib.loads and _TOO_DEEP.search(text):
            raise RecursionError
        parsed = loads(text)
    except RecursionError:
        raise BadFile("it is nested far too deeply") from None
    except ValueError as error:
        raise BadFile(f"it is {fault}: {error}") from None
    if not isinstance(parsed, dict):
        raise BadFile("it is not one of this game's files")
    return parsed
