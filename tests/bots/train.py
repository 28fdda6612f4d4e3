"""Learns rules/bots/weights.json by self-play: `python -m tests.bots.train`, in minutes.

Each generation plays batches of games with the last one's weights, then fits new ones by least
squares to the points that each zoo went on to gain. The first generation knows nothing, and so
plays like `easy`. No game against another bot is involved.
"""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np

import rules.bots
from rules.bots import features
from rules.bots.features import HORIZONS, TICKS
from rules.bots.search.appraisal import BARRED, SUPPLIES, Appraisal
from rules.bots.search.arrays import FREE, KINDS, ONE_OF, tally
from rules.bots.search.batch import Layout
from rules.bots.search.pen_tables import STANDINGS, pen_tables
from rules.bots.search.policy import Policy
from rules.setup import Setup
from rules.sides import Side
from rules.zoo import Zoo

GENERATIONS = 24
GAMES = 6000
TABLES = (2, 3, 4, 4, 4, 5)
RIDGE = 30
# How much of the older generations' evidence each fit keeps.
MEMORY = 0.5


class Exploring(Appraisal):
    """Moves at random in the zoos marked `wild`, so that poor positions get a weight too."""

    def __init__(self, side, weights, rng):
        super().__init__(side, weights)
        self.rng, self.wild = rng, None

    def values(self, *position):
        values = super().values(*position)
        rows = np.flatnonzero(self.wild)
        legal = values.by_pen[:, rows] > BARRED // 2
        values.by_pen[:, rows] += legal * self.rng.integers(6 * TICKS, size=legal.shape) * 8
        return values


class Columns:
    """Numbers the features of a side. Column 0 stands for an absent one and is never fitted."""

    def __init__(self, side):
        self.numbers = defaultdict(lambda: len(self.numbers), {None: 0})
        pens = pen_tables(side)
        self.shapes = self.number(pens.shapes)
        self.keyed = {
            pen: self.number(
                features.keyed_feature(pens.pens[pen], standing, supply)
                for standing in STANDINGS
                for supply in range(SUPPLIES)
            )
            for pen in pens.keyed
        }
        self.lovers = self.number(features.lovers_feature(n) if n else None for n in STANDINGS)
        # A constant for each size of table, which no choice can change and so is not kept.
        self.constants = {players: self.numbers[players] for players in TABLES}

    def number(self, names):
        return np.array([self.numbers[name] for name in names])

    def active(self, layout, zoos, supply):
        pens, rows = layout.pens, np.arange(len(supply))
        found = [np.full(len(rows), self.constants[layout.setup.players])]
        found += list(self.shapes[zoos.states[:, :-1].T])
        for pen, numbers in self.keyed.items():
            state = zoos.states[:, pen]
            index = (layout.standings(zoos, pen)[0] - STANDINGS.start) * SUPPLIES + supply
            found.append(numbers[index[rows, pens.last[state]]] * (pens.length[state] > 0))
        if pens.banks:
            found += list(self.lovers[(zoos.left_bank - zoos.right_bank).T[:6] - STANDINGS.start])
        return np.array(found)


def self_play(setup, appraisal, columns, rng):
    """Each turn's features and gains to come, from the zoos that explored no more after it."""
    layout = Layout(setup)
    policy, seats = Policy(layout, appraisal), setup.players
    zoos = layout.encode([Zoo.empty(setup.side)]).take(np.zeros(seats * GAMES, int))
    left = np.tile(tally(setup.pieces().elements()), (GAMES, 1))
    bag = rng.permuted(np.tile(np.arange(KINDS).repeat(left[0]), (GAMES, 1)), axis=1)
    deals = iter(ONE_OF[bag.T.reshape(len(setup.hand_sizes), -1, seats * GAMES)].sum(axis=1))
    last_wild = rng.integers(-12, 12, seats * GAMES)
    seen, hands = [], None
    for turn, moment in enumerate(setup.schedule):
        hands = layout.from_seat(hands, -1) if moment.turn_in_round else next(deals)
        appraisal.wild = (last_wild == turn) | ((last_wild > turn) & (rng.random(len(hands)) < 0.2))
        whim = rng.integers(4, size=hands.shape, dtype=np.int16)
        picks = policy.pick(zoos, hands, turn, rng.integers(FREE, size=GAMES), left, whim)
        supply = np.tile(policy.supply_levels[left], (seats, 1))
        # A seat weighs its move against the others as last shown, so it is described that way.
        before = zoos.take(np.arange(len(hands)))
        policy.play(zoos, picks, turn)
        for seat in range(seats):
            own = np.arange(len(hands)) // GAMES == seat
            table = before.joined(zoos).take(np.arange(len(hands)) + own * len(hands))
            rows = np.flatnonzero(own & (last_wild <= turn))
            active = columns.active(layout, table, supply)[:, rows]
            seen.append((features.horizon(setup, turn), rows, active, layout.scores(table)[rows]))
        gone = ONE_OF[picks.piece] + (0 if picks.discard is None else ONE_OF[picks.discard])
        hands, left = hands - gone, left - gone.reshape(seats, GAMES, KINDS).sum(axis=0)
    appraisal.wild = np.zeros(len(hands), bool)
    policy.rehouse(zoos)
    final = layout.scores(zoos)
    samples = [(horizon, active, final[rows] - now) for horizon, rows, active, now in seen]
    return samples, final[last_wild < 0].mean()


def train(side, rng):
    columns = Columns(side)
    size = len(columns.numbers)
    products, targets = np.zeros((HORIZONS, size, size)), np.zeros((HORIZONS, size))
    ridge = np.diag([0.01 if isinstance(name, int) else RIDGE for name in columns.numbers][1:])
    weights = {}
    for generation in range(GENERATIONS):
        appraisal, means = Exploring(side, weights, rng), []
        products *= MEMORY
        targets *= MEMORY
        for players in TABLES:
            samples, mean = self_play(Setup(players, side), appraisal, columns, rng)
            means.append(f"{players} players {mean:.2f}")
            for horizon, active, gains in samples:
                pairs = (active[:, None] * size + active).ravel()
                products[horizon] += np.bincount(pairs, minlength=size * size).reshape(size, size)
                targets[horizon] += np.bincount(active.ravel(), np.tile(gains, len(active)), size)
        fitted = np.linalg.solve(products[:, 1:, 1:] + ridge, targets[:, 1:, None])[..., 0]
        ticks = np.rint(fitted * TICKS).astype(int).T.tolist()
        named = zip(list(columns.numbers)[1:], ticks, strict=True)
        weights = {name: row for name, row in named if isinstance(name, str) and any(row)}
        print(side, generation, ", ".join(means), flush=True)
    return weights


def main():
    rng, sides = np.random.default_rng(0), []
    for side in Side:
        rows = (f'  "{name}": {json.dumps(row)}' for name, row in sorted(train(side, rng).items()))
        sides.append(f'"{side}": {{\n' + ",\n".join(rows) + "\n}")
    path = Path(rules.bots.__file__).with_name("weights.json")
    path.write_text("{\n" + ",\n".join(sides) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
