"""From a file's bytes to text or JSON, however an editor saved them."""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAX_BYTES = 1_000_000
TOO_DEEP = "it is nested far too deeply"
TOO_MANY_DIGITS = "a number in it is far too long"

WINDOWS = "cp1252"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", WINDOWS]


class BadFile(ValueError):
    """A file that cannot be used. The message names the cause, and the caller adds the file."""


def decode(data: bytes) -> str:
    """The file's text, with plain line ends and no byte-order mark."""
    text = str(_reading(data)).lstrip("\ufeff")
    if not text.strip():
        raise BadFile("it is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_unicode(data: bytes) -> bool:
    """If not, it is read as Windows-1252, which garbles any other alphabet without a sign."""
    return _reading(data).encoding != WINDOWS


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


def _reading(data: bytes) -> "CharsetMatch":
    # Imported late: a start with no settings file reads nothing.
    from charset_normalizer import from_bytes

    if len(data) > MAX_BYTES:
        raise BadFile("it is over 1 MB, far too large to be one of this game's files")
    # Only the opening is weighed, and nothing is too messy. Judged as prose, a sound UTF-8 file
    # with a name such as "ÉLÉA" in it is taken for Windows-1252.
    best = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        steps=1,
        chunk_size=10,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise BadFile("it is not plain text; save it as UTF-8")
    return best
