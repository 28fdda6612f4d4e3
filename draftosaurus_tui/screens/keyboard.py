"""Helpers for raw input: other keyboard layouts, keys that are held down, and double clicks."""

import unicodedata

from textual import events
from textual.geometry import Offset

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.display import REPEAT_DELAY

# Each pair is what another layout types without Shift, and what an English keyboard types on the
# same keys.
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
# Between two clicks, the mouse may drift by this many columns and rows and still count as unmoved.
_WOBBLE = Offset(3, 1)


def key_name(key: str) -> str | None:
    """The translated name of a key such as Enter or Esc, or None if the key has no such name."""
    return _(_NAMES[key]) if key in _NAMES else None


def unshifted_key(event: events.Key) -> str:
    """The name of the key in the same position on an English keyboard.

    This undoes the effect of another layout, of Caps Lock and of an input method's full-width
    characters. Any other key's name is returned unchanged.
    """
    if not (event.is_printable or event.character == "\u3000") or not event.character:
        return event.key
    typed = unicodedata.normalize("NFKC", event.character).lower()
    return _SAME_KEY.get(typed, typed if typed.isalnum() else event.key)


class Repeats:
    """Detects a key or a click that only repeats the one that opened the current screen.

    Each method's `screen` is the page's `Appearance`, which is compared by identity.
    """

    def __init__(self, double_click_seconds: float) -> None:
        self._double_click_seconds = double_click_seconds
        # `_key` and `_click` hold the time of the last press, its key or position, and the screen
        # on which its run of repeats began.
        self._key: tuple[float, str, object] | None = None
        self._click: tuple[float, Offset, object] | None = None
        # `_resting` is the position and the screen of the last click. It is forgotten when the
        # mouse moves away, or when a key is pressed on another screen.
        self._resting: tuple[Offset, object] | None = None

    def is_held(self, event: events.Key, screen: object) -> bool:
        """Note a key press, and return whether the key has been held since an earlier screen.

        Only Enter, Space and a key given to `note_skip` are tracked.
        """
        last, self._key = self._key, None
        # Using the keyboard makes the last click irrelevant. A click on the footer also arrives as
        # a key, though, so a key on the screen that was clicked does not count.
        if self._resting and self._resting[1] is not screen:
            self._resting = None
        again = last and last[1] == event.key and event.time - last[0] < REPEAT_DELAY
        if not (again or event.key in ("enter", "space")):
            return False
        began_on = last[2] if last and again else screen
        self._key = event.time, event.key, began_on
        return began_on is not screen

    def note_skip(self, event: events.Key, screen: object) -> None:
        """Track the letter or Esc that skipped a count, so that `is_held` reports its repeats.

        Pressing that key twice would otherwise skip the count and then leave the results.
        """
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
        """Note a mouse event, and return whether it is part of a click begun on another screen.

        That covers the second half of a double click, and the release of a button.
        """
        if isinstance(event, events.MouseDown):
            last, spot = self._click, event.screen_offset
            again = last and event.time - last[0] <= self._double_click_seconds and last[1] == spot
            began_on = last[2] if last and again else screen
            self._click, self._key = (event.time, spot, began_on), None
        elif not (isinstance(event, events.MouseUp) and self._click):
            return False
        return self._click[2] is not screen
