"""All that the coach says is true of the position, however the game has gone."""

import re
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.lesson import Idea
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.names import face_allows, in_place, species_name
from rules.places import area_of
from rules.sides import PENS_BY_ID
from rules.sitting import Help, Kind
from rules.species import Species
from tests.support.games import played, sitting, with_help
from tests.support.lessons import along, any_table, obeying, turns, wandering
from tests.support.reviews import hastily
from tests.support.tiers import sampled


@pytest.fixture(autouse=True)
def short_search():
    with hastily():
        yield


# Each word for a place, the areas that it means, and the numbers printed there.
PLACES = {
    "Forest": ({"forest"}, {24}),
    "King": ({"king"}, {7}),
    "Trio": ({"trio"}, {7}),
    "Meadow": ({"meadow"}, {21}),
    "Prairie": ({"prairie"}, {5}),
    "Island": ({"island"}, {7}),
    "Wood": ({"wood"}, {24}),
    "Lookout": ({"lookout"}, {2}),
    "Bridge": ({"bridge-left", "bridge-right"}, {6}),
    "Quarantine": ({"quarantine"}, set()),
    "Pyramid": ({"pyramid"}, {21}),
    "River": ({"river"}, {1}),
    "nest": ({"nest"}, set()),
}


def named(words):
    return [PLACES[word] for word in re.findall(r"\w+", words) if word in PLACES]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def check(saying, draft, scene):
    """Whatever it names is in the hand or open to it, and its numbers are that place's."""
    view, words = draft.view, saying.words
    options = view.options()
    if "would not earn" in words:
        piece, pen = (draft.move.hatch or draft.move)[:2]
        assert species_name(piece) in words
        assert (saying.target, view.score_after(draft.move).points[pen]) == (pen, 0)
        return
    open_areas = {area_of(move.to) for move in options}
    assert not re.search(r"[{}×→]|\b(lit|[Pp]ress|click)\b", saying.whole)
    if words.startswith("Careful"):
        (alone,) = view.zoo.by_pen()["island"]
        assert species_name(alone) in words and view.zoo.dinosaurs().count(alone) == 1
        return
    if words.startswith("Good players"):
        # `test_lesson.py` holds these to the judge's play.
        assert 2 * view.public.turn < len(view.public.setup.schedule)
        assert named(words)[0][0] & open_areas
        return
    if "must obey" in words:
        assert view.public.die_for(view.seat) and face_allows(view.public.die) in words
        assert words.startswith(scene.name(view.public.roller))
        words = words.replace(face_allows(view.public.die), "")
    if "you roll" in words:
        assert view.public.roller == view.seat
    if "Lookout" in words:
        assert scene.name(view.seat - 1) in words
    for name in sorted(scene.names, key=len, reverse=True):
        words = words.replace(name, "")
    assert all(areas & open_areas for areas, _printed in named(words)), words
    assert set(numbers(words)) <= set().union(*(printed for _areas, printed in named(words)))
    for species in Species:
        if species_name(species) in words:
            swimming = species is Species.PLESIOSAUR and view.zoo.plesiosaurs()
            assert species in view.hand or swimming, words
    tries = {f"Try the {species_name(move.dinosaur)} {in_place(move.to)}." for move in options}
    assert not saying.advice or saying.advice.startswith((*tries,))
    assert saying.target in {None, coach.HAND, coach.RIVALS, *open_areas}


def check_the_promise(lesson):
    """What the opening says that its move will score, it scores."""
    view, move = lesson.view, lesson.suggestion
    promised = {Idea.FULL_TRIO: ("trio", 7), Idea.PAIR: ("prairie", 5), Idea.TREX: ("trex", 1)}
    promised |= {Idea.PAIR_ACROSS: ("bridge", 6), Idea.KING: ("king", 7)}
    promised |= {Idea.ISLAND: ("island", 7)}
    if move and lesson.idea in promised:
        line, points = promised[lesson.idea]
        assert (
            view.score_after(move).points[line] - view.public.score(view.seat).points[line]
            == points
        )


def drafts(view, move):
    """A move in the making: untouched, place first, and then key by key."""

    yield (draft := Draft(view))
    draft.pick_area("king" if "king" in view.zoo.by_pen() else "lookout")
    yield draft
    draft = Draft(view)
    draft.pick(view.hand.index(move.dinosaur))
    yield draft
    draft.pick_place(move.to)
    yield draft
    draft.adopt(move)
    yield draft


