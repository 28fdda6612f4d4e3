"""The summary that History lists for each game, played on the laptop or on the score pad."""

import json
import zlib
from datetime import date, datetime
from typing import NamedTuple

from rules.formats.pad import DatedSheet
from rules.formats.record import BoardHead, ResultEntry, Summary
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, Result, Score
from rules.sitting import Kind, Player, Sitting


class BoardId(NamedTuple):
    """The identity of an expansion board, for telling which games used the same one."""

    name: str
    reconstructed: bool
    # A checksum, which tells apart two boards of one name.
    layout: int = 0


# The board of a game that was entered on the score pad: the printed one from the box, on either of
# its sides.
PRINTED = BoardId("", reconstructed=False)


class Boards(NamedTuple):
    """The zoo side and expansion boards of a game. Scores are compared only on equal boards."""

    zoo: str
    marina: BoardId | None = None
    mountain: BoardId | None = None


class FinalScores(NamedTuple):
    """A finished game's scores. Each field is indexed by seat, with a match's games added up."""

    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    # Each seat's points by line of the score sheet. A record of format 1 does not store them, so
    # this is None until its moves have been replayed, which also breaks any tie below first place.
    points: tuple[dict[str, int], ...] | None

    @property
    def has_unbroken_tie(self) -> bool:
        """Whether seats below first place share a rank that a replay might tell apart."""
        return not self.points and any(self.ranks.count(rank) > 1 < rank for rank in self.ranks)

    @classmethod
    def of(cls, result: Result) -> "FinalScores":
        return cls(result.totals, result.ranks, result.points)


class StoredGame(NamedTuple):
    """The summary of one saved game or score pad, which is read without replaying any moves."""

    # The file's path relative to the data folder, as in `finished/NAME.json`.
    file: str
    id: str
    revision: dict[str, int]
    played: datetime
    begun: datetime
    boards: Boards
    players: tuple[Player, ...]
    # The final scores, or None for an unfinished game or a half-filled pad.
    final: FinalScores | None
    # The renames that the names in the file already include, as in `RenamedSeats`.
    renames: dict[str, int]
    kind: Kind = Kind.COUNTED
    daily: date | None = None
    open_hands: bool = False
    # Whether this is a score pad, for a game that was played with the boxed board game.
    box: bool = False
    bot_seed: int = 0
    # Whether this is a copy that went on differently, and another copy of the game is counted.
    is_uncounted_copy: bool = False

    @property
    def counts(self) -> bool:
        """Whether the game goes into the hall of fame and the players' records."""
        return self.final is not None and self.kind is Kind.COUNTED and not self.is_uncounted_copy

    def is_of(self, sitting: Sitting) -> bool:
        """Whether this is the sitting's own record, and not a copy that ended at another time."""
        return (self.id, self.played) == (sitting.id, sitting.played)


def from_record(file: str, summary: Summary) -> StoredGame:
    """Build the `StoredGame` for a game that was played on the laptop."""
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
    """Build the `StoredGame` for a score pad. Only a `counted` pad has final scores."""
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
    """The identity of the expansion board that a record describes, or None if it has none."""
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
