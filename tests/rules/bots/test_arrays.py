"""The judge's arrays, held to the engine."""

import numpy as np
import pytest

from rules.bots.judge.arrays import FACES, columns, tally
from rules.bots.judge.tables import Tables
from rules.bots.judge.zoos import layout_of
from rules.quarantine import best_rehousing
from rules.steps import hand_after
from tests.rules.bots.tables import MIXES, deal, mix_id, turns
from tests.support.tiers import sampled

every_mix = pytest.mark.parametrize("mix", sampled(MIXES, MIXES[::5]), ids=mix_id)


def tables_of(game):
    public, layout = game.public, layout_of(game.public.setup)
    hands, die = columns(map(tally, game.hands)), np.array([FACES.index(public.die or FACES[0])])
    return Tables(layout, public.turn, 0, layout.encode(public.zoos), hands, hands[:, :1], die)


def outcomes(*parts):
    flat = np.concatenate([part.reshape(-1, part.shape[-1]) for part in parts])
    return set(map(tuple, flat.T.tolist()))


@every_mix
def test_the_moves_and_the_points_are_the_engines(mix):
    for game in turns(deal(*mix), ["random"]):
        tables, seats = tables_of(game), range(mix[0])
        layout = tables.layout
        points = layout.points(tables.zoos, tables.around())
        for seat in seats:
            lines = dict(zip(layout.lines, points[:, seat], strict=True))
            assert lines == dict.fromkeys(lines, 0) | game.public.score(seat).points
        if not game.public.die:
            continue
        options = tables.options(mix[0])
        for view in map(game.view, seats):
            moves, own = view.moves(), options.take(np.flatnonzero(options.owner == view.seat))
            zoos = layout.encode([view.zoo_after(move) for move in moves])
            passed = columns(tally(hand_after(view.hand, move)) for move in moves)
            # Of the ways to swim, a rollout knows only one.
            assert outcomes(*own.zoos, own.passed) <= outcomes(*zoos, passed)
            ashore = outcomes(zoos.held, zoos.eggs, zoos.nests, passed)
            assert outcomes(own.zoos.held, own.zoos.eggs, own.zoos.nests, own.passed) == ashore


@every_mix
def test_the_final_points_follow_the_best_quarantine_moves(mix):
    for seed in range(3):
        game = next(g for g in turns(deal(*mix, seed=seed), ["random"]) if not g.public.die)
        totals = tables_of(game).final_points().sum(axis=0)
        for seat in game.waiting:
            game = game.play(seat, best_rehousing(game.public.zoos, seat))
        assert tuple(totals) == (game if game.is_over else game.reveal()).result().totals
