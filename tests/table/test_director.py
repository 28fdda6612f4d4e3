"""A sitting played through the director alone, as the screens and plain mode both do."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from draftosaurus_tui.storage.files import FINISHED, UNFINISHED
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.flow import Stage
from rules.bots import decide
from rules.formats.record import read_record
from tests.support.directing import ONWARD, NoDisplay, directed, lobby_in
from tests.support.games import sitting
from tests.support.reviews import hastily


def step(director):
    cue = director.cue()
    (offer,) = ONWARD & cue.offers
    director.take(offer, cue.view and decide("easy", cue.view, 1))
    return cue.stage


def play_until(director, reached):
    stages = set()
    while not reached(director.cue()):
        stages.add(step(director))
    return stages


def on_disk(home):
    (path,) = (*(home / UNFINISHED).glob("*.json"), *(home / FINISHED).glob("*.json"))
    return read_record(path.read_bytes())


def a_whole_match(home):
    display = NoDisplay()
    lobby = lobby_in(home, display)
    lobby.play(sitting(["Ana", "Bo", "Cy"], "both", seed=2, hints=False))
    director = display.director

    play_until(director, lambda cue: Offer.TAKE_BACK in cue.offers)
    assert on_disk(home).match.game.picks[0]
    director.take(Offer.TAKE_BACK)
    assert (director.cue().seat, on_disk(home).match.game.picks[0]) == (0, None)

    play_until(director, lambda cue: cue.seat == 2)
    assert director.question(Offer.GIVE_SEAT)
    director.take(Offer.GIVE_SEAT, "easy")
    assert on_disk(home).players[2].bot == "easy"

    play_until(director, lambda cue: cue.scene.public.turn == 3)
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "full")):
        play_until(director, lambda cue: cue.scene.public.turn == 6)
    (notice,) = display.notices
    assert "no space left" in notice
    assert on_disk(home).match.game.public.turn == 3

    stages = play_until(director, lambda cue: cue.stage is Stage.RESULTS)
    assert stages == set(Stage) - {Stage.WAITING, Stage.RESULTS}
    assert "works again" in display.notices[-1]
    assert on_disk(home).match == director.flow.match
    assert director.flow.match.is_over
    lobby.saves.close()


def test_a_whole_match_needs_no_screen(home):
    script = (
        "import pathlib, sys; from tests.table.test_director import a_whole_match\n"
        "a_whole_match(pathlib.Path(sys.argv[1])); assert 'textual' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, home], cwd=Path(__file__).parents[2], check=True)


def test_only_a_turn_has_a_view_and_it_is_that_seats(home):
    director, _ = directed(home, sitting(3, "winter"))
    while (cue := director.cue()).stage is not Stage.RESULTS:
        assert (cue.view and cue.view.seat) == (cue.seat if cue.stage is Stage.TURN else None)
        step(director)


def test_a_hint_that_comes_late_reaches_only_the_seat_that_asked(home):
    director, background = directed(home, sitting(2))
    step(director)
    director.take(Offer.HINT)
    step(director)
    with hastily():
        background.work()
    assert not director.cue().hints
    director.take(Offer.TAKE_BACK)
    step(director)
    assert director.cue().hints
    step(director)
    step(director)
    assert (director.cue().seat, director.cue().hints) == (1, ())


def test_a_hint_is_counted_on_disk_once_a_turn_and_only_if_it_was_shown(home):
    def seen():
        return [player.hints_seen for player in on_disk(home).players]

    director, background = directed(home, sitting(2))
    step(director)
    with hastily():
        for _ in range(2):
            director.take(Offer.HINT)
            background.work()
            assert seen() == [1, 0]
        step(director)
        step(director)
        director.take(Offer.HINT)
        step(director)
        background.work()
    assert seen() == [1, 0]


def test_the_reveal_waits_for_a_slow_bot_and_says_when_it_has_come(home):
    director, background = directed(home, sitting(["Ana", "bot:hard"]))
    step(director)
    assert not ONWARD & director.offers()
    background.work(1)
    assert (director._host._switchboard.display.followed, director.cue().stage) == (1, Stage.REVEAL)


def test_every_cue_says_whether_scores_may_show(home):
    lobby = lobby_in(home)
    for running_scores in (True, False):
        lobby.preferences.change(running_scores=running_scores)
        director, _ = directed(home, sitting())
        assert director.cue().scene.shows_scores == running_scores


def test_a_lone_person_may_undo_at_a_reveal(home):
    director, _ = directed(home, sitting(["Ana", "bot:easy", "bot:easy"]))
    view = director.cue().view
    step(director)
    assert director.cue().stage is Stage.REVEAL
    director.take(Offer.UNDO)
    assert director.cue().view == view


@pytest.mark.parametrize(("zoo", "games"), [("summer", 1), ("winter", 1), ("both", 2)])
def test_the_table_may_leave_at_any_time_but_a_games_last_reveal(home, zoo, games):
    director, _ = directed(home, sitting(2, zoo))
    refused = []
    while (cue := director.cue()).stage is not Stage.RESULTS:
        step(director)
        if Offer.LEAVE not in cue.offers:
            refused.append((cue.stage, director.cue().stage))
    standing, results = (Stage.REVEAL, Stage.STANDING), (Stage.REVEAL, Stage.RESULTS)
    assert refused == [standing, results][-games:]


@pytest.mark.parametrize("offer", [Offer.CONFIRM, Offer.REVEAL, Offer.TAKE_BACK, Offer.HINT])
def test_what_is_not_on_offer_is_refused(home, offer):
    director, _ = directed(home, sitting())
    before = director.cue()
    with pytest.raises(ValueError, match="not on offer"):
        director.take(offer)
    assert director.cue() == before
