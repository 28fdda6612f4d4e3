"""Each seat's help, a seat taken back from a bot, and a name corrected."""

from dataclasses import replace
from random import Random

import pytest

from draftosaurus_tui.program.daily import daily_sitting
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.program.setting_up import set_table
from draftosaurus_tui.records.renaming import rename, undo
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.table.cue import SEAT_CHANGES, HelpChange, Offer, Renaming
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.seating import named, rematch
from draftosaurus_tui.words.learning import coach
from rules.bots import decide
from rules.formats.names import BadName
from rules.sitting import Help, Player
from tests.support.careers import DAY
from tests.support.directing import ONWARD, directed, lobby_in, make_moves
from tests.support.games import sitting, stored, with_help


def go_on(director, steps=1):
    for _ in range(steps):
        if view := director.cue().view:
            director.take(Offer.CONFIRM, decide("random", view, 1))
        else:
            director.take(*ONWARD & director.offers())


def on_disk(home, director):
    return load_game(home, director.save.path)


def test_each_seat_is_offered_its_own_help_and_a_rematch_keeps_it(home):
    director, _ = directed(home, with_help(sitting(3), Help.NONE, Help.HINTS, Help.COACH))
    found = {}
    while (cue := director.cue()).stage is not Stage.RESULTS:
        aids = Offer.HINT in cue.offers, Offer.NOTEBOOK in cue.offers, cue.lesson is not None
        found.setdefault(cue.view and cue.seat, set()).add(aids)
        go_on(director)
    nothing = {(False, False, False)}
    assert found == {None: nothing, 0: nothing, 1: {(True, True, False)}, 2: {(True, True, True)}}
    assert [player.help for player in rematch(director.flow.sitting).players] == [*Help]


def test_someone_back_before_the_reveal_makes_the_pick_again_and_was_not_helped(home):
    director, _ = directed(home, start := sitting(3))
    director.take(Offer.GIVE_SEAT, "easy")
    go_on(director, 4)
    assert director.cue().stage is Stage.ALL_PICKED
    director.take(Offer.RETURN_SEAT, 0)
    cue, saved = director.cue(), on_disk(home, director)
    assert (cue.stage, cue.seat, cue.scene.took_back) == (Stage.HANDOVER, 0, ())
    assert (saved.players, saved.match.waiting) == (start.players, (0,))


@pytest.mark.parametrize("at", [Stage.REVEAL, Stage.TURN])
def test_a_table_left_with_one_person_gets_its_hand_overs_back(home, at):
    director, _ = directed(home, sitting(2))
    director.take(Offer.GIVE_SEAT, "easy")
    while director.cue().scene.public.turn < 3 or director.cue().stage is not at:
        go_on(director)
    director.take(Offer.RETURN_SEAT, 0)
    if at is Stage.REVEAL:
        assert director.cue().onward_keys == ("enter",)
        go_on(director)
    assert (director.cue().stage, director.cue().scene.waiting) == (Stage.HANDOVER, (0, 1))
    assert on_disk(home, director).players[0] == Player("Maya", came_back=True)


def test_leaving_again_for_a_moment_does_not_undo_having_been_helped(home):
    start = sitting(3)
    helped = start.players[0]._replace(came_back=True)
    director, _ = directed(home, replace(start, players=(helped, *start.players[1:])))
    director.take(Offer.GIVE_SEAT, "easy")
    director.take(Offer.RETURN_SEAT, 0)
    assert on_disk(home, director).players[0] == helped


def test_a_slow_bots_late_pick_is_dropped_once_the_person_is_back(home):
    director, _ = directed(home, sitting(2))
    director.take(Offer.GIVE_SEAT, "hard")
    go_on(director, 2)
    assert director.cue().stage is Stage.WAITING
    director.take(Offer.RETURN_SEAT, 0)
    director._background.work()
    assert (director.cue().stage, director.cue().scene.waiting) == (Stage.HANDOVER, (0,))


@pytest.mark.parametrize("seed", range(8))
def test_however_people_come_and_go_a_hand_follows_only_its_own_hand_over(home, seed):
    rng, start = Random(seed), sitting(2 + seed % 2, ("winter", "both")[seed % 4 == 0], seed=seed)
    (director, _), holder = directed(home, start), None
    while (cue := director.cue()).stage is not Stage.RESULTS:
        assert not cue.view or cue.view.rehousing or cue.seat == holder
        away = [seat for seat, player in enumerate(cue.scene.players) if player.stand_in]
        if Offer.GIVE_SEAT in cue.offers and rng.random() < 0.2:
            director.take(Offer.GIVE_SEAT, "random")
        elif Offer.RETURN_SEAT in cue.offers and rng.random() < 0.2:
            director.take(Offer.RETURN_SEAT, rng.choice(away))
            holder = None
            assert on_disk(home, director).players == director.flow.sitting.players
        else:
            holder = cue.seat if cue.stage is Stage.HANDOVER else holder
            go_on(director)


