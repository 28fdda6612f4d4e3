"""A seed gives the same game on any machine, and new networks can be learnt from nothing."""

import json
from hashlib import sha256
from importlib.resources import files
from itertools import product

import numpy as np
import pytest

from rules.bots.judge.features import see
from rules.bots.judge.network import GRAIN, UNIT, Network, file_name, network_for
from rules.bots.judge.rollout import play_on
from rules.bots.par import par
from rules.formats.boards import SHIPPED_MARINAS, SHIPPED_MOUNTAINS
from rules.setup import Setup
from rules.sides import Side
from tests.rules.bots.mixes import MARINAS, MOUNTAINS, deal, mix_id, turns
from tests.support.tiers import sampled
from tests.tools.training import learning
from tests.tools.training.par import mean_points
from tests.tools.training.selfplay import Lessons, new_games


@pytest.mark.parametrize(("side", "turn"), product(Side, (7, 11)))
def test_the_floats_give_just_what_whole_numbers_do(side, turn):
    setup = Setup(5, side, MARINAS["delta"], MOUNTAINS["plateau"])
    tables, draws = new_games(setup, 4, np.random.default_rng(0))
    tables = play_on(tables, draws, turn)
    sight, network = see(tables, tables.options(5)), network_for(side, tables.in_endgame)
    whole = Network(*((weights * GRAIN).astype(np.int64) for weights in network))
    (own, own_shared), (rest, rest_shared), owner, banked = sight
    wide, deep = whole.own_species.shape[1], len(whole.third)
    shared = own_shared.T @ whole.own_shared + (rest_shared.T @ whole.rest_shared)[owner]
    species = own.T @ whole.own_species + (rest.T @ whole.rest_species)[owner]
    species = np.maximum(species + shared[:, None, :wide], 0)
    first = np.hstack((species.sum(axis=1), species.max(axis=1)))
    second = first @ whole.second + GRAIN * shared[:, wide : wide + deep]
    second = np.rint(second / GRAIN).astype(np.int64).clip(0)
    third = np.maximum(second @ whole.third + GRAIN * shared[:, wide + deep :], 0)
    out = np.hstack((GRAIN * first, GRAIN * second, third)) @ whole.out
    assert (network.forecast(sight)[:, :-1] == UNIT * out[:, :-1] / GRAIN**3 + banked).all()


PINNED = {
    (3, "summer"): "9a7f68bbaf49",
    (2, "winter", "fork", "ridge"): "d5a30ea570d8",
}


@pytest.mark.parametrize("mix", sampled(PINNED), ids=mix_id)
def test_a_seed_gives_the_same_game_everywhere(mix):
    *_, end = turns(deal(*mix, seed=1), ["hard", "normal", "normal"], 1)
    assert sha256(json.dumps(end.public.moves).encode()).hexdigest()[:12] == PINNED[mix]


def test_the_weights_are_small():
    names = [file_name(*each) for each in product(Side, (False, True))]
    assert sum(len((files("rules.bots.judge") / name).read_bytes()) for name in names) < 10**6


def test_the_gradient_is_the_slope_of_the_errors():
    rng, wide, deep, last = np.random.default_rng(0), 8, 7, 4
    into = (5, wide), (3, wide), (4, wide + deep + last), (2, wide + deep + last)
    shapes = *into, (2 * wide, deep), (deep, last), (2 * wide + deep + last, 3)
    network = Network(*(rng.normal(0, 0.15, shape) for shape in shapes))
    shapes = (9, 3, 6, 5), (9, 6, 3), (9, 3, 4), (9, 2), (9, 3, 3), (9, 3)
    batch = Lessons(*map(rng.random, shapes))

    def loss(network):
        both = (
            batch.own_shared @ network.own_shared
            + (batch.rest_shared @ network.rest_shared)[:, None]
        )
        species = (
            batch.own_species @ network.own_species
            + (batch.rest_species @ network.rest_species)[:, None]
        )
        species = np.maximum(species + both[:, :, None, :wide], 0)
        first = np.concatenate((species.sum(axis=2), species.max(axis=2)), -1)
        second = np.maximum(first @ network.second + both[..., wide : wide + deep], 0)
        third = np.maximum(second @ network.third + both[..., wide + deep :], 0)
        error = np.concatenate((first, second, third), -1) @ network.out - batch.target
        common = error.mean(axis=1, keepdims=True)
        error = error - common + learning.COMMON**0.5 * common
        in_lead = (error * batch.lead[:, None]).sum(axis=-1)
        return ((in_lead**2).sum() + learning.DETAIL * (error**2).sum()) / 2

    for name, slope in zip(Network._fields, learning.slopes(network, batch), strict=True):
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = network._replace(**{name: getattr(network, name) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx((slope * nudge).sum(), rel=1e-3)


@pytest.mark.parametrize("from_nothing", [False, True])
def test_a_seed_learns_the_same_networks_twice(tmp_path, monkeypatch, from_nothing):
    courses = [course._replace(zoos=5, rate=10) for course in learning.COURSES]
    for name, value in {"BATCH": 8, "KEPT": 2000, "WARM_UP": 1, "COURSES": courses}.items():
        monkeypatch.setattr(learning, name, value)

    def out(endgame):
        with np.load(tmp_path / file_name(Side.WINTER, endgame)) as stored:
            shipped = network_for(Side.WINTER, endgame)
            assert [stored[n].shape for n in Network._fields] == [each.shape for each in shipped]
            return stored["out"].tolist()

    learnt = []
    for seed in (1, 1, 2):
        learning.learn(Side.WINTER, seed, 1, tmp_path, {}, from_nothing=from_nothing)
        learnt.append([out(False), out(True)])
    assert learnt[0] == learnt[1] != learnt[2]


def test_every_table_of_the_shipped_boards_has_a_par_and_no_other():
    boards = (None, *SHIPPED_MARINAS), (None, *SHIPPED_MOUNTAINS)
    for side, players, *names in product(Side, range(2, 6), *boards):
        lines = deal(players, side, *names).public.score(0).points
        assert par(side, players, *names).keys() == lines.keys()
    assert par("summer", 4, "my marina", None) is None


def test_the_par_is_that_of_the_shipped_network():
    table = Side.SUMMER, 4, None, None
    assert par(*table) == pytest.approx(mean_points(*table), abs=0.5)
