"""Dinosaurs in a row, however many there are and however little room."""

from collections import Counter
from collections.abc import Sequence

from draftosaurus_tui.art.look import Look, chip_letters
from draftosaurus_tui.art.text import Line, Span, width_of
from rules.species import SPECIES_ORDER, Species


def grouped(herd: Sequence[Species]) -> list[tuple[Species, int]]:
    return sorted(Counter(herd).items(), key=lambda group: SPECIES_ORDER[group[0]])


def tally(look: Look, species: Species, count: int, times: str = "×") -> Line:
    return [look.chip(species), *([Span(f"{times}{count}", look.strong)] if count > 1 else [])]


def chips(look: Look, herd: Sequence[Species | None], room: int, *, ordered: bool = False) -> Line:
    """A chip each if they fit; otherwise counted by species, unless their order matters."""
    gap = Span(" ")
    singles = [[look.chip(species) if species else Span(" · ", look.faint)] for species in herd]
    groups = grouped([species for species in herd if species])
    attempts = [[part for single in singles for part in (*single, gap)][:-1]]
    if not ordered:
        attempts.append([part for group in groups for part in (*tally(look, *group), gap)][:-1])
    for line in attempts:
        if width_of(line) <= room:
            return line
    crammed = singles if ordered else [tally(look, *group, times="") for group in groups]
    if width_of([part for each in crammed for part in each]) > room and not ordered:
        crammed = [[look.chip(kind, f"{chip_letters(kind)[:2].title()}{n}")] for kind, n in groups]
    # With no gaps and no colour, every other chip is left plain so that they stay apart.
    return [
        part._replace(ink=look.strong) if index % 2 and not look.coloured else part
        for index, each in enumerate(crammed)
        for part in each
    ]


def chip_rows(
    look: Look, herd: Sequence[Species | None], room: int, rows: int, *, ordered: bool = False
) -> list[Line]:
    """A chip each over several rows if that is enough, and otherwise one row as `chips` has it."""
    across = (room + 1) // 4
    if len(herd) > across * rows:
        return [chips(look, herd, room + 1, ordered=ordered)]
    starts = range(0, len(herd), across)
    return [chips(look, herd[start : start + across], room) for start in starts]
