"""The River, the T-Rex bonus and who wins."""

from rules import Result, new_match
from tests.rules.positions import played, points, table


def result(*texts):
    return Result((table(*texts),))


def test_each_dinosaur_in_the_river_scores_one():
    assert points("river: PAR PAR TRI")["river"] == 3


def test_the_river_is_not_a_pen_for_the_trex_bonus():
    assert table("river: REX")[0].total == 1


def test_each_pen_with_a_trex_scores_one_however_many_and_whatever_else_it_scores():
    assert points("forest: REX REX REX")["trex"] == 1
    assert points("trio: REX; island: REX; prairie: REX PAR")["trex"] == 3


def test_the_highest_total_wins_whatever_its_trexes():
    ended = result("river: PAR", "river: REX REX", "")
    assert (ended.winners, ended.ranks, ended.tie_broken) == ((1,), (2, 1, 3), False)


def test_a_tie_goes_to_fewer_trexes():
    ended = result("trio: REX REX", "trio: REX", "")
    assert (ended.winners, ended.ranks, ended.tie_broken) == ((1,), (2, 1, 3), True)


def test_ruling_a_trex_in_the_river_counts_in_the_tie_break():
    assert result("river: REX", "river: PAR").winners == (1,)


def test_players_level_on_both_win_together():
    ended = result("river: PAR", "", "river: TRI")
    assert (ended.winners, ended.ranks, ended.tie_broken) == ((0, 2), (1, 3, 1), False)


def test_summer_then_winter_adds_two_whole_games():
    match = played(new_match(3, zoo="both", seed=1))
    summer, winter = match.games
    assert [game.public.setup.side for game in match.games] == ["summer", "winter"]
    assert all(len(zoo.dinosaurs()) == 12 for game in match.games for zoo in game.public.zoos)
    assert summer.deal.bag != winter.deal.bag
    halves = zip(summer.result().totals, winter.result().totals, strict=True)
    assert match.result().totals == tuple(map(sum, halves))


def test_ruling_a_tie_counts_trexes_over_both_games():
    more, fewer = table("river: REX REX", "river: PAR PAR"), table("river: PAR", "river: REX")
    assert Result((more, fewer)).winners == Result((fewer, more)).winners == (1,)
