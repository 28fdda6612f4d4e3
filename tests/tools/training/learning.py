"""Teaching one of the shipped networks further, from its own games."""

from random import Random
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE
from rules.bots.judge.features import see
from rules.bots.judge.network import GRAIN, Network, file_name, network_for
from rules.setup import Setup
from tests.tools.training.selfplay import Lessons, any_setup, new_endgames, new_games, play
from tests.tools.training.soap import Soap


class Course(NamedTuple):
    endgame: bool
    # A round is this many zoos at one kind of table, and then this many steps of learning.
    zoos: int
    steps: int
    rate: float


COURSES = {"endgame": Course(True, 960, 14, 1e-3), "opening": Course(False, 300, 7, 4e-4)}
BATCH, KEPT = 512, 300_000
# The rounds of games that are played before any learning.
WARM_UP = 20
# Beside an error in the lead: what one on a single line or rival counts for, and what the error
# that a lesson's two picks have in common counts for.
DETAIL, COMMON = 0.1, 0.4


class Pupil:
    def __init__(self, side, course, seed):
        self.side, self.course, self.setups = side, course, Random(f"{side} {seed}")
        self.rng = np.random.default_rng(self.setups.getrandbits(64))
        self.networks = [_single(network_for(side, endgame)) for endgame in (False, True)]
        tables, _ = self._start(Setup(2, side), 1)
        own, rest, *_ = see(tables, tables.options(2))
        features = [len(part) for part in (own.species, rest.species, own.shared, rest.shared)]
        self.network = _with_rows(self.networks[course.endgame], features)
        self.networks[course.endgame] = self.network
        self.kept, self.stored, self.steps = None, 0, 0
        for _ in range(WARM_UP):
            self._play()
        # A feature that counts points moves its weights more slowly than a flag does.
        paces = [*(_pace(seen[: self.stored : 3]) for seen in self.kept[:4]), 0.5, 0.25]
        self.optimisers = [Soap(*each) for each in zip(self.network, paces, strict=True)]

    def study(self, done):
        """One round, `done` being the share of all rounds that came before it."""
        self._play()
        for _ in range(self.course.steps):
            rows = self.rng.integers(min(self.stored, KEPT), size=BATCH)
            batch = Lessons(*(kept.take(rows, 0).astype(np.float32) for kept in self.kept))
            self.steps += 1
            rate = self.course.rate * min(self.steps / 100, 1) * (1.01 - done)
            for optimiser, slope in zip(self.optimisers, slopes(self.network, batch), strict=True):
                optimiser.step(slope, rate)

    def save(self, folder):
        grains = {n: np.rint(w * GRAIN).astype(np.int32) for n, w in self.network._asdict().items()}
        np.savez_compressed(folder / file_name(self.side, self.course.endgame), **grains)

    def _start(self, setup, games):
        if self.course.endgame:
            return new_endgames(self.networks, setup, games, self.rng)
        return new_games(setup, games, self.rng)

    def _play(self):
        setup = any_setup(self.side, self.setups)
        start = self._start(setup, self.course.zoos // setup.players)
        for lessons in play(self.networks, *start, self.rng):
            self.kept = self.kept or [np.zeros((KEPT, *n.shape[1:]), n.dtype) for n in lessons]
            rows = (self.stored + np.arange(len(lessons.lead))) % KEPT
            for kept, new in zip(self.kept, lessons, strict=True):
                kept[rows] = new
            self.stored += len(rows)


def _single(network):
    return Network(*(weights.astype(np.float32) for weights in network))


def _with_rows(network, features):
    """A new feature goes last in its list, and starts with no weight."""
    sizes = zip(network, features, strict=False)
    first = (np.pad(weights, ((0, rows - len(weights)), (0, 0))) for weights, rows in sizes)
    return Network(*first, network.second, network.out)


def _pace(seen):
    values = seen.reshape(-1, seen.shape[-1]).astype(np.float32)
    squares = (values * values).sum(axis=0) / np.maximum((values != 0).sum(axis=0), 1)
    return (np.maximum(squares, 1) ** -0.5)[:, None].astype(np.float32)


def slopes(network, batch):
    """The gradient of the squared errors, by layer. Arrays run by lesson, pick and species."""
    wide, (lessons, picks) = len(network.second), batch.target.shape[:2]
    own_species, rest_species, own_shared = (part.reshape(-1, part.shape[-1]) for part in batch[:3])
    both = own_shared @ network.own_shared
    both += (batch.rest_shared @ network.rest_shared).repeat(picks, 0)
    first = (own_species @ network.own_species).reshape(lessons, picks, BASE, wide)
    first += (rest_species @ network.rest_species).reshape(lessons, 1, BASE, wide)
    first += both[:, :wide].reshape(lessons, picks, 1, wide)
    pooled = np.einsum("lpsw->lpw", np.maximum(first, 0, out=first)).reshape(-1, wide)
    layers = np.hstack((pooled, np.maximum(pooled @ network.second + both[:, wide:], 0)))

    error, lead = (layers @ network.out).reshape(lessons, picks, -1) - batch.target, batch.lead
    used = lead != 0
    used[:, -1] = True
    in_lead = (error * lead[:, None]).sum(axis=-1, keepdims=True)
    error = lead[:, None] * in_lead.clip(-3, 3) + DETAIL * error.clip(-3, 3) * used[:, None]
    error = (error - (1 - COMMON) * error.mean(axis=1, keepdims=True)).reshape(len(layers), -1)

    back = error @ network.out.T
    deep = back[:, wide:] * (layers[:, wide:] > 0)
    first = (first > 0) * (back[:, :wide] + deep @ network.second.T).reshape(lessons, picks, 1, -1)
    both = np.hstack((np.einsum("lpsw->lpw", first).reshape(-1, wide), deep))
    return (
        own_species.T @ first.reshape(-1, wide),
        rest_species.T @ np.einsum("lpsw->lsw", first).reshape(-1, wide),
        own_shared.T @ both,
        batch.rest_shared.T @ both.reshape(lessons, picks, -1).sum(axis=1),
        pooled.T @ deep,
        layers.T @ error,
    )


def learn(side, course, seed, rounds, folder, done):
    """Learn and save one network, counting the rounds in `done[side]`."""
    pupil = Pupil(side, course, seed)
    for number in range(rounds):
        pupil.study(number / rounds)
        done[side] = number + 1
    pupil.save(folder)
