"""What the pydantic models share: forgiving keys, and errors as plain sentences."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)

from rules.formats.decoding import BadFile
from rules.formats.names import clean_name
from rules.formats.spelling import fold, printable, quote, species_named, unknown
from rules.species import BASE_SPECIES, Species

Model = TypeVar("Model", bound=BaseModel)


def _base_species(word: object) -> Species:
    species = species_named(word)
    if species not in BASE_SPECIES:
        raise ValueError(f"a {species.full_name} is an expansion piece, and cannot be named here")
    return species


Name = Annotated[str, AfterValidator(clean_name)]
BaseSpecies = Annotated[Species, BeforeValidator(_base_species)]


class Stored(BaseModel):
    """Something that the game wrote, and reads back strictly."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Typed(Stored):
    """Something that a person typed: a key may have any case and spacing, but none is ignored."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return respell_keys(data, {fold(key): key for key in keys})


def respell_keys(data: Any, known: Mapping[str, str]) -> Any:
    """A table with its keys spelled as `known` has them, refusing strange and repeated ones."""
    if not isinstance(data, dict):
        return data
    respelled = {}
    for typed, value in data.items():
        key = known.get(fold(typed))
        if key is None:
            raise ValueError(unknown("key", typed, known))
        if key in respelled:
            raise ValueError(f"{quote(key)} is given twice")
        respelled[key] = value
    return respelled


def validated(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            problem = "it is missing"
        elif first["type"] != "value_error":
            problem = problem.replace("Input should", "it should", 1)
            problem = problem[:1].lower() + problem[1:]
        raise BadFile(printable(_entry(first["loc"]) + problem)) from None


def _entry(location: Sequence[int | str]) -> str:
    """Where in the file, counting from 1 as people do: "bridges #2, species #1: "."""
    parts = "".join(f" #{p + 1}" if isinstance(p, int) else f", {p[:40]}" for p in location)
    return f"{parts.removeprefix(', ')}: " if parts else ""
