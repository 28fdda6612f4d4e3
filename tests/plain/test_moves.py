"""What may be typed on a turn, and what is said in return."""

from random import Random

import pytest

from draftosaurus_tui.language import LANGUAGES, set_language
from draftosaurus_tui.plain.listener import areas_in, species_in
from draftosaurus_tui.plain.reading.vocabulary import Vocabulary
from draftosaurus_tui.plain.words.typed import Command, spellings
from draftosaurus_tui.words.names import place_name, short_place, species_name, spoken_place
from rules.moves import Move
from rules.species import Species
from tests.plain.talking import ALONE, EVERYTHING, by_ear, games
from tests.support.games import played, sitting, stored
from tests.support.tiers import sampled, thorough


def first_move(home):
    moves = games(home)[0].match.game.public.moves
    return moves[0][0] if moves else None


def test_a_turn_opens_with_three_short_lines_and_a_reveal_has_a_sentence_each(talk):
    reply = talk(ALONE, "1 r").reply_to("1 r")
    assert reply == [
        "The T-Rex was put in the River.",
        "Ana: T-Rex in the River, for 1 point; total 1.",
        "Easy bot: T-Rex in the King's pen, for 8 points; total 8.",
        "Easy bot 2: Spinosaurus on the Island, for 7 points; total 7.",
        "Ana. Turn 2 of 12.",
        "The die says Grasslands: Meadow D, Prairie E, Island F or River R.",
        "Your hand: Triceratops 1; Stegosaurus 2; Parasaurolophus 3; Brachiosaurus 4 and 5.",
    ]


@pytest.mark.parametrize(
    "typed",
    ["6 b", "6b", " 6  B ", "6, b", "spino king", "SPI b", "sp k", "6 king of the jungle"],
)
def test_a_move_is_typed_in_keys_or_in_words(talk, home, typed):
    assert "The Spinosaurus was put in the King's pen." in talk(ALONE, typed).reply_to(typed)
    assert first_move(home) == Move(Species.SPINOSAURUS, "king")


@pytest.mark.parametrize("typed", ["spinosaure rivière", "SPINO RIVIERE", "spino river"])
def test_words_may_be_in_the_apps_language_with_or_without_accents(talk, home, typed):
    talk(f"{ALONE} --language fr", typed)
    assert first_move(home) == Move(Species.SPINOSAURUS, "river")


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("stgeo king", "Did you mean Stegosaurus?"),
        ("spino knig", "Did you mean King?"),
        ("s king", "Did you mean Stegosaurus or Spinosaurus?"),
        ("hnad", "Did you mean hand?"),
        ("h", "Did you mean hand, hint, hide or help?"),
        ("zoo Anna", "Did you mean Ana?"),
        ("quit now", "Did you mean quit?"),
        ("7 r", "Type a number from 1 to 6."),
        ("0 r", "Type a number from 1 to 6."),
        ("r", "Type a dinosaur's number first, as in 1 r."),
        ("stego r", "You have no Stegosaurus."),
        ("undo", '"undo" cannot be used just now.'),
        ("xyzzy", '"xyzzy" means nothing here. Type help for all that you can ask.'),
        ("1 r" + " " * 300, "That line is too long."),
    ],
)
def test_anything_else_gets_a_sentence_and_is_never_guessed(talk, home, typed, reply):
    assert talk(ALONE, typed).reply_to(typed) == [reply]
    assert first_move(home) is None


def test_an_empty_line_says_the_turn_again(talk):
    said = talk(ALONE, "")
    assert said.reply_to("") == said.replies[0][-4:-1]


def test_a_refused_move_says_why_and_names_the_places_that_would_do(talk):
    assert talk(ALONE, "1 r", "1 a").reply_to("1 a") == [
        "Not there: the die says Grasslands only."
        " For the Triceratops, choose Meadow D, Prairie E, Island F or River R."
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zoo", ["summer", "winter"])
def test_every_name_and_command_means_itself_in_every_language(language, zoo):
    set_language(language)
    public = sitting(3, zoo, "fork", "ridge").match.game.public
    commands = Vocabulary({command: spellings(command) for command in Command})
    for command in Command:
        assert all(commands.meanings(word) == [command] for word in spellings(command))
    for species in Species:
        assert species_in(public).meanings(species_name(species)) == [species]
        assert not commands.is_whole(species_name(species))
    for area in [*public.zoos[0].by_pen(), "river"]:
        for name in (spoken_place(area), short_place(area), place_name(area)):
            assert areas_in(public).meanings(name) == [area] and not commands.is_whole(name)


def test_a_bank_is_heard_in_full_where_the_board_cuts_it_short(talk):
    heard = talk(f"{ALONE} --zoo winter --language es", "zoo").text
    assert "Orilla izquierda C" in heard and "izq." not in heard


def test_every_further_step_is_answered_with_a_number(talk, home):
    heard = ""
    for seed in range(3):
        command = f"play --players Ana,bot:easy {EVERYTHING} --seed {seed}"
        heard += talk(command, by_ear(seed)).text
    assert all(game.match.is_over for game in games(home))
    steps = ("1. bottom left:", "1. Nest", "An egg hatches", "Who swims", "you discard?")
    assert [step for step in (*steps, "one in Quarantine") if step not in heard] == []


def test_a_move_that_is_half_made_can_be_begun_again(talk, home):
    said = talk("play --players Ana,bot:easy --seed 12", "1 a", "zoo", "back", "1 r", "6")
    assert said.replies[2][-1] == "Which one do you discard?"
    assert first_move(home).to == "river"


@thorough
def test_every_legal_move_can_be_typed(talk, home):
    """Each further step is tried with each number, on turns that have them."""
    start = sitting(["Ana", "bot:easy"], "winter", "fork", "ridge", seed=2)
    game = played(start, 7)
    view, found = game.match.view(0), set()
    assert any(move.hatch and move.swim for move in view.moves())

    def explore(*lines):
        path = stored(home, game)
        said = talk("resume", *lines)
        (after,) = games(home)
        path.unlink()
        if moves := after.match.game.public.moves[view.public.turn :]:
            found.add(moves[0][0])
        elif said.replies[-1][-1] not in (said.replies[-2][-1], "Your move?") or lines[-1] == "":
            for number in range(1, 9):
                explore(*lines, str(number))

    explore("ptero n")
    assert found == {move for move in view.moves() if move.dinosaur is Species.PTERODACTYL}


@pytest.mark.parametrize("seed", sampled(range(8), [1]))
def test_random_lines_crash_nothing_and_change_nothing(talk, home, seed):
    rng = Random(seed)
    game = played(
        sitting(["Ana", "bot:easy", "bot:easy"], "winter", "fork", "ridge", seed), 2 * seed
    )
    before = (path := stored(home, game)).read_bytes()
    starts = [
        "",
        "",
        "zoo",
        "why",
        "moves",
        "hand",
        "die",
        "score",
        "last",
        "notes",
        "help",
        "rules 1",
    ]
    junk = ["", "0", "-1", "99", "²", "٣٣", "1.5", "[/]", "{x}", "%s", "\ufffd", "\x00", "\x1b[A"]
    junk += ["x" * 500, "\u0301" * 90, "'", ",", "r", "n", "nest", "marina", "eggs", "box", "ana"]
    lines = [
        " ".join([rng.choice(starts), *rng.sample(junk, rng.randrange(3))]) for _ in range(400)
    ]
    said = talk("resume", *lines)
    assert said.status == 0 and said.typed == lines and path.read_bytes() == before
    assert all(reply[:-1] and reply[-1] == "Your move?" for reply in said.replies)
    assert said.text.replace("\n", "").isprintable()
