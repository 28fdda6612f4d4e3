"""The file that `--trace` writes: a line of JSON for each game, with everything that happened."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from draftosaurus_tui.errors import UserError
from rules import Move, View
from rules.game import Game
from rules.marina import Marina
from rules.mountain import Mountain
from rules.moves import move_data
from rules.places import QUARANTINE


def board_id(board: Marina | Mountain | None) -> str | None:
    """An expansion board's name as JSON gives it, in lower case, or None if there is no board."""
    return board.name.lower() if board else None


def trace_line(players: Sequence[str], end: Game) -> str:
    """The trace's line for a finished game, including its newline."""
    setup, result = end.public.setup, end.result()
    record = {
        "zoo": setup.side,
        "marina": board_id(setup.marina),
        "aerial_show": board_id(setup.mountain),
        "players": players,
        "eggs": end.deal.eggs,
        "turns": [_turn(game) for game in end.mainline() if game.public.die],
        "quarantine": [m.to if m and m.to != QUARANTINE else None for m in end.rehoused],
        "scores": result.totals,
        "winners": result.winners,
    }
    return json.dumps(record) + "\n"


@contextmanager
def trace_file(path: Path | None) -> Iterator[Callable[[str], None]]:
    """Open the trace file, and yield a function that writes whole lines to it.

    The file is opened at once, so that a bad path is reported before any game is played. If `path`
    is None, the function does nothing.
    """
    if path is None:
        yield lambda _: None
        return
    with _blaming(path):
        file = path.open("w", encoding="utf-8", newline="\n")

    def write(lines: str) -> None:
        with _blaming(path):
            file.write(lines)
            file.flush()

    try:
        yield write
    finally:
        with _blaming(path):
            file.close()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Turn an OSError into a UserError that names the trace file."""
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write the trace to {path}: {error.strerror or error}.") from None


def _turn(game: Game) -> dict[str, object]:
    seats = [_seat(game.view(seat), move) for seat, move in enumerate(game.picks) if move]
    return {"roller": game.public.roller, "die": game.public.die, "seats": seats}


def _seat(view: View, move: Move) -> dict[str, object]:
    options = [(option.dinosaur, option.to) for option in view.options()]
    return {"hand": view.hand, "options": options, **move_data(move)}
