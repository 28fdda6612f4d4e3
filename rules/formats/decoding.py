"""From a file's bytes to text or JSON, however an editor saved them."""

import codecs
import json
from typing import Any

MAX_BYTES = 1_000_000
TOO_DEEP = "it is nested far too deeply"
TOO_MANY_DIGITS = "a number in it is far too long"

# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class BadFile(ValueError):
    """A file that cannot be used. The message names the cause, and the caller adds the file."""


def decode(data: bytes) -> str:
    """The file's text, with plain line ends and no byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadFile("it is over 1 MB, far too large to be one of this game's files")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
        if not text.strip():
            raise BadFile("it is empty")
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadFile("it is not plain text; save it as UTF-8")


def parse_json(data: bytes) -> dict[str, Any]:
    text = decode(data)
    try:
        parsed = json.loads(text)
    except RecursionError:
        raise BadFile(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        # Only the position, since the text there may be someone's hand.
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFile(f"it is cut off or damaged: not valid JSON at {where}") from None
    except ValueError:
        raise BadFile(TOO_MANY_DIGITS) from None
    if not isinstance(parsed, dict):
        raise BadFile("it is not one of this game's files")
    return parsed


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data[:64]:
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
