"""Herds (groups of dinosaurs) as text: three-letter chips, or two-letter tokens to save room."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, width_of
from draftosaurus_tui.words.phrases import gained
from rules.scoring import TREX_BONUS
from rules.species import SPECIES_ORDER, TREX, Species

_MOST_ROWS = 2


class Run(NamedTuple):
    """A sequence of items, such as chips, that wraps onto new rows without splitting an item."""

    items: Sequence[Line]
    gap: str = " "
    # This is a more compact way to show the same pieces. It is used if the items would need more
    # than `_MOST_ROWS` rows, or if one of them is wider than a row.
    shorter: "Run | None" = None

    def rows(self, room: int) -> list[Line]:
        """Wrap the items into rows of `room` cells, or use `shorter` if they are too long."""
        rows: list[Line] = []
        for item in self.items:
            if rows and width_of(rows[-1]) + len(self.gap) + width_of(item) <= room:
                rows[-1] += [Span(self.gap), *item]
            else:
                rows.append([*item])
        too_long = len(rows) > _MOST_ROWS or any(width_of(row) > room for row in rows)
        return self.shorter.rows(room) if self.shorter and too_long else rows

    def even_rows(self, room: int) -> list[Line]:
        """Wrap the items into as many rows as `rows` does, but with rows of similar length.

        For example, six chips are split into three and three, and not into five and one.
        """
        rows = self.rows(room)
        while rows[1:] and (room := max(map(width_of, rows)) - 1) > 0:
            narrower = self._replace(shorter=None).rows(room)
            if len(narrower) > len(rows) or max(map(width_of, narrower)) > room:
                break
            rows = narrower
        return rows


def grouped(herd: Iterable[Species | None]) -> list[tuple[Species, int]]:
    """Each species in the herd with its count, in the usual order of species."""
    counts = Counter(species for species in herd if species)
    return sorted(counts.items(), key=lambda group: SPECIES_ORDER[group[0]])


def sorted_by_species(herd: Iterable[Species | None]) -> list[Species]:
    """The herd sorted by species, so that dinosaurs of the same species stand together."""
    return [species for species, count in grouped(herd) for _ in range(count)]


def trex_point(look: Look) -> Span:
    """The "+1" that marks the one T-Rex that earns its pen's extra point."""
    return look.chip(TREX, gained(TREX_BONUS))


def chip_count(look: Look, species: Species, count: int) -> Line:
    """A species' chip, followed by the count if there is more than one."""
    return counted(look, look.chip(species), count)


def one_by_one(look: Look, herd: Sequence[Species | None], *, tokens: bool) -> Run:
    """A chip or token for each dinosaur, in the order given, with a dot for an empty slot."""
    if tokens:
        return Run([[look.token(each) if each else Span("· ", look.faint)] for each in herd], "")
    return Run([[look.chip(each) if each else Span(" · ", look.faint)] for each in herd])


def by_species(look: Look, herd: Sequence[Species], *, tokens: bool, times: str = "×") -> Run:
    """A chip or token for each species in the herd, with its count if that is above one."""
    letters = look.token if tokens else look.chip
    items = [counted(look, letters(species), count, times) for species, count in grouped(herd)]
    return Run(items, "" if tokens else " ")


def fitted(look: Look, herd: Sequence[Species], room: int, rows: int, *, bonus: bool) -> list[Line]:
    """The herd as lines of text, in the clearest form that fits `rows` rows of `room` cells.

    If no form fits, the most compact form is returned, with as many rows as it needs. With `bonus`,
    the herd must include a T-Rex, which comes first and is marked with its extra point.
    """
    rest = sorted_by_species(herd)
    if bonus:
        rest.remove(TREX)
    for run in (
        one_by_one(look, rest, tokens=False),
        by_species(look, rest, tokens=False),
        one_by_one(look, rest, tokens=True),
        by_species(look, rest, tokens=True),
        by_species(look, rest, tokens=True, times=""),
    ):
        trex = look.chip(TREX) if run.gap else look.token(TREX)
        marked = [[trex, trex_point(look)]] if bonus else []
        if len(lines := Run([*marked, *run.items], run.gap).rows(room)) <= rows:
            break
    return lines


def counted(look: Look, letters: Span, count: int, times: str = "×") -> Line:
    """A chip or token, followed by the `times` sign and the count if that is above one."""
    return [letters, Span(f"{times}{count}", look.strong)] if count > 1 else [letters]
