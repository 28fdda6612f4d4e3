"""Warnings about a score sheet whose piece counts no real game could produce.

The sheet is scored in spite of any warning.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.marina import Marina
from rules.mountain import Mountain
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.setup import EGGS_EACH, MAX_PLAYERS, MIN_PLAYERS, Setup
from rules.sheet import Column, Sheet
from rules.sides import Side
from rules.species import PLESIOSAUR, PTERODACTYL, Species

# A Pterodactyl goes back in the box only from a full Mountain, which has at least this many nests.
_FEWEST_NESTS = 3
# Empty boards stand in for the real ones, because the pieces and the turns depend only on whether a
# board is in play, and not on its layout.
_A_MARINA, _A_MOUNTAIN = Marina("", False, (), ()), Mountain("", False, ())


class Surplus(NamedTuple):
    """A warning that the zoos together have more of a species than the bag held."""

    side: Side
    species: Species
    found: int
    limit: int


class Miscount(NamedTuple):
    """A warning that a player has more pieces than the turns allow, or fewer.

    `limit` is the possible number that is nearest to the number `found`.
    """

    side: Side
    seat: int
    found: int
    limit: int


Doubt = Surplus | Miscount


def doubts(sheet: Sheet) -> list[Doubt]:
    """Every warning about impossible piece counts on the sheet, game by game."""
    return [doubt for game in sheet.games for doubt in _in_game(game, sheet.lines)]


def _in_game(columns: Sequence[Column], lines: Sequence[str]) -> Iterator[Doubt]:
    side, setup = columns[0].zoo.side, _setup(len(columns), lines)
    found = Counter(species for column in columns for species in column.zoo.dinosaurs())
    found[PLESIOSAUR] = sum(len(column.marina) for column in columns)
    found[PTERODACTYL] = sum(len(column.mountain) for column in columns)
    for species, limit in setup.pieces().items():
        if found[species] > limit:
            yield Surplus(side, species, found[species], limit)
    # Points added up by hand stand for expansion pieces that nobody has listed.
    unlisted = any(column.extra for column in columns)
    for seat, column in enumerate(columns):
        if unlisted:
            fewest, most = 0, len(_setup(len(columns), [MARINA_LINE]).schedule) + EGGS_EACH
        else:
            turns, nests = len(setup.schedule), len(column.mountain)
            boxed = (
                setup.pieces()[PTERODACTYL] - found[PTERODACTYL] if nests >= _FEWEST_NESTS else 0
            )
            fewest, most = turns - max(0, boxed), turns + min(nests, EGGS_EACH)
        if not fewest <= column.pieces <= most:
            yield Miscount(side, seat, column.pieces, most if column.pieces > most else fewest)


def _setup(zoos: int, lines: Sequence[str]) -> Setup:
    # A zoo that is counted alone may come from a table of any size.
    return Setup(
        zoos if zoos >= MIN_PLAYERS else MAX_PLAYERS,
        marina=_A_MARINA if MARINA_LINE in lines else None,
        mountain=_A_MOUNTAIN if MOUNTAIN_LINE in lines else None,
    )
