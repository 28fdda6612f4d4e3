"""The review is begun as a game ends, gives way to the next game, and is kept when it is whole."""

import pytest

from draftosaurus_tui.records.careers import appearances
from draftosaurus_tui.records.habits import habits
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.cue import Offer
from tests.support.directing import lobby_in
from tests.support.games import played, sitting
from tests.support.reviews import hastily, worked_out


@pytest.fixture(autouse=True)
def short_search():
    with hastily():
        yield


def at_the_last_reveal(home, seed):
    lobby = lobby_in(home)
    lobby.play(played(sitting(["Ana", "bot:random"], seed=seed), 11, "random"))
    assert not lobby.background.jobs
    lobby.director.take(Offer.CONFIRM, lobby.director.cue().view.moves()[0])
    return lobby, lobby.director.flow.sitting


def test_it_is_begun_at_the_last_reveal_and_reaches_the_players_page(home):
    lobby, game = at_the_last_reveal(home, 31)
    assert len(lobby.background.jobs) > 2
    lobby.background.work()
    review = lobby.review(game)
    assert review.progress == 1
    assert not lobby.background.jobs
    own = [each for each in appearances(History(home).games) if each.seat == 0]
    assert habits(home, own).accuracies == (review.reports[0].accuracy,)


def test_it_stops_for_the_next_game_and_goes_on_when_it_is_asked_for(home):
    lobby, game = at_the_last_reveal(home, 32)
    lobby.play(sitting(["Ana", "bot:random"]))
    lobby.background.work(3)
    assert not lobby.background.jobs
    assert not (home / "reviews").exists()
    review = lobby.review(game)
    assert 0 < review.progress < 0.2
    lobby.background.work()
    assert review.progress == 1


def test_the_chart_has_the_very_chances_that_the_story_tells():
    review = worked_out(played(sitting(3, seed=7)))
    charted = review.chances()
    for seat, report in enumerate(review.reports):
        told = [turn.played.win_chance for turn in report.turns]
        assert [charted[step][seat] for step in range(len(told))] == told
