"""Keys and clicks as they really arrive: from any layout, held down, or doubled."""

import unicodedata

from textual import events
from textual.geometry import Offset

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.display import REPEAT_DELAY

# What other layouts type, without Shift, on the keys that the game uses.
_DIGITS, _LETTERS = "1234567890", "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = (
    ("&é\"'(-è_çà", _DIGITS),  # French
    ("§!", "68"),  # Belgian
    ("+ěščřžýáí", _DIGITS),  # Czech
    ("йцукенгшщзфывапролдячсмить", _LETTERS),  # Russian
    ("і", "s"),  # Ukrainian
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", _LETTERS[1:]),  # Greek
)
_SAME_KEY = {typed: key for row, keys in _LAYOUTS for typed, key in zip(row, keys, strict=False)}
_SAME_KEY |= {" ": "space", "?": "question_mark"}

_NAMES = {
    # Translators: the keys' names, as printed on a keyboard. Keep them short.
    "enter": N_("Enter"),
    "space": N_("Space"),
    "escape": N_("Esc"),
    "tab": N_("Tab"),
    "delete": N_("Del"),
}
# A hand that clicks twice may move the mouse by so many columns and rows without meaning to.
_WOBBLE = Offset(3, 1)


def key_name(key: str) -> str | None:
    return _(_NAMES[key]) if key in _NAMES else None


def unshifted_key(event: events.Key) -> str:
    """The key in the same spot of an English keyboard, with no Caps Lock or input method."""
    if not (event.is_printable or event.character == "\u3000") or not event.character:
        return event.key
    typed = unicodedata.normalize("NFKC", event.character).lower()
    return _SAME_KEY.get(typed, typed if typed.isalnum() else event.key)


class Repeats:
    """Tells when a key or a click only repeats the one that opened the screen."""

    def __init__(self, double_click_seconds: float) -> None:
        self._double_click_seconds = double_click_seconds
        self._key: tuple[float, str, object] | None = None
        self._click: tuple[float, Offset, object] | None = None
        # The spot and the screen of the last click, until the mouse leaves it or keys take over.
        self._resting: tuple[Offset, object] | None = None

    def is_held(self, event: events.Key, screen: object) -> bool:
        """Whether this Enter, Space or skipping key has been repeating since another screen."""
        last, self._key = self._key, None
        # A click on the footer comes as a key too, but on the screen that was clicked.
        if self._resting and self._resting[1] is not screen:
            self._resting = None
        again = last and last[1] == event.key and event.time - last[0] < REPEAT_DELAY
        if not (again or event.key in ("enter", "space")):
            return False
        began_on = last[2] if last and again else screen
        self._key = event.time, event.key, began_on
        return began_on is not screen

    def note_skip(self, event: events.Key, screen: object) -> None:
        """Doubled, the letter or Esc that skipped the count must not also leave the results."""
        if event.is_printable or event.key == "escape":
            self._key = event.time, event.key, screen

    def is_where_it_clicked(self, event: events.MouseEvent, screen: object) -> bool:
        """Whether the mouse is still in the spot where it clicked on an earlier screen."""
        if self._resting:
            across, down = event.screen_offset - self._resting[0]
            if abs(across) > _WOBBLE.x or abs(down) > _WOBBLE.y:
                self._resting = None
        return self._resting is not None and self._resting[1] is not screen

    def note_click(self, event: events.MouseEvent, screen: object) -> None:
        self._resting = event.screen_offset, screen

    def is_stray_click(self, event: events.InputEvent, screen: object) -> bool:
        """Whether this is part of a double click whose first half was on another screen."""
        if isinstance(event, events.MouseDown):
            last, spot = self._click, event.screen_offset
            again = last and event.time - last[0] <= self._double_click_seconds and last[1] == spot
            began_on = last[2] if last and again else screen
            self._click, self._key = (event.time, spot, began_on), None
        elif not (isinstance(event, events.MouseUp) and self._click):
            return False
        return self._click[2] is not screen
