"""The values that a cell can hold, and how typed or pasted text is read as one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.names import family_id, listed

Value = str | float
MAX_TEXT = 2000
"""The longest title, brief, hint or note that a file can hold."""

_NUMBER = re.compile(r"(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})")
_GROUPED = re.compile(r"[0-9]{1,3}(?:[\s'’][0-9]{3})+(?:[.,][0-9]+)?")
_MAY_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SIGNS = {"+": 1, "-": -1, "−": -1, "\N{EN DASH}": -1}
_DECIMALS = 9
"""Sums are rounded to this many decimals, so that 0.1 and 0.2 make 0.3."""
_LONGEST_QUOTE = 40


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line[:_LONGEST_QUOTE]}{'…' if len(line) > _LONGEST_QUOTE else ''}”"


def shown(value: Value | None) -> str:
    return value if isinstance(value, str) else "" if value is None else f"{value:.12g}"


def unsigned_number(text: str) -> float:
    """A number with a decimal point or a decimal comma."""
    digits = re.sub(r"[\s'’]", "", text) if _GROUPED.fullmatch(text) else text
    if not _NUMBER.fullmatch(digits):
        raise InputError(f"{quoted(text)} is not a number" if text else "it is empty, and needs a number")
    if _MAY_BE_THOUSANDS.fullmatch(digits):
        whole, decimals = digits[:-4], digits[-3:]
        raise InputError(f"{quoted(text)} has two readings; write {whole}{decimals}, or {whole}.{decimals}0")
    return float(digits.replace(",", "."))


class Entry(NamedTuple):
    """A number as it was typed."""

    number: float
    adds: bool | None
    """Whether the number is to be added rather than set. It is None for +1 and -1, which can mean either."""


def entry_of(text: str) -> Entry:
    """Read 3 and =3, which set; +=3 and -=3, which add; and +3 and -3, which leave that open."""
    text = text.strip()
    is_set = text.startswith("=")
    rest = text.removeprefix("=").lstrip()
    if (sign := _SIGNS.get(rest[:1])) is None:
        return Entry(unsigned_number(rest), adds=False)
    rest = rest[1:].lstrip()
    if rest.startswith("=") and not is_set:
        return Entry(sign * unsigned_number(rest[1:].lstrip()), adds=True)
    return Entry(sign * unsigned_number(rest), adds=False if is_set else None)


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    is_whole: bool = True
    step: float = 1
    """How much the inspector's buttons add."""

    def read(self, text: str) -> float:
        """Read a value to set. Where no value is negative, a sign is more likely meant to add, and is refused."""
        number, adds = entry_of(text)
        if adds or (adds is None and self.low >= 0):
            raise InputError(f"{quoted(text)} has a sign, but a paste sets values and never adds; leave the sign out")
        return self.checked(number)

    def checked(self, number: float) -> float:
        if number == (whole := int(number)) and self.low <= whole <= self.high:
            return whole
        number = round(number, _DECIMALS)
        if self.is_whole and number != int(number):
            raise InputError(f"{shown(number)} is not a whole number")
        if number < self.low:
            raise InputError(f"it would be {shown(number)}, but the least is {shown(self.low)}")
        if number > self.high:
            raise InputError(f"it would be {shown(number)}, but the most is {shown(self.high)}")
        return int(number) if number == int(number) else number


@dataclass(frozen=True)
class Text:
    is_line: bool = True
    limit: int = MAX_TEXT

    def read(self, text: str) -> str:
        if len(text) > self.limit:
            raise InputError(f"it has {len(text):,} characters, but the limit is {self.limit:,}")
        if self.is_line and "\n" in text:
            raise InputError("it has a line break, but must be one line")
        return text


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]
    synonyms: Mapping[str, str] = field(default_factory=dict)
    what: str = "one of"
    """How a refusal introduces the words."""

    def read(self, text: str) -> str:
        if text in self.words:
            return text
        known = {**self.synonyms, **{family_id(word): word for word in self.words}}
        if (word := known.get(family_id(text))) is None:
            found = f"{quoted(text)} is not" if text.strip() else "it is empty, and must be"
            raise InputError(f"{found} {self.what}: {listed(self.words, 12) or 'there is none'}")
        return word


Values = Number | Text | Choice

# A spreadsheet writes TRUE and FALSE in its own language.
_YES = (
    "true y 1 x on ✓ tak prawda ja wahr oui vrai sí verdadero sim verdadeiro vero waar pravda igaz sant sand sann tosi"
)
_NO = "false n 0 off nie fałsz nein falsch non faux falso não onwaar nepravda hamis falskt falsk usann epätosi"
YES_OR_NO = Choice(
    ("yes", "no"),
    dict.fromkeys([*_YES.split(), "doğru", "истина"], "yes") | dict.fromkeys([*_NO.split(), "yanlış", "ложь"], "no"),  # noqa: RUF001
)
