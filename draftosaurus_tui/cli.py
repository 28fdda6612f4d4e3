"""The command line: parsing the arguments and running the command that they name.

A command's module is imported only after parsing, so that `--help` and mistakes answer quickly.
"""

import argparse
import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from draftosaurus_tui import __version__
from draftosaurus_tui.errors import UserError, warn
from draftosaurus_tui.language import LANGUAGES, set_language, system_language
from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.settings import settings_file
from draftosaurus_tui.words.choosing.home import credit
from rules.bots import BOTS


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises `UserError` for bad arguments instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}. See {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return the exit status.

    The status is 2 for a `UserError`, 130 for ctrl+c, and 1 if the output cannot be written.
    """
    codecs.register_error("respell", _respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="respell")
    # The matrices of the judge (the neural network that rates moves) are so small that more NumPy
    # threads would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _run(argv)
    except UserError as error:
        warn(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Every command reports errors in its own files itself. So an error that names a file is a
        # bug, and one that names no file came from writing to standard output.
        if error.filename:
            raise
        # The reader of a pipe may exit early, as `head` does, which needs no message. Windows
        # reports that as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            warn(f"Cannot write the output: {(error.strerror or str(error)).lower()}.")
        # Python flushes standard output again as it exits and would print an error, so the stream
        # is redirected to the null device.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _respell(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler that spells in ASCII whatever the output's encoding cannot hold.

    Examples are a minus sign, or the letters of a player's name.
    """
    # This is imported late because most output streams can encode everything.
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]), error.end


def _run(argv: Sequence[str] | None) -> int:
    if not sys.stdout:
        raise UserError("Standard output is closed, so there is nowhere to write.")
    try:
        args = _parser().parse_args(argv)
        if args.translated:
            _choose_language(args.language)
        command = import_module(f"draftosaurus_tui.commands.{args.module}")
        status: int = getattr(command, args.function)(args)
        return status
    finally:
        sys.stdout.flush()


def _choose_language(flag: str | None) -> None:
    set_language(flag or settings_file(data_folder()).value.language or system_language())


def _parser() -> _Parser:
    parser = _Parser(
        prog="draftosaurus",
        description="Draftosaurus for 2 to 5 players round one laptop."
        " With no command, it opens the home screen."
        " With --plain, the whole game is in lines of text, for a screen reader.",
        epilog=" ".join(credit()),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"draftosaurus {__version__}")
    parser.set_defaults(module="interactive", function="home", translated=True)
    _language_argument(parser, None)
    _plain_argument(parser, False)
    # `prog` is given because Python 3.14.0 would build it from the coloured usage text, and our
    # error messages quote it.
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)

    def command(
        name: str, module: str, summary: str, *, translated: bool = True
    ) -> argparse.ArgumentParser:
        """Add a subcommand, which is run by the function called `name` in `commands.<module>`.

        A command that is not `translated` always speaks English and has no `--language`.
        """
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module, function=name, translated=translated)
        if translated:
            # A default here would undo a --language given before the command's name.
            _language_argument(sub, argparse.SUPPRESS)
        if module == "games":
            _plain_argument(sub, argparse.SUPPRESS)
        return sub

    command("learn", "games", "learn the game by playing it, with a coach")

    play = command("play", "games", "start a game at once")
    _table_arguments(play, "names and bots in seating order, as in Ana,Bo,bot:hard")
    play.add_argument(
        "--coach", metavar="NAMES", help="give these people a coach as well as hints, as in Ana,Bo"
    )
    play.add_argument(
        "--no-hints",
        nargs="?",
        const=True,
        metavar="NAMES",
        help="give these people no hints; with no names, everyone who has no coach",
    )

    play.add_argument(
        "--plain-seats",
        metavar="NAMES",
        help="these people take their turns in lines of text, and the others on the screens",
    )

    resume = command("resume", "games", "go on with the unfinished game left last")
    for each in (play, resume):
        each.add_argument(
            "--open-hands", action="store_true", help="hands face up, and no hand-overs"
        )

    daily = command("daily", "games", "play the deal of the day")
    daily.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="the day (default: today)")
    daily.add_argument("--name", metavar="NAME", help="who is playing")

    replay = command("replay", "games", "step through a finished game")
    review = command("review", "review", "say how well a finished game was played")
    for each in (replay, review):
        each.add_argument(
            "file", nargs="?", type=Path, metavar="FILE", help="a record; without it, the last game"
        )
    review.add_argument("--json", action="store_true", help="print JSON")

    history = command("history", "history", "list the finished games, or export them")
    export = history.add_mutually_exclusive_group()
    export.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    export.add_argument("--json", action="store_true", help="print JSON")

    score = command("score", "score", "score zoos built on a real table", translated=False)
    score.add_argument("file", type=Path, metavar="FILE", help="the table, in TOML")
    score.add_argument("--json", action="store_true", help="print JSON")

    simulate = command(
        "simulate", "simulate", "let bots play many games, and compare them", translated=False
    )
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


def _language_argument(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        default=default,
        help="the language to speak (default: the setting, or else the system's)",
    )


def _plain_argument(parser: argparse.ArgumentParser, default: bool | str) -> None:
    parser.add_argument(
        "--plain",
        action="store_true",
        default=default,
        help="play in lines of text (default: the setting, or when TERM is dumb)",
    )


def _table_arguments(parser: argparse.ArgumentParser, players: str) -> None:
    """Add the options that set up a game. `players` is the help text for `--players`."""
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


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a date such as 2026-03-14") from None


def _up_to(most: int) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from 1 to `most`."""

    def count(typed: str) -> int:
        if not (typed.strip().isdecimal() and 1 <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"{typed!r} is not a number from 1 to {most:,}")
        return int(typed)

    return count
