"""The games in the data folder, and the tally of the finished ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, cause, files_in, read_file
from rules.formats.record import Summary, read_summary


class Entry(NamedTuple):
    path: Path
    summary: Summary


class Broken(NamedTuple):
    path: Path
    problem: str


class History(NamedTuple):
    """Each list has the game played last at its head."""

    unfinished: list[Entry]
    finished: list[Entry]
    broken: list[Broken]


@dataclass
class Fame:
    name: str
    bot: bool
    games: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0

    @property
    def mean(self) -> float:
        return self.points / self.games


def read_history(home: Path, folders: Iterable[str] = (UNFINISHED, FINISHED)) -> History:
    entries, broken = [], []
    for path in (path for folder in folders for path in files_in(home / folder, ".json")):
        try:
            entries.append(Entry(path, read_file(path, read_summary, path.name)))
        except UserError as error:
            broken.append(Broken(path, str(error)))
    entries.sort(key=lambda entry: entry.summary.played, reverse=True)
    return History(
        [entry for entry in entries if not entry.summary.result],
        [entry for entry in entries if entry.summary.result],
        broken,
    )


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot delete that game: {cause(error)}.") from None


def hall_of_fame(games: Iterable[Entry], zoo: str) -> list[Fame]:
    """Everyone who has played this zoo side, most wins first. A shared win counts for each."""
    hall: dict[tuple[str, bool], Fame] = {}
    for _, summary in games:
        if not summary.result or summary.zoo != zoo:
            continue
        for seat, player in enumerate(summary.players):
            is_bot = player.bot is not None
            fame = hall.setdefault((player.name.casefold(), is_bot), Fame(player.name, is_bot))
            total = sum(game[seat] for game in summary.result.scores)
            fame.games += 1
            fame.wins += seat in summary.result.winners
            fame.points += total
            fame.best = max(fame.best, total)
    return sorted(hall.values(), key=lambda fame: (-fame.wins, -fame.mean, fame.name))
