"""Copying text to the system's clipboard, and knowing whether that worked."""

import os

import pyperclip


def copy(text: str) -> bool:
    """Copy text to the clipboard. Returns whether reading it back showed that this worked.

    It may run another program, so it is slow.
    """
    if "SSH_CONNECTION" in os.environ:
        # Over SSH, this machine's clipboard is not the clipboard of the person who is playing.
        return False
    try:
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
