"""The exception for problems that the user can fix, and printing a problem on standard error."""

import sys
from contextlib import suppress

from rules.formats.spelling import printable


class UserError(Exception):
    """A problem that the user can fix, such as bad arguments or a bad file.

    The message is a whole sentence that names the cause, and is shown in place of a traceback.
    """


def warn(sentence: str) -> None:
    """Print a sentence on standard error, unless that stream is closed or cannot be written to."""
    if sys.stderr:
        with suppress(OSError):
            print(f"draftosaurus: {printable(sentence)}", file=sys.stderr)
