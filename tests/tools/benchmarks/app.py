"""How quick and how light the app is in a real pty, beside a Textual app of one label.

A time runs from the key to the last byte of the last frame that it changed. The frames are
parsed afterwards, to check what they show. What is timed is the bare command, without the
tests' labels on its frames, since the baseline has none either.
"""

import tempfile
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter, sleep

import psutil

from tests.support.games import played, sitting, stored
from tests.support.terminal import APP, PROBED, Terminal
from tests.terminal.playing import (
    go_on,
    is_over,
    is_turn,
    leave_by,
    next_view,
    on,
    pieces_in,
    play_to_the_end,
    records,
    set_up,
    some_move,
)

SIZE = (140, 42)
SIZE_OF_WINDOWS, SIZE_OF_FIVE_ZOOS = (120, 30), (170, 48)
STARTS, KEYS, IDLE_SECONDS, GAMES = 40, 200, 10, 30
# A pause this long ends a repaint: three of Textual's frames.
QUIET = 0.05
# No pause within a reveal's animation is as long.
LONGEST_PAUSE = 1.5
# Each changes the piece or the place, so each repaints the zoo, the hand or both.
TURN_KEYS = ("right", "a", "left", "e", "r")
EVERYTHING = {"zoo": "winter", "marina": "fork", "mountain": "ridge"}
ONE_LABEL = (
    "-c",
    """
from textual.app import App
from textual.widgets import Label

class OneLabel(App):
    presses = 0
    def compose(self):
        yield Label("Hello")
    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"Hello {self.presses}")

OneLabel().run()
""",
)

ONE_LABEL_SCREENS = (
    "-c",
    """
from textual.app import App
from textual.screen import Screen
from textual.widgets import Label

class OneLabel(Screen):
    def compose(self):
        yield Label(f"Hello {self.app.presses}")

class Screens(App):
    presses = 0

    def on_mount(self):
        self.push_screen(OneLabel())

    def on_key(self):
        self.presses += 1
        self.switch_screen(OneLabel())

Screens().run()
""",
)


def cpu_of(terminal, *keys, quiet=2 * QUIET):
    """Milliseconds of the app's own CPU, from the keys until it has nothing more to draw."""

    def used():
        threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text(encoding="ascii").split()[0]) for each in threads) / 1e6

    before = used()
    terminal.press(*keys)
    terminal.listen(quiet)
    return used() - before


def timed(terminal, key, wanted=""):
    """Milliseconds from the key until the screen is as wanted and has stopped changing."""
    start = perf_counter()
    terminal.press(key)
    terminal.listen(QUIET)
    frame = terminal.at_rest(wanted, QUIET)
    if frame.arrived < start:
        raise RuntimeError(f"{key} changed nothing:\n{frame.text}")
    return 1000 * (frame.arrived - start)


def p95(times):
    return quantiles(times, n=20)[-1]


def spread(times):
    return f"median {median(times):5.1f} ms, p95 {p95(times):5.1f} ms"


def report(label, figures):
    print(f"  {label:<42}{figures}", flush=True)


def resumed(home, turns, program=PROBED, **table):
    stored(home, played(sitting(**table), turns))
    return Terminal(home, "resume", program=program, size=SIZE)


def start_up(home):
    def once(words, **how):
        with Terminal(home, size=SIZE, **how) as terminal:
            terminal.listen(QUIET)
            terminal.at_rest(words)
            first = next(frame for frame in terminal.frames if words in frame)
            return 1000 * (first.arrived - terminal.started)

    # A used data folder: settings, a dozen finished games, and one to go on with.
    for day in range(13):
        stored(set_up(home), played(sitting(seed=day), None if day < 12 else 5), day)
    # In turns, so that a busy spell slows both. The first pair only warms the caches.
    pairs = [
        (once("New game", program=APP), once("Hello", program=ONE_LABEL)) for _ in range(STARTS + 1)
    ][1:]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    print(f"Start to home screen with a used data folder, median of {STARTS}")
    report("Draftosaurus", f"{ours:.0f} ms")
    report("one label", f"{theirs:.0f} ms")
    report("ratio", f"{ours / theirs:.2f}")


def repaint(home):
    print(f"Key to repaint at {SIZE[0]}x{SIZE[1]}, {KEYS} keys")
    with Terminal(home, program=ONE_LABEL, size=SIZE) as terminal:
        terminal.at_rest("Hello")
        baseline = [timed(terminal, "x") for _ in range(KEYS)]
    report("one label", spread(baseline))

    def compare(label, times):
        report(label, f"{spread(times)}, {p95(times) / p95(baseline):.1f} times")

    # The last turns that still have a choice of pieces.
    tables = {"Summer, turn 11 of 12": (10, {}), "Winter, both boards, 13 of 14": (12, EVERYTHING)}
    for label, (turns, boards) in tables.items():
        with resumed(home / label, turns, APP, players=5, seed=3, **boards) as terminal:
            terminal.at_rest("show my hand")
            terminal.press("space")
            terminal.at_rest("Confirm")
            keys = cycle(TURN_KEYS)
            compare(label, [timed(terminal, next(keys), "Confirm") for _ in range(KEYS)])


def hand(home):
    print("CPU for a change of screen, over a game of five people after each one's first turn")
    tables = {
        "Summer at 140x42": (SIZE, {}),
        "Winter, both boards, 140x42": (SIZE, EVERYTHING),
        "Summer at 170x48": (SIZE_OF_FIVE_ZOOS, {}),
    }
    for label, (size, boards) in tables.items():
        hands, hand_overs, baseline = changes_of_screen(home / label, size, boards)
        bare = mean(baseline)
        print(f"  {label}: {len(hands)} of each, beside one-label screens at {bare:.1f} ms")
        for name, times in {"Space to the hand": hands, "Enter to a hand-over": hand_overs}.items():
            report(f"  {name}", f"mean {mean(times):.1f} ms, {mean(times) / bare:.1f} times")


