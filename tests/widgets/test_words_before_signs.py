"""What a child sees: one number to a pen, and the rest in words."""

import re
from itertools import product

import pytest
from textual.color import Color
from textual.geometry import Size

from draftosaurus_tui import language
from draftosaurus_tui.art.look import look_for
from draftosaurus_tui.art.scenery import dimmed
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.screens.game.turn_pictures import drafted_zoo
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import Caption
from draftosaurus_tui.widgets.board.park import park_canvas, zoo_picture
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, NARROWEST, zoo_plan
from draftosaurus_tui.words.playing.pen_rules import nest_motto
from draftosaurus_tui.words.playing.standing import Standing
from draftosaurus_tui.words.playing.turn import commentary
from rules import View
from rules.reasons import Reason
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE
from rules.sides import PENS
from rules.sitting import Help
from rules.species import PTERODACTYL
from tests.rules.test_prospects import table, zoo
from tests.support.driver import in_a_loop, running
from tests.support.gallery import FAMILY, showing
from tests.support.games import played, sitting, with_help
from tests.support.made_up import MadeUp
from tests.support.screens import screen_text
from tests.support.tiers import sampled

NAMES = ("Ana", "Bo", "Cy")
COLOURLESS = look_for("none", True, True)
SMALLEST = LEAST[None]
TABLES = [("summer",), ("winter",), ("summer", "straight", "crater"), ("winter", "fork", "ridge")]


def views(*boards):
    """The first seat's view on each turn of a random game."""
    game = played(sitting(3, *boards, seed=6), bot="random").match.game
    return [each.view(0) for each in game.mainline() if each.hands[0]]


def scene_of(view):
    return Scene(view.public, (), NAMES, (0,))


def rows(canvas):
    return [canvas.strip(y).text for y in range(canvas.height)]


def said(draft):
    return unstyled(commentary(COLOURLESS, draft, scene_of(draft.view), None)[0])


@pytest.mark.parametrize("boards", TABLES, ids="-".join)
def test_the_numbers_on_a_zoo_add_up_to_its_score(boards):
    for view, size in product(views(*boards), (SMALLEST, LEAST[Scale.SMALL])):
        standing = Standing.of(view.public, 0, NAMES)
        text = "\n".join(rows(zoo_picture(COLOURLESS, zoo_at_rest(standing), size)))
        lines = standing.score.points
        in_pens = sum(n for line, n in lines.items() if line not in (MARINA_LINE, MOUNTAIN_LINE))
        assert text.count("+1") == lines[TREX_LINE], text
        assert sum(map(int, re.findall(r"(\d+) pts?\b", text))) == in_pens - lines[TREX_LINE], text


@pytest.mark.parametrize("width", [NARROWEST, SMALLEST.width])
@pytest.mark.parametrize("slot", range(6))
def test_a_full_pen_has_room_for_its_t_rexs_point_and_its_whole_ladder(width, slot):
    herd = ["TRI", "STE", "PAR", "SPI", "BRA"]
    herd.insert(slot, "REX")
    scene = zoo_at_rest(Standing([zoo(f"meadow {' '.join(herd)}")], 0, NAMES[:1]))
    text = "\n".join(rows(zoo_picture(COLOURLESS, scene, SMALLEST.with_width(width))))
    assert re.search(" ?".join(herd).replace("REX", r"REX\+1") + " ?│", text), text
    assert re.search(r" 21 pts ┐", text) and re.search(r"1 +3 +6 +10 +15 +21", text), text


@pytest.mark.parametrize("boards", TABLES, ids="-".join)
def test_a_pen_shows_one_number_and_the_line_below_says_the_same(boards):
    for view in views(*boards):
        draft = Draft(view)
        draft.pick(view.public.turn % len(view.hand))
        for place, move in draft.placing.options.items():
            draft = Draft(view)
            draft.pick(view.public.turn % len(view.hand))
            draft.pick_place(place)
            draft.focus = draft.steps[0]
            gain = view.score_after(move).total - view.public.score(0).total
            words = f"costs {-gain} point" if gain < 0 else f"adds {gain or 'no'} point"
            assert f"Here it {words}" in said(draft)
            drawn = rows(zoo_picture(COLOURLESS, drafted_zoo(draft, scene_of(view)), SMALLEST))
            for pen, fence in zip(
                PENS[view.zoo.side], zoo_plan(view.zoo.side, SMALLEST, True).pens, strict=True
            ):
                top = drawn[fence.y][fence.x : fence.right]
                numbers = re.findall(r"[+−]?\d+", top)
                assert len(numbers) <= 1 and not set(top) & set("?→×"), top
                assert place not in pen.places or numbers == [f"{gain:+}".replace("-", "−")]


