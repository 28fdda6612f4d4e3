"""A zoo summarised as text: its count of each species, and what each of its places holds."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, joined, spans
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.herd import (
    Run,
    by_species,
    counted,
    one_by_one,
    sorted_by_species,
)
from draftosaurus_tui.words.names import segment_name, short_line
from draftosaurus_tui.words.playing.explanations import EGGS
from rules.pens import Occupants
from rules.places import RIVER
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sides import PENS
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL
from rules.zoo import Zoo

# A summary needs this width for the six species' chips with a margin on each side.
WHOLE_WIDTH = 25
# A herd with more dinosaurs than this is shown as a count of each species.
_MOST_ONE_BY_ONE = 6


def species_heads(look: Look) -> Line:
    """A row of the six base species' chips, as column headings for `species_counts`."""
    return spans(joined([look.chip(species)] for species in BASE_SPECIES))


def species_counts(look: Look, zoo: Zoo) -> Line:
    """A row of the zoo's count of each base species, with a dot for none."""
    dinosaurs = zoo.dinosaurs()
    counts = (
        Span(f"{dinosaurs.count(species):>2}", look.species(species))
        if species in dinosaurs
        else Span(" ·", look.faint)
        for species in BASE_SPECIES
    )
    return spans(joined(([count] for count in counts), "  "))


def name_bar(canvas: Canvas, look: Look, row: Region, name: Text, aside: Text) -> None:
    """Paint a bar across a row, with a player's name on the left and `aside` on the right."""
    canvas.fill(row, look.palette.bar)
    if not look.tinted:
        canvas.write(row.x, row.y, "─" * row.width, look.faint)
    start = canvas.right(row.right - 1, row.y, aside, look.text)
    canvas.write(row.x, row.y, name, look.strong, start - row.x)


def holdings(look: Look, zoo: Zoo, *, tokens: bool) -> dict[str, Run]:
    """What each part of a zoo holds, as chips or as tokens.

    The keys are the pens' ids and `RIVER`, followed by `MARINA_LINE` if the zoo has a Marina, and
    by `MOUNTAIN_LINE` and `EGGS` if it has a Mountain.
    """
    found = {
        pen.id: _in_order(look, inside, tokens) if pen.capacity else _herd(look, inside, tokens)
        for pen, inside in zip(PENS[zoo.side], zoo.pens, strict=True)
    }
    found[RIVER] = _herd(look, zoo.river, tokens)
    if zoo.marina:
        found[MARINA_LINE] = _swimmers(look, zoo, tokens)
    if zoo.mountain:
        nests = [[look.chip(PTERODACTYL, nest.id)] for nest in zoo.occupied_nests()]
        found[MOUNTAIN_LINE] = Run(nests, shorter=_herd(look, (PTERODACTYL,) * len(nests), tokens))
        found[EGGS] = one_by_one(look, zoo.eggs, tokens=tokens)
    return found


def holding_name(holding: str) -> str:
    """The short label for one of the keys of `holdings`."""
    return _("Eggs") if holding == EGGS else short_line(holding)


def _in_order(look: Look, inside: Occupants, tokens: bool) -> Run:
    """A pen's slots in order, up to and including the last slot that is filled."""
    filled = [slot for slot, species in enumerate(inside) if species]
    return one_by_one(look, inside[: filled[-1] + 1] if filled else (), tokens=tokens)


def _herd(look: Look, inside: Occupants, tokens: bool) -> Run:
    herd = sorted_by_species(inside)
    return (one_by_one if len(herd) <= _MOST_ONE_BY_ONE else by_species)(look, herd, tokens=tokens)


def _swimmers(look: Look, zoo: Zoo, tokens: bool) -> Run:
    """A chip for each segment of the Marina that has Plesiosaurs, with its name and count."""
    waters = {segment_name(each): n for each, n in zoo.plesiosaurs().items() if each != RIVER}
    named = [counted(look, look.chip(PLESIOSAUR, name), count) for name, count in waters.items()]
    return Run(named, shorter=_herd(look, (PLESIOSAUR,) * len(zoo.downstream), tokens))
