"""What the pydantic models share: base classes, field types, and readable error messages."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)

from rules.formats.decoding import BadFile
from rules.formats.names import stored_name
from rules.formats.spelling import fold, printable, quote, spellings, unknown

Model = TypeVar("Model", bound=BaseModel)

# These messages replace pydantic's own, which name Python's types and this package's classes.
_PROBLEMS = {
    "missing": "it is missing",
    "extra_forbidden": "there is no such key",
    "list_type": "it should be a list",
    "string_type": "it should be text in quotes",
    "string_unicode": "it has a character that cannot be shown",
    **dict.fromkeys(("dict_type", "model_type"), "it should be a table of keys and values"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "it should be true or false"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "it should be a whole number"),
}


def _not_a_truth(typed: object) -> object:
    """Refuse `true` and `false`, which pydantic would otherwise accept as the numbers 1 and 0."""
    if isinstance(typed, bool):
        raise ValueError(_PROBLEMS["int_type"])
    return typed


def _believable(moment: datetime) -> datetime:
    # A clock that was never set says 1970, which is still 1969 west of Greenwich.
    if not 1969 <= moment.year < 3000:
        raise ValueError("the date is not believable")
    return moment


BelievableTime = Annotated[AwareDatetime, AfterValidator(_believable)]
StoredName = Annotated[str, AfterValidator(stored_name)]
Number = Annotated[int, BeforeValidator(_not_a_truth)]


class Stored(BaseModel):
    """The base model for data that the game wrote. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Typed(Stored):
    """The base model for data that a person typed.

    A key may have any case and spacing, but an unknown key is an error and is never ignored.
    """

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        keys = (field.alias or name for name, field in cls.model_fields.items())
        return respell_keys(data, spellings(keys)) if isinstance(data, dict) else data


def respell_keys(typed_keys: Mapping[str, Any], known: Mapping[str, str]) -> dict[str, Any]:
    """A copy of the mapping with its keys spelt as in `known`, which is keyed by folded spelling.

    Raises ValueError for an unknown key, or for a key that is given twice.
    """
    respelled = {}
    for typed, value in typed_keys.items():
        key = known.get(fold(typed))
        if key is None:
            raise ValueError(unknown("key", typed, known))
        if key in respelled:
            raise ValueError(f"{quote(key)} is given twice")
        respelled[key] = value
    return respelled


def as_list(typed: object) -> object:
    """Make a list of a value whose brackets were left off, such as 3, "red" or "red, green".

    Anything other than text or a whole number is returned unchanged.
    """
    if isinstance(typed, str):
        # TOML allows a comma after a list's last word, so this does too.
        words = typed.strip().removesuffix(",")
        return words.split(",") if words else []
    return [typed] if isinstance(typed, int) else typed


def validated(model: type[Model], data: Any) -> Model:
    """Validate `data` as `model`, or raise a BadFile that describes and locates the first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
    if first["type"] == "value_error":
        problem = first["msg"].removeprefix("Value error, ")
    else:
        problem = _PROBLEMS.get(first["type"]) or first["msg"].replace("Input ", "it ", 1)
        problem = problem[:1].lower() + problem[1:]
    raise BadFile(printable(_entry(first["loc"]) + problem))


def _entry(location: Sequence[int | str]) -> str:
    """A message's prefix that locates a fault, counting from 1: "bridges #2, species #1: "."""
    parts = "".join(f" #{p + 1}" if isinstance(p, int) else f", {p[:40]}" for p in location)
    return f"{parts.removeprefix(', ')}: " if parts else ""
