"""Learning one side's network from its own games, by Adam on the latest lessons."""

from random import Random

import numpy as np

from rules.bots.judge.arrays import BASE
from rules.bots.judge.features import see
from rules.bots.judge.network import GRAIN, Network
from rules.setup import Setup
from tests.tools.training.selfplay import Lessons, any_setup, new_games, play

WIDE, DEEP = 64, 64
# A round is so many zoos at one kind of table, and then so many steps of learning.
ZOOS, STEPS, BATCH = 360, 32, 384
KEPT = 240_000
# The rounds of games that are played before any learning.
WARM_UP = 24
RATE = 1.6e-3
# What an error on one line or one rival counts for, beside an error in the lead.
DETAIL = 0.15


class Pupil:
    def __init__(self, side, seed):
        self.side, self.rng = side, Random(f"{side} {seed}")
        self.chance = np.random.default_rng(self.rng.getrandbits(64))
        tables, _ = new_games(Setup(2, side), 1, self.chance)
        own, rest, _, banked = see(tables, tables.options(2))
        self.own = len(own.species), len(own.shared)
        species, shared = (len(a) + len(b) for a, b in zip(own, rest, strict=True))
        outputs = banked.shape[1] + 1
        shapes = (species, WIDE), (shared, WIDE + DEEP), (WIDE, DEEP), (WIDE + DEEP, outputs)
        self.weights = [
            self.chance.normal(0, spread, shape).astype(np.float32)
            for shape, spread in zip(shapes, (0.04, 0.02, 0.06, 0.005), strict=True)
        ]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]
        self.kept = Lessons(
            np.zeros((BASE, KEPT, species), np.int8),
            np.zeros((KEPT, shared), np.int8),
            *np.zeros((2, KEPT, outputs), np.float32),
        )
        self.stored = self.steps = 0
        self.paces = [1, 1, 0.5, 0.25]
        for _ in range(WARM_UP):
            self._play(whim=3, memory=1)
        # A feature that counts points moves its weights more slowly than a flag does.
        for n, seen in enumerate(self.kept[:2]):
            most = seen.reshape(-1, seen.shape[-1]).max(axis=0).astype(np.float32)
            self.paces[n] = 2 / np.maximum(most, 2)[:, None]
            self.weights[n] *= self.paces[n]

    def network(self):
        species, shared, second, out = self.weights
        by_species = np.split(species, self.own[:1])
        return Network(*by_species, *np.split(shared, self.own[1:]), second, out)

    def study(self, done):
        """One round, `done` being the share of all rounds that came before it."""
        self._play(whim=2.5 - 1.5 * done, memory=0.7 - 0.5 * done)
        for _ in range(STEPS):
            self._step(RATE * (1.005 - done))

    def save(self, path):
        grains = {name: np.rint(w * GRAIN) for name, w in self.network()._asdict().items()}
        np.savez_compressed(path, **{name: w.astype(np.int32) for name, w in grains.items()})

    def _play(self, whim, memory):
        setup = any_setup(self.side, self.rng)
        games = ZOOS // setup.players
        for lessons in play(self.network(), setup, games, self.chance, whim, memory):
            rows = (self.stored + np.arange(len(lessons.shared))) % KEPT
            for kept, new in zip(self.kept, lessons, strict=True):
                kept[..., rows, :] = new
            self.stored += len(rows)

    def _step(self, rate):
        rows = self.chance.integers(min(self.stored, KEPT), size=BATCH)
        batch = Lessons(*(kept.take(rows, -2).astype(np.float32) for kept in self.kept))
        self.steps += 1
        rate *= min(self.steps / 300, 1)
        parts = self.weights, slopes(self.weights, batch), self.means, self.squares, self.paces
        for weights, slope, mean, square, pace in zip(*parts, strict=True):
            # The small addends keep idle weights' averages clear of the slow subnormal floats.
            mean += 0.1 * (slope + 1e-12 - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope + 1e-6 - square)
            weights -= rate * pace * mean / np.sqrt(square)


def slopes(weights, batch):
    """The gradient of the squared errors, by layer."""
    species, shared, second, out = weights
    flat, both = batch.species.reshape(-1, len(species)), batch.shared @ shared
    first = (flat @ species).reshape(BASE, -1, WIDE)
    first += both[:, :WIDE]
    pooled = np.maximum(first, 0, out=first).sum(axis=0)
    layers = np.hstack((pooled, np.maximum(pooled @ second + both[:, WIDE:], 0)))

    error = layers @ out - batch.target
    used = batch.lead != 0
    used[:, -1] = True
    in_lead = (error * batch.lead).sum(axis=1, keepdims=True)
    error = batch.lead * in_lead.clip(-3, 3) + DETAIL * error.clip(-3, 3) * used

    back = error @ out.T
    deep = back[:, WIDE:] * (layers[:, WIDE:] > 0)
    wide = (first > 0) * (back[:, :WIDE] + deep @ second.T)
    return (
        flat.T @ wide.reshape(-1, WIDE),
        batch.shared.T @ np.hstack((wide.sum(axis=0), deep)),
        pooled.T @ deep,
        layers.T @ error,
    )


def learn(side, seed, rounds, folder, done):
    """Learn and save one side's network, counting the rounds in `done[side]`."""
    pupil = Pupil(side, seed)
    for number in range(rounds):
        pupil.study(number / rounds)
        done[side] = number + 1
    pupil.save(folder / f"{side}.npz")
