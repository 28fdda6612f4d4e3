"""Positions as short text, such as "forest: PAR PAR; pyramid: REX - TRI; nests: 1a"."""

from dataclasses import replace
from random import Random

from rules import BOTS, Face, Move, Species, View, new_match
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.scoring import scores
from rules.setup import Setup
from rules.sides import PENS, Side
from rules.view import PublicView
from rules.zoo import Zoo

CHIPS = {species.chip: species for species in Species}
REX, TRI, STE, PAR, SPI, BRA, PLE, PTE = (
    CHIPS[chip] for chip in ("REX", "TRI", "STE", "PAR", "SPI", "BRA", "PLE", "PTE")
)


def pieces(text):
    return tuple(None if chip == "-" else CHIPS[chip] for chip in text.split())


def zoo(text="", side="summer", marina=None, mountain=None):
    """Besides pens and `river`, the text may give `eggs`, `nests` and Plesiosaurs `afloat`."""
    given = dict(map(str.strip, part.split(":")) for part in text.split(";") if part.strip())
    pens = []
    for pen in PENS[Side(side)]:
        inside = pieces(given.pop(pen.id, ""))
        pens.append(inside + pen.empty[len(inside) :])
    built = Zoo(
        Side(side),
        tuple(pens),
        river=pieces(given.pop("river", "")),
        marina=marina and shipped_marina(marina),
        downstream=tuple(sorted(given.pop("afloat", "").split())),
        mountain=mountain and shipped_mountain(mountain),
        nests=tuple(given.pop("nests", "").split()),
        eggs=pieces(given.pop("eggs", "")),
    )
    assert not given, f"no such pen: {given}"
    return built


def table(*texts, **boards):
    """The scores of these zoos, by seat."""
    return scores([zoo(text, **boards) for text in texts])


def points(*texts, **boards):
    """The first seat's points, line by line."""
    return table(*texts, **boards)[0].points


def view(text="", hand="REX TRI STE PAR SPI BRA", die=None, players=3, **boards):
    """The first seat's view. With no `die` it is the roller, and so may place anywhere."""
    own = zoo(text, **boards)
    setup = Setup(players, own.side, own.marina, own.mountain, first_roller=1 if die else 0)
    zoos = (own, *[zoo(**boards)] * (players - 1))
    return View(PublicView(setup, zoos, Face(die or "woodlands"), ()), 0, pieces(hand), ())


def places(seen, species):
    return {move.to for move in seen.options() if move.dinosaur is species}


def before_quarantine(*texts, **boards):
    """A Winter game whose last turn has just been shown, each zoo ending as its text gives it."""
    match = new_match(
        len(texts), zoo="winter", marina=boards.get("marina"), aerial_show=boards.get("mountain")
    )
    last = len(match.game.public.setup.schedule) - 1
    game = played(match, turns=last).game
    # The last turn puts a Brachiosaurus in each River.
    zoos = tuple(zoo(text, side="winter", **boards) for text in texts)
    game = replace(game, public=game.public._replace(zoos=zoos), hands=((BRA, BRA),) * len(zoos))
    for seat in game.waiting:
        game = game.play(seat, game.view(seat).moves()[-1])
        assert game.picks[seat][:2] == Move(BRA, "river")[:2]
    return game.reveal()


def picked(match, rng):
    """The match once every seat that has yet to pick has picked at random."""
    for seat in match.waiting:
        match = match.play(seat, BOTS["random"](match.view(seat), rng))
    return match


def played(match, turns=99, seed=0):
    """The match after so many random turns, or at its end."""
    rng = Random(seed)
    for _ in range(turns):
        if not match.is_over:
            match = picked(match, rng).reveal()
    return match
