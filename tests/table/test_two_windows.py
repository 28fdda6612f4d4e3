"""Two windows on one data folder, with kills and failing writes, against a model.

The model is the choices that were confirmed in each game and each pad. Only a kill or a quit may
lose any, and only those that the window had warned it could not save.
"""

import errno
import os
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.pads import PadSave
from draftosaurus_tui.storage.saves import load_game
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.pad import Pad
from draftosaurus_tui.table.seating import now
from draftosaurus_tui.table.window import Window
from rules.formats.pad import read_pad
from rules.sheet import Sheet
from rules.species import BASE_SPECIES
from tests.support.directing import ONWARD
from tests.support.games import played, sitting
from tests.support.reviews import Queue
from tests.support.tiers import thorough

SIDES, NUMBERS = st.integers(0, 1), st.integers(0, 5)
# A game begins near its end, so that many are finished.
LATE = played(sitting(2, hints=False), 10)


class Killed(BaseException):
    pass


def full_disk():
    return OSError(errno.ENOSPC, "No space left on device")


def choices_in(content):
    if isinstance(content, Sheet):
        return [*content.games[0][0].zoo.river]
    game = content.match.game
    return Counter(
        (turn, seat, move)
        for turn, picks in enumerate([*game.revealed, game.picks])
        for seat, move in enumerate(picks)
        if move
    )


class Person:
    """A window, and whoever sits at it."""

    def __init__(self, home):
        self.window, self.notices, self.question = Window(home, self), [], None
        self.window.background = Queue()
        self.go_home()

    def deliver(self, call):
        raise AssertionError("nothing here needs the background")

    def warn(self, notice):
        self.notices.append(notice)

    def ask_first(self, caution, names, then):
        self.question = then

    def show_game(self, director):
        self.director, self.pad, self.keeper = director, None, director.save

    def show_pad(self, sheet, save):
        self.director, self.pad, self.keeper = None, Pad(sheet), save

    def go_home(self):
        self.director = self.pad = self.keeper = None

    def leave(self):
        if self.director:
            self.director.left = True
        if self.keeper:
            self.keeper.leave()
        self.go_home()

    def die(self):
        """As the system does for a killed process: its locks go, and its files stay."""
        for each in self.window.keeping._keepers:
            if each._hold:
                each._hold._held.release()
                each._hold._unsaved.release()


