"""Reading and checking expansion boards' TOML files, as docs/reference/boards.md sets them out."""

from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.resources import files
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, FailFast, Field, field_validator, model_validator

from rules.formats.decoding import BadFile
from rules.formats.spelling import can_show, fold, quote, species_named, spellings, unknown
from rules.formats.toml import parse_toml
from rules.formats.validation import Number, StoredName, Typed, as_list, validated
from rules.marina import Bridge, Marina, Segment
from rules.mountain import Effect, Mountain, Nest
from rules.places import RIVER
from rules.species import BASE_SPECIES, Species

SHIPPED_MARINAS = ("straight", "fork")
SHIPPED_MOUNTAINS = ("ridge", "crater")
MAX_SEGMENTS = 8
MAX_BRIDGES = 16
MAX_EXITS = 3
MAX_NESTS = 9
MAX_ID_LETTERS = 20
MAX_POINTS = 99

_WITHOUT_POINTS = (Effect.HATCH, Effect.IGNORE_DIE)


def _id(typed: object) -> str:
    if not isinstance(typed, str | int) or isinstance(typed, bool):
        raise ValueError('it should be a short word in quotes, such as "1a"')
    word = " ".join(str(typed).casefold().split())
    if not (all(map(can_show, word)) and 0 < len(word) <= MAX_ID_LETTERS):
        raise ValueError(f"{quote(typed)} should be 1 to {MAX_ID_LETTERS} printable letters")
    return word


def _effect(typed: object) -> str:
    known = spellings(Effect)
    if isinstance(typed, str) and (effect := known.get(fold(typed).replace("bor", "bour"))):
        return effect
    raise ValueError(unknown("effect", typed, known))


def _base_species(typed: object) -> Species:
    species = species_named(typed)
    if species not in BASE_SPECIES:
        raise ValueError(f"a board shows base species, and the {species.full_name} is not one")
    return species


Id = Annotated[str, BeforeValidator(_id)]
Points = Annotated[Number, Field(ge=0, le=MAX_POINTS)]
BaseSpecies = Annotated[Species, BeforeValidator(_base_species)]
Member = TypeVar("Member")
# A list fails at its first fault, because only that fault is reported, and working out a "did you
# mean" for each of thousands would take minutes.
Entries = Annotated[list[Member], FailFast(), BeforeValidator(as_list)]


class BridgeEntry(Typed):
    source: Id = Field(alias="from")
    target: Id = Field(alias="to")
    species: Entries[BaseSpecies]


