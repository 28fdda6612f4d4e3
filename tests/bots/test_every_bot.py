"""What holds for each bot: legal moves, the same move for the same seed, and no peeking."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules import BOTS, Face
from rules.bots import decide
from rules.bots.hints import hints
from rules.species import SPECIES_ORDER
from tests.bots.tables import MIXES, deal, mix_id, turns

pytestmark = pytest.mark.usefixtures("short_search")


@pytest.mark.parametrize("mix", MIXES, ids=mix_id)
def test_every_bot_plays_a_whole_game_of_legal_moves(mix):
    bots = ["hard", "normal", "easy", "random", "normal"]
    *_, end = turns(deal(*mix), bots)
    assert len(end.public.moves) == len(end.public.setup.schedule)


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


@pytest.mark.parametrize("mix", [(4, "summer"), (2, "winter", "fork", "ridge")], ids=mix_id)
@pytest.mark.parametrize("bot", [*BOTS, "hint"])
def test_a_choice_does_not_change_with_anything_hidden(bot, mix):
    def choose(game):
        return hints(game.view(1), 5) if bot == "hint" else decide(bot, game.view(1), 5)

    rng, games = Random(0), list(turns(deal(*mix), ["normal"]))
    for game in (games[turn] for turn in (0, 2, 7, 9)):
        other = with_other_secrets(game, 1, rng)
        assert other.deal != game.deal
        assert other.picks != game.picks
        assert choose(other) == choose(game)


def test_a_seed_gives_the_same_game_in_another_process():
    script = (
        "from tests.bots.tables import *\n"
        "from rules.bots.search import ranking\n"
        "ranking._PLAYOUTS, ranking._FIELDS = 80, (80, 3)\n"
        "*_, end = turns(deal(2, 'winter', 'fork', 'ridge'), ['hard', 'normal'])\n"
        "print(end.public.moves)"
    )
    *_, end = turns(deal(2, "winter", "fork", "ridge"), ["hard", "normal"])
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(end.public.moves)


def test_only_the_search_loads_numpy():
    script = (
        "import sys, rules, rules.bots.hints\n"
        "rules.bots.decide('normal', rules.new_match(4).view(0), 0)\n"
        "print([name for name in ('numpy', 'pydantic') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_random_picks_evenly_among_pairs_of_species_and_place():
    view = deal(3, "summer").view(1)
    picked = Counter(decide("random", view, seed) for seed in range(200 * len(view.options())))
    assert set(picked) == set(view.options())
    assert all(150 < count < 250 for count in picked.values())


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_the_quarantine_move_is_the_best_one(bot):
    games = [game for seed in range(5) for game in turns(deal(4, "winter", seed=seed), ["random"])]
    views = [game.view(seat) for game in games for seat in game.waiting if not game.public.die]
    assert len(views) > 5
    for view in views:
        best = max(view.score_after(move).total for move in view.moves())
        assert view.score_after(decide(bot, view, 0)).total == best
