"""The score pad: zoos copied from a real table, with every change undoable."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from draftosaurus_tui.table.seating import now
from rules.formats.names import folded
from rules.moves import Move
from rules.places import QUARANTINE, RIVER
from rules.placing import placement_refusal
from rules.quarantine import best_rehousing, rehoused, rehousing_gain
from rules.reasons import Reason
from rules.setup import MAX_PLAYERS, Setup
from rules.sheet import BOARD_LINES, Column, Sheet
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import Species
from rules.zoo import Zoo

_IN_THE_BOX = Setup(MAX_PLAYERS).pieces().total()
_DAYS_BACK = 366


class PadSetup(NamedTuple):
    """The players, boards and date that were entered on the score pad's set-up form."""

    # An empty sheet with the chosen names and boards.
    blank: Sheet
    # For each player, the row of the form that holds their name. The form opens with each existing
    # seat in the row of the same number, so the row tells whose name a new one replaced.
    rows: Sequence[int]
    played: datetime
    # What to do when names have swapped rows. If true, the names were on the wrong zoos, and the
    # zoos stay where they are. If false, each zoo moves with its name.
    zoos_stay: bool = False


class Losses(NamedTuple):
    """The entries that a change of set-up would remove from the pad.

    These are the zoo sides, the players and the expansion boards (by their line of the score sheet)
    that are being dropped and have pieces entered.
    """

    sides: list[Side]
    names: list[str]
    lines: list[str]


class Pad:
    """A score sheet that is being edited, with an undo history.

    `game` and `seat` say which zoo is open for editing, and `played` is when the game was played.
    """

    def __init__(self, sheet: Sheet, played: datetime | None = None) -> None:
        self.sheet, self.played = sheet, played or now()
        self.game = self.seat = 0
        self._earlier: list[tuple[Sheet, datetime, int, int]] = []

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
        """Move forwards or back by a number of zoos: through the seats, then to the other game."""
        seats = len(self.sheet.names)
        page = (self.game * seats + self.seat + pages) % (seats * len(self.sheet.games))
        self.game, self.seat = divmod(page, seats)

    def add(self, species: Species, place: str) -> Reason | None:
        """Add a dinosaur to the open zoo. Returns the reason why it cannot go there, or None.

        If `place` is a whole pen, the dinosaur goes in the first slot that accepts it.
        """
        # A key that is held down must not add more dinosaurs than the box contains, which is the
        # most that a score file may list.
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
        """Remove the last dinosaur from a pen or the River, which always leaves the rest legal."""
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
        """Set the points of each Plesiosaur on the Marina, or of each nest on the Mountain."""
        column = self.column.with_pieces_on(line, tuple(points))
        self._change(self.sheet.with_column(self.game, self.seat, column))

    def suggestion(self, game: int, seat: int) -> tuple[Move, int] | None:
        """The best move for a dinosaur in Quarantine and its gain, or None if it should stay."""
        zoos = self.sheet.zoos(game)
        move = best_rehousing(zoos, seat)
        if not move or move.to == QUARANTINE:
            return None
        return move, rehousing_gain(zoos, seat, move)

    def follow_suggestion(self) -> None:
        if suggestion := self.suggestion(self.game, self.seat):
            self._rebuild(rehoused(self.zoo, suggestion[0]))

    def swapped(self, layout: PadSetup) -> list[str]:
        """The names that a new set-up moves into each other's seats.

        The list is empty if those seats' zoos are all alike, since the swap then makes no
        difference.
        """
        old = {folded(name): seat for seat, name in enumerate(self.sheet.names)}
        rows = zip(layout.blank.names, layout.rows, strict=True)
        moved = {name: row for name, row in rows if old.get(folded(name), row) != row}
        seats = {old[folded(name)] for name in moved}
        differ = any(len({game[seat] for seat in seats}) > 1 for game in self.sheet.games)
        return [*moved] if differ and seats == {*moved.values()} else []

    def losses(self, layout: PadSetup) -> Losses:
        """What `lay_out` would take off the pad."""
        old, blank, seats = self.sheet, layout.blank, self._old_seats(layout)
        sides = {game[0].zoo.side for game in blank.games}
        staying = [game for game in old.games if game[0].zoo.side in sides]
        left = [seat for seat in range(len(old.names)) if seat not in seats]
        staying_columns = [game[seat] for game in staying for seat in seats if seat is not None]
        return Losses(
            [g[0].zoo.side for g in old.games if g not in staying and any(c.pieces for c in g)],
            [old.names[seat] for seat in left if any(game[seat].pieces for game in staying)],
            [
                line
                for line in BOARD_LINES
                if line not in blank.lines
                and any(column.pieces_on(line) for column in staying_columns)
            ],
        )

    def lay_out(self, layout: PadSetup) -> None:
        """Apply a new set-up, carrying over each zoo whose player and side are still on the pad."""
        sheet, seats = layout.blank, self._old_seats(layout)
        by_side = {game[0].zoo.side: game for game in self.sheet.games}
        for game, columns in enumerate(layout.blank.games):
            for seat, was in enumerate(seats):
                if was is not None and (same_side := by_side.get(columns[seat].zoo.side)):
                    column = same_side[was]
                    for line in set(BOARD_LINES) - set(sheet.lines):
                        column = column.with_pieces_on(line, ())
                    sheet = sheet.with_column(game, seat, column)
        self._change(sheet, layout.played)
        self.game, self.seat = 0, seats.index(self.seat) if self.seat in seats else 0

    def undo(self) -> None:
        if self._earlier:
            self.sheet, self.played, self.game, self.seat = self._earlier.pop()

    def _old_seats(self, layout: PadSetup) -> list[int | None]:
        """For each seat of a new set-up, the old seat whose zoo it gets, or None for an empty zoo.

        A zoo follows its name wherever the name moves, unless `zoos_stay` is set. A new name gets
        the zoo of the name that it replaced.
        """
        old = {folded(name): seat for seat, name in enumerate(self.sheet.names)}
        moved = [old.get(folded(name)) for name in layout.blank.names]
        if layout.zoos_stay:
            pairs = zip(moved, layout.rows, strict=True)
            moved = [None if seat is None else row for seat, row in pairs]
        unclaimed = set(old.values()) - set(moved)
        pairs = zip(moved, layout.rows, strict=True)
        return [row if seat is None and row in unclaimed else seat for seat, row in pairs]

    def _rebuild(self, zoo: Zoo) -> None:
        """Replace the open zoo, as a change that can be undone."""
        self._change(self.sheet.with_column(self.game, self.seat, self.column._replace(zoo=zoo)))

    def _change(self, sheet: Sheet, played: datetime | None = None) -> None:
        if (sheet, played or self.played) != (self.sheet, self.played):
            self._earlier.append((self.sheet, self.played, self.game, self.seat))
            self.sheet, self.played = sheet, played or self.played


def days_on_offer(played: datetime) -> list[date]:
    """The dates that a pad can be given, in order.

    They cover the year up to today and the year up to the pad's own date. None is in the future,
    unless the pad's own date is.
    """
    own, today = played.astimezone().date(), now().date()
    days = {day - timedelta(ago) for day in (own, today) for ago in range(_DAYS_BACK)}
    return sorted(day for day in days if day <= today or day == own)


def on_day(played: datetime, day: date) -> datetime:
    """Move a time to the same time of day on another date, but never into the future."""
    local = played.astimezone()
    return (
        played
        if day == local.date()
        else min(now(), datetime.combine(day, local.time()).astimezone())
    )
