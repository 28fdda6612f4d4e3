"""The Mountain and the eggs above the zoo: a picture of a peak, or text if there is less room."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import peak
from draftosaurus_tui.art.text import Line, Span, Text, fitting, joined, spans, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.marks import gain_badge
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Area, Place, Topic
from draftosaurus_tui.words.names import board_name
from draftosaurus_tui.words.phrases import either
from draftosaurus_tui.words.playing.explanations import EGGS
from draftosaurus_tui.words.playing.pen_rules import nest_motto
from rules.mountain import Mountain, Nest
from rules.places import NEST, nest_place
from rules.reasons import Reason
from rules.species import PTERODACTYL, Species

# These are the levels of detail for a nest, from most to least. `WITH_PREREQUISITES` gives its
# effect and, if it is closed, the nests that it opens after. `WORDED` gives its effect, and `BARE`
# only its id. The caption explains whatever is left out when the cursor is on the nest.
WITH_PREREQUISITES, WORDED, BARE = range(3)


class MountainPicture(NamedTuple):
    """The values that the Mountain is painted from, taken from a `ZooPicture`.

    `nests` has the ids of the nests that are occupied.
    """

    mountain: Mountain | None
    nests: tuple[str, ...]
    eggs: tuple[Species, ...]
    offers: Mapping[str, int | None]
    cursor: str | None
    keys: bool

    @classmethod
    def of(cls, shown: ZooPicture) -> "MountainPicture":
        zoo = shown.zoo
        offers, cursor = shown.offers_in(NEST), shown.cursor_in(NEST)
        return cls(zoo.mountain, zoo.nests, zoo.eggs, offers, cursor, shown.keys)


class MountainBoard(Showing[MountainPicture]):
    """A widget that shows a Mountain by itself, without its zoo."""

    def paint(self, canvas: Canvas) -> None:
        paint_mountain(canvas, self.look, self.shown)


def paint_mountain(canvas: Canvas, look: Look, shown: MountainPicture) -> None:
    """Paint the Mountain as a picture if the canvas has room for one, or else as text."""
    if shown.mountain:
        painter = _MountainPainter(look, shown, shown.mountain)
        if not painter.as_peak(canvas):
            canvas.fill(canvas.region, look.palette.rock)
            painter.in_words(canvas)


def _tiers(mountain: Mountain) -> list[list[Nest]]:
    """Group the nests into tiers, by how many nests must be filled before each one opens.

    The first tier is the foot of the Mountain, whose nests are open from the start.
    """
    tiers: list[list[Nest]] = []
    while tier := mountain.open_nests([nest.id for each in tiers for nest in each]):
        tiers.append(tier)
    return tiers


class _MountainPainter:
    def __init__(self, look: Look, shown: MountainPicture, mountain: Mountain) -> None:
        self.look, self.shown, self.mountain = look, shown, mountain
        ink = look.lit if shown.offers else look.soft
        self.key = [Span("n", ink, Area(NEST)), Span(" ")] if shown.keys else []

    def as_peak(self, canvas: Canvas) -> bool:
        """Paint the nests on a picture of a peak. Returns `False` if there is no room to."""
        look, tiers = self.look, _tiers(self.mountain)
        if canvas.height <= len(tiers):
            return False
        rise = 2 if canvas.height >= 2 * len(tiers) + 1 else 1
        rows = [canvas.height - 1 - rise * level for level in range(len(tiers))]
        # A tier's room is the width between the slopes at the top of its row, less a margin.
        rooms = [(canvas.width - 2) * (2 * y + 1) // (2 * canvas.height) - 4 for y in rows]
        for detail in (WITH_PREREQUISITES, WORDED):
            lines = [joined((self._entry(nest, detail) for nest in t), "    ") for t in tiers]
            if all(width_of(line) <= room for line, room in zip(lines, rooms, strict=True)):
                break
        else:
            return False
        canvas.draw(1, 0, peak(look, canvas.width - 2, canvas.height))
        for y, line in zip(rows, lines, strict=True):
            canvas.fill(
                Region((canvas.width - width_of(line)) // 2, y, width_of(line), 1),
                look.palette.rock,
            )
            canvas.centre(y, line)
        corner = canvas.width // 2 - canvas.width // (2 * canvas.height) - 2
        # Translators: a board's title, as in "Mountain: Ridge".
        titles = _("Mountain: {board}").format(board=board_name(self.mountain)), _("Mountain")
        end = canvas.write(1, 0, [*self.key, fitting(corner - 2, *titles)], look.strong)
        # The eggs go to the left of the summit if they fit there, so that their chips are away from
        # the chips that head the rivals' counts on the right.
        eggs = self._eggs()
        beside = end + 3 + width_of(eggs) <= corner
        canvas.write(end + 3 if beside else canvas.width - 3 - width_of(eggs), 0, eggs)
        return True

    def in_words(self, canvas: Canvas) -> None:
        """Write the eggs and as many of the nests as fit, with no picture.

        If some nests must be left out, the nest under the cursor has the first claim to the room,
        then the open nests, then the occupied ones, and last those that are not open yet.
        """
        shown, nests, eggs = self.shown, self.mountain.nests, self._eggs()
        left = canvas.write(0, 0, [*eggs, "  " if eggs else " ", *self.key])
        # On a read-only board, the occupied nests have a claim to the room before the open ones.
        urgency = {None: 1, Reason.NEST_TAKEN: 2 * shown.keys, Reason.NEST_NOT_OPEN: 3}

        def rows(entries: Mapping[Nest, Line]) -> list[Text]:
            found: list[Text] = []
            for entry in (entries[nest] for nest in nests if nest in entries):
                longer = joined([*found[-1:], entry], "   ")
                fits = width_of(longer) <= canvas.width - left
                found = [*found[:-1], longer] if fits else [*found, entry]
            return found

        entries = {nest: self._entry(nest, WORDED) for nest in nests}
        if len(rows(entries)) > canvas.height:
            entries = {}
            for nest in sorted(
                nests,
                key=lambda n: (nest_place(n.id) != shown.cursor, urgency[n.refusal(shown.nests)]),
            ):
                spent = nest.id in shown.nests and nest_place(nest.id) != shown.cursor
                more = {**entries, nest: self._entry(nest, BARE if spent else WORDED)}
                entries = more if len(rows(more)) <= canvas.height else entries
        for y, row in enumerate(rows(entries)):
            canvas.write(left, y, row)

    def _eggs(self) -> Line:
        look, eggs = self.look, self.shown.eggs
        chips = joined([look.chip(egg)] for egg in eggs)
        line = spans([f" {_('Eggs')} ", *chips], look.soft) if eggs else []
        return [span._replace(target=Topic(EGGS)) for span in line]

    def _entry(self, nest: Nest, detail: int) -> Line:
        """One nest as text: its id and effect, then its Pterodactyl or the points on offer."""
        look, shown, place = self.look, self.shown, nest_place(nest.id)
        closed, gain = nest.refusal(shown.nests) is Reason.NEST_NOT_OPEN, shown.offers.get(place)
        if shown.cursor == place:
            tag = Span(f"►{nest.id}", look.lit)
        else:
            tag = Span(f"({nest.id})", look.faint) if closed else Span(nest.id, look.strong)
        state: Line = []
        if nest.id in shown.nests:
            state = [look.chip(PTERODACTYL)]
        elif gain:
            state = gain_badge(look, gain)
        parts: list[Text] = [[tag]]
        if detail < BARE:
            ink = look.good if gain is not None else look.faint if closed else look.text
            colon = "" if closed and shown.cursor != place else ":"
            parts = [[tag, Span(f"{colon} {nest_motto(nest)}", ink)]]
        if closed and detail == WITH_PREREQUISITES:
            # Translators: a nest opens after these, such as "1a or 1b".
            parts.append(
                [Span("· " + _("after {nests}").format(nests=either(nest.after)), look.faint)]
            )
        line = spans(joined([*parts, state] if state else parts))
        return [span._replace(target=Place(place)) for span in line]
