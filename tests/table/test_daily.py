"""The deal of the day, without a screen."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from draftosaurus_tui.records.tries import Tries, Try, streak
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import (
    PAR_GAMES,
    Pars,
    daily_match,
    daily_sitting,
    next_sitting,
    par_game,
)
from rules.sitting import Kind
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


class Thinker:
    """Stands in for the background. The best bot scores 30 in its first game, then 31..."""

    def __init__(self):
        self.jobs = []

    def ask(self, job, then):
        self.jobs.append(lambda: then(30 + job.args[1]))

    def work(self, most=99):
        done = 0
        while self.jobs and done < most:
            self.jobs.pop()()
            done += 1
        return done


def test_par_is_the_mean_of_eight_games_and_none_of_them_is_played_twice(home):
    thinker, told = Thinker(), []
    Pars(home, thinker).ask(DAY, told.append)
    assert (thinker.work(3), told) == (3, [])
    thinker = Thinker()
    pars = Pars(home, thinker)
    pars.ask(DAY, told.append)
    pars.ask(DAY, told.append)
    assert (thinker.work(), told) == (5, [34, 34])
    Pars(home, thinker).ask(DAY, told.append)
    assert (thinker.work(), told) == (0, [34] * 3)


@thorough
def test_the_games_that_make_par_differ_and_can_be_repeated():
    scores = [par_game(DAY, number) for number in range(PAR_GAMES)]
    assert len(set(scores)) > 1 and scores[0] == par_game(DAY, 0)


def test_a_day_that_has_not_come_is_practice_and_spends_no_try(home):
    tries = Tries(home, date.today() + timedelta(days=2), [])
    assert next_sitting(tries, "Ana", print).kind is Kind.PRACTICE
    assert not home.exists()


def test_a_name_is_one_person_however_its_accent_is_encoded(home):
    finished_deal(home, "Zo\u00eb")
    tries = Tries(home, DAY, History(home).games)
    assert (tries.next_try("ZOE\u0308"), tries.streak("zoe\u0308")) == (Try.PRACTICE, 1)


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
