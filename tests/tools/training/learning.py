"""Teaching a side's networks by their own games, from nothing or from the shipped weights.

A new feature must go last in its list, so that the shipped weights still fit the others. Learning
uses ordinary floats and NumPy's generator, so another processor or NumPy gives other weights.
"""

from functools import partial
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
    # A round is this many zoos at one kind of table, and then one step of learning.
    zoos: int
    rate: float


COURSES = Course(False, 130, 1e-3), Course(True, 220, 2e-3)
# The spread of an untaught layer's weights, times the root of its number of inputs.
FIRST_WEIGHTS = 0.3
BATCH, KEPT = 2048, 600_000
# The rounds of games that are played before any learning.
WARM_UP = 80
# Beside an error in the gaps between a lesson's leads: what one on a single line or rival counts
# for, and what the error that its picks have in common counts for. More of either plays worse.
DETAIL, COMMON = 0.025, 0.07


class Pupil:
    def __init__(self, side, networks, course, seed):
        """Of `networks`, it changes its own in place, and only plays with the other."""
        self.side, self.networks, self.course = side, networks, course
        self.setups = Random(f"{side} {course.endgame} {seed}")
        self.rng = np.random.default_rng(self.setups.getrandbits(64))
        self.network = networks[course.endgame]
        self.kept, self.stored, self.steps = None, 0, 0
        for _ in range(WARM_UP):
            self._play()
        # A feature that counts points moves its weights more slowly than a flag does.
        paces = [*(_pace(seen[: self.stored : 3]) for seen in self.kept[:4]), 0.5, 0.5, 0.25]
        self.optimisers = [Soap(*each) for each in zip(self.network, paces, strict=True)]

    def study(self, done):
        """One round, `done` being the share of all rounds that came before it."""
        self._play()
        rows = self.rng.integers(min(self.stored, KEPT), size=BATCH)
        batch = Lessons(*(kept.take(rows, 0).astype(np.float32) for kept in self.kept))
        self.steps += 1
        rate = self.course.rate * min(self.steps / 100, 1) * (1 - done)
        for optimiser, slope in zip(self.optimisers, slopes(self.network, batch), strict=True):
            optimiser.step(slope, rate)

    def save(self, folder):
        grains = {n: np.rint(w * GRAIN).astype(np.int32) for n, w in self.network._asdict().items()}
        np.savez_compressed(folder / file_name(self.side, self.course.endgame), **grains)

    def _play(self):
        setup = any_setup(self.side, self.setups)
        deal = partial(new_endgames, self.networks) if self.course.endgame else new_games
        start = deal(setup, self.course.zoos // setup.players, self.rng)
        for lessons in play(self.networks, *start, self.rng):
            self.kept = self.kept or [np.zeros((KEPT, *n.shape[1:]), n.dtype) for n in lessons]
            rows = (self.stored + np.arange(len(lessons.lead))) % KEPT
            for kept, new in zip(self.kept, lessons, strict=True):
                kept[rows] = new
            self.stored += len(rows)


def _shipped(side, endgame):
    """In single floats. A new feature goes last in its list, and starts with no weight."""
    batch, _ = new_games(Setup(2, side), 1, np.random.default_rng(0))
    own, rest, *_ = see(batch, batch.options(2))
    layers = [weights.astype(np.float32) for weights in network_for(side, endgame)]
    for n, features in enumerate((own.species, rest.species, own.shared, rest.shared)):
        layers[n] = np.pad(layers[n], ((0, len(features) - len(layers[n])), (0, 0)))
    return Network(*layers)


def _untaught(like, rng):
    """A network of the same shape, with small random weights that forecast no points to come."""
    layers = [rng.normal(0, FIRST_WEIGHTS / len(layer) ** 0.5, layer.shape) for layer in like]
    layers[-1] *= 0
    return Network(*(layer.astype(np.float32) for layer in layers))


def _pace(seen):
    values = seen.reshape(-1, seen.shape[-1]).astype(np.float32)
    squares = (values * values).sum(axis=0) / np.maximum((values != 0).sum(axis=0), 1)
    return (np.maximum(squares, 1) ** -0.5)[:, None].astype(np.float32)


def slopes(network, batch):
    """The gradient of the squared errors, by layer. Arrays run by lesson, pick and species."""
    wide, (lessons, picks) = network.own_species.shape[1], batch.target.shape[:2]
    deep = len(network.third)
    own_species, rest_species, own_shared = (part.reshape(-1, part.shape[-1]) for part in batch[:3])
    both = own_shared @ network.own_shared
    both += (batch.rest_shared @ network.rest_shared).repeat(picks, 0)
    common, into_second, into_third = np.hsplit(both, (wide, wide + deep))
    species = (own_species @ network.own_species).reshape(lessons, picks, BASE, wide)
    species += (rest_species @ network.rest_species).reshape(lessons, 1, BASE, wide)
    species = (species.reshape(-1, BASE, wide) + common[:, None]).clip(0)
    first = np.hstack((species.sum(axis=1), species.max(axis=1)))
    second = (first @ network.second + into_second).clip(0)
    third = (second @ network.third + into_third).clip(0)
    layers = np.hstack((first, second, third))

    error, lead = (layers @ network.out).reshape(lessons, picks, -1) - batch.target, batch.lead
    used = lead != 0
    used[:, -1] = True
    in_lead = (error * lead[:, None]).sum(axis=-1, keepdims=True)
    error = lead[:, None] * in_lead.clip(-3, 3) + DETAIL * error.clip(-3, 3) * used[:, None]
    error = (error - (1 - COMMON) * error.mean(axis=1, keepdims=True)).reshape(len(layers), -1)

    by_first, by_second, by_third = np.hsplit(error @ network.out.T, (2 * wide, 2 * wide + deep))
    by_third = by_third * (third > 0)
    by_second = (by_second + by_third @ network.third.T) * (second > 0)
    by_sum, by_most = np.hsplit(by_first + by_second @ network.second.T, 2)
    is_most = species.argmax(axis=1)[:, None] == np.arange(BASE)[:, None]
    by_species = (species > 0) * (by_sum[:, None] + by_most[:, None] * is_most)
    by_both = np.hstack((by_species.sum(axis=1), by_second, by_third))
    return (
        own_species.T @ by_species.reshape(-1, wide),
        rest_species.T @ by_species.reshape(lessons, picks, -1).sum(axis=1).reshape(-1, wide),
        own_shared.T @ by_both,
        batch.rest_shared.T @ by_both.reshape(lessons, picks, -1).sum(axis=1),
        first.T @ by_second,
        second.T @ by_third,
        layers.T @ error,
    )


def learn(side, seed, rounds, folder, done, *, from_nothing=False):
    """Learn, save and return a side's networks, counting the rounds in `done[side]`."""
    networks = [_shipped(side, course.endgame) for course in COURSES]
    if from_nothing:
        rng = np.random.default_rng(seed)
        networks = [_untaught(network, rng) for network in networks]
    pupils = [Pupil(side, networks, course, seed) for course in COURSES]
    for number in range(rounds):
        for pupil in pupils:
            pupil.study(number / rounds)
        done[side] = number + 1
    for pupil in pupils:
        pupil.save(folder)
    return networks
