"""The arguments that `play` and `simulate` share, checked and turned into the game's own terms."""

from argparse import Namespace
from collections.abc import Callable

from draftosaurus_tui.errors import UserError, warn
from draftosaurus_tui.storage.shelf import find_marina, find_mountain
from rules.bots import BOTS
from rules.formats.spelling import unknown
from rules.marina import Marina
from rules.mountain import Mountain
from rules.setup import MAX_PLAYERS, MIN_PLAYERS

BOT_PREFIX = "bot:"


def seats(args: Namespace) -> list[str]:
    typed: list[str] = args.players.split(",")
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise UserError(
            f"--players needs {MIN_PLAYERS} to {MAX_PLAYERS} players with commas between them,"
            f" not {len(typed)}."
        )
    return typed


def bot_named(typed: str) -> str:
    bot = typed.strip().lower().removeprefix(BOT_PREFIX).strip()
    if bot not in BOTS:
        raise UserError(f"--players: {unknown('bot', bot, {name: name for name in BOTS})}")
    return bot


def boards(
    args: Namespace, warn: Callable[[str], object] = warn
) -> tuple[Marina | None, Mountain | None]:
    return (
        None if args.marina is None else find_marina(args.marina, warn),
        None if args.aerial_show is None else find_mountain(args.aerial_show, warn),
    )
