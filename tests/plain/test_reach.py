"""Plain mode reaches all that the director has, and all that it says can be read aloud."""

import re
from random import Random

import pytest

from draftosaurus_tui.language import LANGUAGES
from draftosaurus_tui.plain import game as plain_game
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.words.spellings import Command
from draftosaurus_tui.program.daily import today
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.question import Matter
from tests.plain.talking import ALONE, ERASING, EVERYTHING, by_ear, games
from tests.support.careers import known_par
from tests.support.games import played, sitting, stored
from tests.support.tiers import sampled, thorough

ASKS = (
    "hand",
    "die",
    "score",
    "last",
    "zoo 1",
    "zoo 2",
    "why a",
    "why f",
    "why n",
    "notes",
    "help",
)
# Boxes, arrows, signs, chips, columns, and the words for keys and the mouse.
NOT_FOR_THE_EAR = re.compile(r"[\x1b←-⯿×·ψ]|\S  +\S|\b(REX|TRI|STE|PAR|SPI|BRA|PLE|PTE)\b|\?\?|\?!")
FOR_THE_SCREENS = re.compile(r"\b(click|Space|Esc|lit|[Pp]ress [a-z0-9?]\b|brackets)\b")


@pytest.fixture
def reached(monkeypatch):
    """Each stage that was told, each offer that was taken and each question that was put."""
    found = set()

    def spy(owner, name, noted):
        honest = getattr(owner, name)

        def noting(*arguments, **named):
            found.add(noted(*arguments))
            return honest(*arguments, **named)

        monkeypatch.setattr(owner, name, noting)

    spy(plain_game.TypedGame, "_tell", lambda _game, cue: cue.stage)
    spy(plain_game, "results", lambda *_: Stage.RESULTS)
    spy(Console, "ask", lambda _console, question, _on_yes: question.matter)
    spy(Director, "take", lambda _director, offer, *_: offer)
    return found


def test_every_stage_offer_and_question_of_the_director_is_reached(
    talk, reached, home, monkeypatch
):
    talk(
        "play --players Ana,Bo,Cy --zoo both --seed 1",
        *("1", "notes", "hint", "hide", "1", "1 r", "undo"),
        *("seat", "easy", "players", "1", "players", "1", "Anna"),
        *("players", "5", "no help"),
        by_ear(),
        wipes=True,
    )
    (match,) = games(home)
    assert match.match.is_over and match.players[0].name == "Anna" and not match.players[0].bot
    # The slow bot is still thinking when the move is in.
    monkeypatch.setattr(Console, "catch_up", lambda _console: None)
    talk("play --players Ana,bot:hard,bot:easy", "1 r", "undo", "yes", "leave")
    known_par(home, today())
    talk("daily --name Ana", "1 r", "undo", "no")
    talk("daily --name Bo", *["1 r"] * 12, "replay", "no")
    elsewhere, _sitting = GameSave.open(home, home / History(home).games[0].file)
    assert not elsewhere.hold()
    talk("resume", "no")
    elsewhere.leave()
    # The score pad's stand-in is `draftosaurus score`.
    assert {*Stage, *Offer, *Matter} - reached == {Matter.PAD_OPEN_ELSEWHERE}


def heard_well(said):
    text = ERASING.sub("", said.text)
    assert said.status == 0 and not NOT_FOR_THE_EAR.findall(text)
    assert not FOR_THE_SCREENS.findall(text)
    assert not re.findall(r".*(?:\{|\.\.|[!?]\.|: \.|,,).*", text)


@pytest.mark.parametrize(
    "command",
    [
        "learn",
        f"play --players Ana,Bo --open-hands --coach Bo {EVERYTHING} --seed 3",
        pytest.param(
            "play --players A,B,C,D,bot:normal --zoo both --marina fork --seed 4", marks=thorough
        ),
    ],
)
def test_a_whole_game_is_played_by_ear(talk, home, command):
    heard_well(talk(command, by_ear(asks=ASKS), "zoos", "1", "replay", *[""] * 30, wipes=True))
    assert games(home)[0].match.is_over


@pytest.mark.parametrize("language", sampled(LANGUAGES, ["en", "de"]))
def test_every_language_says_it_all_without_signs(talk, home, language):
    stored(home, played(sitting(["Ana", "bot:easy"], "winter", "fork", "crater"), 11))
    chapters = [line for number in range(1, 8) for line in ("rules", str(number))]
    heard_well(talk(f"resume --language {language}", *ASKS, "moves", "why marina", *chapters))


def test_a_no_break_space_in_a_translation_is_not_spelled_out(talk, home):
    said = talk(f"{ALONE} --language de", *["1 r"] * 12, "analyse", "ana")
    assert "\u00a0%" in said.text and "\\xa0" not in said.text


def test_the_review_hides_a_better_move_until_it_is_asked_for_and_plays_on(talk, home):
    said = talk(
        ALONE,
        *["1 r"] * 12,
        *(
            "review",
            "ana",
            "1",
            "try",
            "back",
            "try again",
            "last",
            "1 r",
            "answer",
            "moves",
            "back",
            "play on",
        ),
    )
    heard_well(said)
    assert "Better:" not in said.text.partition("Can you find a better move?")[0]
    assert "That is the move that was played." in said.text
    assert said.reply_to("answer")[0].startswith("Not the")
    assert sorted(game.kind for game in games(home)) == ["counted", "practice"]
    assert said.question == "Your move?"


@thorough
@pytest.mark.parametrize("seed", range(8))
def test_a_monkey_crashes_nothing(talk, home, seed):
    rng = Random(seed)
    known_par(home, today())
    words = [*ASKS, *(set(Command) - {Command.QUIT}), "Zoë", "yes", "x" * 300, "\udcff"]

    def line(said):
        if len(said.typed) == 400:
            return None
        number = str(rng.randint(1, 4))
        move = f"{number} {rng.choice('abcdefrrrn')}"
        return rng.choice([move, move, move, number, number, "", rng.choice(sorted(words))])

    players = rng.choice(
        ["Ana,Bo", "Ana,bot:normal", "Ana,Bo,Cy --open-hands", "bot:easy,bot:easy"]
    )
    boards = rng.choice([EVERYTHING, "--zoo both --marina straight --aerial-show crater", ""])
    said = talk(f"play --players {players} {boards} --seed {seed}", line, wipes=True)
    assert said.status == 0 and len(said.typed) == 400