def test_points_won_or_lost_elsewhere_are_named():
    public = table(5, zoo("island REX"), zoo(""), zoo(""))
    draft = Draft(View(public, 0, zoo("river REX").river, ()))
    draft.pick_place("forest")
    assert "costs 4 points. That includes 1 point for the T-Rex. The Island loses 7" in said(draft)


@in_a_loop
async def test_a_shut_pen_is_hatched_and_says_why_without_colour(home):
    async with showing("turn-barred", home, (80, 24), depth="none") as pilot:
        lines = screen_text(pilot.app).splitlines()
    assert "only PAR now" in lines[4] and "♣ full" in lines[4]
    assert "the die says no" in lines[8]
    prairie, island = lines[10][:25], lines[10][32:57]
    assert "░░" in island and "░" not in prairie


@pytest.mark.parametrize("dark", [True, False])
def test_a_shut_pen_is_dimmed_and_keeps_its_colour(dark):
    look = look_for("truecolor", dark, True)
    for ground in (*look.palette.summer[:2], *look.palette.winter[:2]):
        lit, shut = Color.parse(ground), Color.parse(dimmed(look, ground))
        assert shut.brightness < 0.92 * lit.brightness
        # The light theme's snow has little colour to keep.
        assert shut.hsl.h == pytest.approx(lit.hsl.h, abs=0.06) and shut.hsl.s > 0.05


def test_with_256_colours_a_shut_pen_is_hatched_in_its_own_colour():
    look = look_for("256", True, True)
    scene = zoo_at_rest(Standing([zoo("")], 0, NAMES[:1]))
    picture = zoo_picture(look, scene._replace(barred={"forest": Reason.WRONG_BANK}), SMALLEST)
    hatching = {ink.fg for row in picture.rows for letter, ink in row if letter == "▒"}
    assert hatching == {look.palette.summer.woods}


def test_choosing_the_king_names_its_points_once():
    draft = Draft(View(table(5, zoo(""), zoo(""), zoo("")), 0, zoo("river TRI").river, ()))
    draft.pick_place("king")
    assert said(draft).count("7") == 1 and "scores nothing if another zoo" in said(draft)


def test_the_river_is_not_called_open_to_a_pterodactyl_that_it_refuses():
    view = views("summer", None, "ridge")[0]
    draft = Draft(view._replace(hand=(PTERODACTYL,)))
    draft.pick_place("river")
    assert draft.refusal and not said(draft)


@pytest.mark.parametrize("longer", [False, True])
@pytest.mark.parametrize("mountain", ["ridge", "crater"])
def test_a_mountain_of_one_line_says_what_each_open_nest_does(mountain, longer, monkeypatch):
    if longer:
        monkeypatch.setattr(language, "_catalogue", MadeUp())
    view = views("winter", None, mountain)[0]
    waiting = [view.zoo]
    while waiting:
        own = waiting.pop()
        scene = zoo_at_rest(Standing([own], 0, NAMES[:1]))._replace(keys=True)
        line = rows(park_canvas(COLOURLESS, scene, Size(80, SMALLEST.height + 1)))[0]
        for nest in own.mountain.open_nests(own.nests):
            assert f"{nest.id}: {nest_motto(nest)}" in line
            waiting.append(own._replace(nests=(*own.nests, nest.id), eggs=own.eggs[1:]))


@pytest.mark.parametrize("size", sampled([(80, 24), (120, 30), (140, 42)]), ids=str)
@pytest.mark.parametrize("boards", sampled(TABLES[::-1]), ids="-".join)
@in_a_loop
async def test_a_coached_seat_has_all_that_the_adults_have_and_the_coach_too(home, boards, size):
    seen = []
    for kind in (Help.HINTS, Help.COACH):
        game = played(with_help(sitting(FAMILY, *boards), kind), 1)
        async with running(home, game, size=size) as driver:
            await driver.think()
            text = await driver.press("space")
            caption = driver.app.screen.query_one(Caption).region
            seen.append(
                re.sub("[►◄]", " ", "".join(screen_text(driver.app).splitlines()[: caption.y]))
            )
        assert "came from Uncle Bob, and goes on to Dad" in text and "press 1-" in text
    assert seen[0] == seen[1]
    assert "Coach" in text and "Try the" in text
