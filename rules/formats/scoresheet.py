"""Zoos built on a real table, typed in to be scored. docs/formats.md gives the format."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from rules.formats.decoding import BadFile
from rules.formats.names import check_distinct, clean_name
from rules.formats.spelling import fold, quote, species_named, spellings, unknown
from rules.formats.toml import parse_toml
from rules.formats.validation import Name, Number, Stored, Typed, as_list, respell_keys, validated
from rules.pens import LoversBank
from rules.places import RIVER
from rules.placing import placement_refusal
from rules.reasons import Reason
from rules.scoring import Result, scores
from rules.setup import MAX_PLAYERS, Setup
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import BASE_SPECIES, Species
from rules.zoo import Zoo

MAX_EXTRA = 999

_IN_THE_BOX = Setup(MAX_PLAYERS).pieces().total()
# A word processor turns the hyphen into a dash.
_GAPS = ("-", "–", "—", "")
_BROKEN_RULES = {
    Reason.PEN_FULL: "the pen is already full",
    Reason.NOT_THE_SAME_SPECIES: "the pen takes only one species",
    Reason.SPECIES_ALREADY_THERE: "the pen takes no two alike",
    Reason.OUT_OF_ORDER: "the pen takes two different species in turn, from the left",
    Reason.ROW_NOT_OPEN: "the row beneath it is not full",
    Reason.TOUCHES_SAME_SPECIES: "it touches another of its species",
}


class Scoresheet(NamedTuple):
    """A table's players, zoos and points from expansion boards, by seat."""

    names: tuple[str, ...]
    zoos: tuple[Zoo, ...]
    extras: tuple[int, ...]

    def result(self) -> Result:
        seats = zip(scores(self.zoos), self.extras, strict=True)
        return Result((tuple(score.with_extra(extra) for score, extra in seats),))


def _side(typed: object) -> str:
    known = spellings(Side)
    if isinstance(typed, str) and fold(typed) in known:
        return known[fold(typed)]
    raise ValueError(unknown("side", typed, known))


class TableFile(Typed):
    zoo: Annotated[Side, BeforeValidator(_side)]
    # Each is checked on its own, so that an error can name the player.
    players: list[dict[str, Any]]

    @field_validator("players", mode="before")
    @classmethod
    def _seats(cls, typed: object) -> object:
        if not isinstance(typed, list):
            raise ValueError("start each player with [[players]], in double brackets")
        if not 1 <= len(typed) <= MAX_PLAYERS:
            raise ValueError(f"there are {len(typed)}, and a table has 1 to {MAX_PLAYERS}")
        return typed


class PlayerEntry(Stored):
    """One player. The further keys are pens, which `_filled` checks against the rules."""

    model_config = ConfigDict(extra="allow")

    name: Name
    extra: Annotated[Number, Field(ge=0, le=MAX_EXTRA)] = 0


def read_scoresheet(data: bytes) -> Scoresheet:
    table = validated(TableFile, parse_toml(data))
    seats = [_seat(table.zoo, entry, number) for number, entry in enumerate(table.players, 1)]
    names, zoos, extras = zip(*seats, strict=True)
    try:
        check_distinct(names)
    except ValueError as error:
        raise BadFile(str(error)) from None
    return Scoresheet(names, zoos, extras)


def _seat(side: Side, entry: Mapping[str, Any], number: int) -> tuple[str, Zoo, int]:
    who = _who(entry, number)
    try:
        _check_pens_are_on(side, entry)
        known = spellings(PlayerEntry.model_fields) | _place_keys(side)
        player = validated(PlayerEntry, respell_keys(entry, known))
    except ValueError as error:
        raise BadFile(f"{who}: {error}") from None
    zoo = Zoo.empty(side)
    for key, typed in (player.model_extra or {}).items():
        try:
            zoo = _filled(zoo, key, as_list(typed))
        except ValueError as error:
            pen = "River" if key == RIVER else PENS_BY_ID[key].name
            raise BadFile(f"{who}, {key} ({pen}): {error}") from None
    return player.name, zoo, player.extra


def _who(entry: Mapping[str, Any], number: int) -> str:
    for key, typed in entry.items():
        if fold(key) == "name" and isinstance(typed, str):
            with suppress(ValueError):
                return clean_name(typed)
    return f"player {number}"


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


def _check_pens_are_on(side: Side, entry: Mapping[str, Any]) -> None:
    """Say more than "did you mean" about a real pen that this zoo has no key for."""
    other = next(each for each in Side if each is not side)
    elsewhere = _place_keys(other).keys() - _place_keys(side).keys()
    for typed in entry:
        whole_bridge = fold(typed).removeprefix("the") in ("bridge", "loversbridge")
        if whole_bridge and side is Side.WINTER:
            raise ValueError(f"{quote(typed)} is two pens: give {' and '.join(LoversBank.ends)}")
        if whole_bridge or fold(typed) in elsewhere:
            raise ValueError(
                f'{quote(typed)} is a {other.capitalize()} pen, but the file says zoo = "{side}"'
            )


def _filled(zoo: Zoo, key: str, words: object) -> Zoo:
    """The zoo with these dinosaurs placed one by one. Slot order builds a Pyramid upwards."""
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
        raise ValueError(
            f"{quote(word)} is the {species.full_name}, an expansion piece:"
            ' leave it out, and put its points in "extra"'
        )
    return species
