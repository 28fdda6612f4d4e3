"""Tables for bots to sit at: every shipped mix, and the largest boards that a file may hold."""

from itertools import product

from rules import new_match
from rules.bots import decide
from rules.formats.boards import (
    MAX_BRIDGES,
    MAX_NESTS,
    MAX_POINTS,
    MAX_SEGMENTS,
    MarinaFile,
    MountainFile,
    shipped_marina,
    shipped_mountain,
)
from rules.mountain import Effect
from rules.species import BASE_SPECIES


def _delta():
    """Forks everywhere, several bridges open at once, and points that also fall downstream."""
    ids = ["river", *(f"s{number}" for number in range(MAX_SEGMENTS))]
    ends = [(ids[at], to) for at in range(len(ids)) for to in ids[at + 1 : at + 4 - bool(at)]]
    bridges = [
        {"from": source, "to": target, "species": list(BASE_SPECIES[number % 3 :][:4])}
        for number, (source, target) in enumerate(ends[:MAX_BRIDGES])
    ]
    segments = dict(zip(ids[1:], (0, 40, 3, MAX_POINTS, 0, 7, MAX_POINTS, 1), strict=True))
    return MarinaFile(name="Delta", segments=segments, bridges=bridges).board()


def _plateau():
    """Every nest open from the start, with every effect at its strongest."""
    nests = [{"id": f"n{n}", "effect": list(Effect)[n % len(Effect)]} for n in range(MAX_NESTS)]
    for nest in nests:
        if nest["effect"] not in (Effect.HATCH, Effect.IGNORE_DIE):
            nest["points"] = MAX_POINTS
        if nest["effect"] is Effect.PER_SPECIES:
            nest["species"] = "trex"
    return MountainFile(name="Plateau", nests=nests).board()


MARINAS = {None: None, "delta": _delta()} | {n: shipped_marina(n) for n in ("straight", "fork")}
MOUNTAINS = {
    None: None,
    "plateau": _plateau(),
    # So small that Pterodactyls go back in the box.
    "crag": MountainFile(name="Crag", nests=[{"id": "1", "effect": "hatch"}]).board(),
} | {name: shipped_mountain(name) for name in ("ridge", "crater")}

BOARDS = [
    (None, None),
    ("straight", None),
    (None, "ridge"),
    ("fork", "crater"),
    ("delta", "plateau"),
    ("delta", "crag"),
]
MIXES = [
    (players, side, *boards)
    for players, side, boards in product((2, 3, 4, 5), ("summer", "winter"), BOARDS)
]


def mix_id(mix):
    return "-".join(str(part) for part in mix if part)


def deal(players, side, marina=None, mountain=None, seed=0):
    boards = {"marina": MARINAS[marina], "aerial_show": MOUNTAINS[mountain]}
    return new_match(players, zoo=side, seed=seed, **boards).game


def turns(game, bots, seed=0):
    """The game at the start of each turn, and at its end. The bots fill the seats in rotation."""
    while not game.is_over:
        yield game
        for seat in game.waiting:
            game = game.play(seat, decide(bots[seat % len(bots)], game.view(seat), seed))
        game = game.reveal()
    yield game
