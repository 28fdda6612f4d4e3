"""The die in words: who rolled it, what it allows, and whom it leaves free."""

from draftosaurus_tui.art.look import SIGNS, Look
from draftosaurus_tui.art.text import (
    Line,
    Span,
    Text,
    fill,
    fitting,
    spans,
    unstyled,
    width_of,
    wrapped,
)
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.names import face_allows, face_name
from draftosaurus_tui.words.phrases import labelled, sentence
from rules.die import Face
from rules.view import PublicView, View

_LEAST_FOR_ONE_LINE = 30


def die_badge(look: Look, face: Face, room: int) -> Line:
    """A coloured badge that says which pens a face of the die allows.

    The face's name is included if the badge then still fits in `room` cells.
    """
    whole, brief = (
        f" {SIGNS[face]} {labelled(face_name(face), face_allows(face))} ",
        f" {SIGNS[face]} {face_allows(face)} ",
    )
    return [Span(whole if width_of(whole) <= room else brief, look.badge(look.palette.good))]


def badge_lines(look: Look, face: Face, room: int) -> list[Line]:
    """The die's badge on one line or, in a narrow space, the face's name above what it allows."""
    if width_of(badge := die_badge(look, face, room)) <= room and room >= _LEAST_FOR_ONE_LINE:
        return [badge]
    parts = f"{SIGNS[face]} {face_name(face)}", face_allows(face)
    lines = [unstyled(line) for part in parts for line in wrapped(spans(part), room)]
    return [[Span(line.center(room), badge[0].ink)] for line in lines]


def roll_in_brief(look: Look, roller: Span, face: Face, room: int, *, ahead: bool) -> Text:
    """Who rolled what, in one line. If `ahead`, the roll is labelled as the next turn's."""
    if not ahead:
        return rolled(look, roller, face, room)
    # Translators: {roll} is such as "Bo rolled Woodlands".
    words = _("Next turn: {roll}")
    return fill(words, roll=rolled(look, roller, face, room - width_of(fill(words, roll=""))))


def rolled(look: Look, roller: Span | str, face: Face, room: int) -> Text:
    """Who rolled what, as in "Bo rolled" followed by the die's badge.

    To fit in `room` cells, it drops first the face's name and then the player's.
    """
    badges = die_badge(look, face, room), die_badge(look, face, 0)
    said = (fill(_("{name} rolled {face}"), name=roller, face=badge) for badge in badges)
    return fitting(room, *said, badges[0])


def why_free(public: PublicView, seat: int) -> str:
    """A few words on why the die does not bind this seat, such as "you rolled: any pen"."""
    if not public.die:
        return _("Quarantine move: any pen")
    return _("you rolled: any pen") if public.roller == seat else _("your nest: any pen")


def roll_told(scene: Scene) -> str:
    """A sentence on who rolled what and which pens that allows, or on the Quarantine move."""
    public = scene.public
    if not public.die:
        return sentence(why_free(public, 0))
    rolled = _("{name} rolled {face}").format(
        name=scene.name(public.roller), face=face_name(public.die)
    )
    return sentence(labelled(rolled, face_allows(public.die)))


def die_captions(roller: Span, *, ahead: bool) -> tuple[Text, Text]:
    """The two captions of the picture of the die: the one above it and the one below.

    If `ahead`, the roll is introduced as the next turn's.
    """
    intro = _("Next turn's die, rolled by {name}:") if ahead else _("{name} rolled the die:")
    # Translators: "it" is the die, which does not bind the player who rolled it.
    return fill(intro, name=roller), fill(_("{name} may ignore it."), name=roller)


def rolling(roller: Span) -> Text:
    """The caption for the die while it is still rolling."""
    return fill(_("{name} rolls the die..."), name=roller)


def binding_badge(look: Look, view: View, room: int) -> Text:
    """What the die allowed this player on a past turn, or "" if that does not fit in `room`."""
    if face := view.public.die_for(view.seat):
        return fitting(room, die_badge(look, face, room), "")
    # Translators: in the title bar: the die did not bind this player on this turn.
    return fitting(room, _("Any pen was allowed"), "")
