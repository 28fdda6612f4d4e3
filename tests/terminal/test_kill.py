"""A few rounds of the endurance test with `kill -9`."""

import pytest

from tests.endurance.kill import Lost, endure
from tests.terminal import planted


def test_a_killed_game_resumes_with_every_choice_that_had_shown(tmp_path):
    kills, totals = endure(tmp_path, rounds=3, seed=6)
    assert kills.total() == 3 and totals["choices confirmed"]


def test_the_check_finds_a_save_that_lags(tmp_path):
    with pytest.raises(Lost, match=r"missing \{Choice"):
        endure(tmp_path, rounds=3, seed=6, program=planted.program(planted.late_saves))
