"""The letters and the number words of each language, from the Unicode CLDR."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arkadia.text.locales import with_parents

TABLE = Path(__file__).with_name("cldr.tsv")
LARGEST_SPELLED = 20


class Spelling(NamedTuple):
    """Both parts are empty for a language that CLDR does not know."""

    letters: frozenset[str]
    numbers: tuple[tuple[str, int], ...]
    """Each form of the words for the numbers from zero up, with its value."""


def is_letter(character: str) -> bool:
    """Modifiers, such as an apostrophe or a mark of length, are not counted."""
    return unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo")


def stand_in_for(letter: str) -> str:
    """The letter that stands for all of Han or Hangul, of which CLDR lists only the commonest. Otherwise empty."""
    name = unicodedata.name(letter, "")
    return "一" if name.startswith("CJK") else "가" if name.startswith("HANGUL") else ""


@cache
def _rows() -> dict[str, str]:
    lines = TABLE.read_text(encoding="utf-8").splitlines()[1:]
    return dict(line.partition("\t")[::2] for line in lines)


@cache
def spelling_of(locale: str) -> Spelling:
    row = next((_rows()[code] for code in with_parents(locale) if code in _rows()), "")
    letters, _, words = row.partition("\t")
    numbers = ((form, value) for value, forms in enumerate(words.split(" ")) for form in forms.split("/") if form)
    return Spelling(frozenset(letters), tuple(numbers))
