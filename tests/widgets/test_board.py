"""What the board says at a glance, at every size."""

import os
import re

import pytest
from rich.cells import cell_len
from textual.geometry import Size

from draftosaurus_tui import language
from draftosaurus_tui.art.look import chip_letters, look_for, token_letters
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.widgets.board.park import least_rows, park_canvas
from draftosaurus_tui.widgets.board.zoo_picture import area_for, zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.rivals import OWN_ROWS, RivalsPanel
from draftosaurus_tui.words.playing.explanations import EGGS, MARINA, explain, why_scored
from draftosaurus_tui.words.playing.pen_rules import mottoes
from draftosaurus_tui.words.playing.standing import Standing
from rules.formats.boards import shipped_marina
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES
from rules.zoo import Zoo
from tests.rules.test_prospects import table, zoo
from tests.support.driver import Driver, in_a_loop, running
from tests.support.gallery import everything, showing
from tests.support.games import played, sitting
from tests.support.made_up import CLOSES, OPENS, MadeUp
from tests.support.screens import strips

NAMES = ("Ana", "Bo", "Cy", "Dee", "Eve")
SIZES = [(80, 24), (120, 30), (140, 42), (200, 55)]
COLOURLESS = look_for("none", True, True)


def standing(turns_left, text, side=Side.SUMMER):
    return Standing.of(
        table(turns_left, zoo(text, side), zoo("", side), zoo("", side)), 0, NAMES[:3]
    )


def drawn(scene, size, look=COLOURLESS):
    canvas = park_canvas(look, scene._replace(keys=True), Size(*size))
    return "\n".join(canvas.strip(y).text for y in range(canvas.height))


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("size", LEAST.values(), ids=str)
def test_every_pen_shows_its_rule_at_every_size(side, size):
    text = drawn(zoo_at_rest(Standing([zoo("", side)], 0, NAMES[:1])), size)
    assert all(any(motto in text for motto in mottoes(pen)) for pen in PENS[side])


@pytest.mark.parametrize("size", LEAST.values(), ids=str)
def test_pens_say_what_comes_next(size):
    summer = drawn(zoo_at_rest(standing(5, "trio REX TRI, island STE")), size)
    winter = drawn(zoo_at_rest(standing(5, "wood STE TRI", Side.WINTER)), size)
    assert all(words in summer for words in ("2 of 3, then 7", " 7 pts ", "lost with one"))
    assert "STE next" in winter
    assert "in Cy's zoo" in winter


def test_points_that_can_be_lost_are_set_apart_and_explained():
    early, last = (standing(left, "king REX, island TRI, forest STE") for left in (5, 0))
    assert (early.risks, last.risks) == ({"king": 7, "island": 7}, {})
    assert "lost if another zoo ends with more" in explain(early, "king").sentences[0]
    assert "lost if this zoo takes another Triceratops" in explain(early, "island").sentences[0]
    assert "lost" not in unstyled(explain(last, "king").texts(COLOURLESS)[0])


@in_a_loop
async def test_everyones_counts_are_in_view_at_every_size(home):
    game = played(sitting(**everything(seed=4)), 11)
    async with running(home, game) as driver:
        await driver.press("space")
        for size in SIZES:
            await driver.resize(*size)
            text = await driver.press()
            for seat, each in enumerate(game.match.game.public.zoos):
                counts = (str(each.dinosaurs().count(kind) or "·") for kind in BASE_SPECIES)
                assert " ".join(counts) in text, (size, seat)
        assert text.count("Lookout") == 5


@in_a_loop
async def test_the_aside_leaves_the_rivals_in_view_where_there_is_room(home):
    async with running(home, played(sitting(4), 3), size=(120, 30)) as driver:
        closed = await driver.press("space")
        opened = await driver.press("k")
        assert opened != closed
        assert driver.app.screen.query_one(RivalsPanel).size.height >= 1 + 4 * 2


@pytest.mark.parametrize("language_", [None, MadeUp()], ids=["english", "longer"])
def test_no_park_of_a_random_game_loses_a_word_or_a_cell(language_, monkeypatch):
    if language_:
        monkeypatch.setattr(language, "_catalogue", language_)
    for seed, side in enumerate(("summer", "winter") * 2):
        boards = ("fork", "ridge") if seed < 2 else ("straight", "crater")
        game = sitting(3, side, *boards, seed=seed)
        for _ in range(4):
            game = played(game, 3, "random")
            scene = zoo_at_rest(Standing.of(game.match.game.public, 0, NAMES[:3]))
            sizes = (80, least_rows(scene.zoo)), (95, 22), (115, 31), (120, 44)
            for width, height in sizes:
                text = drawn(scene, (width, height))
                assert {cell_len(line) for line in text.splitlines()} == {width}
                assert "…" not in text, text
                assert text.count(OPENS) == text.count(CLOSES), text


