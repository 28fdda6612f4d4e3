"""The judge's arrays, held to the engine."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from rules.bots.judge.arrays import FACES, FREE, columns, tally
from rules.bots.judge.batch import Batch, Draws
from rules.bots.judge.glance import glance
from rules.bots.judge.rollout import best_picks, play_on
from rules.bots.judge.worlds import imagine
from rules.bots.judge.zoos import layout_of
from rules.quarantine import best_rehousing
from rules.steps import hand_after
from tests.rules.bots.mixes import MIXES, deal, mix_id, turns
from tests.support.tiers import sampled
from tests.tools.training.selfplay import rolls_allowing

every_mix = pytest.mark.parametrize("mix", sampled(MIXES, MIXES[::5]), ids=mix_id)


def batch_of(game):
    public, layout = game.public, layout_of(game.public.setup)
    hands, die = columns(map(tally, game.hands)), np.array([FACES.index(public.die or FACES[0])])
    return Batch(layout, public.turn, 0, layout.encode(public.zoos), hands, hands[:, :1], die)


def outcomes(*parts):
    flat = np.concatenate([part.reshape(-1, part.shape[-1]) for part in parts])
    return set(map(tuple, flat.T.tolist()))


@every_mix
def test_the_moves_and_the_points_are_the_engines(mix):
    for game in turns(deal(*mix), ["random"]):
        batch, seats = batch_of(game), range(mix[0])
        layout = batch.layout
        points = layout.points(batch.zoos, batch.around())
        for seat in seats:
            lines = dict(zip(layout.lines, points[:, seat], strict=True))
            assert lines == dict.fromkeys(lines, 0) | game.public.score(seat).points
        if not game.public.die:
            continue
        options = batch.options(mix[0])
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
        totals = batch_of(game).final_points().sum(axis=0)
        for seat in game.waiting:
            game = game.play(seat, best_rehousing(game.public.zoos, seat))
        assert tuple(totals) == (game if game.is_over else game.reveal()).result().totals


@pytest.mark.parametrize("side", ["summer", "winter"])
def test_what_one_more_dinosaur_gains_is_what_its_points_rise_by(side):
    for game in islice(turns(deal(5, side), ["random"]), 12):
        batch = batch_of(game)
        layout, zoos, around = batch.layout, batch.zoos, batch.around()
        (by_spot, anywhere), fits = (
            layout.side.gains(zoos.held, around),
            layout.side.fits(zoos.held),
        )
        for spot, kind, seat in np.argwhere(fits):
            if layout.side.spots[spot] != "quarantine":
                held = zoos.held.copy()
                held[spot, kind, seat] += 1
                rise = layout.points(zoos._replace(held=held), around) - layout.points(zoos, around)
                rise[layout.lines.index("trex")] = 0
                assert rise[:, seat].sum() == by_spot[spot, kind, seat] + anywhere[kind, seat]


def test_worlds_that_are_alike_get_the_picks_that_each_would_alone():
    view = list(turns(deal(4, "winter", "fork", "ridge"), ["easy"]))[11].view(0)
    batch, draws = imagine(glance(view).batch, 24, Random(0))
    batch = play_on(batch, draws, 1)
    assert 1 < batch.distinct()[0].worlds < 24
    picks, _ = best_picks(batch, 4)
    for world in range(24):
        alone, _ = best_picks(batch.take(np.array([world])), 4)
        assert (alone.zoos.held == picks.zoos.held[..., world::24]).all()


@every_mix
def test_the_lessons_know_which_moves_each_roll_allows(mix):
    for game in turns(deal(*mix), ["random"]):
        if game.public.die:
            batch = batch_of(game)
            free = np.full(mix[0], FREE)
            options = batch.layout.options(batch.zoos, batch.hands, free, batch.turns_left)
            for face, allowed in enumerate(rolls_allowing(batch, options)):
                legal = batch._replace(die=np.array([face])).options(mix[0])
                kept = options.take(np.flatnonzero(allowed))
                assert outcomes(kept.owner, *kept.zoos) == outcomes(legal.owner, *legal.zoos)


@pytest.mark.parametrize("mix", [(3, "summer", "straight"), (5, "winter", "fork")], ids=mix_id)
def test_a_rollouts_last_picks_are_those_that_score_most(mix):
    def total(game, moves, seat):
        for each, move in enumerate(moves):
            game = game.play(each, move)
        game = game.reveal()
        if seat not in game.waiting:
            return game.public.score(seat).total
        return game.view(seat).score_after(best_rehousing(game.public.zoos, seat)).total

    for seed in range(4):
        *_, game = (g for g in turns(deal(*mix, seed=seed), ["easy"]) if g.public.die)
        totals = play_on(batch_of(game), Draws({}, None, {}), 1).final_points().sum(axis=0)
        picks = [game.view(seat).moves()[0] for seat in range(mix[0])]
        for seat in range(mix[0]):
            ways = ([*picks[:seat], move, *picks[seat + 1 :]] for move in game.view(seat).moves())
            assert totals[seat] == max(total(game, moves, seat) for moves in ways)
