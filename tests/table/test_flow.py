"""Who has the laptop and what they see next, without any screen."""

from copy import copy
from dataclasses import replace

import pytest

from draftosaurus_tui.table.flow import Flow, Stage
from draftosaurus_tui.table.seating import named, rematch
from rules.bots import decide
from rules.formats.record import read_record, write_record
from rules.sitting import Kind, Player
from tests.support.games import played, sitting


def table_of(*args, **options):
    kept = []
    return Flow(sitting(*args, **options), kept.append), kept


def advance(table):
    """Do the one thing that the stage waits for. Returns the key that would have done it."""
    if table.stage is Stage.HANDOVER:
        table.show_hand()
        return "space"
    if table.stage is Stage.TURN:
        table.confirm(decide("random", table.view(), 1))
        return "enter"
    if table.stage is Stage.ALL_PICKED:
        table.reveal()
        return "space"
    key = table.onward_keys[0]
    table.carry_on()
    return key


def pickers(table, turns):
    order = ""
    while table.match.game.public.turn < turns:
        if table.stage is Stage.TURN:
            order += "ABCDE"[table.seat]
        order += " " * (table.stage is Stage.REVEAL)
        advance(table)
    return order


def test_whoever_picked_last_opens_the_next_turn():
    assert pickers(table_of(3)[0], 4) == "ABC CAB BCA ABC"


def test_the_laptop_skips_the_bots():
    assert pickers(table_of(["bot:easy", "Bo", "bot:random", "Di"])[0], 3) == "BD DB BD"


@pytest.mark.parametrize("zoo", ["summer", "winter", "both"])
@pytest.mark.parametrize("players", [2, 3, ["Ana", "bot:easy", "Cy"]])
def test_open_hands_have_no_hand_overs_and_keep_their_order(players, zoo):
    table = Flow(replace(sitting(players, zoo), open_hands=True), lambda _: None)
    assert table.stage is Stage.TURN
    assert len(set(pickers(table, 3).split())) == 1
    stages = set()
    while table.stage is not Stage.RESULTS:
        stages.add(table.stage)
        advance(table)
    assert not stages & {Stage.HANDOVER, Stage.ALL_PICKED}
    assert rematch(table.sitting).open_hands


@pytest.mark.parametrize("zoo", ["summer", "winter", "both"])
@pytest.mark.parametrize("players", [3, ["Ana", "bot:easy", "Cy"]])
def test_with_secret_hands_either_key_goes_on_unless_it_could_run_on_to_a_hand(players, zoo):
    table, _ = table_of(players, zoo, seed=2)
    while table.stage is not Stage.RESULTS:
        before = copy(table)
        advance(table)
        if before.stage is Stage.HANDOVER:
            assert before.onward_keys == ("space",)
        elif before.stage is not Stage.TURN:
            keys = {"enter"} if table.stage is Stage.HANDOVER else {"enter", "space"}
            assert set(before.onward_keys) == keys
        if table.stage is Stage.TURN and not table.view().rehousing:
            assert before.stage is Stage.HANDOVER


@pytest.mark.parametrize(("players", "open_hands"), [(3, True), (["Ana", "bot:easy"], False)])
def test_with_no_hand_to_hide_either_key_always_goes_on(players, open_hands):
    table = Flow(replace(sitting(players, "both"), open_hands=open_hands), lambda _: None)
    while table.stage is not Stage.RESULTS:
        assert table.stage is Stage.TURN or table.onward_keys == ("enter", "space")
        advance(table)


def test_quarantine_moves_need_no_hand_overs_and_can_be_taken_back():
    table = Flow(played(sitting(3, "winter", seed=2), 12, "random"), lambda _: None)
    first, *others = table.match.waiting
    assert others and not table.secret
    advance(table)
    table.take_back()
    assert (table.stage, table.seat) == (Stage.TURN, first)
    for seat in (first, *others):
        assert (table.stage, table.seat) == (Stage.TURN, seat)
        advance(table)
    assert table.stage is Stage.REVEAL and table.match.is_over