class MarinaFile(Typed):
    """The contents of a Marina's file, checked so that every segment is reached with no loop."""

    name: StoredName
    reconstructed: bool = False
    segments: dict[str, Points]
    bridges: Entries[BridgeEntry]

    @field_validator("segments", mode="before")
    @classmethod
    def _segment_ids(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        if not 1 <= len(typed) <= MAX_SEGMENTS:
            raise ValueError(f"there are {len(typed)}, and a board has 1 to {MAX_SEGMENTS}")
        segments = {}
        for word, points in typed.items():
            if _id(word) == RIVER:
                raise ValueError('"river" is the zoo\'s own River, and is not listed')
            if _id(word) in segments:
                raise ValueError(f"{quote(word)} is given twice")
            segments[_id(word)] = points
        return segments

    @model_validator(mode="after")
    def _flows_downstream(self) -> Self:
        if len(self.bridges) > MAX_BRIDGES:
            raise ValueError(f"bridges: there are {len(self.bridges)}; {MAX_BRIDGES} at most")
        upstream: dict[str, list[str]] = {segment: [] for segment in (RIVER, *self.segments)}
        for number, bridge in enumerate(self.bridges, 1):
            for end in (bridge.source, bridge.target):
                if end not in upstream:
                    known = spellings(upstream)
                    raise ValueError(f"bridges #{number}: {unknown('segment', end, known)}")
            if bridge.source in upstream[bridge.target]:
                raise ValueError(f"bridges #{number}: an earlier bridge joins the same segments")
            if not bridge.species:
                raise ValueError(f"bridges #{number}: it shows no species, so it can never open")
            upstream[bridge.target].append(bridge.source)
            if sum(bridge.source in sources for sources in upstream.values()) > MAX_EXITS:
                raise ValueError(f"bridges #{number}: a fork has {MAX_EXITS} branches at most")
        try:
            TopologicalSorter(upstream).prepare()
        except CycleError as error:
            raise ValueError(f"bridges: they make a loop, {' to '.join(error.args[1])}") from None
        for segment in self.segments:
            if not upstream[segment]:
                raise ValueError(f"segments, {segment}: no bridge leads to it")
        return self

    def board(self) -> Marina:
        segments = tuple(Segment(*entry) for entry in self.segments.items())
        bridges = (
            Bridge(b.source, b.target, tuple(dict.fromkeys(b.species))) for b in self.bridges
        )
        return Marina(self.name, self.reconstructed, segments, tuple(bridges))


class NestEntry(Typed):
    id: Id
    effect: Annotated[Effect, BeforeValidator(_effect)]
    after: Entries[Id] = Field(default_factory=list)
    points: Points | None = None
    species: BaseSpecies | None = None

    @model_validator(mode="after")
    def _has_what_its_effect_needs(self) -> Self:
        needs = {
            "points": self.effect not in _WITHOUT_POINTS,
            "species": self.effect is Effect.PER_SPECIES,
        }
        for key, needed in needs.items():
            if needed != (getattr(self, key) is not None):
                verb = "needs" if needed else "takes no"
                raise ValueError(f'nest {quote(self.id)} is "{self.effect}", which {verb} "{key}"')
        return self


class MountainFile(Typed):
    """The contents of a Mountain's file, checked so that every nest can open."""

    name: StoredName
    reconstructed: bool = False
    nests: Entries[NestEntry]

    @model_validator(mode="after")
    def _every_nest_opens(self) -> Self:
        ids = [nest.id for nest in self.nests]
        if not 1 <= len(ids) <= MAX_NESTS:
            raise ValueError(f"nests: there are {len(ids)}, and a board has 1 to {MAX_NESTS}")
        for number, nest in enumerate(self.nests, 1):
            if nest.id in ids[: number - 1]:
                raise ValueError(f"nests #{number}: an earlier nest is also {quote(nest.id)}")
            for earlier in nest.after:
                if earlier not in ids:
                    known = spellings(ids)
                    raise ValueError(f"nests #{number}, after: {unknown('nest', earlier, known)}")
        mountain, reached = self.board(), set[str]()
        while opening := mountain.open_nests(reached):
            reached.update(nest.id for nest in opening)
        for number, nest_id in enumerate(ids, 1):
            if nest_id not in reached:
                raise ValueError(
                    f"nests #{number}: {quote(nest_id)} can never open,"
                    ' as its "after" leads only into a loop'
                )
        return self

    def board(self) -> Mountain:
        nests = (
            Nest(n.id, n.effect, tuple(dict.fromkeys(n.after)), n.points or 0, n.species)
            for n in self.nests
        )
        return Mountain(self.name, self.reconstructed, tuple(nests))


def read_marina(data: bytes) -> Marina:
    parsed = parse_toml(data)
    if _has(parsed, "nests"):
        raise BadFile("it has nests, so it is a Mountain for the Aerial Show, not a Marina")
    return validated(MarinaFile, parsed).board()


def read_mountain(data: bytes) -> Mountain:
    parsed = parse_toml(data)
    if _has(parsed, "segments"):
        raise BadFile("it has segments, so it is a Marina, not a Mountain for the Aerial Show")
    return validated(MountainFile, parsed).board()


def read_board(data: bytes) -> Marina | Mountain:
    """Read a Marina or a Mountain, telling which it is by the file's keys. Raises BadFile."""
    parsed = parse_toml(data)
    if _has(parsed, "nests"):
        return validated(MountainFile, parsed).board()
    if _has(parsed, "segments") or _has(parsed, "bridges"):
        return validated(MarinaFile, parsed).board()
    raise BadFile("it is not a board: a Marina has [segments], and a Mountain has [[nests]]")


def _has(parsed: dict[str, Any], key: str) -> bool:
    """Whether the file has this key, in the plural or the singular.

    The singular is a slip, but it still shows the kind of board, and validation reports it later.
    """
    return any(fold(typed) in (key, key.removesuffix("s")) for typed in parsed)


@cache
def shipped_marina(name: str) -> Marina:
    """The Marina that comes with the game under this name, one of `SHIPPED_MARINAS`."""
    return read_marina(_shipped("marina", name, SHIPPED_MARINAS))


@cache
def shipped_mountain(name: str) -> Mountain:
    """The Mountain that comes with the game under this name, one of `SHIPPED_MOUNTAINS`."""
    return read_mountain(_shipped("mountain", name, SHIPPED_MOUNTAINS))


def _shipped(kind: str, name: str, names: tuple[str, ...]) -> bytes:
    if name not in names:
        raise ValueError(unknown(f"{kind} board", name, spellings(names)))
    return (files("rules") / "boards" / f"{kind}-{name}.toml").read_bytes()


def marina_data(marina: Marina) -> dict[str, Any]:
    """The Marina as a dictionary with the keys of its board file, ready to be saved as JSON."""
    return {
        "name": marina.name,
        "reconstructed": marina.reconstructed,
        "segments": dict(marina.segments),
        "bridges": [
            {"from": b.source, "to": b.target, "species": b.species} for b in marina.bridges
        ],
    }


def mountain_data(mountain: Mountain) -> dict[str, Any]:
    """The Mountain as a dictionary with the keys of its board file, ready to be saved as JSON."""
    nests = [
        {**nest._asdict(), "points": None if nest.effect in _WITHOUT_POINTS else nest.points}
        for nest in mountain.nests
    ]
    return {"name": mountain.name, "reconstructed": mountain.reconstructed, "nests": nests}
