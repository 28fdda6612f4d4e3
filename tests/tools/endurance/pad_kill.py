"""`kill -9` while a score pad is being filled in: it must open again with all that had shown."""

from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.storage.resume import last_half_filled_pad
from draftosaurus_tui.table.seating import now
from rules.sheet import Sheet
from rules.species import BASE_SPECIES
from tests.support.terminal import Terminal
from tests.terminal.playing import Lost, on


class PadRun:
    """One pad in a data folder of its own. Every piece goes into the first player's River."""

    is_over, undone = False, 0

    def __init__(self, home, rng, program):
        self.home, self.rng, self.program = home, rng, program
        self.confirmed, self.drafts = [BASE_SPECIES[0]], set()
        sheet = Sheet.blank(["Ana", "Bo"], "summer")
        column = sheet.games[0][0]
        column = column._replace(zoo=column.zoo.with_piece(self.confirmed[0], "river"))
        PadSave(home, now()).update(sheet.with_column(0, 0, column))

    def play_and_kill(self):
        """Returns where the kill fell."""
        index = self.rng.randrange(len(BASE_SPECIES))
        with Terminal(self.home, program=self.program) as terminal:
            self._open(terminal)
            terminal.press(str(index + 1))
            terminal.listen(0.02)
            picked = terminal.at_rest(quiet=0.02).cells
            terminal.press("r")
            before = terminal.at_rest(lambda frame: frame.cells != picked, quiet=0.05).cells
            self.confirmed.append(BASE_SPECIES[index])
            terminal.press("r")
            terminal.overhear(10 ** self.rng.uniform(-4, -0.5))
            terminal.process.kill()
            terminal.wait_for_exit()
            shown = terminal.frame.cells != before
        _, sheet = PadSave.open(self.home, [last_half_filled_pad(History(self.home)).file])
        river, one_more = [*sheet.games[0][0].zoo.river], [*self.confirmed, BASE_SPECIES[index]]
        if river != one_more and (shown or river != self.confirmed):
            raise Lost(
                f"the pad has {river}, and had shown {one_more if shown else self.confirmed}"
            )
        self.confirmed = river
        return f"on the score pad, {'after' if shown else 'before'} a piece had shown"

    def resume_once_more(self):
        with Terminal(self.home, program=self.program) as terminal:
            self._open(terminal)

    def _open(self, terminal):
        terminal.wait_for(on("Home"))
        terminal.press("p")
        terminal.at_rest(on("Pad"), quiet=0.05)