def open_table(players=3, turns=0):
    kept = []
    return Flow(played(replace(sitting(players), open_hands=True), turns), kept.append), kept


def test_with_open_hands_the_last_pick_is_taken_back_on_the_next_turn_and_only_one_deep():
    table, kept = open_table()
    assert not table.can_take_back
    advance(table), advance(table)
    assert Flow(read_record(write_record(kept[-1])), kept.append).can_take_back
    table.take_back()
    assert (table.stage, table.seat, table.can_take_back) == (Stage.TURN, 1, False)
    assert (kept[-1].match.waiting, kept[-1].took_back) == ((1, 2), ())


def test_with_open_hands_the_last_picker_can_think_again_until_the_table_goes_on():
    table, kept = open_table()
    advance(table), advance(table)
    before = table.match
    advance(table)
    assert table.stage is Stage.REVEAL and table.can_take_back
    table.rename(0, "Mia")
    table.take_back()
    assert (table.stage, table.seat) == (Stage.TURN, 2)
    assert (kept[-1].match, kept[-1].players[0].name) == (before, "Mia")
    advance(table), advance(table)
    assert table.stage is Stage.TURN and not table.can_take_back


@pytest.mark.parametrize(("players", "turns"), [(["Ana", "Bo", "bot:easy"], 0), (2, 2)])
def test_with_open_hands_a_pick_whose_reveal_is_past_is_undone_as_practice(players, turns):
    table, _kept = open_table(players, turns)
    advance(table)
    before = table.match
    advance(table), advance(table)
    assert table.can_undo and not table.can_take_back
    table.undo()
    assert (table.seat, table.match, table.sitting.kind) == (1, before, Kind.PRACTICE)


@pytest.mark.parametrize(("players", "turns"), [(["Ana", "Bo", "bot:easy"], 0), (3, 11)])
def test_a_reveal_that_shows_a_bots_pick_or_ends_the_game_is_for_good(players, turns):
    table, _ = open_table(players, turns)
    while table.stage is not Stage.REVEAL:
        advance(table)
    assert not table.can_take_back


def test_a_lone_person_never_meets_a_privacy_screen():
    table, _ = table_of(["Ana", "bot:normal", "bot:easy"], "both")
    stages = set()
    while table.stage is not Stage.RESULTS:
        stages.add(table.stage)
        advance(table)
    assert stages == {Stage.TURN, Stage.REVEAL, Stage.STANDING, Stage.OPENING}


def test_every_confirmed_choice_is_kept_and_resumes_at_the_next_hand_over():
    table, kept = table_of(3, "both", "fork", "ridge")
    while table.stage is not Stage.RESULTS:
        confirming = table.stage is Stage.TURN
        advance(table)
        if confirming and not table.match.is_over:
            resumed = Flow(read_record(write_record(kept[-1])), kept.append)
            assert (resumed.sitting, resumed.stage) == (table.sitting, table.stage)
    assert kept[-1].match.is_over


def test_a_take_back_goes_through_the_players_own_hand_over_and_only_one_deep():
    table, kept = table_of(3)
    for _ in range(4):
        advance(table)
    assert table.seat == 2
    table.take_back()
    table.take_back()
    assert (table.stage, table.seat) == (Stage.HANDOVER, 1)
    assert kept[-1].match.waiting == (1, 2)


def test_nothing_can_be_taken_back_once_the_next_hand_has_opened_even_after_a_resume():
    table, kept = table_of(3)
    for _ in range(3):
        advance(table)
    table.hide_hand()
    for each in (table, Flow(read_record(write_record(kept[-1])), kept.append)):
        each.take_back()
        assert (each.stage, each.seat) == (Stage.HANDOVER, 1)


