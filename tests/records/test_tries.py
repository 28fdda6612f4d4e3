"""First tries at the deal of the day, and streaks."""

import shutil
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import Mock

import pytest

from draftosaurus_tui.program.daily import daily_sitting, next_sitting
from draftosaurus_tui.records.tries import Tries, Try, streak
from draftosaurus_tui.storage.history import History
from rules.sitting import Kind
from tests.support.careers import DAY, finished_deal
from tests.support.directing import lobby_in
from tests.support.games import played, stored


@pytest.mark.parametrize("recorded", [True, False])
def test_a_deal_that_was_practised_before_its_day_gives_no_first_try(home, monkeypatch, recorded):
    day = date.today() + timedelta(days=2)
    early = next_sitting(Tries(home, day, []), "Ana", print)
    assert early.kind is Kind.PRACTICE
    if recorded:
        stored(home, early)
        shutil.rmtree(home / "daily")
    monkeypatch.setattr("draftosaurus_tui.records.tries.date", Mock(today=lambda: day))
    tries = Tries(home, day, History(home).games)
    assert [*map(tries.next_try, ("Ana", "Bo"))] == [Try.PRACTICE, Try.FIRST]


def test_a_first_try_that_another_window_began_goes_on_here(home):
    first, second = lobby_in(home), lobby_in(home)
    first.play_daily(DAY, "Ana")
    first.saves.close()
    second.play_daily(DAY, "Ana")
    assert second.director.flow.sitting.id == first.director.flow.sitting.id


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
