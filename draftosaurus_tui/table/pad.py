"""The score pad: zoos copied from a real table, with every change undoable."""

from collections.abc import Sequence

from rules.moves import Move
from rules.places import QUARANTINE, RIVER
from rules.placing import placement_refusal
from rules.quarantine import best_rehousing, rehoused, rehousing_gain
from rules.reasons import Reason
from rules.setup import MAX_PLAYERS, Setup
from rules.sheet import BOARD_LINES, Column, Sheet
from rules.sides import PENS, PENS_BY_ID
from rules.species import Species
from rules.zoo import Zoo

_IN_THE_BOX = Setup(MAX_PLAYERS).pieces().total()


class Pad:
    """A sheet, open at one player's zoo in one game."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.game = self.seat = 0
        self._earlier: list[tuple[Sheet, int, int]] = []

    @property
    def column(self) -> Column:
        return self.sheet.games[self.game][self.seat]

    @property
    def zoo(self) -> Zoo:
        return self.column.zoo

    @property
    def zoos(self) -> tuple[Zoo, ...]:
        return self.sheet.zoos(self.game)

    def turn(self, pages: int) -> None:
        """On to the next zoo, or back: round the table, and then to the other game."""
        seats = len(self.sheet.names)
        page = (self.game * seats + self.seat + pages) % (seats * len(self.sheet.games))
        self.game, self.seat = divmod(page, seats)

    def add(self, species: Species, place: str) -> Reason | None:
        """Put a dinosaur in a place, or in a pen's first slot that takes it; or say why not."""
        # A held key must not fill a pen with more than a score file may list.
        if len(self.zoo.dinosaurs()) >= _IN_THE_BOX:
            return Reason.PEN_FULL
        places = PENS_BY_ID[place].places if place in PENS_BY_ID else (place,)
        refusals = {each: placement_refusal(self.zoo, species, each, None) for each in places}
        for each, reason in refusals.items():
            if not reason:
                self._rebuild(self.zoo.with_piece(species, each))
                return None
        return next((r for r in refusals.values() if r is not Reason.SLOT_TAKEN), Reason.SLOT_TAKEN)

    def remove(self, area: str) -> None:
        """Take out the last dinosaur of a pen, which always leaves the rest legal."""
        zoo = self.zoo
        if area == RIVER:
            self._rebuild(zoo._replace(river=zoo.river[:-1]))
            return
        pen = PENS_BY_ID[area]
        index = PENS[zoo.side].index(pen)
        inside = pen.empty
        for slot, species in [each for each in enumerate(zoo.pens[index]) if each[1]][:-1]:
            inside = pen.admit(inside, species, slot) if species else inside
        self._rebuild(zoo.with_pen(index, inside))

    def set_pieces(self, line: str, points: Sequence[int]) -> None:
        """The points of each Plesiosaur on the Marina, or of each nest on the Mountain."""
        column = self.column.with_pieces_on(line, tuple(points))
        self._change(self.sheet.with_column(self.game, self.seat, column))

    def suggestion(self, game: int, seat: int) -> tuple[Move, int] | None:
        """The best move for a dinosaur still in Quarantine, and what it gains."""
        zoos = self.sheet.zoos(game)
        move = best_rehousing(zoos, seat)
        if not move or move.to == QUARANTINE:
            return None
        return move, rehousing_gain(zoos, seat, move)

    def follow_suggestion(self) -> None:
        if suggestion := self.suggestion(self.game, self.seat):
            self._rebuild(rehoused(self.zoo, suggestion[0]))

    def lay_out(self, blank: Sheet) -> None:
        """Change the players or the boards, and keep each zoo that still has a place.

        A zoo follows its player's name, or stays in its seat if that player was renamed.
        """
        old, sheet = self.sheet, blank
        by_side = {game[0].zoo.side: game for game in old.games}
        renamed = [seat for seat, name in enumerate(old.names) if name not in blank.names]
        for seat, name in enumerate(blank.names):
            if name not in old.names and seat not in renamed:
                continue
            was = old.names.index(name) if name in old.names else seat
            for game, columns in enumerate(blank.games):
                if kept := by_side.get(columns[seat].zoo.side):
                    column = kept[was]
                    for line in set(BOARD_LINES) - set(blank.lines):
                        column = column.with_pieces_on(line, ())
                    sheet = sheet.with_column(game, seat, column)
        self._change(sheet)
        self.game, self.seat = 0, min(self.seat, len(sheet.names) - 1)

    def undo(self) -> None:
        if self._earlier:
            self.sheet, self.game, self.seat = self._earlier.pop()

    def _rebuild(self, zoo: Zoo) -> None:
        self._change(self.sheet.with_column(self.game, self.seat, self.column._replace(zoo=zoo)))

    def _change(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self._earlier.append((self.sheet, self.game, self.seat))
            self.sheet = sheet
