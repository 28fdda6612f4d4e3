"""What a child sees: one number to a pen, and the rest in words."""

import re
from itertools import product

import pytest
from rich.color import Color
from textual.app import App
from textual.containers import Container
from textual.geometry import Size

from draftosaurus_tui import language
from draftosaurus_tui.art.look import look_for
from draftosaurus_tui.art.palette import palette_for
from draftosaurus_tui.art.text import plain
from draftosaurus_tui.screens.game.turn_scenes import tray_scene, zoo_scene
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import Caption
from draftosaurus_tui.widgets.board.park import park_picture, zoo_picture
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, zoo_plan
from draftosaurus_tui.widgets.board.zoo_scene import plain_scene
from draftosaurus_tui.widgets.game.rivals import RivalsScene
from draftosaurus_tui.widgets.game.turn_board import TurnBoard
from draftosaurus_tui.words.pen_rules import nest_motto
from draftosaurus_tui.words.standing import Standing
from draftosaurus_tui.words.turn import commentary
from rules import View
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE
from rules.sides import PENS
from tests.rules.test_prospects import table, zoo
from tests.support.driver import in_a_loop, running
from tests.support.gallery import showing
from tests.support.games import played, sitting
from tests.support.made_up import MadeUp
from tests.support.screens import screen_text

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
    return plain(commentary(COLOURLESS, draft, scene_of(draft.view), None, scores=True)[0])


@pytest.mark.parametrize("boards", TABLES, ids="-".join)
def test_the_numbers_on_a_zoo_add_up_to_its_score(boards):
    for view, as_counted in product(views(*boards), (False, True)):
        standing = Standing.of(view.public, 0, NAMES)
        scene = plain_scene(standing, as_counted=as_counted)
        text = "\n".join(rows(zoo_picture(COLOURLESS, scene, SMALLEST)))
        elsewhere = (MARINA_LINE, MOUNTAIN_LINE, *[TREX_LINE] * as_counted)
        score = sum(n for line, n in standing.score.points.items() if line not in elsewhere)
        assert sum(map(int, re.findall(r"(\d+) pts?\b", text))) == score, text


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
            drawn = rows(
                zoo_picture(COLOURLESS, zoo_scene(draft, scene_of(view), scores=True), SMALLEST)
            )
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
    assert "░░░" in island and "░" not in prairie


@pytest.mark.parametrize(("depth", "dark"), product(("truecolor", "256"), (True, False)))
def test_a_shut_pen_is_much_darker_than_any_open_one(depth, dark):
    def brightness(colour):
        red, green, blue = Color.parse(colour).get_truecolor()
        return 0.3 * red + 0.59 * green + 0.11 * blue

    palette = palette_for(depth, dark)
    for ground in (*palette.summer[:2], *palette.winter[:2]):
        assert brightness(palette.shut) < brightness(ground) - 30


@pytest.mark.parametrize("longer", [False, True])
@pytest.mark.parametrize("mountain", ["ridge", "crater"])
def test_a_mountain_of_one_line_says_what_each_open_nest_does(mountain, longer, monkeypatch):
    if longer:
        monkeypatch.setattr(language, "_catalogue", MadeUp())
    view = views("winter", None, mountain)[0]
    waiting = [view.zoo]
    while waiting:
        own = waiting.pop()
        scene = plain_scene(Standing([own], 0, NAMES[:1]))._replace(keys=True)
        line = rows(park_picture(COLOURLESS, scene, Size(80, SMALLEST.height + 1)))[0]
        for nest in own.mountain.open_nests(own.nests):
            assert f"{nest.id}: {nest_motto(nest, brief=False)}" in line
            waiting.append(own._replace(nests=(*own.nests, nest.id), eggs=own.eggs[1:]))


@pytest.mark.parametrize("boards", TABLES, ids="-".join)
@in_a_loop
async def test_a_coached_seat_sees_which_side_is_which_and_has_room_for_the_coach(boards):
    view, caption = views(*boards)[3], Caption()
    draft, scene = Draft(view), scene_of(view)
    shown = zoo_scene(draft, scene, scores=True), tray_scene(draft, ""), RivalsScene(scene, 0, True)

    class Turn(App):
        look = COLOURLESS

        def compose(self):
            yield TurnBoard(*shown, aside=Container(), caption=caption, coached=True)

    async with Turn().run_test() as pilot:
        # The title bar and the footer have two more rows.
        for size in (80, 22), (80, 23), (80, 24), (120, 27), (120, 28), (140, 36), (170, 46):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            text = screen_text(pilot.app)
            assert all(each in text for each in ("Food Court side", "Restrooms side", "Your zoo"))
            assert caption.size.height >= 4, size


@in_a_loop
async def test_two_players_are_told_what_the_discard_is(home):
    async with running(home, sitting(2)) as driver:
        text = await driver.press("space 1 r")
    assert "With two players, you also discard one" in text
    assert "goes back in the box" in text and "Tom would like" in text
