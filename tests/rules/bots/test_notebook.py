"""What a seat can work out, and the worlds that are imagined from it, held to the real game."""

from collections import Counter
from random import Random

import pytest

from rules.bots.judge.arrays import FACES, KINDS, tally
from rules.bots.judge.worlds import as_known, imagine, known_hands
from rules.bots.notebook import notebook
from tests.rules.bots.mixes import MIXES, deal, mix_id, turns

every_mix = pytest.mark.parametrize("mix", MIXES[::3], ids=mix_id)


def undealt(game):
    setup = game.public.setup
    rounds = setup.schedule[game.public.turn].round + 1
    return game.deal.bag[setup.players * sum(setup.hand_sizes[:rounds]) :]


@every_mix
def test_the_notebook_is_true(mix):
    games = [game for game in turns(deal(*mix), ["random"]) if game.public.die]
    for turn, game in enumerate(games):
        setup, notes = game.public.setup, notebook(game.view(1))
        round_, passes = setup.schedule[turn]
        holders = [hand.holder for hand in notes.hands]
        assert holders == [(1 + n) % setup.players for n in range(min(passes + 1, setup.players))]
        hidden = [hand for seat, hand in enumerate(game.hands) if seat not in holders]
        assert Counter(notes.unseen) == Counter(sum(hidden, undealt(game)))
        assert notes.unseen.keys() == setup.pieces().keys()
        for holder, pieces, back_in, size_then in notes.hands:
            assert pieces == game.hands[holder]
            later = range(1, setup.round_lengths[round_] - passes)
            assert back_in == next((n for n in later if (holder + n) % setup.players == 1), None)
            assert size_then == (len(games[turn + back_in].hands[1]) if back_in else 0)


def test_no_hand_goes_round_at_the_quarantine_move():
    game = next(game for game in turns(deal(4, "winter"), ["random"]) if not game.public.die)
    notes = notebook(game.view(game.waiting[0]))
    assert (notes.hands, set(notes.unseen.values())) == ((), {0})


@every_mix
def test_imagined_worlds_keep_what_was_seen_and_hold_what_is_really_left(mix):
    for game in turns(deal(*mix), ["random"]):
        if not game.public.die:
            break
        known = known_hands(game.view(1))
        tables, luck = imagine(as_known(game.public, 1, known), 3, Random(0))
        hands = tables.hands.reshape(KINDS, mix[0], 3)
        assert (hands.sum(axis=0) == len(game.hands[1])).all()
        assert (tally(sum(game.hands, undealt(game))) == (hands.sum(axis=1) + tables.bag).T).all()
        assert (sum(dealt.sum(axis=1) for dealt in luck.hands.values()) == tables.bag).all()
        for seat in known:
            assert (tally(game.hands[seat]) == hands[:, seat - 1].T).all()
        assert (tables.die == FACES.index(game.public.die)).all()


def test_imagined_rolls_are_fair():
    view = deal(4, "summer").view(0)
    _, luck = imagine(as_known(view.public, 0, known_hands(view)), 60, Random(0))
    assert all(Counter(rolls) == dict.fromkeys(range(6), 10) for rolls in luck.dice.tolist())
    assert len({tuple(rolls) for rolls in luck.dice.tolist()}) == len(luck.dice)
