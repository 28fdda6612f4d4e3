"""The main menu and all that it leads to, and the tables that plain mode refuses."""

import re
from datetime import date

import pytest

from draftosaurus_tui.cli import main
from draftosaurus_tui.plain.words.public import zoo_told
from draftosaurus_tui.plain.words.turn import move_told, name_and_key
from draftosaurus_tui.program.review import Review
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.words.playing.standing import Standing
from rules.scoring import trex_bonus
from rules.sitting import Help
from tests.plain.talking import ALONE, by_ear, games
from tests.support.careers import known_par
from tests.support.games import played, sitting, stored


def test_set_up_reaches_every_choice_and_is_remembered(talk, home):
    players = ("Zoë", "zoë", "", "Bo", "2", "")
    boards = ("zoo", "winter", "marina", "fork", "aerial", "crater")
    said = talk("", "new", *players, *boards, "help for", "3", "1", "start", "hands", "open", "1")
    assert 'Two players are called "zoë"' in said.text and "Choose open hands" in said.text
    talk("", "3", "1")
    for game in (both := games(home)):
        setup = game.match.game.public.setup
        assert (setup.side, setup.marina.name, setup.mountain.name) == ("winter", "Fork", "Crater")
        assert [(each.bot or each.name) for each in game.players] == ["Zoë", "Bo", "easy"]
        assert [each.help for each in game.players[:2]] == [Help.COACH, Help.NONE]
        assert game.open_hands
    assert len(both) == 2


def test_a_game_is_left_and_continued_just_as_it_was(talk):
    said = talk(ALONE, "1 r", "last", "leave", "1", "last")
    assert said.replies[1][-4:] == said.replies[4][-4:]
    assert said.replies[2] == said.replies[5]
    assert said.reply_to("leave")[:2] == ["Your game is saved.", "Main menu."]


def test_a_rematch_keeps_the_evenings_tally(talk):
    said = talk(ALONE, *["1 r"] * 12, "rematch", *["1 r"] * 12)
    assert said.text.count("Wins so far: Ana has 0") == 2


def test_the_guided_game_ends_kindly_and_offers_a_new_game_first(talk):
    last = talk("learn", *["1 r"] * 12).reply_to("1 r")
    assert "well done!" in last[last.index("Results.") - 1] and "1. New game." in last


def test_history_lists_every_game_and_opens_it(talk, home):
    for day in range(10):
        stored(home, played(sitting([f"P{day}", "bot:easy"], seed=day), None if day else 3), day)
    (home / "finished/broken.json").write_text("{", encoding="utf-8")
    said = talk("", "history", "games", "more", "2", "back", "games", "1")
    assert all(f"P{day}" in said.text for day in range(10)) and "Unreadable" in said.text
    assert any(line.startswith("P1: ") for line in said.reply_to("2"))
    assert "P0. Turn 4 of 12." in said.reply_to("1")


def test_history_has_the_hall_of_fame_and_deletes_only_when_told_twice(talk, home):
    stored(home, played(sitting(["Ana", "bot:random"])))
    said = talk("", "history", "hall", "back", "delete", "1", "no")
    assert said.reply_to("hall")[1].startswith("1. Ana: 1 game, ") and games(home)
    talk("", "history", "delete", "1", "yes")
    assert not games(home)


def test_the_deal_of_the_day_is_played_and_shared(talk, home):
    known_par(home, date(2026, 3, 14))
    said = talk("daily --date 2026-03-14", "", "Ana", by_ear(), "share")
    assert "This is the first try for Ana: the one that counts." in said.reply_to("Ana")
    assert "par" in said.reply_to("share")[2] and "■" not in said.text
    assert "Ana has had a first try" in talk("daily --date 2026-03-14", "").text