def test_no_change_of_players_is_offered_over_a_secret_hand(home):
    director, _ = directed(home, sitting(3))
    director.take(Offer.GIVE_SEAT, "easy")
    assert director.offers() >= SEAT_CHANGES
    go_on(director)
    assert not SEAT_CHANGES & director.offers()


def test_a_corrected_name_is_saved_and_offered_by_the_next_set_up(home):
    players = named([Player("Anna", help=Help.COACH), Player("", "easy"), Player("Bo")])
    director, _ = directed(home, set_table(home, players, "summer", None, None, open_hands=False))
    before = director.cue()
    director.take(Offer.RENAME, Renaming(0, "  Ana "))
    corrected = (players[0]._replace(name="Ana"), *players[1:])
    assert on_disk(home, director).players == corrected
    assert tuple(last_table_file(home).value.seats) == corrected
    assert director.cue()._replace(scene=before.scene) == before


def test_help_is_changed_in_play_and_a_game_that_had_the_coach_stays_helped(home):
    players = named([Player("Mia", help=Help.COACH), Player("Bo", help=Help.NONE)])
    director, _ = directed(home, set_table(home, players, "summer", None, None, open_hands=True))
    director.take(Offer.CHANGE_HELP, HelpChange(0, Help.NONE))
    assert (director.cue().lesson, Offer.HINT in director.offers()) == (None, False)
    director.take(Offer.CHANGE_HELP, HelpChange(0, Help.HINTS))
    director.take(Offer.CHANGE_HELP, HelpChange(1, Help.HINTS))
    assert [each.was_helped for each in on_disk(home, director).players] == [True, False]
    assert not any(each.was_helped for each in rematch(director.flow.sitting).players)
    director.take(Offer.CHANGE_HELP, HelpChange(1, Help.COACH))
    go_on(director)
    assert director.cue().lesson
    assert [seat.help for seat in last_table_file(home).value.seats] == [Help.HINTS, Help.COACH]


def test_the_guided_games_coach_stops_answering_once_it_is_sent_away(home):
    director, _ = directed(home, guided_game())
    make_moves(director, 1)
    assert coach.answers(director.cue().scene, director.cue().reveal)
    director.take(Offer.CHANGE_HELP, HelpChange(0, Help.HINTS))
    assert not coach.answers(director.cue().scene, director.cue().reveal)


def test_another_tables_set_up_is_left_alone(home):
    set_table(home, [Player("Maya"), Player("Bo")], "summer", None, None, open_hands=False)
    director, _ = directed(home, sitting(2))
    director.take(Offer.RENAME, Renaming(0, "Mia"))
    assert last_table_file(home).value.people == ["Maya", "Bo"]


@pytest.mark.parametrize("name", ["", "tom", "easy BOT", "x" * 21, "a\x1b"])
def test_a_name_that_will_not_do_changes_nothing(home, name):
    director, _ = directed(home, start := sitting(["Maya", "Tom", "bot:easy"]))
    with pytest.raises(BadName):
        director.take(Offer.RENAME, Renaming(0, name))
    assert director.flow.sitting.players == start.players


def test_a_bots_own_seat_and_a_try_at_the_deal_of_the_day_stay_as_they_are(home):
    director, _ = directed(home, replace(sitting(["Ana", "Bo", "bot:easy"]), open_hands=True))
    director.take(Offer.GIVE_SEAT, "easy")
    answers = 2, Renaming(2, "Cy"), HelpChange(2, Help.COACH)
    for offer, answer in zip(
        (Offer.RETURN_SEAT, Offer.RENAME, Offer.CHANGE_HELP), answers, strict=True
    ):
        with pytest.raises(ValueError, match="seat 2"):
            director.take(offer, answer)
    director, _ = directed(home, daily_sitting(DAY, "Ana", first_try=True))
    assert not SEAT_CHANGES & director.offers()


def test_a_pick_taken_back_goes_through_a_hand_over_when_the_other_seat_was_just_given(home):
    director, _ = directed(home, sitting(2))
    go_on(director, 2)
    director.take(Offer.GIVE_SEAT, "easy")
    director.take(Offer.TAKE_BACK)
    assert (director.cue().stage, director.cue().seat) == (Stage.HANDOVER, 0)


def test_undoing_a_rename_leaves_whoever_took_that_name_during_a_game(home):
    stored(home, sitting(["Mum", "Bo"]))
    rename(History(home), "Mum", "Anna")
    lobby = lobby_in(home)
    lobby.resume()
    lobby.director.take(Offer.RENAME, Renaming(0, "Zed"))
    lobby.director.take(Offer.RENAME, Renaming(1, "Anna"))
    history = History(home)
    undo(history, *history.renames.in_force)
    assert [player.name for player in history.games[0].players] == ["Zed", "Anna"]


def test_a_game_left_to_one_person_resumes_behind_a_hand_over(home):
    director, _ = directed(home, sitting(2))
    director.take(Offer.GIVE_SEAT, "easy")
    resumed, _ = directed(home / "later", director.flow.sitting)
    assert (resumed.cue().stage, resumed.cue().seat) == (Stage.HANDOVER, 1)
