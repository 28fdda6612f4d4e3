"""Converts our palette and styled text for Textual's own widgets, to match the painted board."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from textual.content import Content
from textual.style import Style
from textual.theme import Theme

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink, Text, spans, style_of, unstyled


def content(text: Text, ink: Ink | None = None) -> Content:
    """Convert styled text to Textual's `Content`, giving `ink` to any bare strings."""
    # Neighbouring spans with the same ink are merged, because wrapped text has a span for every
    # word and Textual is slow with so many.
    runs = groupby(spans(text, ink), attrgetter("ink"))
    return Content.assemble(*((unstyled([*run]), _style(own)) for own, run in runs))


@lru_cache(maxsize=256)
def _style(ink: Ink) -> Style:
    return Style.from_rich_style(style_of(ink))


def theme_for(look: Look) -> Theme:
    """A Textual theme in the colours of this look."""
    palette = look.palette
    page, bar, panel = _css(palette.page), _css(palette.bar), _css(palette.panel)
    text, faint, accent = _css(palette.text), _css(palette.faint), _css(palette.accent)
    # With 16 colours, text on a block of colour is never bold, because xterm draws bold black as
    # grey.
    lit = "reverse" if not look.coloured else "bold" if look.tinted else "none"
    variables: dict[str, str] = {}
    for value, names in (
        (page, "ansi-background scrollbar-background scrollbar-corner-color"),
        (panel, "surface scrollbar-background-hover scrollbar-background-active"),
        (bar, "panel footer-background footer-item-background footer-description-background"),
        (bar, "footer-key-background block-hover-background block-cursor-blurred-background"),
        (text, "text ansi-foreground footer-foreground footer-description-foreground"),
        (text, "block-cursor-blurred-foreground input-cursor-background"),
        (page, "input-cursor-foreground"),
        (_css(palette.soft), "text-muted foreground-muted"),
        (faint, "text-disabled border-blurred scrollbar"),
        (accent, "border footer-key-foreground scrollbar-hover scrollbar-active"),
        (accent, "block-cursor-background input-selection-background screen-selection-background"),
        (_css(palette.on_accent), "block-cursor-foreground input-selection-foreground"),
        (_css(palette.on_accent), "screen-selection-foreground"),
        (lit, "block-cursor-text-style"),
        # An OptionList ignores "reverse", so without colour its chosen option is bold and
        # underlined.
        (lit if look.coloured else "bold underline", "chosen-option-text-style"),
        ("none" if look.coloured else "dim", "disabled-option-text-style"),
        ("none" if look.tinted else "underline", "block-cursor-blurred-text-style"),
        ("none" if look.coloured else "reverse", "input-cursor-text-style"),
    ):
        variables |= dict.fromkeys(names.split(), value)
    return Theme(
        name="draftosaurus-dark" if look.dark else "draftosaurus-light",
        primary=accent,
        accent=accent,
        warning=accent,
        error=_css(palette.bad),
        success=_css(palette.good),
        foreground=text,
        background=page,
        dark=look.dark,
        variables=variables,
        # An ANSI theme blends no colours, so each one is the palette's own at every depth.
        ansi=True,
    )


def _css(colour: str | None) -> str:
    """A palette colour as Textual's stylesheets spell it."""
    return colour if colour and colour.startswith("#") else f"ansi_{colour or 'default'}"
