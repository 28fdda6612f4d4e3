"""Checks the arguments of `play` and `simulate`, and turns them into players and boards."""

from argparse import Namespace
from collections.abc import Callable, Sequence

from draftosaurus_tui.errors import UserError, warn
from draftosaurus_tui.storage.shelf import find_marina, find_mountain
from rules.bots import BOTS
from rules.formats.names import BadName, folded, stored_name
from rules.formats.spelling import quote, unknown
from rules.marina import Marina
from rules.mountain import Mountain
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sitting import Help, Player

BOT_PREFIX = "bot:"


def seats(args: Namespace) -> list[str]:
    """The entries of `--players`, as typed. Raises UserError if there are too few or too many."""
    typed: list[str] = args.players.split(",")
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise UserError(
            f"--players needs {MIN_PLAYERS} to {MAX_PLAYERS} players with commas between them,"
            f" not {len(typed)}."
        )
    return typed


def bot_named(typed: str) -> str:
    """The id of a bot typed with or without `bot:`. Raises UserError if there is no such bot."""
    bot = typed.strip().lower().removeprefix(BOT_PREFIX).strip()
    if bot not in BOTS:
        raise UserError(f"--players: {unknown('bot', bot, {name: name for name in BOTS})}")
    return bot


def with_help(players: Sequence[Player], args: Namespace) -> tuple[Player, ...]:
    """The players, each with the help that `--coach` and `--no-hints` give them."""
    people = [player for player in players if not player.bot]
    coached = _people_named("--coach", args.coach, people)
    if args.no_hints is True:
        unaided = [player for player in people if player not in coached]
    else:
        unaided = _people_named("--no-hints", args.no_hints, people)
    if both := [player.name for player in coached if player in unaided]:
        raise UserError(f"{quote(both[0])} is in both --coach and --no-hints; a coach gives hints.")
    helps = dict.fromkeys(coached, Help.COACH) | dict.fromkeys(unaided, Help.NONE)
    return tuple(player._replace(help=helps.get(player, player.help)) for player in players)


def with_plain_seats(players: Sequence[Player], args: Namespace) -> tuple[Player, ...]:
    """The players, with those that `--plain-seats` names set to play in lines of text."""
    people = [player for player in players if not player.bot]
    plain = _people_named("--plain-seats", args.plain_seats, people)
    return tuple(player._replace(plain=player in plain) for player in players)


def _people_named(flag: str, typed: str | None, people: Sequence[Player]) -> list[Player]:
    """The people whom a flag's comma-separated names refer to. Raises UserError for a bad name."""
    known = {folded(player.name): player for player in people}
    try:
        names = [] if typed is None else [stored_name(name) for name in typed.split(",")]
    except BadName as error:
        raise UserError(f"{flag}: {error}.") from None
    for name in names:
        if folded(name) not in known:
            raise UserError(f"{flag}: no person in --players is called {quote(name)}.")
    return [known[folded(name)] for name in names]


def boards(
    args: Namespace, warn: Callable[[str], object] = warn
) -> tuple[Marina | None, Mountain | None]:
    """The boards that `--marina` and `--aerial-show` name, with None for a flag not given."""
    return (
        None if args.marina is None else find_marina(args.marina, warn),
        None if args.aerial_show is None else find_mountain(args.aerial_show, warn),
    )
