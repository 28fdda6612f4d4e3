"""Judges each frame by the keys that were sent and the record on disk, not by the app's state."""

import re
from contextlib import suppress
from functools import cache

from draftosaurus_tui.language import current_language
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.words.names import nickname, species_name
from rules.formats.record import read_record
from rules.species import Species


class OutOfTurn(AssertionError):
    pass


@cache
def _labels(_language):
    named = {name(each): each for each in Species for name in (species_name, nickname)}
    names = "|".join(map(re.escape, named))
    # A card's label stands apart, where a count in a sentence runs on.
    return named, re.compile(rf"(?<![\w:,] )([1-8]) ({names})(?= *\d| {{2}}| ?[│║¦]| ?$)", re.M)


def cards_in(text):
    """The place in the hand, and the species, of each card that shows."""
    named, label = _labels(current_language())
    return {(int(number) - 1, named[name]) for number, name in label.findall(text)}


class Onlooker:
    """A hand may show only if it is the next person's and, where it is a secret, they asked."""

    def __init__(self):
        self._saved = self._record = self._due = None
        self._asked = False
        self.frames = self.hands = 0

    def follow(self, path):
        """Note the open game's file. Once another pick is due, the laptop must change hands."""
        with suppress(OSError):
            if path and (saved := path.read_bytes()) != self._saved:
                self._saved, self._record = saved, read_record(saved)
                match = self._record.match
                due = path, match.index, match.game.public.turn, self._next_seat()
                self._due, self._asked = due, self._asked and due == self._due

    def ask(self):
        """Space was pressed, or its button clicked."""
        self._asked = True

    def see(self, kind, text):
        """A frame from this kind of screen."""
        self.frames += 1
        if kind == "Handover":
            self._asked = False
        if cards := cards_in(text):
            self.hands += 1
            header = text.strip().partition("\n")[0]
            if fault := self._fault(cards, header) if kind == "Turn" else "it is no turn":
                raise OutOfTurn(f"A hand shows, and {fault}:\n{text}")

    def _people(self):
        players, opener = self._record.players, self._record.opener
        order = [*range(opener, len(players)), *range(opener)]
        return [seat for seat in order if not players[seat].bot]

    def _next_seat(self):
        game = self._record.match.game
        return next((s for s in self._people() if game.hands[s] and not game.picks[s]), None)

    def _fault(self, cards, header):
        record, seat = self._record, self._next_seat()
        if seat is None:
            return "everyone has picked"
        game, name = record.match.game, player_names(record.players)[seat]
        # A long name may be cut short.
        if name[:4].strip() not in header:
            return f"it is {name}'s turn"
        own = game.hands[seat], game.public.zoos[seat].eggs
        if not any(cards <= set(enumerate(pieces)) for pieces in own):
            return f"it is not {name}'s"
        # A Quarantine move, made once the die is put away, is no secret.
        secret = len(self._people()) > 1 and not record.open_hands and game.public.die
        return "nobody asked for it" if secret and not self._asked else None