@pytest.mark.parametrize("size", [(80, 14), (80, 13), (57, 14), (46, 14), (46, 13)], ids=str)
def test_the_marinas_strip_shows_every_plesiosaur_and_puts_each_branch_under_its_fork(size):
    own = Zoo.empty(Side.SUMMER, shipped_marina("fork"))._replace(downstream=("harbour", "ocean"))
    strip = drawn(zoo_at_rest(Standing([own], 0, NAMES[:1])), size).splitlines()[
        LEAST[None].height :
    ]
    assert "".join(strip).count("PLE") == 2
    if size == (80, 14):
        assert "─REX or SPI→ Harbour 2 PLE ─STE→ Cove 6" in strip[0]
        assert strip[1].index("└─TRI or PAR→ Lagoon 4") == strip[0].index("Harbour")


@pytest.mark.parametrize(("players", "size"), [(2, (80, 24)), (3, (80, 24)), (5, (120, 30))])
@in_a_loop
async def test_rivals_pens_show_on_the_last_turn_wherever_there_are_rows(home, players, size):
    game = played(sitting(players), 11, "normal")
    async with running(home, game, size=size) as driver:
        await driver.press("space")
        panel = driver.app.screen.query_one(RivalsPanel).region
        rows = [row.crop(panel.x, panel.right).text for row in strips(driver.app)]
    text = "".join(rows[panel.y + OWN_ROWS : panel.bottom]).partition("last:")[0]
    rivals = game.match.game.public.zoos[1:]
    for species in BASE_SPECIES:
        shown = text.count(chip_letters(species)) + len(
            re.findall(f"{token_letters(species)}(?![a-z])", text)
        )
        assert shown == sum(each.dinosaurs().count(species) for each in rivals), text


def test_what_a_game_does_not_have_is_not_explained():
    plain_game = standing(5, "")
    assert area_for(plain_game.zoo, "n") is None
    assert not any(
        explain(plain_game, place) for place in ("nest", "nest:1a", EGGS, MARINA, "wood")
    )


@pytest.mark.parametrize(
    ("own", "rival", "line", "why"),
    [
        ("king REX", "river REX REX", "king", "Bo has 2 T-Rexes, and this zoo only 1."),
        ("king REX", "river REX", "king", "This zoo has 1 T-Rex, and none has more."),
        ("island TRI, river TRI", "", "island", "It is not alone: the zoo has 2 Triceratops."),
        ("trio TRI TRI", "", "trio", "It has only 2 of the 3 needed."),
        ("prairie TRI TRI TRI", "", "prairie", "It has 1 pair."),
        ("trio REX REX, king REX", "", "trex", "It is in 2 pens."),
    ],
)
def test_a_finished_pen_says_why_it_scored_what_it_did(own, rival, line, why):
    assert why_scored(Standing([zoo(own), zoo(rival)], 0, NAMES[:2]), line) == why


@in_a_loop
async def test_everyones_zoos_are_real_boards_on_a_large_screen_and_open_by_key_or_click(home):
    async with showing("zoos-summer", home, (80, 24)) as pilot:
        driver = Driver(pilot)
        assert "┌" not in await driver.press()
        await driver.resize(140, 42)
        assert (await driver.press()).count("all the same species") == 3
        assert "Tom's zoo" in await driver.click("Tom")
        assert "Prairie of Love: 5 for each pair" in await driver.click("Prairie")
        assert "Solitary Island: 7 points" in await driver.press("f n")
        assert "Priya's zoo" in await driver.press("right 5")
        assert "Everyone's zoos" in await driver.press("0")


@in_a_loop
async def test_the_guide_opens_at_the_side_in_play_and_turns_and_scrolls(home):
    async with running(home, sitting(zoo="winter")) as driver:
        assert "Each bank is its own pen" in await driver.press("?")
        assert "A Plesiosaur always" in await driver.press("right")
        keys = await driver.click("Keys")
        assert all(key in keys for key in ("ctrl+c", "ctrl+l", "notebook", "undo"))
        assert ("ctrl+z" in keys) == (os.name != "nt")
        assert "Woodlands" in await driver.press("2")
        await driver.press("escape")
        assert driver.page != "GuideScreen"


@in_a_loop
async def test_a_long_page_of_the_guide_scrolls_by_the_page_keys(home):
    async with showing("guide-custom", home, (80, 24)) as pilot:
        driver = Driver(pilot)
        assert "17 points each" not in await driver.press()
        await driver.press("pagedown pagedown")
        await pilot.wait_for_scheduled_animations()
        assert "17 points each" in await driver.press()
