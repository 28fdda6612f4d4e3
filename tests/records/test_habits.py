"""A player's accuracy, habits and puzzles, from the reviews in the data folder."""

import json
from dataclasses import replace
from pathlib import Path
from shutil import copytree

import pytest

from draftosaurus_tui.program.puzzles import Puzzles, follow_habits
from draftosaurus_tui.program.review import Review, _found_so_far
from draftosaurus_tui.records.careers import appearances
from draftosaurus_tui.records.habits import habits
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.words.looking_back.careers import habits_told
from tests.support.directing import lobby_in
from tests.support.games import all_in_the_river, played, sitting, stored
from tests.support.reviews import Queue, hastily, worked_out

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(autouse=True)
def short_search():
    with hastily():
        yield


def reviewed(home, game, day=0):
    return worked_out(load_game(home, stored(home, game, day)), home)


def try_again(review, turn, move):
    review.try_again(turn, move, background := Queue(), lambda _verdict: None)
    background.work()


def seats(home, seat=0):
    return [each for each in appearances(History(home).games) if each.seat == seat]


def test_twelve_dinosaurs_in_the_river_are_a_habit_and_a_low_accuracy(home):
    review = reviewed(home, all_in_the_river(1))
    found = habits(home, seats(home))
    marked = [turn for turn in review.reports[0].turns if turn.is_marked]
    assert found.accuracies == (review.reports[0].accuracy,) and found.accuracies[0] < 55
    assert found.overused == ("river", len(marked))
    assert found.overlooked.times == sum(t.best.move.to == found.overlooked.line for t in marked)
    assert [puzzle.when for puzzle in found.puzzles] == [turn.when for turn in marked]
    assert f"Most often overused: River, {len(marked)} times." in habits_told(found)


def test_a_game_with_help_gives_puzzles_but_no_accuracy(home):
    game = all_in_the_river(1)
    reviewed(
        home, replace(game, players=(game.players[0]._replace(hints_seen=1), *game.players[1:]))
    )
    found = habits(home, seats(home))
    assert found.puzzles and not found.accuracies


def test_poor_discards_are_counted_apart_from_places(home):
    review = reviewed(home, played(sitting(2, seed=3)))
    discards = sum(bool(turn.better_discard) for turn in review.reports[0].turns)
    assert habits(home, seats(home)).poor_discards == discards > 0


def test_a_puzzle_comes_round_until_it_is_solved_and_then_stays_solved(home):
    reviewed(home, all_in_the_river(1))
    lobby, before = lobby_in(home), habits(home, seats(home)).puzzles
    puzzles = Puzzles(lobby, before[:2])
    game, first = puzzles.deal()
    review = lobby.review(game)
    try_again(review, first, first.played.move)
    second = puzzles.deal()[1]
    try_again(review, second, second.best.move)
    assert puzzles.unsolved == 1
    assert puzzles.deal()[1] == first
    review.show_answer(first)
    try_again(review, first, first.best.move)
    assert puzzles.deal()[1] == first, "A move copied from the answer solves nothing."
    try_again(review, first, first.best.move)
    assert puzzles.deal() is None
    assert habits(home, seats(home)).puzzles == before[2:]


def test_a_saved_review_is_the_same_review_with_no_work_to_do(home):
    review = reviewed(home, played(sitting(2, "winter", "fork", "ridge"), bot="random"))
    _found_so_far.cache_clear()
    opened = Review(home, review.sitting)
    assert (opened.jobs_left, opened.reports) == ([], review.reports)


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 2, "accuracies": [NaN]}'])
def test_a_damaged_review_is_worked_out_again(home, text):
    reviewed(home, all_in_the_river(1))
    (file,) = (home / "reviews").iterdir()
    file.write_text(text, encoding="utf-8")
    found = habits(home, seats(home))
    assert (found.accuracies, len(found.outdated)) == ((), 1)


def test_an_accuracy_on_the_old_scale_is_worked_out_again_and_never_shown(home):
    copytree(STORED / "release-3", home)
    (old,) = (json.loads(file.read_bytes()) for file in (home / "reviews").iterdir())
    lobby, readings = lobby_in(home), []
    follow_habits(lobby, seats(home), lambda found: readings.append(found) or True)
    lobby.background.work()
    first, last = readings
    assert (first.accuracies, len(first.outdated)) == ((), 1)
    assert not last.outdated and last.accuracies != (old["seats"][0]["accuracy"],)
    assert len(last.accuracies) == 1


def test_a_review_is_deleted_with_its_game(home):
    for day in range(2):
        reviewed(home, all_in_the_river(1), day)
    history = History(home)
    history.delete(history.games[0])
    assert len([*(home / "reviews").iterdir()]) == 1
    assert len(habits(home, seats(home)).accuracies) == 1
