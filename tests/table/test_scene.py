"""One reckoning of points: what a reveal reports is what happens to the totals."""

from collections import Counter

import pytest

from draftosaurus_tui.plain.words.public import reveal_told
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.table.flow import Flow, Stage
from draftosaurus_tui.words.names import area_keys
from draftosaurus_tui.words.playing.news import news, what_follows
from draftosaurus_tui.words.playing.standing import running_score
from rules.bots import decide
from rules.moves import Move
from tests.support.games import sitting
from tests.support.tiers import sampled


def reveals(start, choose=lambda view: decide("random", view, 1)):
    """The scene before each reveal, the reveal, and the scene that it is shown with."""
    table = Flow(start, lambda _: None)
    while table.stage is not Stage.RESULTS:
        if table.stage in (Stage.HANDOVER, Stage.TURN):
            before = table.scene()
            table.confirm(choose(table.view()))
        elif table.stage is Stage.ALL_PICKED:
            table.reveal()
        else:
            if table.stage is Stage.REVEAL:
                yield before, table.last_reveal, table.scene()
            table.carry_on()


@pytest.mark.parametrize("games", sampled([8, 200]))
def test_the_old_total_and_all_that_a_reveal_reports_make_the_new_total(games):
    kinds, rehoused = set(), 0
    for seed in range(games):
        boards = [(None, None), ("fork", "ridge"), ("straight", "crater")][seed % 3]
        last = {}
        for before, reveal, after in reveals(sitting(2 + seed % 4, "both", *boards, seed=seed)):
            rehoused += not reveal.before.die
            for seat in range(len(reveal.moves)):
                swings = [*reveal.swings(seat)]
                reported = reveal.pick_points(seat) + sum(each.points for each in swings)
                assert before.total(seat) + reported == after.total(seat)
                for _seat, line, points, by in swings:
                    assert points and seat not in by
                    kinds.add((line, points > 0, bool(by)))
                    if line in ("king", "island"):
                        assert last.get((seat, line)) != points, "the same news was told twice"
                        last[seat, line] = points
                    if line == "king" and by:
                        [king] = reveal.after.zoos[seat].by_pen()["king"]
                        for other in by:
                            was, now = (each.zoos[other].dinosaurs() for each in reveal[:2])
                            assert Counter(now) - Counter(was) == {king: 1}
    assert rehoused
    assert kinds >= {("king", False, True), ("lookout", True, True), ("mountain", True, False)}


def test_a_king_that_was_lost_is_not_lost_again():
    keys = iter(["1a", "4c", "3f", "2e", "1a", "1b", "1d", "3d", "2e"])

    def choose(view):
        number, letter = next(keys)
        place = next(area for area, key in area_keys(view.zoo.side).items() if key == letter)
        return Move(view.hand[int(number) - 1], place)

    played = reveals(guided_game(), choose)
    turns = [next(played) for _ in range(8)]
    told = [" ".join(news(after, reveal)) for _, reveal, after in turns]
    assert [turn for turn, said in enumerate(told, 1) if "Random bot loses 7" in said] == [6]
    before, reveal, after = turns[7]
    easy = after.names.index("Easy bot")
    assert [running_score(scene, easy) for scene in (before, after)] == ["24 pts", "28 pts"]
    assert (reveal.pick_points(easy), reveal.gain(easy)) == (4, 4)
    assert "4 points" in reveal_told(after, reveal)[easy]


def test_no_points_are_told_after_the_last_turn_or_when_they_are_kept_for_the_end():
    for _before, reveal, after in reveals(sitting(3, "both", seed=2)):
        for scores in (True, False):
            scene = after._replace(running_scores=scores)
            said = " ".join(reveal_told(scene, reveal))
            assert scene.shows_scores == (scores and bool(reveal.after.die))
            assert ("point" in said) == bool(running_score(scene, 0)) == scene.shows_scores


def test_that_the_hands_go_round_is_told_on_the_first_turn_alone():
    told = [what_follows(after, reveal) for _, reveal, after in reveals(sitting(3, "both"))]
    assert [turn for turn, said in enumerate(told) if "go round" in said] == [0]
