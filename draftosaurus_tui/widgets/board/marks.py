"""The marks that the parts of a board share: rows of chips, a gain's badge, the coach's arrows."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look, chip_letters
from draftosaurus_tui.art.text import Line, Span, width_of
from draftosaurus_tui.widgets.board.zoo_scene import PlaceGain
from draftosaurus_tui.words.phrases import gained
from rules.species import SPECIES_ORDER, Species


def gain_badge(look: Look, gain: PlaceGain, *, chosen: bool = False, pad: str = " ") -> Line:
    """With the details, points that can be lost stand apart, with a question mark."""
    gain = gain if look.details else PlaceGain(gain.points)
    sure, line = gain.points - gain.unsure, []
    if sure or not gain.unsure:
        line.append(Span(f"{pad}{gained(sure)}{pad}", look.lit if chosen else look.gain))
    if gain.unsure:
        line.append(Span(f"{pad * (not line)}{gained(gain.unsure)}?{pad}", look.accent))
    elif gain.towards:
        line.append(Span(f"→{gain.towards}{pad}", look.good))
    return line


def point_at(canvas: Canvas, look: Look, region: Region, *, gaps_only: bool = False) -> None:
    """Arrows down both sides of the region, pointing in."""
    for y in region.intersection(canvas.region).line_range:
        for x, arrow in ((region.x, "►"), (region.right - 1, "◄")):
            if not gaps_only or canvas.rows[y][x][0] in (" ", "─"):
                canvas.write(x, y, arrow, look.accent)


def grouped(herd: Sequence[Species]) -> list[tuple[Species, int]]:
    return sorted(Counter(herd).items(), key=lambda group: SPECIES_ORDER[group[0]])


def chip_count(look: Look, species: Species, count: int, times: str = "×") -> Line:
    return [look.chip(species), *([Span(f"{times}{count}", look.strong)] if count > 1 else [])]


def chips(look: Look, herd: Sequence[Species | None], room: int, *, ordered: bool = False) -> Line:
    """A chip each if they fit; otherwise counted by species, unless their order matters."""
    gap = Span(" ")
    singles = [[look.chip(species) if species else Span(" · ", look.faint)] for species in herd]
    groups = grouped([species for species in herd if species])
    attempts = [[part for single in singles for part in (*single, gap)][:-1]]
    if not ordered:
        attempts.append(
            [part for group in groups for part in (*chip_count(look, *group), gap)][:-1]
        )
    for line in attempts:
        if width_of(line) <= room:
            return line
    packed = singles if ordered else [chip_count(look, *group, times="") for group in groups]
    if width_of([part for each in packed for part in each]) > room and not ordered:
        packed = [[look.chip(kind, f"{chip_letters(kind)[:2].title()}{n}")] for kind, n in groups]
    # With no gaps and no colour, every other chip is left plain so that they stay apart.
    return [
        part._replace(ink=look.strong) if index % 2 and not look.coloured else part
        for index, each in enumerate(packed)
        for part in each
    ]


def chip_rows(
    look: Look, herd: Sequence[Species | None], room: int, rows: int, *, ordered: bool = False
) -> list[Line]:
    """A chip each over several rows if that is enough; otherwise one row as `chips` has it."""
    across = (room + 1) // 4
    if len(herd) > across * rows:
        return [chips(look, herd, room + 1, ordered=ordered)]
    starts = range(0, len(herd), across)
    return [chips(look, herd[start : start + across], room) for start in starts]
