"""One answer that a form's field, or a question in plain mode, can be given."""

from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")


class Option(NamedTuple, Generic[Value]):
    value: Value
    name: str
    about: str = ""
