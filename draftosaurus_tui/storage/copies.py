"""Several files with one id: which are only earlier copies, and which one is counted."""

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
    """Of the files of one game, those that no other makes needless. Only one of them counts.

    Revisions decide first, since an undo makes the later copy the shorter. Copies that they
    cannot put in order, such as those of older formats, are compared by their moves.
    """
    # Of equal copies the first is kept, and a copy's name is usually the longer.
    copies = sorted(copies, key=lambda game: (-game.played.timestamp(), len(game.file), game.file))
    copies = _without_earlier(copies, lambda later, game: includes(later.revision, game.revision))
    choices = cache(lambda file, box: _choices(home / file, box=box))
    copies = _without_earlier(
        copies, lambda later, game: choices(later.file, later.box) >= choices(game.file, game.box)
    )
    counted = min((game for game in copies if game.counts), key=_claim_to_count, default=None)
    return [game._replace(is_uncounted_copy=game.counts and game is not counted) for game in copies]


def is_correction(half_filled: Revision, counted: Revision) -> bool:
    """Whether a half-filled pad was made from this counted one. Old formats do not say."""
    return includes(half_filled, counted) or all(map(is_derived, (*half_filled, *counted)))


def _without_earlier(
    copies: Sequence[StoredGame], has_all_of: Callable[[StoredGame, StoredGame], bool]
) -> list[StoredGame]:
    def replaces(later: StoredGame, game: StoredGame) -> bool:
        # A counted pad stands until its correction is counted too.
        return bool(later.final or not game.final) and has_all_of(later, game)

    latest: list[StoredGame] = []
    for game in copies:
        if not any(replaces(other, game) for other in latest):
            latest = [*(other for other in latest if not replaces(game, other)), game]
    return latest


def _claim_to_count(game: StoredGame) -> tuple[float, int, str]:
    """Lowest for the pad that was corrected most, and for the game that was finished first."""
    first = -sum(game.revision.values()) if game.box else game.played.timestamp()
    return first, len(game.file), game.file


def _choices(path: Path, *, box: bool) -> frozenset[Hashable]:
    """What the players have chosen in a file. One that cannot be read is like no other."""
    try:
        if box:
            pad = read_file(path, read_pad)
            return frozenset([(pad.sheet, pad.played)])
        sitting = read_file(path, read_record)
    except UserError:
        return frozenset([path])
    # A bot's unrevealed pick is made again after a resume, so it may or may not have been saved.
    return frozenset(
        (number, turn, seat, move)
        for number, game in enumerate(sitting.match.games)
        for turn, picks in enumerate([*game.revealed, game.picks])
        for seat, move in enumerate(picks)
        if move and (turn < len(game.revealed) or not sitting.players[seat].bot)
    )
