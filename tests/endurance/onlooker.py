"""Judges each frame by the keys that were sent and the record on disk, not by the app's state."""

import re
from contextlib import suppress

from draftosaurus_tui.words.names import nickname
from rules.formats.record import read_record
from rules.species import BASE_SPECIES, Species

_NAMED = {name: each for each in Species for name in (each.full_name, nickname(each))}
# A card's label stands apart, where a count in a sentence runs on.
_LABEL = re.compile(rf"(?<![\w:] )([1-8]) ({'|'.join(_NAMED)})(?= *\d| {{2}}| ?[│┃╎]| ?$)", re.M)
_SUPPLY = set(enumerate(BASE_SPECIES))


class OutOfTurn(AssertionError):
    pass


class Onlooker:
    """A hand may show only if it is the next person's, and they have asked for it."""

    def __init__(self):
        self._saved, self._record = None, None
        self._asked = False
        self.frames = self.hands = 0

    def follow(self, path):
        """Note the open game's file. Once it changes, the laptop must change hands again."""
        with suppress(OSError):
            if path and (saved := path.read_bytes()) != self._saved:
                self._saved, self._record, self._asked = saved, None, False

    def ask(self):
        """Space was pressed, or its button clicked."""
        self._asked = True

    def see(self, text):
        self.frames += 1
        cards = {(int(number) - 1, _NAMED[name]) for number, name in _LABEL.findall(text)}
        header = text.strip().partition("\n")[0]
        if "Pass the laptop" in text:
            self._asked = False
        in_a_turn = "Enter confirm" in text
        if not cards or (not in_a_turn and (cards <= _SUPPLY or "How to play" in header)):
            return
        self.hands += 1
        if fault := "it is no turn" if not in_a_turn else self._fault(cards, header):
            raise OutOfTurn(f"A hand shows, and {fault}:\n{text}")

    def _fault(self, cards, header):
        record = self._record = self._record or read_record(self._saved)
        game, players = record.match.game, record.players
        order = [*range(record.opener, len(players)), *range(record.opener)]
        people = [seat for seat in order if not players[seat].bot]
        seat = next((seat for seat in people if game.hands[seat] and not game.picks[seat]), None)
        if seat is None:
            return "everyone has picked"
        if not header.startswith(players[seat].name):
            return f"it is {players[seat].name}'s turn"
        own = game.hands[seat], game.public.zoos[seat].eggs
        if not any(cards <= set(enumerate(pieces)) for pieces in own):
            return f"it is not {players[seat].name}'s"
        return None if self._asked or len(people) == 1 else "nobody asked for it"
