"""A player's accuracy and costliest kind of mistake, from the reviews that were kept."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from draftosaurus_tui.records.careers import appearances
from draftosaurus_tui.records.habits import Habits, habits
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.reviews import Mistake, SeatReview, review_file, review_name
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.words.careers import habits_told
from rules.bots.why import Fault
from rules.sitting import new_id
from tests.support.games import played, sitting

GAME = played(sitting(["Ana", "Bo"]))
FLAWLESS = SeatReview(accuracy=100, mistakes=())


def kept(home, day, accuracy=None, *mistakes, hints_seen=0):
    """One of Ana's games, reviewed if it has an accuracy. Returns its review's file."""
    moment = datetime(2026, 3, 1, 18, 30, 15, 500, tzinfo=UTC) + timedelta(days=day)
    players = GAME.players[0]._replace(hints_seen=hints_seen), GAME.players[1]
    Save(home).keep(game := replace(GAME, played=moment, players=players, id=new_id()))
    name = review_name(game.id, GAME.match.result().totals)
    if accuracy is not None:
        made = tuple(Mistake(fault=fault, cost=cost) for fault, cost in mistakes)
        review_file(home, name).remember([SeatReview(accuracy=accuracy, mistakes=made), FLAWLESS])
    return home / "reviews" / name


def told(home, seat=0):
    own = [each for each in appearances(History(home).games) if each.seat == seat]
    return " ".join(habits_told(habits(home, own)))


def test_the_costliest_kind_is_not_the_commonest_and_helped_games_are_left_out(home):
    kept(home, 0, 60, (Fault.RIVER, 6), (Fault.RIVER, 6), (Fault.SPOILT_ISLAND, 11))
    kept(home, 1, 80, (Fault.RIVER, 6), (Fault.SPOILT_ISLAND, 11))
    kept(home, 2, 100, (Fault.MARINA, 90), hints_seen=1)
    kept(home, 3)
    assert told(home) == (
        "Accuracy: 70% over the last 2 reviewed games."
        " The costliest kind of mistake: spoiling the Island (2 times)."
    )
    assert told(home, 1) == "Accuracy: 100% over the last 3 reviewed games. No mistakes so far."


@pytest.mark.parametrize(
    "text",
    ["{", '{"format": 1, "seats": []}', '{"format": 1, "seats": [{"accuracy": NaN}]}'],
)
def test_a_damaged_review_counts_as_none(home, text):
    kept(home, 0, 60).write_text(text, encoding="utf-8")
    assert told(home).startswith("Accuracy shows here once")


def test_a_review_in_the_first_format_is_read(home):
    stored = Path(__file__).parents[1] / "stored/reviews/format-1.json"
    kept(home, 0, 60).write_bytes(stored.read_bytes())
    assert told(home).startswith("Accuracy: 89% in the one reviewed game. The costliest kind")


def test_every_kind_of_mistake_has_words_of_its_own():
    assert len({habits_told(Habits((50,), fault, 1))[1] for fault in Fault}) == len(Fault)


def test_a_review_is_deleted_with_its_game(home):
    older, latest = kept(home, 0, 60), kept(home, 1, 80)
    history = History(home)
    history.delete(history.games[0])
    assert (older.exists(), latest.exists()) == (True, False)
