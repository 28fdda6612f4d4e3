"""A few rounds of the endurance test with `kill -9`."""

import pytest

from tests.support.tiers import sampled, thorough
from tests.terminal import planted
from tests.terminal.playing import Lost
from tests.tools.endurance.kill import endure
from tests.tools.endurance.pad_kill import PadRun


@pytest.mark.parametrize("rounds", sampled([1, 5]))
def test_a_killed_game_resumes_with_every_choice_that_had_shown(tmp_path, rounds):
    kills, totals = endure(tmp_path, rounds, seed=6)
    assert kills.total() == rounds and totals["choices confirmed"]


def test_the_check_finds_a_save_that_lags(tmp_path):
    with pytest.raises(Lost, match=r"missing \{Choice"):
        endure(tmp_path, rounds=3, seed=6, program=planted.program(planted.late_saves))


@thorough
def test_a_killed_score_pad_opens_with_every_piece_that_had_shown(tmp_path):
    kills, totals = endure(tmp_path, rounds=1, seed=7, runs=[PadRun])
    assert kills.total() == 1 and totals["choices confirmed"] > 1


@thorough
def test_the_check_finds_a_pad_that_is_not_kept(tmp_path):
    with pytest.raises(Lost, match="the pad has"):
        endure(tmp_path, 1, 2, planted.program(planted.unkept_pad), [PadRun])
