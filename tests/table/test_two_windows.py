"""Two windows on one data folder and a third on a copy of it, against a model.

The folders are backed up, restored and merged, while windows are killed, the clock jumps and the
disk fills. The model is the choices that were confirmed in each game and each pad. Only a kill
may lose any, and only those that the window had warned it could not save.
"""

import errno
import os
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.program.pad import Pad
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table import flow
from draftosaurus_tui.table.cue import Offer
from rules.formats.pad import read_pad
from rules.sheet import Sheet
from rules.sitting import new_id
from rules.species import BASE_SPECIES
from tests.support.directing import ONWARD, lobby_in
from tests.support.games import played, sitting

# Windows 0 and 1 share the first folder, and window 2 has the second.
WINDOWS, NUMBERS = st.integers(0, 2), st.integers(0, 5)
# The answer to "Play it here instead?", and what the other window does around it.
MEANWHILE = st.sampled_from(["race", "move", "wait", "no"])
# A game begins near its end, so that many are finished.
LATE = played(sitting(2, hints=False), 10)


class Killed(BaseException):
    pass


def full_disk():
    return OSError(errno.ENOSPC, "No space left on device")


def choices_in(content):
    if isinstance(content, Sheet):
        return frozenset(enumerate(content.games[0][0].zoo.river))
    game = content.match.game
    turns = enumerate([*game.revealed, game.picks])
    return frozenset((turn, *pick) for turn, picks in turns for pick in enumerate(picks) if pick[1])


def choices_on_disk(home, game):
    path = home / game.file
    return choices_in(read_pad(path.read_bytes()).sheet if game.box else load_game(home, path))


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*.*")}


class Person:
    """A window, and whoever sits at it."""

    def __init__(self, home):
        self.lobby, self.notices, self.question = lobby_in(home, self), [], None
        # By id, the choices that it has warned it could not save.
        self.unsaved = {}
        self.go_home()

    @property
    def saves(self):
        return self.lobby.saves._saves

    def check_playable(self, sitting):
        pass

    def warn(self, notice):
        self.notices.append(notice)

    def ask(self, question, on_yes):
        self.question = lambda: on_yes("yes")

    def show_game(self, director):
        self.director, self.pad, self.save = director, None, director.save

    def show_pad(self, sheet, save):
        self.director, self.pad, self.save = None, Pad(sheet), save

    def go_home(self):
        self.director = self.pad = self.save = None

    def leave(self):
        if self.director:
            self.director.left = True
        if self.save:
            self.save.leave()
        self.go_home()

    def die(self):
        """As the system does for a killed process: its locks go, and its files stay."""
        for each in self.saves:
            if each._hold:
                each._hold._held.release()
                each._hold._saved.release()


