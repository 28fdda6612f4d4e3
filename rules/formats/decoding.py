"""Decoding a file's bytes to text or JSON, in whatever encoding an editor saved them."""

import json
from collections.abc import Sequence
from typing import Any

MAX_BYTES = 1_000_000
TOO_DEEP = "it is nested far too deeply"
TOO_MANY_DIGITS = "a number in it is far too long"

_WINDOWS = "cp1252"
# The encodings in which a line ends with one byte, so that lines can be decoded one at a time.
LINE_BY_LINE = ("ascii", "utf-8", "utf-8-sig", _WINDOWS)
_ENCODINGS = (*LINE_BY_LINE, "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class BadFile(ValueError):
    """A file that cannot be used. The message gives the cause; the caller adds the file's name."""


class NewerFile(BadFile):
    """A file from a later version of the game. It is not damaged, so it is never written over."""


def decode(data: bytes, encodings: Sequence[str] = _ENCODINGS) -> str:
    """The text of a file that a person typed, with LF line ends and no byte-order mark.

    Its encoding is detected among `encodings`. Raises BadFile if the file is empty, too large or
    not text.
    """
    try:
        text = data.decode(_encoding(data, encodings)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise BadFile("it is not plain text; save it as UTF-8") from None
    if not text.strip():
        raise BadFile("it is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_unicode(data: bytes) -> bool:
    """Whether the file is detected as ASCII or as a Unicode encoding.

    Any other file is read as Windows-1252, which silently garbles text in another alphabet.
    """
    return _encoding(data, _ENCODINGS) != _WINDOWS


def parse_json(data: bytes) -> dict[str, Any]:
    """Parse one of the JSON files that the game writes into a dictionary, or raise BadFile."""
    _check_size(data)
    try:
        parsed = json.loads(data)
    except RecursionError:
        raise BadFile(TOO_DEEP) from None
    except UnicodeDecodeError:
        raise BadFile("it is damaged, or was not saved as UTF-8") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadFile("it is empty") from None
        # The message gives only the position, since the text there may be someone's hand.
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFile(f"it is cut off or damaged: not valid JSON at {where}") from None
    except ValueError:
        raise BadFile(TOO_MANY_DIGITS) from None
    if not isinstance(parsed, dict):
        raise BadFile("it is not one of this game's files")
    return parsed


def _encoding(data: bytes, encodings: Sequence[str]) -> str:
    # This import is put off because most runs of the program read no file that a person typed.
    from chardet import detect

    _check_size(data)
    found = detect(data, max_bytes=MAX_BYTES, include_encodings=encodings, compat_names=False)
    if not found["encoding"]:
        raise BadFile("it is not plain text; save it as UTF-8")
    return found["encoding"]


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BadFile("it is over 1 MB, far too large to be one of this game's files")
