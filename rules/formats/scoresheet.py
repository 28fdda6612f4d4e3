"""Reading a score file: zoos built on the physical boards, typed in as TOML to be scored.

docs/reference/formats.md gives the format.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from rules.formats.decoding import BadFile
from rules.formats.names import check_distinct, clean_name
from rules.formats.spelling import fold, quote, species_named, spellings, unknown
from rules.formats.toml import parse_toml
from rules.formats.validation import (
    Number,
    Stored,
    StoredName,
    Typed,
    as_list,
    respell_keys,
    validated,
)
from rules.pens import LoversBank
from rules.places import RIVER
from rules.placing import placement_refusal
from rules.reasons import Reason
from rules.scoring import EXTRA_LINE, MARINA_LINE, MOUNTAIN_LINE
from rules.setup import MAX_PLAYERS, Setup
from rules.sheet import BOARD_LINES, MAX_PIECE_POINTS, Column, Sheet
from rules.sides import PENS, PENS_BY_ID, SEASONS, Side
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.zoo import Zoo

MAX_EXTRA = 999

_IN_THE_BOX = Setup(MAX_PLAYERS).pieces().total()
# An empty Pyramid slot is written as a hyphen, which a word processor may turn into a dash.
_GAPS = ("-", "–", "—", "")
_BROKEN_RULES = {
    Reason.PEN_FULL: "the pen is already full",
    Reason.NOT_THE_SAME_SPECIES: "the pen takes only one species",
    Reason.SPECIES_ALREADY_THERE: "the pen takes no two alike",
    Reason.OUT_OF_ORDER: "the pen takes two different species in turn, from the left",
    Reason.ROW_NOT_OPEN: "the row beneath it is not full",
    Reason.TOUCHES_SAME_SPECIES: "it touches another of its species",
}


def _season(typed: object) -> str:
    known = spellings(SEASONS) | {fold("Summer then Winter"): "both"}
    if isinstance(typed, str) and fold(typed) in known:
        return known[fold(typed)]
    raise ValueError(unknown("side", typed, known))


class ScoreFile(Typed):
    """The top level of a score file: the side or sides that were played, and the players."""

    zoo: Annotated[str, BeforeValidator(_season)]
    # Each player is checked separately, later, so that an error can name the player.
    players: list[dict[str, Any]]

    @field_validator("players", mode="before")
    @classmethod
    def _seats(cls, typed: object) -> object:
        if not isinstance(typed, list):
            raise ValueError("start each player with [[players]], in double brackets")
        if not 1 <= len(typed) <= MAX_PLAYERS:
            raise ValueError(f"there are {len(typed)}, and a table has 1 to {MAX_PLAYERS}")
        return typed


class Named(Stored):
    """A player's entry with only the name checked. The other keys are left in `model_extra`."""

    model_config = ConfigDict(extra="allow")

    name: StoredName


PiecePoints = Annotated[
    list[Annotated[Number, Field(ge=0, le=MAX_PIECE_POINTS)]],
    BeforeValidator(as_list),
    Field(max_length=_IN_THE_BOX),
]


class ColumnEntry(Stored):
    """One player's entry for one game.

    Any keys other than the fields are pens or the River, which `_filled` checks against the rules.
    """

    model_config = ConfigDict(extra="allow")

    marina: PiecePoints = Field(default_factory=list)
    mountain: PiecePoints = Field(default_factory=list)
    extra: Annotated[Number, Field(ge=0, le=MAX_EXTRA)] = 0


_COLUMN_KEYS = spellings(ColumnEntry.model_fields) | {fold("Aerial Show"): MOUNTAIN_LINE}


def read_scoresheet(data: bytes) -> Sheet:
    """Read the bytes of a TOML score file into a sheet, or raise BadFile."""
    sheet = sheet_of(parse_toml(data))
    for number, name in enumerate(sheet.names, 1):
        try:
            clean_name(name)
        except ValueError as error:
            raise BadFile(f"player {number}: name: {error}") from None
    return sheet._replace(lines=(*sheet.lines, EXTRA_LINE))


def sheet_of(data: Mapping[str, Any]) -> Sheet:
    """Build the sheet that the keys `zoo` and `players` describe, or raise BadFile.

    An expansion board counts as in play if any player has its key.
    """
    table = validated(ScoreFile, data)
    names, columns, given = [], [], set()
    for number, entry in enumerate(table.players, 1):
        try:
            name, games = _player(SEASONS[table.zoo], entry)
        except ValueError as error:
            raise BadFile(f"{_who(entry, number)}: {error}") from None
        names.append(name)
        columns.append([_column(side, each, name) for side, each in games.items()])
        given |= {key for each in games.values() for key in each.model_fields_set}
    try:
        check_distinct(names)
    except ValueError as error:
        raise BadFile(str(error)) from None
    lines = tuple(line for line in BOARD_LINES if line in given)
    return Sheet(tuple(names), tuple(zip(*columns, strict=True)), lines)


def sheet_data(sheet: Sheet) -> dict[str, Any]:
    """The sheet as the dictionary that `sheet_of` reads. Any `extra` points are left out."""
    players = []
    for seat, name in enumerate(sheet.names):
        games = {str(game[seat].zoo.side): _column_data(game[seat], sheet) for game in sheet.games}
        players.append({"name": name, **(games if len(games) > 1 else games[sheet.zoo])})
    return {"zoo": sheet.zoo, "players": players}


def _column_data(column: Column, sheet: Sheet) -> dict[str, Any]:
    pens = column.zoo.by_pen() | {RIVER: column.zoo.river}
    filled = {pen: [s or _GAPS[0] for s in inside] for pen, inside in pens.items() if any(inside)}
    return filled | {line: [*column.pieces_on(line)] for line in sheet.lines}


