"""A pen's fence: its name and its points along the top, and its rule along the bottom."""

from collections.abc import Mapping
from typing import NamedTuple

from draftosaurus_tui.art.canvas import DASHED, DOUBLE, THIN, Canvas
from draftosaurus_tui.art.look import SIGNS, Look
from draftosaurus_tui.art.text import Line, Span, Text, fitting, spans, width_of
from draftosaurus_tui.widgets.board.marks import gain_badge, point_at
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.words.names import area_keys, face_name, place_name, short_place
from draftosaurus_tui.words.phrases import labelled, pts
from draftosaurus_tui.words.playing.pen_rules import (
    lookout_mottoes,
    mottoes,
    progress,
    wood_mottoes,
)
from draftosaurus_tui.words.playing.refusals import why_shut
from rules.die import Face
from rules.pens import AnyPen, Lookout, Occupants, Trio, Wood
from rules.prospects import Goal, goal
from rules.reasons import Reason
from rules.scoring import TREX_LINE, trex_bonus
from rules.sides import PENS, Side

# The pen's name always leaves this many cells for the points or a gain's badge, so that the name
# does not switch between its long and short forms during a turn.
_MARKS_WIDTH = 12


class PenPicture(NamedTuple):
    """The values that one pen is painted from, taken from a `ZooPicture`."""

    side: Side
    pen: AnyPen
    inside: Occupants
    points: int | None
    # `bonus` is whether a T-Rex in this pen is marked with its extra point, and `at_risk` is
    # whether the pen's points can still be lost.
    bonus: bool
    at_risk: bool
    # This is the set that the pen has begun, if there is still time to complete it.
    goal: Goal | None
    # The remaining fields are those of `ZooPicture`, narrowed down to this pen. `pointed_at` is
    # whether the coach points at the pen.
    on_right: str
    fresh: str | None
    offers: Mapping[str, int | None]
    barred: Reason | None
    cursor: str | None
    keys: bool
    pointed_at: bool
    lit: bool

    @classmethod
    def of(cls, shown: ZooPicture, index: int) -> "PenPicture":
        pen = PENS[shown.zoo.side][index]
        return cls(
            shown.zoo.side,
            pen,
            shown.zoo.pens[index],
            # A bank of the Lovers' Bridge gets `None` here. The two banks score together, so their
            # points are shown on the bridge between them.
            shown.points.get(pen.id),
            TREX_LINE in shown.points and bool(trex_bonus(shown.zoo.pens[index])),
            pen.line in shown.at_risk,
            goal(pen, shown.zoo.by_pen(), shown.placements_left),
            shown.on_right,
            next((place for place in shown.fresh if place in pen.places), None),
            shown.offers_in(pen.id),
            shown.barred.get(pen.id),
            shown.cursor_in(pen.id),
            shown.keys,
            shown.pointer == pen.id,
            pen.id in shown.lit,
        )


def paint_fence(canvas: Canvas, look: Look, shown: PenPicture) -> None:
    """Paint a pen's fence round the edge of the canvas.

    The fence is double if the pen is lit or under the cursor, and otherwise dashed if it is shut.
    The bottom of a shut pen's fence says why the pen is shut.
    """
    if shown.cursor or shown.lit:
        lines, ink = DOUBLE, look.bad if shown.barred else look.accent
    elif shown.barred:
        lines, ink = DASHED, look.faint
    else:
        lines, ink = THIN, look.good if _gain(shown) is not None else look.soft
    canvas.box(canvas.region, ink, lines)
    room = canvas.width - 2
    title = _title(look, shown, room)
    canvas.write(1, 0, title)
    canvas.right(canvas.width - 1, 0, _number(look, shown, room - width_of(title)))

    face = Face(shown.pen.terrain)
    # In a read-only zoo, a rule that does not fit is left out instead of being cut short.
    rules = _mottoes(look, shown, room - 2)
    motto = fitting(room - 2, *rules) if shown.keys else fitting(room - 2, *rules, "")
    if shown.barred:
        why = why_shut(shown.barred, shown.pen, shown.inside)
        shut = Span(why, look.bad if shown.cursor else look.strong)
        # The rule follows the reason only on a wide fence, where it cannot crowd the reason.
        motto = fitting(room * 3 // 4, [shut, " · ", *spans(motto)], [shut])
    after = " " if 0 < width_of(motto) < room - 2 else ""
    rule: Text = [Span(f"{SIGNS[face]} ", look.faint), *spans(motto), after]
    end = canvas.write(1, canvas.height - 1, _inked(look, shown, rule), room=room)
    if width_of(terrain := f" {face_name(face)} ") + 2 < canvas.width - end:
        canvas.right(canvas.width - 1, canvas.height - 1, terrain, look.faint)
    if shown.pointed_at:
        point_at(canvas, look, canvas.region)


def _inked(look: Look, shown: PenPicture, text: Text) -> Line:
    """Give the fence's own ink to each part of the text that has none."""
    ink = look.faint if shown.barred else look.soft
    return [span if any(span.ink) else span._replace(ink=ink) for span in spans(text)]


def _title(look: Look, shown: PenPicture, room: int) -> Line:
    """The pen's key, if keys are shown, and its name, shortened if the fence is narrow."""
    pad, title = " " if room > 26 else "", []
    if shown.keys:
        key = area_keys(shown.side)[shown.pen.id]
        title += [Span(f"{pad}{key}{pad}", look.faint if shown.barred else look.lit)]
    gap = " " if pad or shown.keys else ""
    spare = room - width_of(title) - len(gap + pad) - (_MARKS_WIDTH if shown.keys else 8)
    name = fitting(spare, place_name(shown.pen.id), short_place(shown.pen.id))
    return [*title, Span(f"{gap}{name}{pad}", look.soft if shown.barred else look.strong)]


def _gain(shown: PenPicture) -> int | None:
    """The points that the picked piece would add in this pen.

    In the Pyramid, these are for the slot under the cursor, or else for the best slot. Returns
    `None` if no piece is picked, or if the piece may not go in this pen.
    """
    gains = {place: gain for place, gain in shown.offers.items() if gain is not None}
    return gains.get(shown.cursor or "", max(gains.values(), default=None))


def _number(look: Look, shown: PenPicture, room: int) -> Line:
    """The number at the top right: what the picked piece would add, or else the pen's points."""
    if (gain := _gain(shown)) is not None:
        badges = (gain_badge(look, gain, chosen=bool(shown.cursor), pad=pad) for pad in (" ", ""))
        return fitting(room, *badges)
    if shown.points is None:
        return []
    ink = look.soft if shown.barred else look.text
    return fitting(room, *([Span(f" {each} ", ink)] for each in (pts(shown.points), shown.points)))


def _mottoes(look: Look, shown: PenPicture, room: int) -> list[Text]:
    """Wordings of the pen's rule for its fence, from the most informative to the shortest.

    Where possible, the first wordings say how the rule applies at present: how far a set has got,
    which species the Wood needs next, or whose zoo the Lookout watches.
    """
    pen, general = shown.pen, mottoes(shown.pen)
    if isinstance(pen, Trio) and shown.goal:
        return [[Span(progress(shown.goal), look.strong)], *general]
    if isinstance(pen, Wood) and not pen.is_full(shown.inside):
        wanted = pen.next_species(shown.inside)
        return wood_mottoes(look, wanted) if wanted else [*general]
    if isinstance(pen, Lookout) and shown.on_right:
        return lookout_mottoes(pen, shown.on_right, room) or [*general]
    return [labelled(general[1], progress(shown.goal)), *general] if shown.goal else [*general]
