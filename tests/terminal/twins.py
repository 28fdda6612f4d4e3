"""Two games that differ only in a secret of Ana's, played side by side with the same keys."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

from rules.game import Game
from rules.match import Match
from rules.sitting import Help
from rules.species import Species
from tests.support.games import played, sitting, stored, with_help
from tests.support.terminal import PROBED, Terminal
from tests.terminal.playing import is_turn, pieces_in, set_up

# In the round that is played, only Ana ever holds these.
SECRET = PARA, SPINO = Species.PARASAUROLOPHUS, Species.SPINOSAURUS
# So many cells of one row, where the twins' hands differ, are taken for a glimpse of a hand.
GLIMPSE = 12
# At a reveal the coach speaks to everyone. Only a turn has its suggestion.
COACH = "Try the "


class Leak(AssertionError):
    pass


def dealt(hand, round_, turns_before=0):
    """Ana, Bo and Cy at the start of a round. The other two hands are the same whatever Ana's.

    Ana and Bo have the coach, who talks about their hands.
    """
    start = with_help(sitting(["Ana", "Bo", "Cy"]), Help.COACH, Help.COACH)
    game = start.match.game
    others = [Species.TREX, Species.TRICERATOPS, Species.BRACHIOSAURUS] * 4
    rest = [*(Counter(game.deal.bag) - Counter(hand + others)).elements()]
    bag = rest + hand + others if round_ else hand + others + rest
    game = Game.start(game.public.setup, game.deal._replace(bag=tuple(bag)))
    return played(replace(start, match=Match((game,))), 6 * round_ - turns_before)


def advised_in(text, species):
    """Whether the coach suggests one of these species."""
    return any(f"Try the {each.full_name}" in " ".join(text.split()) for each in species)


class Twins(ExitStack):
    """Each step does the same in both terminals, and says what may be seen on the way."""

    def __init__(self, folder, games, program=PROBED):
        super().__init__()
        self.terminals = []
        for number, game in enumerate(games):
            home = set_up(folder / str(number))
            stored(home, game)
            self.terminals.append(self.enter_context(Terminal(home, "resume", program=program)))
        self._glimpses = []

    def private(self, act, wanted=is_turn):
        """A step to a screen that is Ana's own."""
        one, other = (frames[-1] for frames in self._step(act, wanted))
        assert pieces_in(one.text, SECRET) and pieces_in(other.text, SECRET)
        for y, (ours, theirs) in enumerate(zip(one.cells, other.cells, strict=True)):
            for row, twin in ((ours, theirs), (theirs, ours)):
                drawn = {x: c for x, c in enumerate(row) if c != twin[x] and c.data in "▀▄█"}
                if len(drawn) >= GLIMPSE:
                    self._glimpses.append((y, drawn))
        return one, other

    def public(self, act, wanted, *, hand=False, leaving=False):
        """A step to a screen that must not tell the twins apart.

        `hand` allows Bo's or Cy's hand. `leaving` allows the hand that was up until it goes.
        """
        screens = [terminal.frame.serial for terminal in self.terminals]
        films = self._step(act, wanted)
        for frames, left in zip(films, screens, strict=True):
            while leaving and frames[1:] and frames[0].serial == left:
                frames = frames[1:]
            for frame in frames:
                a_hand = pieces_in(frame.text) or COACH in frame.text
                if self._shows_ana(frame) or (a_hand and not hand):
                    raise Leak(f"a frame shows a hand out of turn:\n{frame}")
        one, other = (frames[-1] for frames in films)
        if one.cells != other.cells:
            raise Leak(f"the screens differ:\n{one}\n{other}")

    def revealed(self, act, wanted):
        return [frames[-1] for frames in self._step(act, wanted)]

    def _step(self, act, wanted):
        """Each terminal's new frames, or the one still up if there are none."""
        marks = [len(terminal.frames) for terminal in self.terminals]
        for terminal in self.terminals:
            act(terminal)
        for terminal in self.terminals:
            terminal.at_rest(wanted)
        return [t.frames[mark:] or [t.frame] for t, mark in zip(self.terminals, marks, strict=True)]

    def _shows_ana(self, frame):
        rows = frame.cells
        advised = advised_in(frame.text, SECRET)
        return (
            advised
            or pieces_in(frame.text, SECRET)
            or any(
                y < len(rows) and all(rows[y][x : x + 1] == (cell,) for x, cell in drawn.items())
                for y, drawn in self._glimpses
            )
        )
