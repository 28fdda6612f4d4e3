"""What may be typed on a turn, and what is said in return."""

import re
from random import Random

import pytest

from draftosaurus_tui.language import LANGUAGES, set_language
from draftosaurus_tui.plain.reading.phrase import Lexicon
from draftosaurus_tui.plain.reading.wish import as_said
from draftosaurus_tui.plain.words.spellings import (
    Command,
    Marker,
    Topic,
    marker_words,
    topic_words,
    words_for,
)
from draftosaurus_tui.plain.words.turn import move_told, worth
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.learning.coach import suggestion_told
from draftosaurus_tui.words.names import (
    in_place,
    place_name,
    short_place,
    species_name,
    spoken_place,
)
from rules.moves import Move
from rules.species import Species
from tests.plain.talking import ALONE, EVERYTHING, by_ear, games
from tests.rules.bots.mixes import planted
from tests.support.games import played, sitting, stored
from tests.support.tiers import sampled, thorough


def first_move(home):
    moves = games(home)[0].match.game.public.moves
    return moves[0][0] if moves else None


def test_a_turn_opens_with_three_short_lines_and_a_reveal_has_a_sentence_each(talk):
    reply = talk(ALONE, "1 r").reply_to("1 r")
    assert reply == [
        "Ana: T-Rex in the River, for 1 point; total 1.",
        "Easy bot: T-Rex in the King's pen, for 8 points; total 8.",
        "Easy bot 2: Spinosaurus on the Island, for 7 points; total 7.",
        "Ana. Turn 2 of 12.",
        "The die says Grasslands: Meadow D, Prairie E, Island F or River R.",
        "Your hand: Triceratops 1; Stegosaurus 2; Parasaurolophus 3; Brachiosaurus 4 and 5.",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("6 b", "6b", " 6  B ", "6, b", "spino king", "SPI b", "sp k", "6 king of the jungle"),
        *("king spino", "b 6", "6 king b", "Spinosaurus 6, King B", "spino -> jungle"),
        *("Put the Spinosaurus in the King's pen.", "I'll take a spino to the king, please"),
    ],
)
def test_a_move_is_typed_in_keys_or_in_words(talk, home, typed):
    assert talk(ALONE, typed).reply_to(typed)[0].startswith("Ana: Spinosaurus in the King's pen")
    assert first_move(home) == Move(Species.SPINOSAURUS, "king")


@pytest.mark.parametrize(
    ("language", "typed", "place"),
    [
        ("fr", "SPINO RIVIERE", "river"),
        ("fr", "spino river", "river"),
        ("fr", "mets le spinosaure sur l'île", "island"),
        ("fr", "le spino à la rivière", "river"),
        ("de", "spino koenig", "king"),
        ("de", "Setz den Spino auf die Insel", "island"),
        ("es", "pon el spino en el bosque", "forest"),
        ("es", "spino a la pradera", "prairie"),
        ("pt", "coloque o espino no rio", "river"),
        ("pt", "espino para a ilha", "island"),
        ("es", "el espinosaurio al bosque", "forest"),
        ("pt", "o espinossauro no rio", "river"),
    ],
)
def test_a_move_is_understood_in_the_apps_language(talk, home, language, typed, place):
    talk(f"{ALONE} --language {language}", typed)
    assert first_move(home) == Move(Species.SPINOSAURUS, place)


@pytest.mark.parametrize(
    "lines",
    [
        ("spino", "king"),
        ("king", "spino"),
        ("6", "b"),
        ("spino again", "king", "yes"),
        ("rex", "hand", "spino", "b"),
        ("forest", "back", "spino king"),
        ("forest", "6 b"),
        ("spnio king", "yes"),
        ("s king", "spino"),
        ("spino knig", "y"),
        ("could the spino go to the king?", "ok"),
        ("spino forest?", "no", "spino king"),
    ],
    ids=", ".join,
)
def test_a_move_is_made_in_halves_or_after_a_question(talk, home, lines):
    talk(ALONE, *lines[:-1])
    assert first_move(home) is None
    talk(ALONE, *lines)
    assert {
        game.match.game.public.moves[:1] and game.match.game.public.moves[0][0]
        for game in games(home)
    } == {
        (),
        Move(Species.SPINOSAURUS, "king"),
    }


