"""Choosing the app's language, and the gettext functions that translate messages into it.

The language can change while the program runs, so a message is translated when it is shown.
"""

import gettext
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    import locale

# The supported languages, by code. Each is named in its own language, for the sake of someone who
# cannot read the current one.
LANGUAGES = {
    "en": "English",
    "fr": "Français",
    "es": "Español",
    "pt": "Português",
    "de": "Deutsch",
}
CATALOGUES = Path(__file__).parent / "locale"
DOMAIN = "draftosaurus"
_MOST_PLIST_BYTES = 10_000_000

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    global _language, _catalogue
    _language = language
    _catalogue = _catalogue_of(language)


def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, CATALOGUES, [language], fallback=True)


def system_language() -> str:
    """The code of the first supported language that the user's system prefers, or else `en`."""
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in _preferred())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    """The user's preferred languages, best first, as tags such as `pt_BR.UTF-8` or `fr-CA`.

    They come from gettext's environment variables, or else from the Windows or macOS settings.
    """
    lang = os.environ.get("LANG", "")
    # macOS sets LANG=C.UTF-8 wherever the terminal sets nothing, so that is no preference.
    lang = "" if lang.startswith("C.") else lang
    system = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or lang
    # The C locale asks for no translation, whatever LANGUAGE says.
    if system in ("C", "POSIX"):
        return []
    if tags := os.environ.get("LANGUAGE") or system:
        return tags.split(":")
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        stored = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        with suppress(OSError, ValueError, KeyError), stored.open("rb") as file:
            return list(plistlib.loads(file.read(_MOST_PLIST_BYTES))["AppleLanguages"])
    return []


def current_language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def in_every_language(message: str) -> list[str]:
    """The message in each of our languages, for recognising text that was stored in any one."""
    return [_catalogue_of(language).gettext(message) for language in LANGUAGES]


def N_(message: str) -> str:
    """Mark a message for the catalogues, to be passed to `_` when it is shown."""
    return message
