"""The command line. Arguments are parsed first, and only then is anything heavy imported."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from draftosaurus_tui import CREDIT, PUBLISHER, __version__
from draftosaurus_tui.errors import UserError
from rules.bots import BOTS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}. See {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal's encoding lacks must not end in a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        args = _parser().parse_args(argv)
        command = import_module(f"draftosaurus_tui.commands.{args.module}")
        status: int = getattr(command, args.function)(args)
        sys.stdout.flush()
    except UserError as error:
        from rules.formats.spelling import printable

        print(f"draftosaurus: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> _Parser:
    parser = _Parser(
        prog="draftosaurus",
        description="Draftosaurus for 2 to 5 players round one laptop."
        " With no command, it opens the home screen.",
        epilog=f"{CREDIT} {PUBLISHER}",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"draftosaurus {__version__}")
    parser.set_defaults(module="interactive", function="home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module, function=name)
        return sub

    play = command("play", "interactive", "start a game at once")
    _table_arguments(play, "names and bots in seating order, as in Ana,Bo,bot:hard")

    command("resume", "interactive", "go on with the unfinished game played last")

    replay = command("replay", "interactive", "step through a finished game")
    replay.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a record; without it, the last game"
    )

    score = command("score", "score", "score zoos built on a real table")
    score.add_argument("file", type=Path, metavar="FILE", help="the table, in TOML")
    score.add_argument("--json", action="store_true", help="print JSON")

    simulate = command("simulate", "simulate", "let bots play many games, and compare them")
    _table_arguments(simulate, f"2 to 5 of {', '.join(BOTS)}, as in hard,easy,easy")
    simulate.add_argument(
        "--games", type=_up_to(10**9), default=100, metavar="N", help="how many (default: 100)"
    )
    simulate.add_argument(
        "--jobs", type=_up_to(1024), metavar="N", help="processes to use (default: all cores)"
    )
    simulate.add_argument("--trace", type=Path, metavar="FILE", help="write every game to a file")
    simulate.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _table_arguments(parser: argparse.ArgumentParser, players: str) -> None:
    parser.add_argument("--players", required=True, metavar="LIST", help=players)
    parser.add_argument(
        "--zoo",
        type=str.lower,
        choices=("summer", "winter", "both"),
        default="summer",
        help="the side of the board, or Summer then Winter (default: summer)",
    )
    parser.add_argument(
        "--marina",
        metavar="straight|fork|FILE",
        help="add the Marina; the two named boards are reconstructions",
    )
    parser.add_argument(
        "--aerial-show",
        metavar="ridge|crater|FILE",
        help="add the Aerial Show; the two named boards are reconstructions",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")


def _up_to(most: int) -> Callable[[str], int]:
    def count(typed: str) -> int:
        if not (typed.strip().isdecimal() and 1 <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"{typed!r} is not a number from 1 to {most:,}")
        return int(typed)

    return count
