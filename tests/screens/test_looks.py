"""Every screen at many sizes, and a few of them to the cell."""

from functools import partial

import pytest
from rich.cells import cell_len

from draftosaurus_tui import language
from draftosaurus_tui.table.player_names import bot_name
from rules import BOTS
from tests.support.driver import Driver, in_a_loop
from tests.support.gallery import FAMILY, GALLERY, LONG_NAMES, app_for, arrive, showing
from tests.support.games import NAMES
from tests.support.made_up import MadeUp, cut_off, untranslated
from tests.support.old_terminals import bold_black, missing_from_the_console_font
from tests.support.screens import strips
from tests.support.tiers import sampled, thorough
from tests.tools.messages import TRANSLATED

SWEEP = [(1, 1), (79, 24), (100, 29), (120, 30), (139, 41), (140, 42), (230, 60)]
# What no language changes: names, chips, keys, and the names of languages.
AS_TYPED = [
    *NAMES,
    *LONG_NAMES,
    *FAMILY,
    "Ana ANA Bo Al",
    *language.LANGUAGES.values(),
    "Draftosaurus DRAFTOSAURUS Language Langue Idioma Sprache ctrl",
    "REX TRI STE PAR SPI BRA PLE PTE",
    "[b]Delta The long stretch ledge",
]
RESIZED = ["home", "handover", "turn-winter", "reveal", "history"]
WORDIEST = ["turn-winter", "lesson-pen", "reveal-crowded", "review-turn-crowded"]
LOOKS = [{}, {"depth": "none"}, {"dark": False, "depth": "16"}, {"sprites": False, "depth": "256"}]


@pytest.mark.parametrize("name", sampled(GALLERY, RESIZED))
@in_a_loop
async def test_every_screen_fills_every_size_exactly_and_comes_back_the_same(home, name):
    look = LOOKS[list(GALLERY).index(name) % len(LOOKS)]
    async with showing(name, home, (80, 24), **look) as pilot:
        driver = Driver(pilot)
        before = await driver.press()
        for width, height in [*SWEEP, (80, 24)]:
            await driver.resize(width, height)
            lines = [strip.text for strip in strips(pilot.app)]
            assert [cell_len(line) for line in lines] == [width] * height
            assert not missing_from_the_console_font(pilot.app, AS_TYPED)
            if width >= 80:
                body = "".join(lines[1:-2])
                assert len(set(body)) > 8
                assert GALLERY[name].shows in body
        assert await driver.press() == before


@pytest.mark.parametrize("name", GALLERY)
@in_a_loop
async def test_every_screen_is_whole_in_a_language_a_third_longer(home, name, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", MadeUp())
    async with showing(name, home, (80, 24), depth="16") as pilot:
        assert not bold_black(pilot.app)
        screen = "\n".join(strip.text for strip in strips(pilot.app))
        assert not untranslated(pilot.app, [*AS_TYPED, *map(str, home.rglob("*"))]), screen
        assert not cut_off(pilot.app, [*AS_TYPED, *map(bot_name, BOTS)]), screen


@pytest.mark.parametrize(
    ("name", "code"),
    [
        pytest.param(name, code, id=f"{name}-in-{code}", marks=() if always else thorough)
        for name in GALLERY
        for code in TRANSLATED
        for always in [name in WORDIEST]
    ],
)
@in_a_loop
async def test_every_screen_is_whole_in_each_language(home, name, code):
    language.set_language(code)
    async with showing(name, home, (80, 24)) as pilot:
        screen = "\n".join(strip.text for strip in strips(pilot.app))
        assert not cut_off(pilot.app, [*AS_TYPED, *map(bot_name, BOTS)]), screen
        assert not missing_from_the_console_font(pilot.app, AS_TYPED), screen


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("home", (80, 24)),
        ("handover", (80, 24)),
        ("turn-winter", (80, 24)),
        ("turn-barred", (120, 30)),
        ("results", (80, 24)),
        ("reveal", (120, 30)),
    ],
    ids=["home", "handover", "winter", "summer", "results", "reveal"],
)
def test_snapshot(snap_compare, home, name, size):
    assert snap_compare(app_for(name, home), terminal_size=size, run_before=partial(arrive, name))


@in_a_loop
async def test_without_colour_the_fences_tell_the_cursor_the_legal_and_the_barred(home):
    async with showing("turn-barred", home, (80, 24), depth="none") as pilot:
        text = await Driver(pilot).press()
    assert all(title in text for title in ("╔b King", "┌c Trio───", "┌d Meadow---", "ψ 5 for each"))


CHOOSERS = {
    "home": ("#menu", "down"),
    "languages": (".answers", "down"),
    "history-delete": (".answers", "down"),
    "setup-open": ("Choice.-expanded SelectOverlay", "down"),
    "history": ("LongList", "down"),
    "fame": ("#hall", "down"),
    "guide-1": ("Tabs", "right"),
    "results": ("Tabs", "right"),
    "pad": ("PadSidebar OptionList", "tab"),
}


@pytest.mark.parametrize("name", sampled(CHOOSERS, ["home", "fame", "results"]))
@in_a_loop
async def test_without_colour_a_list_shows_which_line_is_chosen(home, name):
    chooser, key = CHOOSERS[name]

    def marked():
        left, top, right, bottom = pilot.app.screen.query_one(chooser).region.corners
        rows = (strip.crop(left, right) for strip in strips(pilot.app)[top:bottom])
        return [
            [text for text, style, _ in row if style.reverse or style.underline or "►" in text]
            for row in rows
        ]

    async with showing(name, home, (80, 24), depth="none") as pilot:
        before = marked()
        await Driver(pilot).press(key)
        assert marked() != before
