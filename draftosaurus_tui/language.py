"""The language that the app speaks. Every message goes through these, when it is shown."""

import gettext
from pathlib import Path

# Each in its own words, for someone who cannot read the current one.
LANGUAGES = {
    "en": "English",
    "fr": "Français",
    "es": "Español",
    "pt": "Português",
    "de": "Deutsch",
}
CATALOGUES = Path(__file__).parent / "locale"
DOMAIN = "draftosaurus"

_language = "en"
_catalogue = gettext.NullTranslations()


def speak(language: str) -> None:
    global _language, _catalogue
    _language = language
    _catalogue = gettext.translation(DOMAIN, CATALOGUES, [language], fallback=True)


def spoken() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogues, to be passed to `_` when it is shown."""
    return message