class Family(RuleBasedStateMachine):
    reached = Counter()

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.home, self.away = self.root / "home", self.root / "away"
        self.people = [Person(folder) for folder in (self.home, self.home, self.away)]
        # The id and the choices of every save that has been promised, in either folder.
        self.confirmed = set()
        self.backup, self.disk, self.clock = {}, None, datetime(2026, 3, 1, tzinfo=UTC)
        self.copies = count()
        self.patches = [patch.object(os, "fsync", self.fsync), patch.object(flow, "now", self.now)]
        for each in self.patches:
            each.start()

    def fsync(self, _descriptor):
        if self.disk:
            raise self.disk()

    def now(self):
        self.clock += timedelta(seconds=1)
        return self.clock

    def at(self, lobby):
        """As the app does before each key."""
        person = self.people[lobby]
        if person.lobby.watch():
            assert "another window" in person.notices[-1]
            self.reached["sent home"] += 1
        return person

    def note(self, person):
        """As the app does after each choice, which is confirmed unless it is refused aloud."""
        save = person.save
        if save.choice_refused:
            assert person.lobby.watch() and "came too late" in person.notices[-1]
            self.reached["refused"] += 1
        elif save.failure:
            assert any("not being saved" in notice for notice in person.notices)
            person.unsaved[save] = choices_in(save.content)
        else:
            self.confirmed.add((save.id, choices_in(save.content)))

    @rule(lobby=WINDOWS, pad=st.booleans())
    def begin(self, lobby, pad):
        person = self.at(lobby)
        if person.save or len(dict(self.confirmed)) > 2:
            return
        if pad:
            save = person.lobby.saves.begin_pad(self.now())
            person.show_pad(Sheet.blank(["Ana", "Bo"], "summer"), save)
        else:
            person.lobby.play(replace(LATE, played=self.now(), begun=self.now(), id=new_id()))
        self.choose(lobby, 0)

    @initialize(pad=st.booleans())
    def sit_down(self, pad):
        self.begin(0, pad)

    @rule(lobby=st.integers(0, 1), row=NUMBERS, meanwhile=MEANWHILE)
    def open_what_the_other_window_has(self, lobby, row, meanwhile):
        if save := self.at(1 - lobby).save:
            self.open_one(lobby, row, meanwhile, save.id)

    @rule(lobby=WINDOWS, row=NUMBERS, meanwhile=MEANWHILE)
    def open_one(self, lobby, row, meanwhile, id=None):
        person, other = self.at(lobby), 1 - lobby % 2
        person.leave()
        home = person.lobby.home
        games = [game for game in History(home).games if game.box or not game.final]
        if not (games := [game for game in games if id in (None, game.id)]):
            return
        game = games[row % len(games)]
        if game.box:
            person.lobby.saves.open_pad(game, person.show_pad)
        else:
            person.lobby.resume(home / game.file)
        question, person.question = person.question, None
        if question and meanwhile != "no":
            if meanwhile == "move":
                self.choose(other, row)
            question()
            self.reached["taken over"] += bool(person.save)
            if meanwhile == "race":
                self.move(self.people[other], row)
        if person.save:
            # An earlier copy is never loaded in place of a later one.
            copies = [
                choices_on_disk(home, each) for each in History(home).games if each.id == game.id
            ]
            assert not any(choices_in(person.save.content) < each for each in copies) or game.box
        if person.director and person.director.flow.match.is_over:
            # It was finished in the other window while this one was asking.
            person.go_home()

    @rule(lobby=WINDOWS, number=NUMBERS)
    def choose(self, lobby, number):
        self.move(self.at(lobby), number)

    def move(self, person, number):
        if person.pad:
            person.pad.add(BASE_SPECIES[number], "river")
            person.save.update(person.pad.sheet)
            self.note(person)
        elif director := person.director:
            while (offers := ONWARD & director.offers()) and Offer.CONFIRM not in offers:
                director.take(*offers)
            if view := director.cue().view:
                director.take(Offer.CONFIRM, view.moves()[number % len(view.moves())])
            self.note(person)
            if director.flow.match.is_over:
                self.reached["finished"] += 1
                person.go_home()

    @rule(lobby=WINDOWS, number=NUMBERS)
    def finish(self, lobby, number):
        for _ in range(5):
            self.choose(lobby, number)
        if (person := self.at(lobby)).pad:
            person.save.count(person.pad.sheet)
            self.note(person)
            self.reached["counted"] += 1

    @rule(lobby=WINDOWS, in_a_write=st.booleans())
    def kill(self, lobby, in_a_write):
        if in_a_write:
            was, self.disk = self.disk, Killed
            try:
                self.choose(lobby, 1)
            except Killed:
                self.reached["killed in a write"] += 1
            self.disk = was
        self.people[lobby].die()
        self.people[lobby] = Person(self.people[lobby].lobby.home)

    @rule(row=NUMBERS)
    def delete(self, row):
        if not (games := (history := History(self.home)).games):
            return
        game = games[row % len(games)]
        try:
            history.delete(game)
        except UserError:
            saves = [each for person in self.people[:2] for each in person.saves]
            assert any(each.id == game.id and (each.is_open or each.failure) for each in saves)
        else:
            self.confirmed = {each for each in self.confirmed if each[0] != game.id}

    @rule()
    def fill_or_free_the_disk(self):
        self.disk = None if self.disk else full_disk

    @rule(years=st.sampled_from([-30, -1, 1, 30]))
    def set_the_clock_wrong(self, years):
        self.clock = self.clock.replace(year=2026 + years)

    @rule()
    def back_up(self):
        self.backup = files_in(self.home)

    @rule()
    def restore(self):
        self.copy_in(self.backup, self.home)

    @rule(lobby=st.integers(0, 1), number=NUMBERS, killed=st.booleans())
    def sync_an_older_copy_over_a_game_in_play(self, lobby, number, killed):
        if self.disk or not (save := (person := self.at(lobby)).save):
            return
        self.back_up()
        self.choose(lobby, number)
        for path in save._paths.values() if save.is_open else ():
            if older := self.backup.get(path.relative_to(self.home)):
                path.write_bytes(older)
                self.reached["restored in play"] += 1
        # The app looks every second, so even a kill a moment later loses nothing.
        assert not person.lobby.watch()
        if killed:
            self.kill(lobby, in_a_write=False)

    @rule()
    def merge(self):
        here, there = files_in(self.home), files_in(self.away)
        self.copy_in(there, self.home)
        self.copy_in(here, self.away)

    @rule(row=NUMBERS, number=st.integers(1, 5))
    def finish_one_game_in_both_folders(self, row, number):
        self.merge()
        self.open_one(0, row, "wait")
        if save := self.people[0].save:
            self.open_one(2, row, "wait", save.id)
            self.finish(0, 0)
            self.finish(2, number)

    def copy_in(self, files, folder):
        """Where names clash, both files are kept. A hold's file comes too, with no lock on it."""
        known = set(files_in(folder).values())
        for name, data in files.items():
            path = folder / name
            if path.exists() and (data in known or path.suffix != ".json"):
                continue
            if path.exists():
                path = path.with_stem(f"{path.stem[:24]} ({next(self.copies)})")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    @invariant()
    def nothing_is_open_twice(self):
        holds = [each for person in self.people[:2] for each in person.saves if each._hold]
        ids = [each.id for each in holds if each.is_open and not each._hold.is_taken_over]
        assert len(ids) == len(set(ids))
        # A retry may have saved what had been warned of.
        for person in self.people:
            for save in [each for each in person.unsaved if not each.failure]:
                self.confirmed.add((save.id, person.unsaved.pop(save)))

    def teardown(self):
        try:
            self.disk = None
            for person in self.people:
                person.lobby.saves.close()
                assert person.lobby.saves.retry() == []
            self.nothing_is_open_twice()
            self.merge()
            history = History(self.home)
            found = [(game.id, choices_on_disk(self.home, game)) for game in history.games]
            for id, choices in self.confirmed:
                assert any(id == other and choices <= kept for other, kept in found)
            assert history.broken == []
            assert (
                max(Counter(game.id for game in history.games if game.counts).values(), default=1)
                == 1
            )
            self.reached["differing copies"] += any(
                game.is_uncounted_copy for game in history.games
            )
        finally:
            for each in self.patches:
                each.stop()
            shutil.rmtree(self.root)


def test_no_confirmed_choice_is_lost_and_no_game_counts_twice():
    chosen = settings(
        max_examples=150,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
    )
    run_state_machine_as_test(Family, settings=chosen)
    assert {*+Family.reached} >= {
        *("sent home", "taken over", "refused", "finished", "counted"),
        *("killed in a write", "restored in play", "differing copies"),
    }
