"""What holds for each bot: legal moves, the same move for the same seed, and no peeking."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from rules import BOTS
from rules.bots import decide
from rules.bots.hints import explained_hints
from tests.rules.bots.mixes import MIXES, deal, mix_id, turns, with_other_secrets
from tests.support.tiers import sampled

pytestmark = pytest.mark.usefixtures("short_search")


@pytest.mark.parametrize("mix", sampled(MIXES, MIXES[::5]), ids=mix_id)
def test_every_bot_plays_a_whole_game_of_legal_moves(mix):
    bots = ["hard", "normal", "easy", "random", "normal"]
    *_, end = turns(deal(*mix), bots)
    assert len(end.public.moves) == len(end.public.setup.schedule)


@pytest.mark.parametrize("mix", [(4, "summer"), (2, "winter", "fork", "ridge")], ids=mix_id)
@pytest.mark.parametrize("bot", [*BOTS, "hint"])
def test_a_choice_does_not_change_with_anything_hidden(bot, mix):
    def choose(game):
        return explained_hints(game.view(1), 5) if bot == "hint" else decide(bot, game.view(1), 5)

    rng, games = Random(0), list(turns(deal(*mix), ["normal"]))
    for game in (games[turn] for turn in (0, 2, 7, 9)):
        other = with_other_secrets(game, 1, rng)
        assert other.deal != game.deal
        assert other.picks != game.picks
        assert choose(other) == choose(game)


def test_numpy_waits_until_the_judge_is_asked():
    script = (
        "import sys, rules, rules.bots.hints, rules.bots.par, rules.review.summary\n"
        "import rules.bots.notebook\n"
        "view = rules.new_match(4).view(0)\n"
        "rules.bots.decide('easy', view, 0), rules.bots.notebook.notebook(view)\n"
        "rules.bots.par.par('summer', 4, None, None)\n"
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