@pytest.mark.parametrize("zoo", ["summer", "both"])
def test_an_undo_gives_back_the_same_turn_and_makes_the_game_practice(zoo):
    start = played(sitting(["Ana", "bot:easy", "bot:random"], zoo), 3 if zoo == "summer" else 15)
    table = Flow(start, lambda _: None)
    view = table.view()
    advance(table), advance(table)
    table.undo()
    assert (table.view(), table.sitting.kind) == (view, Kind.PRACTICE)
    assert not Flow(played(sitting(2), 3), lambda _: None).can_undo


def test_a_guided_game_stays_guided_after_an_undo():
    start = played(sitting(["Ana", "bot:easy", "bot:easy"]), 3)
    table = Flow(replace(start, kind=Kind.GUIDED), lambda _: None)
    table.undo()
    assert table.sitting.kind is Kind.GUIDED


def test_nothing_can_be_taken_back_once_it_is_shown():
    table, _ = table_of(2)
    while table.stage is not Stage.REVEAL:
        advance(table)
    advance(table)
    before = table.sitting
    table.take_back()
    assert table.sitting == before


def test_a_pick_changes_nothing_that_a_screen_is_told_but_who_is_waiting():
    table, _ = table_of(3)
    before = table.scene()
    advance(table), advance(table)
    assert table.scene() == before._replace(waiting=(1, 2))


def test_a_seat_given_to_a_bot_plays_on_under_its_name():
    table, kept = table_of(3)
    advance(table), advance(table)
    table.give_seat("easy")
    assert kept[-1].players[1] == Player("Tom", "easy", stand_in=True)
    assert pickers(table, 3) == "C CA AC"
    assert rematch(table.sitting).players[1] == Player("Tom")


def test_the_reveal_waits_for_a_slow_bot_and_then_comes_by_itself():
    table, _ = table_of(["Ana", "bot:hard"])
    [(bot, view)] = table.thinking()
    advance(table)
    assert (bot, table.stage) == ("hard", Stage.WAITING)
    table.bot_picked(view, view.moves()[0])
    assert table.stage is Stage.REVEAL
    table.bot_picked(view, view.moves()[0])
    assert table.match.waiting == (0, 1), "an answer for an earlier turn is dropped"


def test_bots_play_the_same_game_however_often_it_is_resumed():
    def finish(resuming):
        table, kept = table_of(["Ana", "bot:normal", "bot:random"], "winter")
        while table.stage is not Stage.RESULTS:
            advance(table)
            if resuming and table.stage is Stage.TURN:
                table = Flow(read_record(write_record(kept[-1])), kept.append)
        return table.match

    assert finish(resuming=True) == finish(resuming=False)


def test_bots_get_names_that_nobody_else_has():
    seats = [Player("", "easy"), Player(" easy  BOT 2"), Player("", "easy")]
    assert [player.name for player in named(seats)] == ["Easy bot", "easy BOT 2", "Easy bot 3"]


def test_a_rematch_keeps_the_table_and_the_boards():
    first = played(sitting(3, "both", "fork", "crater", hints=False))
    second = rematch(first)
    assert (second.players, second.players[0].gets_hints) == (first.players, False)
    for old, new in zip(first.match.games, second.match.games, strict=True):
        setup = old.public.setup
        assert new.public.setup == replace(setup, first_roller=setup.roller(1))
    assert second.match.games[0].deal != first.match.games[0].deal


@pytest.mark.parametrize("picks_first", [0, 2])
def test_the_last_person_left_still_gets_one_hand_over_and_their_take_back(picks_first):
    table, _ = table_of(["Ana", "Bo", "bot:easy"])
    keys = [advance(table) for _ in range(picks_first)]
    table.give_seat("easy")
    assert table.stage is (Stage.ALL_PICKED if picks_first else Stage.HANDOVER)
    assert table.sitting.confirmed == (0 if picks_first else None)
    while table.stage is not Stage.TURN:
        keys.append(table.onward_keys)
        advance(table)
    assert keys[-1] == ("space",)
    assert not picks_first or keys[-2] == ("enter",)
