"""What History knows of one game, whether it was played here or with the box."""

import json
import zlib
from datetime import date, datetime
from typing import NamedTuple

from rules.formats.pad import DatedSheet
from rules.formats.record import BoardHead, ResultEntry, Summary
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, Result, Score
from rules.sitting import Kind, Player, Sitting


class BoardId(NamedTuple):
    name: str
    reconstructed: bool
    # A checksum, which tells apart two boards of one name.
    layout: int = 0


# Whichever board came in the box, on either of its sides.
PRINTED = BoardId("", reconstructed=False)


class Boards(NamedTuple):
    """What a table played on. Scores are only ever compared between like boards."""

    zoo: str
    marina: BoardId | None = None
    mountain: BoardId | None = None


class FinalScores(NamedTuple):
    """Each is by seat, with the games of a match added up."""

    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    # `None` for a record of format 1, until a replay has found the points by line and broken any
    # tie below first place.
    points: tuple[dict[str, int], ...] | None

    @property
    def has_unbroken_tie(self) -> bool:
        """Whether seats below first place share a rank that a replay might tell apart."""
        return not self.points and any(self.ranks.count(rank) > 1 < rank for rank in self.ranks)

    @classmethod
    def of(cls, result: Result) -> "FinalScores":
        return cls(result.totals, result.ranks, result.points)


class StoredGame(NamedTuple):
    # As in `finished/NAME.json`, from the data folder.
    file: str
    id: str
    revision: dict[str, int]
    played: datetime
    begun: datetime
    boards: Boards
    players: tuple[Player, ...]
    final: FinalScores | None
    renames: dict[str, int]
    kind: Kind = Kind.COUNTED
    daily: date | None = None
    open_hands: bool = False
    box: bool = False
    bot_seed: int = 0
    # Whether this is a copy that went on differently, and another copy of the game is counted.
    is_uncounted_copy: bool = False

    @property
    def counts(self) -> bool:
        return self.final is not None and self.kind is Kind.COUNTED and not self.is_uncounted_copy

    def is_of(self, sitting: Sitting) -> bool:
        """Whether this is the sitting's own record, and not a copy that ended at another time."""
        return (self.id, self.played) == (sitting.id, sitting.played)


def from_record(file: str, summary: Summary) -> StoredGame:
    boards = Boards(summary.zoo, board_of(summary.marina), board_of(summary.aerial_show))
    final = _final_scores(summary.result) if summary.result else None
    return StoredGame(
        file,
        summary.id,
        {**summary.revision},
        summary.played,
        summary.begun or summary.played,
        boards,
        summary.players,
        final,
        summary.renames,
        summary.kind,
        summary.daily,
        summary.open_hands,
        bot_seed=summary.bot_seed,
    )


def from_pad(file: str, pad: DatedSheet, *, counted: bool) -> StoredGame:
    sheet = pad.sheet
    printed = (PRINTED if line in sheet.lines else None for line in (MARINA_LINE, MOUNTAIN_LINE))
    return StoredGame(
        file,
        pad.id,
        {**pad.revision},
        pad.played,
        pad.begun,
        Boards(sheet.zoo, *printed),
        tuple(map(Player, sheet.names)),
        FinalScores.of(sheet.result()) if counted else None,
        pad.renames,
        box=True,
    )


def board_of(head: BoardHead | None) -> BoardId | None:
    if head is None:
        return None
    layout = json.dumps(head.model_extra, sort_keys=True, default=str)
    return BoardId(head.name, head.reconstructed, zlib.crc32(layout.encode()))


def _final_scores(result: ResultEntry) -> FinalScores:
    if result.points and result.trexes:
        games = zip(result.points, result.trexes, strict=True)
        return FinalScores.of(Result(tuple(tuple(map(Score, *game)) for game in games)))
    totals = tuple(map(sum, zip(*result.scores, strict=True)))
    merits = [(seat in result.winners, total) for seat, total in enumerate(totals)]
    return FinalScores(
        totals, tuple(1 + sum(other > own for other in merits) for own in merits), None
    )
