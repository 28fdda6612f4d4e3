"""Which tables need a terminal that can be wiped."""

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.words.typed import needs_wiping
from rules.sitting import Sitting


def has_secrets(sitting: Sitting) -> bool:
    return not sitting.open_hands and sum(not player.bot for player in sitting.players) > 1


def require_wiping(console: Console, sitting: Sitting) -> None:
    if has_secrets(sitting) and not console.can_wipe:
        raise UserError(needs_wiping())
