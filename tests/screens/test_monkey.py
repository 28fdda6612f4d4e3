"""A short run of the monkey, and proof that it notices what it is there for."""

import pytest

from draftosaurus_tui.table.flow import Flow, Stage
from draftosaurus_tui.widgets.game.roster import Roster
from tests.support.tiers import sampled
from tests.tools.endurance.monkey import Monkey
from tests.tools.endurance.onlooker import OutOfTurn


@pytest.mark.parametrize("events", sampled([150, 1000]))
def test_random_events_crash_nothing_and_show_no_hand_out_of_turn(tmp_path, events):
    monkey = Monkey(tmp_path, seed=1).run(events)
    assert {"Handover", "Turn", "Reveal"} <= set(monkey.pages)
    assert monkey.onlooker.hands


def test_it_notices_a_skipped_hand_over(tmp_path, monkeypatch):
    honest = Flow.confirm

    def confirm(table, move):
        honest(table, move)
        if table.stage is Stage.HANDOVER:
            table.show_hand()

    monkeypatch.setattr(Flow, "confirm", confirm)
    with pytest.raises(OutOfTurn, match="nobody asked for it"):
        Monkey(tmp_path, seed=1).run(3000)


def test_it_notices_another_players_hand(tmp_path, monkeypatch):
    def view(table):
        hand = table.match.game.hands[table.seat - 1]
        return table.match.view(table.seat)._replace(hand=hand)

    monkeypatch.setattr(Flow, "view", view)
    with pytest.raises(OutOfTurn, match="it is not"):
        Monkey(tmp_path, seed=1).run(3000)


def test_it_notices_a_crash_in_painting(tmp_path, monkeypatch):
    monkeypatch.setattr(Roster, "paint", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Monkey(tmp_path, seed=1).run(3000)