def changes_of_screen(home, size, boards):
    """Each hand is followed by a change in the bare app, so that a busy spell slows both."""
    game = sitting(5, seed=3, **boards)
    stored(set_up(home), game)
    hands, hand_overs, baseline, rng = [], [], [], Random(1)
    with (
        Terminal(home, "resume", program=APP, size=size) as terminal,
        Terminal(home, program=ONE_LABEL_SCREENS, size=size) as bare,
    ):
        terminal.at_rest("show my hand")
        bare.at_rest("Hello")
        for turn in range(len(game.match.game.public.setup.schedule)):
            for seat in range(5):
                if turn:
                    # The first of a turn comes from the reveal, and the others from a hand.
                    hand_overs.append(cpu_of(terminal, "enter"))
                elif seat:
                    cpu_of(terminal, "enter")
                terminal.at_rest("show my hand")
                hands.append(cpu_of(terminal, "space"))
                terminal.at_rest(lambda frame: pieces_in(frame.text))
                baseline.append(cpu_of(bare, "x"))
                cpu_of(terminal, *some_move(next_view(records(home)[0]), rng)[0], "ctrl+l")
            cpu_of(terminal, "enter")
            cpu_of(terminal, "space")
    return hands[5:], hand_overs, baseline[5:]


def reveal(home):
    print("CPU for a reveal, with its animation, over a Summer game")
    for players, size in product((4, 5), (SIZE_OF_WINDOWS, SIZE_OF_FIVE_ZOOS)):
        reveals, baseline = reveals_of(home / f"{players} at {size}", size, players)
        figures = (
            f"mean {mean(reveals):.0f} ms, {mean(reveals) / mean(baseline):.1f} one-label screens"
        )
        report(f"{players} people at {size[0]}x{size[1]}", figures)


def reveals_of(home, size, players):
    """Each reveal is followed by changes in the bare app, so that a busy spell slows both."""
    game = sitting(players, seed=3)
    stored(set_up(home, animations=True), game)
    reveals, baseline, rng = [], [], Random(1)
    with (
        Terminal(home, "resume", program=APP, size=size) as terminal,
        Terminal(home, program=ONE_LABEL_SCREENS, size=size) as bare,
    ):
        bare.at_rest("Hello")
        # The last reveal would also begin the review.
        for _turn in game.match.game.public.setup.schedule[1:]:
            for _seat in range(players):
                terminal.at_rest("show my hand")
                terminal.press("space")
                terminal.at_rest(lambda frame: pieces_in(frame.text))
                cpu_of(terminal, *some_move(next_view(records(home)[0]), rng)[0], "enter")
            terminal.at_rest("show the picks")
            reveals.append(cpu_of(terminal, "space", quiet=LONGEST_PAUSE))
            baseline += [cpu_of(bare, "x") for _ in range(5)]
            terminal.press("enter")
    return reveals, baseline


def idle(home):
    def share(terminal):
        app = psutil.Process(terminal.process.pid)
        family = [app, *app.children()]
        before, start = sum(sum(each.cpu_times()[:2]) for each in family), perf_counter()
        sleep(IDLE_SECONDS)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        return f"{used / (perf_counter() - start):.1%}"

    print(f"Idle CPU over {IDLE_SECONDS} s, of one core")
    with Terminal(home, program=ONE_LABEL, size=SIZE) as terminal:
        terminal.at_rest("Hello")
        report("one label", share(terminal))
    with resumed(home, 6, players=["Ana", "bot:easy"]) as terminal:
        terminal.at_rest(is_turn)
        terminal.press("h")
        terminal.at_rest(on("Turn", hinted=True))
        report("a turn, with the worker started", share(terminal))
        go_on(terminal, home, Random(1))
        terminal.at_rest(on("Reveal"), quiet=0.5)
        report("a reveal, after its animation", share(terminal))


def memory(home):
    def megabytes(process):
        return process.memory_info().rss / 1e6

    print(f"Resident MB after every fifth of {GAMES} games with no pause")
    with Terminal(home, program=ONE_LABEL, size=SIZE) as terminal:
        terminal.at_rest("Hello")
        baseline = megabytes(psutil.Process(terminal.process.pid))
        report("one label", f"{baseline:.0f}")
    sizes, rng = [], Random(1)
    with Terminal(home, "play", "--players", "Ana,Bo,bot:hard", size=SIZE) as terminal:
        app = psutil.Process(terminal.process.pid)
        for _ in range(GAMES):
            play_to_the_end(terminal, home, rng)
            sizes.append((megabytes(app), sum(map(megabytes, app.children()))))
            del terminal.frames[:-1], terminal.output[:]
            # It skips the count.
            terminal.press("escape")
            terminal.at_rest(is_over)
            leave_by(terminal, "r", to=on("Handover"))
    labels = ("the app: two people and a hard bot", "its workers")
    for label, figures in zip(labels, zip(*sizes, strict=True), strict=True):
        report(label, " ".join(f"{each:.0f}" for each in figures[4::5]))
    report("the app at its largest", f"{max(sizes)[0] / baseline:.1f} times")


def main() -> None:
    for measure in (start_up, repaint, hand, reveal, idle, memory):
        with tempfile.TemporaryDirectory() as home:
            measure(Path(home))


if __name__ == "__main__":
    main()