def test_the_setting_chooses_plain_mode_and_can_be_turned_off_from_it(talk, home, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    settings_file(home).remember(Settings(plain=True))
    monkeypatch.setattr("sys.stdin", None)
    assert main([]) == 0
    talk("", "settings", "1")
    # The screens want a terminal.
    assert main([]) == 2


def test_the_language_is_changed_from_the_menu(talk, home):
    assert any("Reprendre" in line for line in talk("", "8", "francais").reply_to("francais"))
    assert settings_file(home).value.language == "fr"


def test_scores_that_are_kept_for_the_end_are_not_told(talk, home):
    settings_file(home).remember(Settings(running_scores=False))
    said = talk(ALONE, "1 a", "score", "zoo", "zoo 2", "last")
    assert said.reply_to("score") == ["The points are kept for the end."]
    assert not any(
        " point" in line for typed in ("zoo", "zoo 2", "last") for line in said.reply_to(typed)
    )


def test_secret_hands_are_refused_before_anything_is_saved(talk, home):
    said = talk("play --players Ana,Bo", "", "1 r")
    assert (said.status, said.text, games(home)) == (2, "", [])
    assert "--open-hands" in said.errors


@pytest.mark.parametrize("way", [["resume"], ["", "continue"], ["", "history", "1", "1"]])
def test_a_secret_game_goes_on_here_only_with_open_hands(talk, home, way):
    before = (path := stored(home, played(sitting(["Ana", "Bo", "Cy"]), 2))).read_bytes()
    said = talk(*way)
    assert said.status == (2 if way[0] else 0) and "--open-hands" in said.text + said.errors
    assert "Your hand" not in said.text and path.read_bytes() == before
    assert "Bo. Turn 3 of 12." in talk("resume --open-hands", "1 r").reply_to("1 r")
    assert games(home)[0].open_hands


def test_a_seat_is_not_given_back_where_two_hands_could_not_be_kept_apart(talk, home):
    talk("play --players Ana,Bo,bot:easy", "seat", "easy", wipes=True)
    said = talk("resume", "players", "1")
    assert "--open-hands" in said.reply_to("1")[0] and games(home)[0].players[0].bot


def test_a_game_that_is_refused_here_stays_with_the_window_that_has_it(talk, home):
    other, _game = GameSave.open(home, stored(home, played(sitting(["Ana", "Bo"]), 2)))
    other.hold()
    said = talk("resume", "2")
    assert (said.status, said.text, other.is_taken_over) == (2, "", False)
    other.leave()


@pytest.mark.parametrize("zoo", ["summer", "winter"])
def test_each_pen_has_the_number_that_its_board_shows(zoo):
    bonuses = 0
    for seed in range(4):
        public = played(sitting(4, zoo, "fork", "ridge", seed=seed), 10).match.game.public
        for seat in range(4):
            standing = Standing.of(public, seat, "ABCD")
            title, *lines = zoo_told(standing)
            heard = {
                line.split(":")[0]: int(found[1])
                for line in lines
                if (found := re.search(r"[:;] (\d+) point", line))
            }
            assert f" {sum(heard.values())} point" in title
            drawn = zoo_at_rest(standing).points
            for pen, inside in standing.zoo.by_pen().items():
                assert heard.get(name_and_key(standing.zoo, pen), 0) == drawn.get(pen, 0)
                bonuses += trex_bonus(inside)
    assert bonuses


def test_score_says_the_standing_again_between_the_games_of_a_match(talk, home):
    stored(home, played(sitting(["Ana", "Bo", "bot:easy"], "both"), 11))
    said = talk("resume", "1", "1 r", "2", "1 r", "", "", "score", wipes=True)
    assert said.reply_to("score")[0] == "The standing after Summer."


def test_back_leaves_a_second_try_at_a_reviewed_turn(talk, home):
    stored(home, played(sitting(["Ana", "bot:easy", "bot:easy"])))
    said = talk("", "history", "games", "1", "review", "1", "every", "1", "try", "back", "answer")
    assert said.replies[-3][-1] == "Your move?" != said.replies[-2][-1]
    assert said.reply_to("answer") and "cannot be used" not in said.text


def test_a_bot_is_seated_by_its_name_and_set_up_is_read_once(talk, home):
    said = talk(
        "", "new", "Ana", "easy bot", "Normal", "bot", "bot:clever", "", "zoo", "2", "start"
    )
    assert [each.bot for each in games(home)[0].players] == [None, "easy", "normal", "clever"]
    assert said.text.count("1. Start.") == 1 and said.reply_to("2") == ["Zoo: Winter."]


def test_no_answers_a_question_that_also_offers_the_normal_bot(talk, home):
    said = talk("play --players Ana,Bo,Cy", "seat", "no", "1", wipes=True)
    assert said.question == "Your move?" and not any(each.bot for each in games(home)[0].players)


def test_a_tip_is_given_at_one_hand_over_only(talk):
    said = talk("play --players Ana,Bo,Cy", "1", "1 r", "2", "1 r", "3", wipes=True)
    assert said.text.count("Most points wins!") == 1


def test_a_rematch_that_cannot_be_played_here_is_refused_and_the_menu_stays(talk, home):
    stored(home, played(sitting(["Ana", "Bo"])))
    said = talk("", "history", "games", "1", "rematch", "zoos")
    assert said.status == 0 and "--open-hands" in said.reply_to("rematch")[0]
    assert "1. Ana." in said.reply_to("zoos")


def test_the_replay_tells_hands_and_zoos_goes_back_and_jumps(talk, home):
    stored(home, played(sitting(["Ana", "Bo", "Cy"], "both")))
    said = talk("replay", "", "hand bo", "zoo all", "previous", "turn 9", "14", "xyzzy", "back")
    assert said.reply_to("hand bo")[0].startswith("The hand of Bo: ")
    assert sum(line.startswith("The zoo of") for line in said.reply_to("zoo all")) == 3
    for typed, turn in (
        ("previous", "Summer. Turn 1 "),
        ("turn 9", "Summer. Turn 9 "),
        ("14", "Winter. Turn 2 "),
    ):
        assert said.reply_to(typed)[0].startswith(turn)
    assert said.reply_to("xyzzy") == ["Type a number from 1 to 12."]
    assert "Results." in said.reply_to("back")


def test_a_players_page_is_read_out_and_its_puzzles_are_solved_by_typing(talk, home):
    said = talk(ALONE, *["1 r"] * 12, "review", "ana", "every")
    assert all("chance of winning" in line for line in said.reply_to("every")[1:-1])
    review = Review(home, games(home)[0])
    marked = [turn for turn in review.reports[0].turns if turn.is_marked]
    answers = [move_told(turn.decision.view, turn.best.move) for turn in marked]
    said = talk("", "history", "hall", "ana", "rivals", "points", "puzzles", "1 r", "try", *answers)
    page = " ".join(said.reply_to("ana"))
    assert "Most often overused: River" in page and f"{len(marked)} puzzles to solve" in page
    assert said.reply_to("rivals") == ["Against Easy bot: ahead 0, level 0, behind 1."]
    assert "The most to gain" in said.reply_to("points")[1]
    assert said.reply_to(answers[-1])[-1] == "Every puzzle is solved!"
