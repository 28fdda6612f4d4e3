"""The deal of the day, without a screen."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from draftosaurus_tui.records.tries import Tries, Try, streak
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import daily_match, daily_sitting, par
from rules.bots import decide
from tests.support.careers import DAY, finished_deal
from tests.support.games import played, stored
from tests.support.tiers import thorough

CHRISTMAS = date(2026, 12, 25)
BAG = (
    "REX REX REX BRA BRA BRA STE SPI TRI STE TRI SPI TRI PAR PAR BRA TRI STE SPI STE STE STE STE"
    " TRI REX REX SPI PAR SPI PAR TRI SPI REX SPI PAR TRI BRA PAR STE PAR PAR REX BRA REX TRI SPI"
    " BRA BRA"
)
ROLLS = (
    "empty-pen grasslands woodlands woodlands no-trex restrooms restrooms no-trex grasslands"
    " restrooms empty-pen no-trex"
)


def test_a_date_keeps_its_deal_whatever_python_does_to_shuffle_and_choice(monkeypatch):
    for name in ("shuffle", "choice", "randrange", "getrandbits", "_randbelow"):
        monkeypatch.setattr(Random, name, None)
    match = daily_match(CHRISTMAS)
    assert match.zoo == "winter"
    assert " ".join(species.chip for species in match.game.deal.bag) == BAG
    assert " ".join(match.game.deal.dice) == ROLLS


def test_a_date_keeps_its_bots_and_their_moves():
    game = daily_sitting(CHRISTMAS, "Ana", first_try=True)
    assert ([player.bot for player in game.players], game.players[0].gets_hints) == (
        [None, *["easy"] * 3],
        False,
    )
    assert played(game).match.result().totals == (34, 34, 32, 35)


def test_each_day_has_a_sound_deal_of_its_own_on_either_side():
    games = [daily_match(DAY + timedelta(days=days)).game for days in range(200)]
    assert all(game.deal.fits(game.public.setup) for game in games)
    assert len({game.deal for game in games}) == len(games)
    assert 70 < sum(game.public.setup.side == "winter" for game in games) < 130


@thorough
def test_playing_as_the_hard_bot_would_scores_par():
    game = daily_sitting(DAY, "Ana", first_try=True)
    match = game.match
    while not match.is_over:
        for seat in match.waiting:
            bot = game.players[seat].bot or "hard"
            match = match.play(seat, decide(bot, match.view(seat), game.bot_seed))
        match = match.reveal()
    assert match.result().totals[0] == par(DAY)


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0), ((-1,), 0)],
)
def test_a_streak_ends_at_a_missed_day_but_not_at_an_unplayed_today(days_ago, length):
    assert streak({DAY - timedelta(days=days) for days in days_ago}, DAY) == length


def test_only_first_tries_make_a_streak(home):
    finished_deal(home, "Ana", DAY - timedelta(days=1))
    finished_deal(home, "Ana", first_try=False)
    finished_deal(home, "Bo")
    tries = Tries(home, DAY, History(home).games)
    assert [(tries.streak(name), bool(tries.finished(name))) for name in ("ana", "bo")] == [
        (1, False),
        (1, True),
    ]


def test_a_first_try_stays_spent_when_its_record_is_deleted(home):
    assert Tries(home, DAY, []).begin("Ana") is None
    record = stored(home, played(daily_sitting(DAY, "Ana", first_try=True), 2))
    assert Tries(home, DAY, History(home).games).under_way("ANA").file.endswith(record.name)
    record.unlink()
    tries = Tries(home, DAY, History(home).games)
    assert [*map(tries.next_try, ("ANA", "Bo"))] == [Try.PRACTICE, Try.FIRST]
    assert Tries(home, DAY + timedelta(days=1), []).next_try("Ana") is Try.FIRST


def test_the_records_stand_in_for_a_damaged_list_of_tries(home):
    finished_deal(home, "Ana")
    (home / "daily").mkdir()
    (home / "daily" / f"{DAY}.json").write_text("{")
    tries = Tries(home, DAY, History(home).games)
    assert tries.next_try("Ana") is Try.PRACTICE and "damaged" in tries.begin("Bo")


def test_a_list_of_tries_of_format_1_opens():
    assert Tries(Path(__file__).parents[1] / "stored" / "tries-1", DAY, []).people() == [
        "Ana",
        "Zoë",
    ]
