"""A project's own properties: how they are declared, and what a value that someone has typed means."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from arkadia.model.names import listed

Value = str | int | float | bool

MAX_TEXT = 10_000
MAX_NUMBER = 1e15
NAME_RULE = (
    "a property's name has up to 64 letters, digits, spaces, hyphens, dots or underscores, begins with a letter or one "
    "underscore, and is not one that every JavaScript object has, such as constructor"
)
TRUTH_WORDS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}

_IN_EVERY_OBJECT = "constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|toLocaleString|toString|valueOf"
_NAME = re.compile(rf"(?!__|(?:{_IN_EVERY_OBJECT})$)[^\W\d][\w .-]{{0,63}}(?<! )")
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?", re.ASCII)
_COLOR = re.compile(r"#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"|?*]')


class PropertyType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    FLAG = "flag"
    CHOICE = "choice"
    COLOR = "color"
    FILE = "file"

    @classmethod
    def _missing_(cls, value: object) -> "PropertyType | None":
        return cls.COLOR if value == "colour" else None

    @property
    def word(self) -> str:
        return "colour" if self is PropertyType.COLOR else self.value


class Owner(StrEnum):
    """The kinds of thing that have properties. A stage counts as a level, and its areas as items."""

    ITEMS = "items"
    SPRITES = "sprites"
    FAMILIES = "families"
    LEVELS = "levels"
    WORLDS = "worlds"

    @property
    def singular(self) -> str:
        return "family" if self is Owner.FAMILIES else self.value.removesuffix("s")


class Properties(Mapping[str, str]):
    """One thing's values, by name. Each is the text that was typed, so none is lost when its declaration changes."""

    __slots__ = ("_texts",)

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self._texts = dict(sorted((texts or {}).items()))

    def __getitem__(self, name: str) -> str:
        return self._texts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __eq__(self, other: object) -> bool:
        return self._texts == (other._texts if isinstance(other, Properties) else other)

    def __hash__(self) -> int:
        return hash(tuple(self._texts.items()))

    def __repr__(self) -> str:
        return f"Properties({self._texts!r})"

    def with_value(self, name: str, text: str | None) -> "Properties":
        """These values with one changed, or without it if `text` is None."""
        others = {key: each for key, each in self._texts.items() if key != name}
        return Properties(others if text is None else others | {name: text})


NO_PROPERTIES = Properties()


@dataclass(frozen=True)
class Property:
    """A declaration. Only a number has a range, and only a choice has choices."""

    id: str
    type: PropertyType
    applies_to: tuple[Owner, ...]
    default: str = ""
    """The text of the value that a thing has if nothing sets one. If it is empty, there is none."""
    min: float | None = None
    max: float | None = None
    whole: bool = False
    choices: tuple[str, ...] = ()
    description: str = ""

    def read(self, text: str) -> Value | None:
        """What the text means, or ValueError with the cause. An empty one means no value, unless this is a text.

        A colour is #rrggbb, or #rrggbbaa if it is not opaque. A file is a path under assets/, which may not exist.
        """
        typed = text.strip()
        if not typed and self.type is not PropertyType.TEXT:
            return None
        match self.type:
            case PropertyType.TEXT:
                return text
            case PropertyType.NUMBER:
                return self._number(typed)
            case PropertyType.FLAG:
                return _flag(typed)
            case PropertyType.CHOICE:
                return self._choice(text)
            case PropertyType.COLOR:
                return _color(typed)
            case PropertyType.FILE:
                return _path(typed)
            case _:
                assert_never(self.type)

    def fault_in(self, text: str) -> str:
        """Why the text is no value of this property; empty if it is one."""
        try:
            self.read(text)
        except ValueError as error:
            return str(error)
        return ""

    @property
    def fault(self) -> str:
        """How the declaration contradicts itself; empty if it does not."""
        limits = [each for each in (self.min, self.max) if each is not None]
        if not self.applies_to:
            return "it applies to nothing"
        if not all(abs(each) <= MAX_NUMBER for each in limits):
            return f"its range goes beyond the limit of {MAX_NUMBER:,.0f}"
        if limits != sorted(limits):
            return "its least value is more than its most"
        if (limits or self.whole) and self.type is not PropertyType.NUMBER:
            return "only a number has min, max or whole"
        if self.choices and self.type is not PropertyType.CHOICE:
            return "only a choice has choices"
        if self.type is PropertyType.CHOICE and not (self.choices and all(map(str.strip, self.choices))):
            return "a choice needs choices, and none may be empty"
        if max(map(len, (self.default, self.description, *self.choices))) > MAX_TEXT:
            return f"one of its texts has more than the limit of {MAX_TEXT:,} characters"
        return (fault := self.fault_in(self.default)) and f"its default {fault}"

    def file_in(self, text: str) -> str:
        """The path under assets/ that the text names, if this is a file and the text is a valid one."""
        return self.tidied(text) if self.type is PropertyType.FILE and not self.fault_in(text) else ""

    def tidied(self, text: str) -> str:
        """The usual spelling of a value, or ValueError with the cause."""
        return text_of(self.read(text))

    def _number(self, typed: str) -> float:
        if not _NUMBER.fullmatch(typed):
            hint = "; write it with a point and no commas" if re.fullmatch(r"[-+]?\d[\d.]*,[\d,.]+", typed) else ""
            raise ValueError(f"{shown(typed)} is not a number{hint}")
        number = float(typed)
        if self.whole and not number.is_integer():
            raise ValueError(f"{typed} is not a whole number")
        if number < (least := -MAX_NUMBER if self.min is None else self.min):
            raise ValueError(f"{typed} is less than the least allowed, {text_of(least)}")
        if number > (most := MAX_NUMBER if self.max is None else self.max):
            raise ValueError(f"{typed} is more than the most allowed, {text_of(most)}")
        return int(number) if number.is_integer() else number

    def _choice(self, text: str) -> str:
        if text in self.choices:
            return text
        alike = [each for each in self.choices if each.strip().casefold() == text.strip().casefold()]
        if len(alike) != 1:
            raise ValueError(f"{shown(text)} is not among the choices ({listed(self.choices) or 'there are none'})")
        return alike[0]


def is_property_name(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def text_of(value: Value | None) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def shown(text: str) -> str:
    """A value's text in a message."""
    line = " ".join(text.split())
    return f"“{line if len(line) <= 80 else line[:79] + '…'}”"


def _flag(typed: str) -> bool:
    if typed.lower() not in TRUTH_WORDS:
        raise ValueError(f"{shown(typed)} is neither true nor false")
    return TRUTH_WORDS[typed.lower()]


def _color(typed: str) -> str:
    if not (found := _COLOR.fullmatch(typed.lower())):
        raise ValueError(f"{shown(typed)} is not a colour such as #ff8800, or #ff880080 with its opacity")
    digits = found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])
    return f"#{digits[:6] if digits[6:] == 'ff' else digits}"


def _path(typed: str) -> str:
    path = posixpath.normpath(typed.replace("\\", "/"))
    if re.match(r"/|[A-Za-z]:|\.\.?(/|$)", path):
        raise ValueError(f"{shown(typed)} is not inside the project's assets folder")
    if found := _NOT_IN_FILE_NAMES.search(path):
        raise ValueError(f"{shown(typed)} has {found[0]!r}, which a file's name can't have on every system")
    return path
