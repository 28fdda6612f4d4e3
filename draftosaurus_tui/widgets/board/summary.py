"""Someone's zoo in little room: as counts, or whole as chips."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import CHIP_WIDTH, Look
from draftosaurus_tui.art.text import Line, Span, Text, fitting, joined, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.marks import chip_count, chip_rows, chips
from draftosaurus_tui.words.names import segment_name, short_place
from draftosaurus_tui.words.pen_rules import nest_motto
from draftosaurus_tui.words.phrases import labelled
from rules.pens import Occupants, Pyramid
from rules.places import RIVER, nest_place
from rules.sides import PENS_BY_ID
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL
from rules.zoo import Zoo

WHOLE_WIDTH = 25
_PYRAMID_WIDTH = 3 * (CHIP_WIDTH + 1) - 1


def species_heads(look: Look) -> Line:
    """The headings over `species_counts`."""
    return spans(joined([look.chip(species)] for species in BASE_SPECIES))


def species_counts(look: Look, zoo: Zoo) -> Line:
    dinosaurs = zoo.dinosaurs()
    counts = (
        Span(f"{dinosaurs.count(species):>2}", look.species(species))
        if species in dinosaurs
        else Span(" ·", look.faint)
        for species in BASE_SPECIES
    )
    return spans(joined(([count] for count in counts), "  "))


def name_bar(canvas: Canvas, look: Look, row: Region, name: Text, aside: Text) -> None:
    """A player's name across a row, with something to say of them at the far end."""
    canvas.fill(row, look.palette.bar)
    if not look.tinted:
        canvas.write(row.x, row.y, "─" * row.width, look.faint)
    start = canvas.right(row.right - 1, row.y, aside, look.text)
    canvas.write(row.x, row.y, name, look.strong, start - row.x)


def whole_zoo(look: Look, zoo: Zoo, width: int, *, empty_pens: bool = True) -> list[Line]:
    return pen_lines(look, zoo, width, empty_pens=empty_pens) + expansions(look, zoo, width)


def pen_lines(look: Look, zoo: Zoo, width: int, *, empty_pens: bool = True) -> list[Line]:
    """Each pen and the River, as chips after its name."""
    places = {**zoo.by_pen(), RIVER: zoo.river}
    margin = max(width_of(short_place(place)) for place in places) + 1
    lines: list[Line] = []
    for place, inside in places.items():
        if not (empty_pens or any(inside)):
            continue
        label, pen = short_place(place), PENS_BY_ID.get(place)
        if not any(inside):
            rows = [[Span(" ·", look.faint)]]
        elif isinstance(pen, Pyramid):
            rows = _pyramid(look, pen, inside)
        else:
            rows = chip_rows(look, inside, max(width - margin, CHIP_WIDTH), len(inside))
        indent = min(margin, width - max(map(width_of, rows)))
        if indent <= width_of(label):
            rows.insert(0, [])
        first = Span(label + " " * (indent - width_of(label)), look.soft)
        lines += [[Span(" " * indent) if y else first, *row] for y, row in enumerate(rows)]
    return lines


def expansions(look: Look, zoo: Zoo, width: int) -> list[Line]:
    """Where the Plesiosaurs have swum to, the nests that are taken, and the eggs."""
    lines: list[Text] = [
        [*chip_count(look, PLESIOSAUR, count), f" {segment_name(segment)}"]
        for segment, count in zoo.plesiosaurs().items()
        if segment != RIVER
    ]
    for nest in zoo.occupied_nests():
        name = short_place(nest_place(nest.id))
        words = fitting(width - CHIP_WIDTH - 1, labelled(name, nest_motto(nest, brief=False)), name)
        lines.append([look.chip(PTERODACTYL), f" {words}"])
    if zoo.eggs:
        lines.append([f"{_('Eggs')} ", *chips(look, zoo.eggs, width)])
    return [row for line in lines for row in wrapped(spans(line, look.soft), width)]


def _pyramid(look: Look, pen: Pyramid, inside: Occupants) -> list[Line]:
    """The rows that have been begun, each standing on the one beneath."""
    rows = [[inside[slot] for slot in row] for row in pen.rows]
    lines = [chips(look, row, _PYRAMID_WIDTH, ordered=True) for row in rows if any(row)]
    return [[Span("  " * level), *line] for level, line in enumerate(lines)][::-1]
