"""`kill -9` at random moments: each time, the game must resume with every choice that had shown.

python -m tests.tools.endurance.kill --rounds 200
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from draftosaurus_tui.language import LANGUAGES
from draftosaurus_tui.storage.resume import may_have_unfinished_game
from draftosaurus_tui.table.flow import Flow, Stage
from tests.support.terminal import PROBED, Terminal
from tests.terminal.playing import (
    Choice,
    Lost,
    go_on,
    hand_over,
    in_play,
    is_over,
    is_turn,
    leave_by,
    on,
    prepare,
    records,
)
from tests.tools.endurance.pad_kill import PadRun

PEOPLE = ("Ana", "Bo", "Zoë", "恐竜", "[/]")
BOTS = ("bot:random", "bot:easy", "bot:normal", "bot:hard")
BOARDS = {"--marina": ("straight", "fork"), "--aerial-show": ("ridge", "crater")}
# A game is given up after so many kills, so that there are many set-ups.
KILLS_A_GAME = 8


def new_game(rng):
    if rng.random() < 0.2:
        day = f"2027-03-{rng.randint(1, 31):02}"
        return rng.choice((["learn"], ["daily", "--date", day, "--name", "Ana"]))
    seats = rng.randint(2, 5)
    people = rng.randint(1, seats)
    players = [*PEOPLE[:people], *rng.choices(BOTS, k=seats - people)]
    rng.shuffle(players)
    arguments = ["play", "--players", ",".join(players), "--seed", str(rng.randrange(10**6))]
    arguments += ["--zoo", rng.choice(("summer", "winter", "both"))]
    for flag, boards in BOARDS.items():
        arguments += [flag, rng.choice(boards)] if rng.random() < 0.5 else []
    return arguments + ["--open-hands"] * (rng.random() < 0.25)


def choices_in(record):
    return {
        Choice(index, turn, seat, move)
        for index, game in enumerate(record.match.games)
        for turn, moves in enumerate((*game.revealed, game.picks))
        for seat, move in enumerate(moves)
        if move and not record.players[seat].bot
    }


class Run:
    """One game in a data folder of its own, killed and resumed again and again."""

    def __init__(self, home, rng, program):
        self.home, self.rng, self.program = home, rng, program
        self.arguments = new_game(rng)
        self.confirmed, self.drafts, self.undone = set(), set(), 0

    @property
    def is_over(self):
        return any(record.match.is_over for record in records(self.home))

    def play_and_kill(self):
        """Returns where the kill fell."""
        rng, choice = self.rng, None
        with self._start() as terminal:
            if rng.random() < 0.1:
                terminal.overhear(rng.uniform(0, 1))
                terminal.process.kill()
                terminal.wait_for_exit()
                self._check(None)
                return "while starting"
            self._check_screen(terminal)
            for _ in range(rng.choice((0, 3, 10, 30))):
                if is_turn(terminal.frame) and rng.random() < 0.2:
                    self._undo(terminal)
                if not is_over(terminal.frame):
                    self.confirmed |= {go_on(terminal, self.home, rng)} - {None}
                    self._check(None)
            while rng.random() < 0.8 and terminal.frame.screen not in ("Turn", "Results"):
                go_on(terminal, self.home, rng)
            if not is_over(terminal.frame):
                key, choice = prepare(terminal, self.home, rng)
                was = terminal.at_rest(quiet=0.02).serial
                terminal.press(key)
                # From a tenth of a millisecond to a third of a second: the save is near the start.
                terminal.overhear(10 ** rng.uniform(-4, -0.5))
            terminal.process.kill()
            terminal.wait_for_exit()
            shown = choice and terminal.frame.serial != was
        if shown:
            self.confirmed.add(choice)
        saved = self._check(choice)
        if not choice:
            return "on a screen between turns"
        if shown:
            return "after a choice had shown"
        return "between saving a choice and showing it" if saved else "before a choice was saved"

    def resume_once_more(self):
        if records(self.home) and not self.is_over:
            with self._start() as terminal:
                self._check_screen(terminal)

    def _start(self):
        arguments = ["resume"] if may_have_unfinished_game(self.home) else self.arguments
        language = "--language", self.rng.choice([*LANGUAGES])
        return Terminal(self.home, *arguments, *language, program=self.program)

    def _undo(self, terminal):
        """The last pick of the turn before is undone, and must stay so."""
        (record,) = records(self.home)
        if (flow := Flow(record, lambda _: None)).can_undo:
            if on("Confirm")(leave_by(terminal, "u", to=lambda _: True)):
                leave_by(terminal, "down", "enter", to=is_turn)
            undone = record.match.index, record.match.game.public.turn - 1, flow.people[-1]
            self.confirmed = {choice for choice in self.confirmed if choice[:3] != undone}
            self.undone += 1
            self._check(None)

    def _check(self, in_flight):
        """The record has all that was shown, and at most one choice more. Has it that one?"""
        found = records(self.home)
        saved = set().union(*map(choices_in, found))
        if len(found) > 1 or not self.confirmed <= saved <= self.confirmed | {in_flight}:
            raise Lost(
                f"{self.arguments}: {len(found)} records, missing {self.confirmed - saved},"
                f" unexpected {saved - self.confirmed - {in_flight}}"
            )
        self.confirmed = saved
        return in_flight in saved

    def _check_screen(self, terminal):
        """It opens where the record stood: on the hand-over to whoever was next, if anyone."""
        frame = terminal.wait_for(in_play)
        table = Flow(records(self.home)[0], lambda _: None)
        if table.stage is Stage.HANDOVER and not hand_over(table.seat)(frame):
            raise Lost(f"{self.arguments}: it should hand over to seat {table.seat}:\n{frame}")
        self._check(None)


def endure(folder, rounds, seed, program=PROBED, runs=(Run, Run, Run, Run, PadRun)):
    """A tally of where the kills fell, and one of what they put at risk. Raises `Lost`."""
    rng, kills, totals = Random(seed), Counter(), Counter()
    while kills.total() < rounds:
        # In turn, so that the shortest run begins with a game.
        kind = runs[totals["set-ups"] % len(runs)]
        run = kind(folder / str(totals["set-ups"]), rng, program)
        for _ in range(min(KILLS_A_GAME, rounds - kills.total())):
            if not run.is_over:
                kills[run.play_and_kill()] += 1
                # Noted now, since the next save clears them away.
                run.drafts.update(run.home.rglob("*.tmp"))
        run.resume_once_more()
        totals["set-ups"] += 1
        totals["games played to the end"] += run.is_over
        totals["choices confirmed"] += len(run.confirmed)
        totals["turns undone"] += run.undone
        totals["kills in the middle of a write"] += len(run.drafts)
    return kills, totals


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kills, totals = endure(Path(folder), args.rounds, args.seed)
    print(f"{kills.total()} kills, and no confirmed choice lost")
    for label, count in (*kills.most_common(), *totals.items()):
        print(f"{count:7,}  {label}")


if __name__ == "__main__":
    main()
