"""Reading and writing a dataclass of the model as a file's data, by its declaration alone.

A field is stored under its own name, in the declared order, and is left out while it has its default. Marks in its
annotation (`Stored`) change that. The few fields that a file stores in a way of its own are passed in by name.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin

from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.board import Box, Stored
from arkadia.model.properties import Properties
from arkadia.storage.schemas import Data, FieldError, Where

T = TypeVar("T")

_RANKS = {Stored.FIRST: -1, Stored.LATE: 1, Stored.LAST: 2}
_NUMBER_OR_FLAG = re.compile(r"true|false|-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?", re.ASCII)


class Unquoted(str):
    """A text that is a number or a flag in its usual spelling, which designers would not put in quotes."""

    __slots__ = ()


class _Conversion(NamedTuple):
    read: Callable[[Any, Where], Any]
    write: Callable[[Any], Any]


class StoredField(NamedTuple):
    name: str
    type: Any
    keys: tuple[str, ...]
    """The field's keys in the file. A box has two: for its rectangle, and for whether it is painted."""
    omitted: object
    """The value that is not written."""
    rank: int
    conversion: _Conversion | None
    """The conversion is None for a type that the caller must read and write itself."""


def read_fields(cls: type[T], data: Data, where: Where = (), /, **given: Any) -> T:
    """Build a `cls` from data that has passed its schema. `given` has the fields that the caller has read itself."""
    for name, kind, keys, _, _, conversion in stored_fields_of(cast(type, cls)):
        if (name not in data and keys[-1] not in data) or name in given:
            continue
        if kind is Box:
            given[name] = Box(read_rect(data.get(keys[0]), (*where, keys[0])), data.get(keys[1]) is True)
        else:
            assert conversion, f"{cls.__name__}.{name} has a type that can't be stored"
            given[name] = conversion.read(data[name], (*where, name))
    return cls(**given)


def file_data(thing: object, /, **overrides: Data) -> Data:
    """The data that a file stores for `thing`. `overrides` has, by field name, data to write in a field's place."""
    data: Data = {}
    for name, kind, keys, omitted, _, conversion in _in_file_order(cast(type, type(thing))):
        if name in overrides:
            data |= overrides[name]
        elif (value := getattr(thing, name)) is omitted or value == omitted:
            continue
        elif kind is Box:
            data |= without_empty({keys[0]: value.rect and list(value.rect), keys[1]: value.painted})
        else:
            assert conversion, f"{type(thing).__name__}.{name} has a type that can't be stored"
            data[name] = conversion.write(value)
    return data


def without_empty(data: Data) -> Data:
    return {key: value for key, value in data.items() if value}


def plain_number(number: float) -> float:
    """The number as an int if it is whole, so that 8 and 8.0 are written as the same bytes."""
    return int(number) if number == int(number) else number


def as_typed(text: str) -> str:
    return Unquoted(text) if _NUMBER_OR_FLAG.fullmatch(text) else text


def read_rect(numbers: Sequence[float] | None, where: Where) -> Rect | None:
    if numbers is None:
        return None
    if min(numbers[2:]) <= 0:
        raise FieldError("must be [x, y, width, height], with a width and height above 0", where)
    return Rect(*numbers)


def _read_affine(numbers: Sequence[float], where: Where) -> Affine:
    if not (move := Affine(*numbers)).scale:
        raise FieldError("must be [a, b, c, d, e, f] of a map that leaves the board some area", where)
    return move


@cache
def stored_fields_of(cls: Any) -> list[StoredField]:
    """The class's fields in their declared order. One that takes no part in comparisons is not stored."""
    return [_stored_field(field) for field in fields(cls) if field.compare]


@cache
def _in_file_order(cls: Any) -> list[StoredField]:
    return sorted(stored_fields_of(cls), key=lambda field: field.rank)


def _stored_field(field: Any) -> StoredField:
    kind, *marks = get_args(field.type) if get_origin(field.type) is Annotated else (field.type,)
    name: str = field.name
    keys = (name, "painted" if name == "box" else f"{name}_painted") if kind is Box else (name,)
    omitted = MISSING if Stored.ALWAYS in marks else field.default
    return StoredField(name, kind, keys, omitted, sum(_RANKS.get(mark, 0) for mark in marks), _conversion(kind, marks))


def _conversion(kind: Any, marks: Sequence[Stored] = ()) -> _Conversion | None:
    if Stored.PATH in marks:
        return _Conversion(lambda path, _: path.replace("\\", "/"), str)
    if kind is Properties:
        return _Conversion(
            lambda texts, _: Properties(texts),
            lambda values: {name: as_typed(text) for name, text in values.items()},
        )
    if kind in (float, float | None):
        return _Conversion(lambda number, _: number, plain_number)
    if kind in (str, int, bool):
        return _Conversion(lambda value, _: kind(value), kind)
    if kind == Rect | None:
        return _Conversion((lambda numbers, _: Rect(*numbers)) if Stored.MAY_BE_FLAT in marks else read_rect, list)
    if kind is Affine:
        return _Conversion(_read_affine, lambda move: [plain_number(each) for each in move])
    if get_origin(kind) is tuple and (entry := _conversion(get_args(kind)[0])):
        return _Conversion(
            lambda values, where: tuple(entry.read(each, (*where, number)) for number, each in enumerate(values)),
            lambda values: [entry.write(each) for each in values],
        )
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _Conversion(lambda word, _: kind(word), lambda member: member.value)
    if isinstance(kind, type) and is_dataclass(kind):
        return _Conversion(lambda data, where: read_fields(kind, data, where), file_data)
    return None