@pytest.mark.parametrize(
    "typed",
    [
        "don't put the spino in the forest",
        "not spino forest",
        "spino forest or king",
        "what if I put the spino in the forest",
        "spino forest?",
        "why spino forest",
        "I love the spino",
        "look at the spino",
        "put a spino",
        "ok i take spino",
        "1 forest b",
        "1 spino forest",
        "m 6",
        "spino f",
        "is the spino in the forest",
        "do i have a spino in the forest",
        "how many points for 3 in the forest",
        "take",
        "yes",
    ],
)
def test_a_line_that_may_not_be_a_move_is_never_played(talk, home, typed):
    assert talk(ALONE, typed).reply_to(typed) and first_move(home) is None


@pytest.mark.parametrize(
    ("language", "typed", "command"),
    [
        ("en", "repeat", ""),
        ("en", "my zoo", "zoo"),
        ("en", "show me Easy bot's zoo", "zoo 2"),
        ("en", "what does easy bot 2 have?", "zoo 3"),
        ("en", "who is winning", "score"),
        ("en", "how does the King score?", "why b"),
        ("en", "where can the spino go?", "moves 6"),
        ("en", "how many T-Rexes are there", "count trex"),
        ("en", "how many turns are left", "turn"),
        ("en", "what does discard mean", "discarding"),
        ("en", "tell me about the new pens", "pens"),
        ("en", "how far behind am I", "score"),
        ("en", "how many points do I have", "score"),
        ("en", "does anyone have more spinos than me", "count spino"),
        ("en", "what's special about t rexes", "why trex"),
        ("en", "I don't understand the king", "why b"),
        ("en", "is this the last turn?", "turn"),
        ("en", "why do I have to discard", "discarding"),
        ("en", "who won", "score"),
        ("en", "why did easy bot lose points?", "last"),
        ("en", "what's the other guy got", "zoo all"),
        ("en", "what is the all different pen", "why meadow"),
        ("en", "can the spino go with the rex in the king?", "why king spino rex"),
        ("fr", "a quoi sert le dé", "faces"),
        ("fr", "pourquoi le bot a perdu 7 points ?", "last"),
        ("fr", "c'est quoi gare au t-rex", "pourquoi gare au t-rex"),
        ("fr", "c'est qui à ma droite ?", "voisins"),
        ("de", "warum koenig", "why b"),
        ("fr", "indice", "hint"),
        ("fr", "pourquoi oeufs", "why eggs"),
        ("es", "por que rey", "why b"),
        ("pt", "por que rei", "why b"),
    ],
)
def test_everyday_words_do_what_the_commands_do(talk, language, typed, command):
    boards = "--aerial-show ridge" if "eggs" in command else ""
    said = talk(f"{ALONE} {boards} --language {language}", typed, command)
    assert said.reply_to(typed) == said.reply_to(command) != said.replies[0][-1:]
    assert not said.reply_to(typed)[0].startswith('"')


@pytest.mark.parametrize(
    ("typed", "rule"),
    [("what is a woodland pen", "woodland pens only"), ("how do I save", "The game is saved.")],
)
def test_any_other_question_gets_the_rule_that_shares_its_words(talk, typed, rule):
    assert rule in " ".join(talk(ALONE, typed).reply_to(typed))


def test_the_last_dinosaur_needs_only_its_place(talk, home):
    stored(home, played(sitting(["Ana", "bot:easy", "bot:easy"]), 11))
    talk("resume", "river")
    assert games(home)[0].match.is_over


def test_a_letter_that_may_be_a_command_discards_nothing(talk, home):
    said = talk("play --players Ana,bot:easy --seed 7", "1 r", "b")
    assert said.reply_to("b") == ["Did you mean Brachiosaurus or back?"] and not first_move(home)


def test_half_a_move_that_was_only_guessed_is_never_finished_unasked(talk, home):
    said = talk(ALONE, "spinos rock, honestly", "king")
    assert said.reply_to("king")[0].startswith("Did you mean Spino") and not first_move(home)


def test_a_discard_is_named_with_the_move_or_thought_better_of(talk, home):
    two = "play --players Ana,bot:easy --seed 7"
    said = talk(two, "1 r", "no wait, I wanted the spino", "spino river and toss the trex", "yes")
    assert said.reply_to("1 r")[0] == "T-Rex in the River."
    assert first_move(home) == Move(Species.SPINOSAURUS, "river", discard=Species.TREX)


