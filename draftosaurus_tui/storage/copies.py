"""Sorting out several files that have the same game id, as syncing or a backup can leave.

A file that is only an earlier copy of another is ignored. Of the rest, only one is counted.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import read_file
from draftosaurus_tui.storage.games import StoredGame
from rules.formats.identity import Revision, includes, is_derived
from rules.formats.pad import read_pad
from rules.formats.record import read_record


def different_copies(home: Path, copies: Sequence[StoredGame]) -> list[StoredGame]:
    """Return the copies of one game or pad that are not just earlier states of another copy.

    At most one of them counts in the records. Any other that would count is returned with
    `is_uncounted_copy` set.

    Copies are compared by revision first, since an undo leaves the later copy with fewer moves.
    Copies that their revisions cannot put in order, such as those in older formats, are then
    compared by their moves.
    """
    # Of identical copies the first in this order survives. Shorter names come first because the
    # original's name is usually shorter than a duplicate's.
    copies = sorted(copies, key=lambda game: (-game.played.timestamp(), len(game.file), game.file))
    copies = _without_earlier(copies, lambda later, game: includes(later.revision, game.revision))
    choices = cache(lambda file, box: _choices(home / file, box=box))
    copies = _without_earlier(
        copies, lambda later, game: choices(later.file, later.box) >= choices(game.file, game.box)
    )
    counted = min((game for game in copies if game.counts), key=_claim_to_count, default=None)
    return [game._replace(is_uncounted_copy=game.counts and game is not counted) for game in copies]


def is_correction(half_filled: Revision, counted: Revision) -> bool:
    """Whether a half-filled pad was made by editing a counted pad, judging by their revisions.

    Old formats have no real revisions, so if both pads are in one, it is assumed that it was.
    """
    return includes(half_filled, counted) or all(map(is_derived, (*half_filled, *counted)))


def _without_earlier(
    copies: Sequence[StoredGame], has_all_of: Callable[[StoredGame, StoredGame], bool]
) -> list[StoredGame]:
    """Drop each copy that another supersedes, according to `has_all_of(later, earlier)`."""

    def replaces(later: StoredGame, game: StoredGame) -> bool:
        # An unfinished copy never supersedes a finished one, so a counted pad stands until its
        # correction is counted too.
        return bool(later.final or not game.final) and has_all_of(later, game)

    latest: list[StoredGame] = []
    for game in copies:
        if not any(replaces(other, game) for other in latest):
            latest = [*(other for other in latest if not replaces(game, other)), game]
    return latest


def _claim_to_count(game: StoredGame) -> tuple[float, int, str]:
    """A sort key that is lowest for the copy that should count.

    That is the most-edited copy of a score pad, or the copy of a game that was finished first.
    """
    first = -sum(game.revision.values()) if game.box else game.played.timestamp()
    return first, len(game.file), game.file


def _choices(path: Path, *, box: bool) -> frozenset[Hashable]:
    """The set of choices recorded in a file: a game's moves, or a pad's sheet and date.

    A file that cannot be read gives a set that matches no other file's.
    """
    try:
        if box:
            pad = read_file(path, read_pad)
            return frozenset([(pad.sheet, pad.played)])
        sitting = read_file(path, read_record)
    except UserError:
        return frozenset([path])
    # A bot's unrevealed pick is left out. It is made again after a resume, so it may or may not
    # have been saved.
    return frozenset(
        (number, turn, seat, move)
        for number, game in enumerate(sitting.match.games)
        for turn, picks in enumerate([*game.revealed, game.picks])
        for seat, move in enumerate(picks)
        if move and (turn < len(game.revealed) or not sitting.players[seat].bot)
    )
