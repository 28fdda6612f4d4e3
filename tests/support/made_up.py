"""A made-up language a third longer than English, in which a fault in a screen's text shows."""

import gettext
import re

from textual.containers import ScrollableContainer
from textual.scroll_view import ScrollView
from textual.widgets import Footer, Static

from draftosaurus_tui.widgets.ring.middle import Part
from tests.support.screens import strips

OPENS, CLOSES = "‹", "›"
_FIELD = re.compile(r"(\{[^}]*\}|%-?\w)")
_CHIP = re.compile(r"[A-Z]{3}|Rx Tr .*")
_TOKENS = re.compile(r"(?<![A-Za-z])(Rx|Tr|St|Pa|Sp|Br|Pl|Pt)+(?![A-Za-z])")


def made_up(message):
    """No Latin letter is left, and each message is bracketed so that a cut can be seen."""
    if _CHIP.fullmatch(message):
        return message
    parts = _FIELD.split(message)
    owed, words = -1.5, []
    for index, part in enumerate(parts):
        if index % 2:
            words.append(part)
            continue
        for letter in part:
            owed += 1 / 3
            if letter.isascii() and letter.isalpha():
                letter = chr(ord("\u0430") + ord(letter.lower()) - ord("a"))
                if owed >= 1:
                    letter, owed = letter * 2, owed - 1
            words.append(letter.replace("…", "..."))
    if owed < 0 and words[0].isalpha():
        # The brackets count towards the third.
        del words[0]
    return OPENS + "".join(words) + CLOSES


class MadeUp(gettext.NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)

    def pgettext(self, context, message):
        return made_up(message)

    def npgettext(self, context, one, many, count):
        return self.ngettext(one, many, count)


def untranslated(app, allowed):
    """The Latin words on screen that are no part of any allowed text."""
    text = "\n".join(strip.text for strip in strips(app))
    words = set(re.findall(r"[A-Za-z]{2,}", _TOKENS.sub(" ", text)))
    return sorted(word for word in words if not any(word in each for each in allowed))


def cut_off(app, names):
    """Whatever shows that text has been lost. It holds in any language, brackets or none."""
    screen, faults = app.screen, []
    lines = list(strips(app))
    for widget in screen.walk_children():
        region = widget.region
        scrolls = isinstance(widget, ScrollableContainer | ScrollView)
        if isinstance(widget, Footer):
            if widget.virtual_size.width > widget.size.width:
                faults.append("the footer is too long")
        elif scrolls and widget.max_scroll_y:
            # What is above or below can be scrolled to.
            for y in (each for each in region.line_range if each < len(lines)):
                lines[y] = lines[y].crop(0, region.x) + lines[y].crop(region.right)
        elif isinstance(widget, Part) and region:
            hidden = screen.find_widget(widget).visible_region != region
            if hidden or min(widget.heights(region.width)) > region.height:
                faults.append(f"no room for a {type(widget).__name__}")
        elif isinstance(widget, Static) and region and not _can_scroll(widget):
            needed = widget.get_content_height(widget.size, screen.size, widget.size.width)
            hidden = screen.find_widget(widget).visible_region != region
            if widget.visual and (hidden or needed > widget.size.height):
                faults.append(f"no room for {widget.visual}")
    text = "\n".join(line.text for line in lines)
    # A player's name may be cropped, and takes with it the end of what it ends.
    cropped = 0
    for before in re.findall(r"(.{0,2})…", text):
        if any(before.strip()[-2:] in name or before[-1:] == name[0] for name in names):
            cropped += 1
        else:
            faults.append(f"an ellipsis after {before!r}")
    if not 0 <= text.count(OPENS) - text.count(CLOSES) <= cropped:
        faults.append("a message has lost one of its ends")
    return faults


def _can_scroll(widget):
    return any(
        isinstance(each, ScrollableContainer) and each.max_scroll_y for each in widget.ancestors
    )