def test_a_pens_letter_before_the_discard_is_no_article(talk, home):
    talk("play --players Ana,bot:easy --seed 7", "play 1 in A and discard 2")
    assert first_move(home).to == "forest"


def test_take_plays_the_advice_that_was_heard_last(talk, home):
    said = talk("learn", "take", "hint", "take")
    first, second = (moves[0] for moves in games(home)[0].match.game.public.moves)
    assert suggestion_told(first) in " ".join(said.replies[0])
    assert f"{species_name(second.dinosaur)} {in_place(second.to)}" in said.reply_to("hint")[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_move_can_be_typed_back_as_it_was_said(language):
    set_language(language)
    start = sitting(["Ana", "bot:easy"], "winter", "fork", "ridge", seed=2)
    for turns in (7, 12):
        view = played(start, turns).match.view(0)
        for move in Random(0).sample(view.moves(), min(30, len(view.moves()))):
            assert as_said(move_told(view, move), view, None) == move
            assert as_said(suggestion_told(move), view, None) == move


def test_why_tells_all_that_the_board_shows(talk, home):
    stored(home, played(sitting(["Ana", "bot:easy", "bot:random"], "both"), 3))
    said = talk("resume", "why forest", "why king", *["1 r"] * 9, "why wood", "why lookout")
    assert "2, 4, 8, 12, 18 or 24 points" in " ".join(said.reply_to("why forest"))
    assert "2, 4, 8, 12, 18 or 24 points" in " ".join(said.reply_to("why wood"))
    assert re.search(r"Ana has \d, Easy bot has \d and Random", " ".join(said.reply_to("why king")))
    assert "It watches the zoo of Random bot." in said.reply_to("why lookout")


def test_a_king_that_can_be_lost_is_for_now_though_the_move_makes_the_island_safe():
    view = planted("island: TRI", "forest: STE", "", hand="STE", turn=11)
    scene = Scene(view.public, (), ("Ana", "Bo", "Cy"), waiting=(0,))
    assert worth(view, scene, Move(Species.STEGOSAURUS, "king"), None) == "7 points for now"


def test_with_open_hands_a_mistyped_pick_is_undone(talk, home):
    talk("play --players Ana,Bo,Cy --open-hands --seed 1", "1 a", "undo", *["1 r"] * 2, "2 r")
    assert games(home)[0].kind == "counted"
    # The last pick brought the reveal and the next roll, so undoing it makes a practice game.
    talk("resume", "undo", "yes", "1 r")
    (game,) = games(home)
    (moves,) = game.match.game.public.moves
    assert [move.to for move in moves] == ["river"] * 3 and game.kind == "practice"


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("spnio knig", "Did you mean Spinosaurus in the King's pen, 7 points for now?"),
        ("s king", "Did you mean Stegosaurus or Spinosaurus?"),
        ("hnad", "Did you mean hand?"),
        ("h", "Did you mean hand, hint, hide or help?"),
        ("zoo Anna", "Did you mean Ana?"),
        ("quit xyzzy", "Did you mean quit?"),
        ("7 r", "Type a number from 1 to 6."),
        ("0 r", "Type a number from 1 to 6."),
        ("spino f", "Did you mean Forest or Island?"),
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
    lexicon = Lexicon(public)

    def only_term(words):
        (term,) = lexicon.read(words).terms
        return term

    for command in Command:
        for words in (*words_for(command), command):
            term = only_term(words)
            assert (term.commands, term.species, term.places) == ([command], [], []), words
    for marker in Marker:
        for words in marker_words(marker):
            assert (only_term(words).commands, only_term(words).marker) == ([], marker), words
    for topic in Topic:
        for words in topic_words(topic):
            assert only_term(words)[1:6] == ([], [], [], None, topic), words
    for species in Species:
        assert only_term(species_name(species)).species == [species]
    for area in [*public.zoos[0].by_pen(), "river"]:
        for name in (spoken_place(area), short_place(area), place_name(area), in_place(area)):
            assert {place.partition(":")[0] for place in only_term(name).places} == {area}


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


@pytest.mark.parametrize("seed", sampled(range(7), [1]))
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
    assert all(reply[-1].endswith("?") for reply in said.replies)
    assert said.text.replace("\n", "").isprintable()
