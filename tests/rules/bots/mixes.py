"""Tables for bots to sit at: every shipped mix, and the largest boards that a file may hold."""

from dataclasses import replace
from itertools import islice, product

from rules import BOTS, Face, new_match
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
from rules.species import BASE_SPECIES, SPECIES_ORDER
from tests.rules.positions import pieces, zoo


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


def planted(*texts, hand, turn, die=None, side="summer", marina=None, mountain=None):
    """The first seat's view on a turn, with these zoos. With no `die` it may place anywhere."""
    game = deal(len(texts), side, marina, mountain)
    view = next(islice(turns(game, ["random"]), turn, None)).view(0)
    setup = replace(view.public.setup, first_roller=(bool(die) - turn) % len(texts))
    zoos = tuple(zoo(text, side, marina, mountain) for text in texts)
    assert len(pieces(hand)) == len(view.hand)
    public = view.public._replace(setup=setup, zoos=zoos, die=Face(die or "no-trex"))
    return view._replace(public=public, hand=pieces(hand))


def with_other_secrets(game, seat, rng):
    """The game with a new bag, new rolls to come, new unseen hands and new picks for the others."""
    setup, turn = game.public.setup, game.public.turn
    moment = setup.schedule[turn]
    unseen = [s for s in range(setup.players) if (s - seat) % setup.players > moment.turn_in_round]
    dealt = setup.players * sum(setup.hand_sizes[: moment.round + 1])
    pool = [*game.deal.bag[dealt:], *(piece for other in unseen for piece in game.hands[other])]
    rng.shuffle(pool)
    hands = list(game.hands)
    for other in unseen:
        hands[other] = tuple(sorted((pool.pop() for _ in hands[other]), key=SPECIES_ORDER.get))
    dice = (*game.deal.dice[: turn + 1], *rng.choices(list(Face), k=len(setup.schedule) - turn - 1))
    secrets = game.deal._replace(bag=(*game.deal.bag[:dealt], *pool), dice=dice)
    game = replace(game, deal=secrets, hands=tuple(hands))
    for other in set(game.waiting) - {seat}:
        game = game.play(other, BOTS["random"](game.view(other), rng))
    return game
