"""Parsing TOML as people type it: with curly quotes, spaces in keys and capitals anywhere."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from rules.formats.decoding import TOO_DEEP, TOO_MANY_DIGITS, BadFile, decode
from rules.formats.spelling import printable

# Every pattern here reads each letter a bounded number of times: a string or a comment that is
# never closed still matches, up to the end of its line, so it is not tried again from inside.
_STRING = r""" "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'? """
_STRING_OR_COMMENT = re.compile(rf"{_STRING} | \#.*+", re.VERBOSE)
_DOTTED_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){8}")
_LONG_NUMBER = re.compile(r"\b\d\w{100}")
_LIST_HEADER = re.compile(r"^[^\S\n]*+\[\[[\w \t]++\]\]", re.MULTILINE)
_SLIP = re.compile(
    r"""
      ^[^\S\n]*+ (?P<key> \w (?:[\w'‘’,()-]|[^\S\n])*+ ) (?==)
    | ["“”„«] (?P<double> (?:[^"“”»\\\n]|\\.)*+ ) (?P<closed> ["“”»] )?
    | ['‘’‚] (?P<single> (?:[^'‘’\n]|’(?=\w))*+ ) (?P<ended> ['‘’] )?
    | \#.*+
    | (?P<fence> ^```\w*+ )
    | (?P<truth> \b(?i:true|false)\b )
    | (?P<space> [^\S\n\t ] | [\u200b\ufeff\x1a] )
    """,
    re.VERBOSE | re.MULTILINE,
)


def parse_toml(data: bytes) -> dict[str, Any]:
    """Parse a TOML file, mending common slips if it is not valid as typed. Raises BadFile."""
    # List headers are put in lower case, because TOML would read [[Players]] and [[players]] as two
    # lists, which would lose the seating order.
    text = _LIST_HEADER.sub(lambda header: header[0].lower(), decode(data))
    with suppress(tomllib.TOMLDecodeError):
        return _loads(text)
    try:
        return _loads(_SLIP.sub(_mended, text))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_complaint(str(error), text)) from None


def _loads(text: str) -> dict[str, Any]:
    # Long dotted keys and huge numbers are refused first, because tomllib takes quadratic time to
    # parse such a key, and Python takes quadratic time to print such a number.
    bare = _STRING_OR_COMMENT.sub("_", text)
    if _DOTTED_KEY.search(bare):
        raise BadFile(TOO_DEEP)
    if _LONG_NUMBER.search(bare):
        raise BadFile(TOO_MANY_DIGITS)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadFile(TOO_DEEP) from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:
        raise BadFile(TOO_MANY_DIGITS) from None


def _mended(slip: re.Match[str]) -> str:
    """The valid TOML to put in place of one match of `_SLIP`."""
    if slip["key"]:
        return f'"{" ".join(slip["key"].split())}"'
    if slip["closed"]:
        return f'"{slip["double"]}"'
    if slip["ended"]:
        return f"'{slip['single']}'"
    if slip["truth"]:
        return slip["truth"].lower()
    return " " if slip["space"] or slip["fence"] else slip[0]


def _complaint(error: str, text: str) -> str:
    """Reword tomllib's error for a user, and quote the line that it is about."""
    fault, _, where = error.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if fault == "Invalid value":
        fault = 'a value is missing, or a word needs quotes, as in "green"'
    elif fault == "Unclosed array":
        fault = "a list lacks a comma or its closing ]"
    elif fault.startswith("Cannot overwrite"):
        fault = "the key is given twice, or a [[heading]] is missing above it"
    line = lines[number - 1].strip()
    shown = f"{line[:59]}…" if len(line) > 60 else line
    return printable(f"line {number} is not valid TOML ({fault[:1].lower()}{fault[1:80]}): {shown}")