def check_a_route(start, choose):
    for lesson, table, move in turns(start, choose):
        scene = table.scene()
        check_the_promise(lesson)
        for draft in drafts(lesson.view, move):
            if saying := coach.saying(lesson, draft, scene):
                check(saying, draft, scene)


@pytest.mark.parametrize("first", sampled(range(0, 100, 10)))
def test_at_any_table_it_names_only_what_is_there_and_open(first):
    for seed in range(first, first + 10):
        check_a_route(any_table(seed), wandering(seed))


def test_it_follows_a_child_who_has_left_the_guided_route():
    check_a_route(guided_game(), along("1a 4c 3f 2e 1a 1b 1d 3d 2e"))
    for seed in range(3):
        check_a_route(guided_game(), wandering(seed))


@pytest.mark.parametrize(
    ("route", "warning"),
    [
        ("1a 4c 3f", "the Spinosaurus would not earn"),
        ("1f 1a", "With another Triceratops in your zoo"),
    ],
)
def test_it_warns_before_the_island_is_wasted(route, warning):
    lesson, table, move = next(islice(turns(guided_game(), along(route)), route.count(" "), None))
    (draft := Draft(lesson.view)).adopt(move)
    assert warning in coach.saying(lesson, draft, table.scene()).whole


def test_the_rule_behind_a_move_is_given_once():
    lesson, table, move = next(turns(guided_game(), obeying))
    scene = table.scene()
    assert "most points wins" in coach.opening(lesson, scene).words
    assert named(coach.about_move(move, lesson, scene))[0][0] == {move.to}
    assert not coach.about_move(move, lesson._replace(taught=frozenset(Idea)), scene)


@cache
def route(seed):
    """Each reveal of a coached game with its scene, the coached seat, and the result."""
    start = any_table(seed)
    start, reveals = with_help(start, *[Help.COACH] * len(start.players)), []
    for _lesson, table, _move in turns(start, wandering(seed)):
        reveals.append((table.scene(), table.last_reveal))
    reveals = [*reveals[1:], (table.scene(), table.last_reveal)]
    return [each for each in reveals if each[1]], table.people[0], table.match.result()


def test_its_answer_to_a_move_at_any_table_tells_what_the_move_added():
    told = set()
    for seed in range(20):
        reveals, seat, _result = route(seed)
        for scene, reveal in reveals:
            if not (reveal.before.die and reveal.after.die):
                continue
            (said,), move = coach.answers(scene, reveal), reveal.moves[seat]
            before, after = (public.score(seat).points for public in (reveal.before, reveal.after))
            line = getattr(PENS_BY_ID.get(area_of(move.destination)), "line", None)
            assert ("The T-Rex adds 1 point." in said) == (after["trex"] > before["trex"])
            assert said.startswith("Oh!") == (after.get("island", 0) < before.get("island", 0))
            if added := re.search(
                r"(grown by|That is|full, and scores|^Your \w+ scores) (\d+)", said
            ):
                told.add(added[1])
                each = after[line] if line == "lookout" else after[line] - before[line]
                assert int(added[2]) == (2 if line == "lookout" else each), said
            elif line and not said.startswith("Oh!") and "has begun" not in said:
                assert after[line] == before[line], said
    assert len(told) >= 6


def test_its_praise_is_true_whatever_the_score():
    games = [played(sitting(seed=seed), bot="random") for seed in range(20)]
    assert {0 in game.match.result().winners for game in games} == {True, False}
    for game in games:
        assert not coach.praise(game)
        said, result = coach.praise(replace(game, kind=Kind.GUIDED)), game.match.result()
        (((line,), _printed),) = named(said)
        assert ("You won" in said) == (0 in result.winners)
        assert numbers(said) == [result.scores[0][0].points[line]] != [0]


def test_with_two_players_the_rival_is_named_once():
    start = with_help(sitting(["Ana", "bot:easy"]), Help.COACH)
    lesson, table, _move = next(
        each for each in turns(start, obeying) if each[0].idea is Idea.PASSING
    )
    assert coach.opening(lesson, table.scene()).whole.count("Easy bot") == 1
