"""The search's lean state and imagined worlds, held to the engine."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from rules import Crossing, Face, Hatch, Move, Species, Step
from rules.bots import decide
from rules.bots.features import horizon, turns_left
from rules.bots.outlook import Outlook, unplaced
from rules.bots.search.appraisal import BARRED, PEN_BITS, appraisal
from rules.bots.search.arrays import ROLLS, tally
from rules.bots.search.playout import final_scores, policy_for
from rules.bots.search.policy import NO_NEST
from rules.bots.search.worlds import Worlds, imagine, known_hands
from rules.places import BOX, RIVER, nest_place
from rules.quarantine import best_rehousing
from rules.sides import PENS, SLOTS
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, SPECIES_ORDER
from rules.steps import placed_species
from tests.bots.tables import MIXES, deal, mix_id, turns
from tests.rules.positions import PAR, TRI, zoo

KINDS = list(Species)
every_mix = pytest.mark.parametrize("mix", MIXES, ids=mix_id)


def tallies(hands):
    return np.array([tally(hand) for hand in hands], np.int16)


def as_move(view, picks, layout):
    """A seat's row of the policy's picks, in the engine's terms."""
    setup, seat = view.public.setup, view.seat
    piece, placed = KINDS[picks.piece[seat]], KINDS[picks.placed[seat]]
    place = [*(pen.places for pen in PENS[setup.side]), [RIVER]][picks.pen[seat]][picks.slot[seat]]
    move = Move(piece, RIVER if piece is PLESIOSAUR else place)
    if piece is PTERODACTYL:
        nest = picks.nest[seat]
        to = BOX if nest == NO_NEST else nest_place(setup.mountain.nests[nest].id)
        move = Move(piece, to, None if placed is piece else Hatch(placed, place))
    if view.step(move) is Step.SWIM:
        segments, waiting = layout.marina.segments, view.zoo.plesiosaurs()
        reach = layout.marina.reach[turns_left(setup, view.public.turn)]
        targets = reach[:, SPECIES_ORDER[placed_species(move)]]
        ways = [(at, segments[to]) for at, to in zip(segments, targets, strict=True)]
        swim = (Crossing(at, to, waiting[at]) for at, to in ways if at != to and waiting[at])
        move = move._replace(swim=tuple(swim))
    return move._replace(discard=KINDS[picks.discard[seat]]) if setup.discards else move


@every_mix
@pytest.mark.parametrize("seed", range(2))
def test_a_play_out_is_a_legal_game_with_the_engines_states_and_scores(mix, seed):
    game = start = deal(*mix, seed=seed)
    setup = game.public.setup
    policy = policy_for(setup)
    whims = np.random.default_rng(seed).integers(200, size=(len(setup.schedule), mix[0], 1, 8))
    dice = np.array([[ROLLS.index(face)] for face in game.deal.dice])
    zoos = policy.layout.encode(game.public.zoos)
    for turn in range(len(setup.schedule)):
        left = tallies([unplaced(game.public).elements()])
        picks = policy.pick(zoos, tallies(game.hands), turn, dice[turn], left, whims[turn, :, 0])
        policy.play(zoos, picks, turn)
        for seat in game.waiting:
            game = game.play(seat, as_move(game.view(seat), picks, policy.layout))
        game = game.reveal()
        np.testing.assert_equal(tuple(zoos), tuple(policy.layout.encode(game.public.zoos)))
    for seat in game.waiting:
        game = game.play(seat, best_rehousing(game.public.zoos, seat))
    end = game if game.is_over else game.reveal()

    hands = {
        turn: tallies(start.deal.hands(setup, moment.round))[:, None]
        for turn, moment in enumerate(setup.schedule)
        if not moment.turn_in_round
    }
    moves = [start.view(1).moves()[-1], end.public.moves[0][1]]
    scores = final_scores(start.view(1), moves, Worlds(hands, dice, whims))
    assert tuple(scores[:, 1, 0]) == end.result().totals


@every_mix
def test_any_position_scores_as_in_the_engine(mix):
    for game in turns(deal(*mix), ["random"]):
        layout = policy_for(game.public.setup).layout
        assert tuple(layout.scores(layout.encode(game.public.zoos))) == game.result().totals


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("side", ["summer", "winter"])
@pytest.mark.parametrize("bot", ["random", "normal"])
def test_the_batch_allows_and_weighs_each_move_as_the_outlook_does(players, side, bot):
    for game in list(turns(deal(players, side), [bot]))[:12]:
        public, setup = game.public, game.public.setup
        policy, outlook = policy_for(setup), Outlook(public)
        by_pen, anywhere = appraisal(setup.side).values(
            policy.layout,
            policy.layout.encode(public.zoos),
            horizon(setup, public.turn),
            np.array([ROLLS.index(public.die_for(seat)) for seat in range(players)]),
            policy.supply_levels[tallies([list(unplaced(public).elements())] * players)],
        )
        for seat in range(players):
            choice = game.view(seat)._replace(hand=BASE_SPECIES).choice()
            expected, before = {}, outlook.worth(seat, choice.zoo)
            for move, worth in sorted(outlook.plays(seat, choice).items(), key=lambda m: m[1]):
                pen, _ = SLOTS[setup.side].get(move.to, (len(PENS[setup.side]), 0))
                expected[pen, SPECIES_ORDER[move.dinosaur]] = worth - before
            gains = (by_pen[:, seat] >> PEN_BITS) + anywhere[seat]
            legal = map(tuple, np.argwhere(by_pen[:, seat] > BARRED // 2))
            assert {cell: gains[cell] for cell in legal} == expected


@every_mix
def test_imagined_worlds_keep_what_was_seen_and_hold_what_is_really_left(mix):
    for game in turns(deal(*mix), ["random"]):
        public, setup = game.public, game.public.setup
        if not public.die:
            break
        moment, known = setup.schedule[public.turn], known_hands(game.view(1))
        assert len(known) == min(moment.turn_in_round + 1, setup.players)
        undealt = game.deal.bag[setup.players * sum(setup.hand_sizes[: moment.round + 1]) :]
        worlds = imagine(game.view(1), 3, Random(0))
        assert (sum(worlds.hands.values()).sum(axis=0) == tally(sum(game.hands, undealt))).all()
        assert (worlds.hands[public.turn].sum(axis=2) == len(game.hands[1])).all()
        for seat in known:
            assert (worlds.hands[public.turn][seat] == tally(game.hands[seat])).all()
        assert (worlds.dice[public.turn] == ROLLS.index(public.die)).all()


def test_imagined_rolls_are_fair():
    rolls = Counter(imagine(deal(4, "summer").view(0), 600, Random(0)).dice[1:].ravel().tolist())
    assert {ROLLS[roll] for roll in rolls} == set(Face)
    assert all(1000 < count < 1200 for count in rolls.values())


@pytest.mark.parametrize(("wanted", "other"), [(PAR, TRI), (TRI, PAR)])
@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_the_piece_that_would_fill_the_other_players_forest_is_not_passed_on(bot, wanted, other):
    view = list(turns(deal(2, "summer"), ["random"]))[10].view(0)
    zoos = (zoo("meadow: REX STE BRA"), zoo("forest:" + f" {wanted.chip}" * 5))
    hand = (Species.SPINOSAURUS, wanted, other, other)
    view = view._replace(public=view.public._replace(zoos=zoos), hand=hand)
    move = decide(bot, view, 0)
    assert wanted in (move.dinosaur, move.discard)
