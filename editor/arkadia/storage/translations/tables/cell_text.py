"""Keeping a text whole on its way through a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from arkadia.text.locales import cldr_locale

_CONTROL = r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
_NEEDS_ESCAPE = re.compile(rf"{_CONTROL}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_CONTROL}))")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
# XLSX's own spelling would be decoded by a spreadsheet that saved the CSV as a workbook.
_NEEDS_SPELLING = re.compile(rf"{_CONTROL}|<(?=U\+[0-9A-F]{{4}}>)")
_SPELLING = re.compile(r"<U\+([0-9A-F]{4})>")

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_ERROR_VALUE = re.compile(r"#(n/a|[\w/]+[!?])")
_TRUTH_WORDS = re.compile(
    "true|false|prawda|fałsz|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|pravda|nepravda|"
    "igaz|hamis|sant|falskt|sand|falsk|sann|usann|tosi|epätosi|doğru|yanlış|истина|ложь"  # noqa: RUF001
)
_NUMBER_WORDS = re.compile("e|t|z|am|pm|zł|kč|ft|kr|lei|chf|руб|年|月|日|時|分|년|월|일")  # noqa: RUF001
_WORD = re.compile(r"[^\W\d_]+")
_DIGIT = re.compile(r"\d")
_NUMBER_MARKS = ".,:/-+−%()'’\u066b\u066c"
_LONGEST_VALUE = 400


def escaped(text: str) -> str:
    """Spell the text's control characters as XLSX does: _x000D_."""
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def unescaped(text: str) -> str:
    return _expanded(_ESCAPE, text) if "_x" in text else text


def _expanded(pattern: re.Pattern[str], text: str) -> str:
    text = pattern.sub(lambda match: chr(int(match[1], 16)), text)
    # An emoji may come as two escapes, one for each half.
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def is_error_value(text: str) -> bool:
    """Whether a cell holds what a spreadsheet shows for a formula that has failed, such as #NAME? or Err:510."""
    return re.fullmatch(rf"{_ERROR_VALUE.pattern}|err:\d{{3}}", text.strip().lower()) is not None


class FormulaGuard:
    """Protects the cells of a CSV file from a spreadsheet in one of these languages.

    A cell that would not be taken for text gets an apostrophe, and control characters are spelt as <U+000D>.
    """

    def __init__(self, locales: Iterable[str]) -> None:
        self._locales = ("en", *locales)

    def added(self, text: str) -> str:
        text = _NEEDS_SPELLING.sub(lambda match: f"<U+{ord(match[0]):04X}>", text)
        return f"'{text}" if self._is_value(text.lstrip("'")) else text

    def removed(self, text: str) -> str:
        if text.startswith("'") and self._is_value(text.lstrip("'")):
            text = text[1:]
        return _expanded(_SPELLING, text) if "<U+" in text else text

    def _is_value(self, text: str) -> bool:
        text = text.strip().lower()
        if text.startswith(_FORMULA_STARTS) or _TRUTH_WORDS.fullmatch(text) or _ERROR_VALUE.fullmatch(text):
            return True
        return (
            len(text) <= _LONGEST_VALUE
            and _DIGIT.search(text) is not None
            and all(_NUMBER_WORDS.fullmatch(word) or word in self._months for word in _WORD.findall(text))
            and all(c.isalnum() or c in _NUMBER_MARKS or unicodedata.category(c) in ("Sc", "Zs") for c in text)
        )

    @cached_property
    def _months(self) -> set[str]:
        names = (
            name
            for locale in filter(None, map(cldr_locale, self._locales))
            for context in ("format", "stand-alone")
            for width in ("abbreviated", "wide")
            for name in locale.months[context][width].values()
        )
        return {"sept", *(word for name in names for word in _WORD.findall(name.lower()))}
