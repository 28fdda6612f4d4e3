"""What the coach has taught each person, so that their next game goes on from there."""

from collections.abc import Iterable
from pathlib import Path

from draftosaurus_tui.storage.renames import Renames
from draftosaurus_tui.storage.store import Store
from rules.formats.names import folded
from rules.formats.validation import Stored, StoredName, validated


class _Pupil(Stored):
    """The ideas that the coach has taught one person."""

    name: StoredName
    # How many renames there had been when this was written, so that later ones can be applied.
    renames: int
    ideas: tuple[str, ...]


class _TaughtFile(Stored):
    people: tuple[_Pupil, ...]


def taught_to(home: Path, name: str) -> set[str]:
    """The ideas that the coach has taught this person, including under any earlier name."""
    own, _others = _split(home, name)
    return {idea for pupil in own for idea in pupil.ideas}


def note_taught(home: Path, name: str, ideas: Iterable[str]) -> None:
    """Save all that this person has been taught. If that fails, they only hear it again."""
    _own, others = _split(home, name)
    pupil = _Pupil(name=name, renames=Renames(home).count, ideas=tuple(sorted(ideas)))
    _file(home).remember((*others, pupil))


def _split(home: Path, name: str) -> tuple[list[_Pupil], list[_Pupil]]:
    """Split the stored entries into this person's and everyone else's.

    A person has several entries if a rename has joined two players into one.
    """
    renames, pupils = Renames(home), _file(home).value
    own = [p for p in pupils if folded(renames.since(p.renames, [p.name])[0]) == folded(name)]
    return own, [pupil for pupil in pupils if pupil not in own]


def _file(home: Path) -> Store[tuple[_Pupil, ...]]:
    return Store(
        home / "taught.json",
        1,
        (),
        lambda stored, _version: validated(_TaughtFile, stored).people,
        lambda people: _TaughtFile(people=people).model_dump(),
        disposable=True,
    )
