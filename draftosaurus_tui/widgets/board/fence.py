"""A pen's fence: its name and its points along the top, and its rule along the bottom."""

from collections.abc import Mapping
from typing import NamedTuple

from draftosaurus_tui.art.canvas import DASHED, DOUBLE, THIN, Canvas
from draftosaurus_tui.art.look import SIGNS, Look
from draftosaurus_tui.art.text import Line, Span, Text, fitting, spans, width_of
from draftosaurus_tui.widgets.board.marks import gain_badge, point_at
from draftosaurus_tui.widgets.board.zoo_scene import PenPoints, PlaceGain, ZooScene
from draftosaurus_tui.words.names import area_keys, face_name, place_name, short_place
from draftosaurus_tui.words.pen_rules import lookout_mottoes, mottoes, progress, wood_mottoes
from draftosaurus_tui.words.phrases import labelled, pts
from draftosaurus_tui.words.refusals import barred_by, why_shut
from rules.die import Face
from rules.pens import AnyPen, Lookout, LoversBank, Occupants, Trio, Wood
from rules.prospects import Goal, goal
from rules.reasons import Reason
from rules.sides import PENS, Side

# The room that the name leaves for the points and a badge, so that it never changes in a turn.
_MARKS_WIDTH = 12


class PenScene(NamedTuple):
    side: Side
    pen: AnyPen
    inside: Occupants
    points: PenPoints | None
    goal: Goal | None
    on_right: str
    fresh: str | None
    offers: Mapping[str, PlaceGain | None]
    barred: Reason | None
    cursor: str | None
    keys: bool
    pointed_at: bool
    lit: bool

    @classmethod
    def of(cls, scene: ZooScene, index: int) -> "PenScene":
        pen = PENS[scene.zoo.side][index]
        return cls(
            scene.zoo.side,
            pen,
            scene.zoo.pens[index],
            scene.points_of(pen.id),
            goal(pen, scene.zoo.by_pen(), scene.placements_left),
            scene.on_right,
            next((place for place in scene.fresh if place in pen.places), None),
            scene.offers_in(pen.id),
            scene.barred.get(pen.id),
            scene.cursor_in(pen.id),
            scene.keys,
            scene.pointer == pen.id,
            pen.id in scene.lit,
        )


def paint_fence(canvas: Canvas, look: Look, scene: PenScene) -> None:
    if scene.cursor or scene.lit:
        lines, ink = DOUBLE, look.bad if scene.barred else look.accent
    elif scene.barred:
        lines, ink = DASHED, look.faint
    else:
        lines, ink = THIN, look.good if any(scene.offers.values()) else look.soft
    canvas.box(canvas.region, ink, lines)
    room = canvas.width - 2
    title = _title(look, scene, room)
    canvas.write(1, 0, title)
    marks = _detailed_marks if look.details else _one_number
    canvas.right(canvas.width - 1, 0, marks(look, scene, room - width_of(title)))

    face = Face(scene.pen.terrain)
    # A narrow zoo that is only looked at does without the rules that do not fit.
    motto = fitting(room - 2, *_mottoes(look, scene, room - 2), *[""] * (not scene.keys))
    if scene.barred and not look.details:
        why = why_shut(scene.barred, scene.pen, scene.inside)
        shut = Span(why, look.bad if scene.cursor else look.strong)
        # The rule follows only on a wide fence, where it cannot crowd the reason.
        motto = fitting(room * 3 // 4, [shut, " · ", *spans(motto)], [shut])
    after = " " * (0 < width_of(motto) < room - 2)
    rule: Text = [Span(f"{SIGNS[face]} ", look.faint), *spans(motto), after]
    end = canvas.write(1, canvas.height - 1, _inked(look, scene, rule), room=room)
    if width_of(terrain := f" {face_name(face)} ") + 2 < canvas.width - end:
        canvas.right(canvas.width - 1, canvas.height - 1, terrain, look.faint)
    if scene.pointed_at:
        point_at(canvas, look, canvas.region)


def _inked(look: Look, scene: PenScene, text: Text) -> Line:
    ink = look.faint if scene.barred else look.soft
    return [span if any(span.ink) else span._replace(ink=ink) for span in spans(text)]


def _title(look: Look, scene: PenScene, room: int) -> Line:
    pad, title = " " * (room > 26), []
    if scene.keys:
        key = area_keys(scene.side)[scene.pen.id]
        title += [Span(f"{pad}{key}{pad}", look.faint if scene.barred else look.lit)]
    gap = " " * bool(pad or scene.keys)
    spare = room - width_of(title) - len(gap + pad) - (_MARKS_WIDTH if scene.keys else 8)
    name = fitting(spare, place_name(scene.pen.id), short_place(scene.pen.id))
    return [*title, Span(f"{gap}{name}{pad}", look.soft if scene.barred else look.strong)]


def _badges(look: Look, scene: PenScene) -> list[Line]:
    """What the piece would add here, with padding and without; none if it cannot come."""
    if not (gains := [gain for gain in scene.offers.values() if gain]):
        return []
    gain = scene.offers.get(scene.cursor or "") or max(gains)
    return [gain_badge(look, gain, chosen=bool(scene.cursor), pad=pad) for pad in (" ", "")]


def _one_number(look: Look, scene: PenScene, room: int) -> Line:
    """What the piece would add, or else what the pen is worth."""
    if badges := _badges(look, scene):
        return fitting(room, *badges)
    if not scene.points:
        return []
    worth = scene.points.bonus
    # The two banks score together, so their points stand on the bridge between them.
    if not isinstance(scene.pen, LoversBank):
        worth += scene.points.points
    elif not worth:
        return []
    ink = look.soft if scene.barred else look.text
    return fitting(room, *([Span(f" {each} ", ink)] for each in (pts(worth), worth)))


def _detailed_marks(look: Look, scene: PenScene, room: int) -> Line:
    """The points so far, and what the piece would add or why it is barred."""
    badges = _badges(look, scene) or [[]]
    if scene.barred:
        ink, word = look.bad if scene.cursor else look.faint, barred_by(scene.barred)
        badges = [[Span(words, ink)] for words in (f" × {word} ", f"×{word}", "×")]
    if scene.points is None or (badges[0] and not any(scene.inside)):
        return fitting(room, *badges)
    points, bonus, unsure, bonus_unsure = scene.points
    number = f"{points}{'?' * unsure}" + f"+{bonus}{'?' * bonus_unsure}" * bool(bonus)
    numbers = [number] if badges[0] or bonus or unsure else [pts(points), number]
    ink = look.accent if unsure or bonus_unsure else look.text
    both = [[Span(f" {each} ", ink), *badge] for badge in badges[:2] for each in numbers]
    return fitting(room, *both, *badges) if badges[0] else fitting(room, *both)


def _mottoes(look: Look, scene: PenScene, room: int) -> list[Text]:
    """The rule as it bears on this pen now, from the most telling to the shortest."""
    pen, general = scene.pen, mottoes(scene.pen)
    if isinstance(pen, Trio) and scene.goal:
        return [[Span(progress(scene.goal), look.strong)], *general]
    if isinstance(pen, Wood) and not pen.is_full(scene.inside):
        wanted = pen.next_species(scene.inside)
        return wood_mottoes(look, wanted) if wanted else [*general]
    if isinstance(pen, Lookout) and scene.on_right:
        return lookout_mottoes(pen, scene.on_right, room) or [*general]
    return [labelled(general[1], progress(scene.goal)), *general] if scene.goal else [*general]
