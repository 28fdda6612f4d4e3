"""A whole match's review: its jobs, its sums and its luck."""

import pickle
from random import Random

import pytest

from rules import Face, new_match
from rules.bots.judge import luck
from rules.review.summary import summarise
from rules.review.verdicts import Verdict
from rules.review.work import jobs, luck_of
from tests.rules.bots.conftest import short_search  # noqa: F401
from tests.rules.bots.mixes import MARINAS, MOUNTAINS, deal, planted, turns
from tests.rules.positions import pieces, played
from tests.support.tiers import sampled

TABLES = {
    "three": (3, {}),
    "match": (2, {"zoo": "both"}),
    "custom": (2, {"zoo": "winter", "marina": MARINAS["delta"], "aerial_show": MOUNTAINS["crag"]}),
}


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("table", sampled(TABLES, ["match"]))
def test_a_review_covers_every_move_and_adds_up(table, monkeypatch):
    players, boards = TABLES[table]
    monkeypatch.setattr(luck, "_WORLDS", 6)
    match = played(new_match(players, seed=2, **boards))
    result, work = match.result(), jobs(match, 7)
    findings = [pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))())) for job in work]
    assert [job() for job in work[:4]] == findings[:4]
    reports = summarise(result, findings)
    assert summarise(result, Random(0).sample(findings, len(findings))) == reports
    assert sum(report.luck for report in reports) == pytest.approx(0, abs=0.2)
    assert any(turn.verdict is Verdict.BLUNDER for report in reports for turn in report.turns)

    for seat, report in enumerate(reports):
        assert [(turn.when, turn.played.move) for turn in report.turns] == [
            ((index, turn), moves[seat])
            for index, game in enumerate(match.games)
            for turn, moves in enumerate(game.revealed)
            if moves[seat]
        ]
        assert report.lost == pytest.approx(sum(turn.behind for turn in report.turns))
        assert 0 < report.accuracy < 90
        assert any(turn.is_marked for turn in report.turns)
        rival, points, lines = report.gap
        assert (points <= 0) if seat in result.winners else (rival in result.winners)
        assert sum(line.own for line in lines) == result.totals[seat]
        gaps = [line.rival - line.own for line in lines]
        assert (sum(gaps), gaps) == (points, sorted(gaps, reverse=True))
        assert not report.turning or report.turning.turn.seat == seat


def test_a_review_with_nothing_done_yet_blames_nobody():
    report, _ = summarise(played(new_match(2, seed=1)).result(), [])
    assert report[:4] == ((), 100, 0, 0)


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not finished"):
        jobs(played(new_match(2, zoo="both", seed=1), turns=20), 0)


def test_the_luck_of_the_six_rolls_adds_up_to_nothing():
    game = list(turns(deal(4, "summer"), ["easy"]))[8]
    rolls = [luck_of(0, game.public._replace(die=face), game.hands, 0).roll for face in Face]
    assert max(map(max, rolls)) > 0.1
    assert [sum(seat) for seat in zip(*rolls, strict=True)] == pytest.approx([0] * 4, abs=1e-9)


def test_a_roll_that_bars_the_forests_last_dinosaur_is_bad_luck():
    # Full zoos, since the network has never met an empty one on the last turn.
    zoos = (
        "forest: PAR PAR PAR PAR PAR; meadow: TRI STE; trio: SPI SPI BRA; king: SPI",
        "meadow: REX TRI STE SPI BRA; prairie: REX REX TRI TRI; king: REX; forest: BRA",
        "meadow: REX TRI STE SPI BRA; prairie: STE STE BRA BRA; king: STE; forest: TRI",
    )
    hands = tuple(map(pieces, ("PAR", "SPI", "REX")))
    barred, allowed = (
        luck_of(0, planted(*zoos, hand="PAR", turn=11, die=die).public, hands, 0).roll[0]
        for die in ("grasslands", "woodlands")
    )
    assert barred < -0.5 < 0.5 < allowed


def test_being_dealt_just_what_a_zoo_wants_is_good_luck():
    public = planted("forest: PAR PAR PAR PAR", "", "", hand="TRI " * 6, turn=6).public
    wanted, other = pieces("PAR PAR TRI STE SPI BRA"), pieces("REX REX TRI STE SPI BRA")
    first, last = (
        luck_of(0, public, hands, 0).deal[0]
        for hands in ((wanted, other, other), (other, wanted, other))
    )
    assert first > max(last, 0)