def _player(sides: Sequence[Side], entry: Mapping[str, Any]) -> tuple[str, dict[Side, ColumnEntry]]:
    if len(sides) == 1:
        _check_pens_are_on(sides[0], entry)
        keys = _COLUMN_KEYS | _place_keys(sides[0])
    else:
        _check_pens_are_under_a_side(entry)
        keys = spellings(sides)
    player = validated(Named, respell_keys(entry, spellings(Named.model_fields) | keys))
    rest = player.model_extra or {}
    if len(sides) == 1:
        return player.name, {sides[0]: validated(ColumnEntry, rest)}
    return player.name, {side: _game(side, rest.get(side, {})) for side in sides}


def _game(side: Side, entry: object) -> ColumnEntry:
    try:
        if not isinstance(entry, dict):
            raise ValueError(f"put its pens under [players.{side}], in single brackets")
        _check_pens_are_on(side, entry, f"it is under [players.{side}]")
        return validated(ColumnEntry, respell_keys(entry, _COLUMN_KEYS | _place_keys(side)))
    except ValueError as error:
        raise ValueError(f"{side}: {error}") from None


def _column(side: Side, entry: ColumnEntry, who: str) -> Column:
    zoo = Zoo.empty(side)
    for key, typed in (entry.model_extra or {}).items():
        try:
            zoo = _filled(zoo, key, as_list(typed))
        except ValueError as error:
            pen = "River" if key == RIVER else PENS_BY_ID[key].name
            raise BadFile(f"{who}, {key} ({pen}): {error}") from None
    return Column(zoo, tuple(entry.marina), tuple(entry.mountain), entry.extra)


def _who(entry: Mapping[str, Any], number: int) -> str:
    """How an error names a player: by name if it is usable, or else as "player N"."""
    for key, typed in entry.items():
        if fold(key) == "name" and isinstance(typed, str):
            with suppress(ValueError):
                return clean_name(typed)
    return f"player {number}"


@cache
def _place_keys(side: Side) -> dict[str, str]:
    """The id of each pen and of the River, by every folded way to write it."""
    names = {RIVER: [RIVER]}
    for pen in PENS[side]:
        names[pen.id] = [pen.id, pen.name]
        if isinstance(pen, LoversBank):
            bridge, end = pen.name.split(", ")
            names[pen.id] += [f"{pen.id} bank", f"{pen.name} bank", f"{end} bank", f"{end} bridge"]
            names[pen.id] += [f"{end} {bridge}", f"{end} bank of the {bridge}"]
    return {
        fold(article + name): key
        for key, written in names.items()
        for name in written
        for article in ("", "the")
    }


def _check_pens_are_under_a_side(entry: Mapping[str, Any]) -> None:
    for typed in entry:
        if fold(typed) in _COLUMN_KEYS or any(fold(typed) in _place_keys(side) for side in Side):
            raise ValueError(
                f'with zoo = "both", put {quote(typed)} under [players.summer] or [players.winter]'
            )


def _check_pens_are_on(side: Side, entry: Mapping[str, Any], where: str | None = None) -> None:
    """Raise ValueError if the entry names a pen of the other side, or the whole Lovers' Bridge.

    Those are real pens, so they deserve a more helpful message than "did you mean". `where` is the
    part of the message that says why this side was expected.
    """
    other = next(each for each in Side if each is not side)
    elsewhere = _place_keys(other).keys() - _place_keys(side).keys()
    for typed in entry:
        whole_bridge = fold(typed).removeprefix("the") in ("bridge", "loversbridge")
        if whole_bridge and side is Side.WINTER:
            raise ValueError(f"{quote(typed)} is two pens: give {' and '.join(LoversBank.ends)}")
        if whole_bridge or fold(typed) in elsewhere:
            where = where or f'the file says zoo = "{side}"'
            raise ValueError(f"{quote(typed)} is a {other.capitalize()} pen, but {where}")


def _filled(zoo: Zoo, key: str, words: object) -> Zoo:
    """The zoo with the dinosaurs in `words` placed one by one in the pen or River named `key`.

    Raises ValueError if a placement breaks a rule. The Pyramid is listed in slot order, which fills
    it from the bottom up as its rule requires.
    """
    if not isinstance(words, list):
        raise ValueError('it should be a list of species, such as ["green", "T-Rex"]')
    if len(words) > _IN_THE_BOX:
        raise ValueError(f"it lists {len(words)} dinosaurs, and the box holds {_IN_THE_BOX}")
    slots = () if key == RIVER or PENS_BY_ID[key].places == (key,) else PENS_BY_ID[key].places
    if slots and len(words) > len(slots):
        raise ValueError(f"it lists {len(words)} slots, and the pen has {len(slots)}")
    for index, word in enumerate(words):
        if isinstance(word, str) and word.strip() in _GAPS:
            if slots:
                continue
            raise ValueError(f"only the Pyramid has gaps, so leave out {quote(word)}")
        species, place = _dinosaur(word), slots[index] if slots else key
        if reason := placement_refusal(zoo, species, place, None):
            where = f"in slot {index}" if slots else f"at number {index + 1}"
            raise ValueError(
                f"the {species.full_name} {where} cannot be there, as {_BROKEN_RULES[reason]}"
            )
        zoo = zoo.with_piece(species, place)
    return zoo


def _dinosaur(word: object) -> Species:
    species = species_named(word)
    if species not in BASE_SPECIES:
        line = MARINA_LINE if species is PLESIOSAUR else MOUNTAIN_LINE
        raise ValueError(
            f"{quote(word)} is the {species.full_name}, an expansion piece:"
            f' leave it out, and put its points in "{line}" or "extra"'
        )
    return species
