"""Someone's zoo in little room: as counts, or whole as chips."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, joined, spans, width_of
from draftosaurus_tui.widgets.herd import chip_rows, chips
from draftosaurus_tui.words.names import short_place
from rules.pens import Pyramid, Wood
from rules.places import RIVER
from rules.sides import PENS_BY_ID
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL
from rules.zoo import Zoo

WHOLE_WIDTH = 25
_LABEL_WIDTH = 8
_LABELS = {"bridge-left": "Bank L", "bridge-right": "Bank R", "quarantine": "Quar."}


def species_heads(look: Look, pitch: int) -> Line:
    """The headings over `species_counts`."""
    if pitch > 3:
        return spans(joined(([look.chip(species)] for species in BASE_SPECIES), " " * (pitch - 3)))
    return [Span(f" {species.chip[:2].title()}", look.species(species)) for species in BASE_SPECIES]


def species_counts(look: Look, zoo: Zoo, pitch: int) -> Line:
    dinosaurs = zoo.dinosaurs()
    return [
        Span(f"{dinosaurs.count(species):>{2 + (pitch == 3)}}".ljust(pitch), look.species(species))
        if species in dinosaurs
        else Span("·".rjust(2 + (pitch == 3)).ljust(pitch), look.faint)
        for species in BASE_SPECIES
    ]


def name_bar(canvas: Canvas, look: Look, row: Region, name: Text, aside: Text) -> None:
    """A player's name across a row, with something to say of them at the far end."""
    canvas.fill(row, look.palette.bar)
    if not look.tinted:
        canvas.write(row.x, row.y, "─" * row.width, look.faint)
    start = canvas.right(row.right - 1, row.y, aside, look.text)
    canvas.write(row.x, row.y, name, look.strong, start - row.x)


def whole_zoo(look: Look, zoo: Zoo, width: int, *, wrap: bool, roomy: bool = False) -> list[Line]:
    """A line for each pen and the River, and one or, if `roomy`, two for the expansions.

    With `wrap`, and always below `WHOLE_WIDTH`, a full pen takes more lines.
    """
    # A full pen may take the space after its label.
    room = width - _LABEL_WIDTH + 1
    lines: list[Line] = []
    for place, inside in {**zoo.by_pen(), RIVER: zoo.river}.items():
        label = _LABELS.get(place) or short_place(place)
        ordered = isinstance(PENS_BY_ID.get(place), Pyramid | Wood)
        kept = inside[: max((slot + 1 for slot, each in enumerate(inside) if each), default=0)]
        rows = [chips(look, kept, room, ordered=ordered) or [Span(" ·", look.faint)]]
        if kept and (wrap or width < WHOLE_WIDTH):
            rows = chip_rows(look, kept, room - 1, len(kept))
        for index, row in enumerate(rows):
            indent = min(_LABEL_WIDTH, width - width_of(row))
            lines.append([Span(("" if index else label).ljust(indent), look.soft), *row])
    boards: list[Line] = []
    if marina := zoo.marina:
        places = [(marina.points(s), n) for s, n in zoo.plesiosaurs().items() if s != RIVER]
        words = "+".join(f"{n}×{points}" if n > 1 else str(points) for points, n in sorted(places))
        boards.append([look.chip(PLESIOSAUR), Span(f" {words}pt" if words else " ·", look.text)])
    if zoo.mountain:
        boards.append([look.chip(PTERODACTYL), Span(f" {','.join(zoo.nests) or '·'}", look.text)])
        if zoo.eggs:
            eggs = joined([Span(egg.chip, look.species(egg))] for egg in zoo.eggs)
            boards[-1] += [Span(" egg ", look.soft), *spans(eggs)] if roomy else []
    return lines + (boards if roomy or not boards else [spans(joined(boards))])
