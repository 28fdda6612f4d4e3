"""Each place where `terminal/` reaches into Textual, beside the reason that it must.

When one of these fails after an upgrade, the piece that it names has to change, or can go.
"""

import asyncio
import gc
import inspect
import io
import re
import runpy
import subprocess
import sys
import weakref
from pathlib import Path
from unittest.mock import Mock

import pytest
from rich.color import Color
from textual import drivers, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.query import NoMatches
from textual.drivers import linux_driver
from textual.screen import Screen
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.widgets import Label

import draftosaurus_tui
from draftosaurus_tui.terminal import driver
from draftosaurus_tui.terminal.app import TerminalApp
from tests.support.terminal import APP, Terminal

KITTY = re.compile(r"\x1b\[[<>]\d*u")
# What a terminal sends once it has been asked for each mode. Others only change how it draws.
ANSWERS = {
    "1000": ("\x1b[<0;1;1M", events.MouseDown),
    "1003": ("\x1b[<35;1;1M", events.MouseMove),
    "1006": ("\x1b[<0;1;1m", events.MouseUp),
    "1004": ("\x1b[I", events.AppFocus),
    "2004": ("\x1b[200~a\x1b[201~", events.Paste),
}
# 1015 is an older form for the mouse, which 1006 overrides.
NO_ANSWER = {"7", "25", "1015", "1049"}


def on_linux(home, _monkeypatch):
    with Terminal(home, program=APP) as terminal:
        terminal.wait_for("Draftosaurus")
        terminal.at_rest()
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 0
    return terminal.output.decode()


def on_windows(_home, monkeypatch, kind="TerminalDriver"):
    """Textual's own driver for Windows, with a stand-in for the console's functions."""

    async def start_and_stop(driver_class):
        running = driver_class(App())
        running.start_application_mode()
        running.stop_application_mode()
        running.close()

    monkeypatch.setattr(drivers, "win32", Mock(), raising=False)
    monkeypatch.setattr(sys, "__stdout__", output := io.StringIO())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        defined = runpy.run_path(driver.__file__)
    asyncio.run(start_and_stop(defined[kind]))
    return output.getvalue()


@pytest.mark.parametrize("written_by", [on_linux, on_windows])
def test_a_terminal_is_asked_only_for_what_is_decoded(home, monkeypatch, written_by):
    output = written_by(home, monkeypatch)
    assert "\x1b[>" not in output and not KITTY.search(output)
    assert set(re.findall(r"\x1b\[\?(\d+)h", output)) - NO_ANSWER == set(ANSWERS)
    for answer, kind in ANSWERS.values():
        assert [type(event) for event in XTermParser().feed(answer)] == [kind]
    # Apple's Terminal would print the "p".
    assert "2048$p" not in output
    assert "\x1b[1;1H\x1b[2K" in output.partition("\x1b[?1049l")[0]


def test_textual_by_itself_would_ask_for_the_kitty_protocol(home, monkeypatch):
    assert KITTY.search(on_windows(home, monkeypatch, "SystemDriver"))


def test_a_terminal_that_was_left_in_the_kitty_protocol_is_still_understood(home):
    with Terminal(home, program=APP) as terminal:
        terminal.wait_for("Draftosaurus")
        terminal.write("\x1b[99;5u")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (linux_driver.LinuxDriver.run_input_thread, 'getincrementaldecoder("utf-8")()'),
        (linux_driver.LinuxDriver.process_message, "_enable_mouse_pixels()"),
        (linux_driver.LinuxDriver._sigtstp_application, "os.kill(os.getpid(), signal.SIGSTOP)"),
        (linux_driver.LinuxDriver._run_input_thread, "self._app.panic,"),
        (Screen._refresh_layout, "self._compositor_refresh()"),
        (App._fatal_error, "show_locals=True"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_textual_still_has_the_fault_that_we_work_round(part, fault):
    assert fault in inspect.getsource(part)


class Showy(Exception):
    def __rich__(self):
        return str(self)


def crashed(base, crash, capsys):
    class Crashing(base):
        def on_mount(self):
            crash(self, "".join(["a ", "hand"]))

    app = Crashing()
    app.run(headless=True)
    return app, "".join(capsys.readouterr())


def in_a_variable(app, hand):
    raise RuntimeError


def in_the_error(app, hand):
    raise Showy(hand)


def in_a_panic(app, hand):
    app.panic(hand)


@pytest.mark.parametrize("crash", [in_a_variable, in_the_error, in_a_panic])
def test_a_crash_is_kept_for_the_log_where_textual_would_print_it(crash, capsys):
    assert "a hand" in crashed(App, crash, capsys)[1]
    app, printed = crashed(TerminalApp, crash, capsys)
    assert app.failure and printed == ""


def test_a_widget_that_is_missing_as_the_app_quits_is_no_failure(capsys):
    def quitting(app, _hand):
        app.exit()
        raise NoMatches

    assert crashed(App, quitting, capsys)[0].return_code == 1
    app, _ = crashed(TerminalApp, quitting, capsys)
    assert (app.return_code, app.failure) == (0, None)


@pytest.mark.parametrize(("base", "kept"), [(App, True), (TerminalApp, False)])
def test_the_picture_of_a_closed_screen_is_freed_where_textual_would_keep_it(base, kept):
    async def open_and_close():
        async with base().run_test() as pilot:
            await pilot.app.push_screen(Screen())
            await pilot.app.screen.mount(label := Label("a hand"))
            await pilot.pause()
            picture = weakref.ref(label._styles_cache)
            del label
            await pilot.app.pop_screen()
            await pilot.pause()
        return picture

    picture = asyncio.run(open_and_close())
    gc.collect()
    assert (picture() is not None) == kept


def test_a_scroll_bar_is_drawn_in_whole_cells():
    def letters(renderer):
        bar = renderer.render_bar(10, 97, 13, 31, bar_color=Color.parse("red"))
        return "".join(segment.text for segment in bar.segments).strip()

    TerminalApp()
    assert letters(ScrollBarRender) and not letters(ScrollBar.renderer)


def test_nothing_else_imports_a_private_part_of_textual_or_its_driver():
    reach = re.compile(r"textual(\.\w+)*\.(_|driver|constants)|TEXTUAL_|\b(app|screen)\._[a-z]")
    source = Path(draftosaurus_tui.__file__).parent
    reaching = {path for path in source.rglob("*.py") if reach.search(path.read_text("utf-8"))}
    assert {path.parent.name for path in reaching} == {"terminal"}


def test_plain_mode_can_use_the_terminal_and_the_background_without_textual():
    script = (
        "import sys, draftosaurus_tui.terminal, draftosaurus_tui.background;"
        "sys.exit(bool({'textual', 'asyncio'} & set(sys.modules)))"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0
