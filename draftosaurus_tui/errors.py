"""The one error that is the user's to mend, and how a command tells of a fault."""

import sys
from contextlib import suppress

from rules.formats.spelling import printable


class UserError(Exception):
    """Bad arguments or a bad file. The message is a sentence that names the cause."""


def warn(sentence: str) -> None:
    """Say it on standard error, if there is one that can be written to."""
    if sys.stderr:
        with suppress(OSError):
            print(f"draftosaurus: {printable(sentence)}", file=sys.stderr)
