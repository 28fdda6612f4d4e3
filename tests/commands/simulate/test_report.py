import json
from importlib.resources import files

import pytest

from draftosaurus_tui.commands.simulate.playing import PlayedGame
from draftosaurus_tui.commands.simulate.totals import BotTotals, Totals
from rules import Result, Score
from tests.commands.simulate.running import read_trace, simulate


def tally_of(players, *games):
    tally = Totals(players)
    for totals in games:
        result = Result((tuple(Score({"river": total}, 0) for total in totals),))
        tally.add(PlayedGame(players, result, [[0.001]] * len(players), ""))
    return tally


def test_the_json_agrees_with_the_trace(tmp_path, capsys):
    assert simulate("easy,normal,easy", games=30, trace=tmp_path / "trace", as_json=True) == 0
    printed, lines = capsys.readouterr(), read_trace(tmp_path / "trace")
    report = json.loads(printed.out)
    assert printed.err == ""
    assert (report["games"], report["seed"], report["interrupted"]) == (30, 1, False)
    assert [(bot["bot"], bot["seats"]) for bot in report["bots"]] == [("easy", 2), ("normal", 1)]
    for bot in report["bots"]:
        seats = [(g, s) for g in lines for s in range(3) if g["players"][s] == bot["bot"]]
        wins = sum(1 / len(game["winners"]) for game, seat in seats if seat in game["winners"])
        points = sum(game["scores"][seat] for game, seat in seats)
        assert bot["win_rate"] == pytest.approx(wins / len(seats))
        assert bot["win_interval"][0] < bot["win_rate"] < bot["win_interval"][1]
        assert bot["mean_score"] == pytest.approx(points / len(seats))
        assert sum(bot["points"].values()) == pytest.approx(bot["mean_score"])
        assert bot["decisions"] == 12 * len(seats)


def test_a_seed_is_drawn_and_reported_so_that_the_games_can_be_played_again(tmp_path, capsys):
    simulate(seed=None, trace=tmp_path / "first", as_json=True)
    simulate(seed=json.loads(capsys.readouterr().out)["seed"], trace=tmp_path / "again")
    assert read_trace(tmp_path / "first") == read_trace(tmp_path / "again")


@pytest.mark.parametrize("players", ["easy,easy", "normal,easy,random,easy,easy"])
def test_the_table_fits_80_columns_and_shows_a_boards_name_as_it_is(players, capsys, tmp_path):
    fork = (files("rules") / "boards/marina-fork.toml").read_bytes()
    (marina := tmp_path / "mine.toml").write_bytes(fork.replace(b'"Fork"', b'"[/]"'))
    simulate(players, zoo="both", games=1, marina=marina, aerial_show="ridge")
    table = capsys.readouterr().out
    assert max(map(len, table.splitlines())) < 80
    for text in ("[/]", "reconstruction", "Forest of Sameness", "Lovers' Bridge", "Mountain"):
        assert text in table


def test_a_shared_win_is_split():
    tally = tally_of(("hard", "easy", "easy"), (9, 9, 1), (9, 9, 9))
    assert [float(bot.wins) for bot in tally.bots.values()] == pytest.approx([5 / 6, 7 / 6])


def test_the_interval_is_wilsons_over_games():
    tally = tally_of(("hard", "easy", "easy"), *[(1, 0, 0)] * 70, *[(0, 1, 0)] * 30)
    assert tally.win_interval("hard") == pytest.approx((0.6041, 0.7811), abs=1e-4)
    assert tally.win_interval("easy") == pytest.approx((0.2189 / 2, 0.3959 / 2), abs=1e-4)


def test_a_percentile_of_time_is_close_without_keeping_every_time():
    bot = BotTotals(seats=1)
    bot.add_times([step / 10_000 for step in range(10_000)])
    assert 0.95 <= bot.time_percentile(0.95) <= 0.95 * 1.02
    assert len(bot.time_steps) < 400