class TwoWindows(RuleBasedStateMachine):
    reached = Counter()

    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.people = [Person(self.home), Person(self.home)]
        # By file name: every choice confirmed, and those of them that were not warned of.
        self.confirmed, self.safe = {}, {}
        self.disk = None
        self.patch = patch.object(os, "fsync", self.fsync)
        self.patch.start()

    def fsync(self, _descriptor):
        if self.disk:
            raise self.disk()

    def at(self, side):
        """As the app does before each key."""
        person = self.people[side]
        if person.window.watch():
            assert "another window" in person.notices[-1]
            self.reached["sent home"] += 1
        return person

    def note(self, person, choices):
        name = person.keeper.name
        self.confirmed[name] = choices
        if not person.keeper.failure:
            self.safe[name] = choices

    def restart(self, side):
        for each in self.people[side].window.keeping._keepers:
            if each.failure:
                self.confirmed.pop(each.name, None)
                if each.name in self.safe:
                    self.confirmed[each.name] = self.safe[each.name]
        self.people[side].die()
        self.people[side] = Person(self.home)

    @rule(side=SIDES, pad=st.booleans())
    def begin(self, side, pad):
        person = self.at(side)
        if person.keeper or len(self.confirmed) > 3:
            return
        if pad:
            save = PadSave(self.home, now())
            person.window.keeping.show(save)
            person.show_pad(Sheet.blank(["Ana", "Bo"], "summer"), save)
        else:
            person.window.play(replace(LATE, played=now(), begun=now()))
            self.note(person, choices_in(LATE))
        self.choose(side, 0)

    @rule(side=SIDES, row=NUMBERS, take_over=st.booleans(), slowly=st.booleans())
    def open_one(self, side, row, take_over, slowly):
        person = self.at(side)
        person.leave()
        games = sorted(
            (game for game in History(self.home).games if game.box or not game.final),
            key=lambda game: game.begun,
        )
        if not games:
            return
        self.open(side, games[row % len(games)].file, take_over, slowly)

    @rule(side=SIDES, while_asked=st.booleans())
    def open_what_could_not_be_saved(self, side, while_asked):
        keeper = self.at(side).keeper
        if not keeper or keeper.name not in self.safe:
            return
        was, self.disk = self.disk, full_disk
        file = f"{keeper.FOLDERS[0]}/{keeper.name}"
        if while_asked:
            self.at(1 - side).leave()
            self.open(1 - side, file, take_over=True, slowly=True)
        else:
            self.choose(side, 2)
        for opener in (1 - side, side) if keeper.failure and keeper.is_open else ():
            self.at(opener).leave()
            self.open(opener, file, take_over=True, slowly=False)
            assert self.people[side].keeper is keeper
            self.reached["opened unsaved"] += 1
        self.disk = was

    def open(self, side, file, take_over, slowly):
        person = self.people[side]
        if file.startswith(PadSave.FOLDERS):
            person.window.keeping.open_pad(file, person.show_pad)
        else:
            person.window.resume(self.home / file)
        question, person.question = person.question, None
        if question and take_over:
            if slowly:
                self.choose(1 - side, 0)
            question()
            self.reached["taken over"] += bool(person.keeper)
        if person.keeper:
            assert choices_in(person.keeper.content) == self.confirmed[person.keeper.name]
        if person.director and person.director.table.match.is_over:
            # It was finished in the other window while this one was asking.
            person.go_home()

    @rule(side=SIDES, number=NUMBERS)
    def choose(self, side, number):
        person = self.at(side)
        if person.pad:
            person.pad.add(BASE_SPECIES[number], "river")
            person.keeper.keep(person.pad.sheet)
            self.note(person, [*self.confirmed.get(person.keeper.name, []), BASE_SPECIES[number]])
        elif director := person.director:
            choices = self.confirmed[person.keeper.name]
            while (offers := ONWARD & director.offers()) and Offer.CONFIRM not in offers:
                director.take(*offers)
            if view := director.cue().view:
                move = view.moves()[number % len(view.moves())]
                director.take(Offer.CONFIRM, move)
                choices = choices + Counter([(view.public.turn, view.seat, move)])
            self.note(person, choices)
            if director.table.match.is_over:
                self.reached["finished"] += 1
                person.go_home()

    @rule(side=SIDES, number=NUMBERS)
    def choose_twice(self, side, number):
        self.choose(side, number)
        self.choose(side, number + 1 if number < 5 else 0)

    @rule(side=SIDES)
    def count(self, side):
        if (person := self.at(side)).pad:
            person.keeper.count(person.pad.sheet)
            self.note(person, self.confirmed[person.keeper.name])
            self.reached["counted"] += 1

    @rule(side=SIDES, in_a_write=st.booleans())
    def kill(self, side, in_a_write):
        if in_a_write:
            was, self.disk = self.disk, Killed
            try:
                self.choose(side, 1)
            except Killed:
                self.reached["killed in a write"] += 1
            self.disk = was
        self.restart(side)

    @rule(side=SIDES, row=NUMBERS)
    def delete(self, side, row):
        if self.at(side).keeper or not (games := (history := History(self.home)).games):
            return
        game = sorted(games, key=lambda game: (game.begun, bool(game.final)))[row % len(games)]
        name = Path(game.file).name
        if sum(each.file.endswith(name) for each in games) > 1:
            return
        try:
            history.delete(game)
        except UserError:
            assert any(
                name == each.name and (each.is_open or each.failure) for each in self.keepers()
            )
        else:
            del self.confirmed[name], self.safe[name]

    @rule()
    def fill_or_free_the_disk(self):
        self.disk = None if self.disk else full_disk

    def keepers(self):
        return [each for person in self.people for each in person.window.keeping._keepers]

    @invariant()
    def nothing_is_open_twice(self):
        names = [each.name for each in self.keepers() if each.is_open and not each.is_taken]
        assert len(names) == len(set(names))
        # A retry may have saved what had been warned of.
        failing = {each.name for each in self.keepers() if each.failure}
        self.safe |= {name: each for name, each in self.confirmed.items() if name not in failing}

    def teardown(self):
        try:
            self.disk = None
            for person in self.people:
                person.window.close()
                assert person.window.retry_saves() == []
            history, found = History(self.home), {}
            # A pad's correction comes after the count that it is to replace.
            for game in reversed(history.games):
                path = self.home / game.file
                content = (
                    read_pad(path.read_bytes()).sheet if game.box else load_game(self.home, path)
                )
                found[path.name] = choices_in(content)
            assert (found, history.broken) == (self.confirmed, [])
            counted = Counter(game.begun for game in history.games if game.counts)
            assert max(counted.values(), default=1) == 1
        finally:
            self.patch.stop()
            shutil.rmtree(self.home)


def run(examples):
    TwoWindows.reached.clear()
    chosen = settings(
        max_examples=examples,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
    )
    run_state_machine_as_test(TwoWindows, settings=chosen)
    wanted = {
        "sent home",
        "taken over",
        "opened unsaved",
        "finished",
        "counted",
        "killed in a write",
    }
    assert wanted <= {*+TwoWindows.reached}


def test_every_confirmed_choice_is_there_at_the_end_exactly_once():
    run(120)


@thorough
def test_it_is_so_over_many_more_runs():
    run(1000)
