"""Copying text to the system's clipboard, and knowing whether that worked."""

import os

import pyperclip


def copy(text: str) -> bool:
    """Returns whether the clipboard now holds the text. It may run a program, so it is slow."""
    if "SSH_CONNECTION" in os.environ:
        # The clipboard here is not that of whoever is playing.
        return False
    try:
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
