"""Score sheets, as someone would copy them from a table."""

from draftosaurus_tui.program.pad import Pad
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sheet import Column, Sheet
from rules.species import PLESIOSAUR


def copied(match, names=("Ana", "Bo", "Cy", "Di", "Ed")):
    """The sheet of a finished match, with each Plesiosaur and nest read off its board."""
    setup = match.game.public.setup
    lines = [MARINA_LINE] * bool(setup.marina) + [MOUNTAIN_LINE] * bool(setup.mountain)
    games = (
        tuple(_column(game.public.zoos, seat) for seat in range(setup.players))
        for game in match.games
    )
    return Sheet(tuple(names[: setup.players]), tuple(games), tuple(lines))


def _column(zoos, seat):
    zoo, on_left = zoos[seat], len(zoos[(seat + 1) % len(zoos)].nests)
    river = tuple(species for species in zoo.river if species != PLESIOSAUR)
    return Column(
        zoo.empty(zoo.side)._replace(pens=zoo.pens, river=river),
        tuple(zoo.marina.points(water) for water in zoo.plesiosaurs().elements()),
        tuple(nest.score(zoo.dinosaurs(), on_left) for nest in zoo.occupied_nests()),
    )


def sheet_with(*river):
    pad = Pad(Sheet.blank(["Ana", "Bo"], "summer"))
    for species in river:
        pad.add(species, "river")
    return pad.sheet
