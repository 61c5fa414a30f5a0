"""A translation table's columns: what they are called, and how headings that people typed are understood."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from arkadia.text.locales import PSEUDO, cldr_locale, known_locale, locales_by_name, normal_locale


class ColumnKind(StrEnum):
    KEY = "key"
    SOURCE = "source"
    TEXT = ""
    NOTE = "note"
    EXAMPLE = "example"
    STATE = "state"
    COMMENT = "comment"
    PREVIOUS = "previous source"
    PLACEHOLDERS = "placeholders"
    LIMIT = "max length"
    PICTURE = "picture"
    LINK = "picture link"
    REVISION = "revision"


@dataclass(frozen=True)
class Column:
    kind: ColumnKind
    locale: str = ""

    @property
    def heading(self) -> str:
        return f"{self.locale} {self.kind}".strip()


KEY = Column(ColumnKind.KEY)
SOURCE = Column(ColumnKind.SOURCE)

_GUIDING_KINDS = (ColumnKind.NOTE, ColumnKind.EXAMPLE, ColumnKind.PLACEHOLDERS, ColumnKind.PICTURE, ColumnKind.LINK)
_SHARED_KINDS = (ColumnKind.KEY, ColumnKind.SOURCE, *_GUIDING_KINDS)
_SHARED = {kind.value: kind for kind in _SHARED_KINDS} | {"source text": ColumnKind.SOURCE, "notes": ColumnKind.NOTE}
_OWN_KINDS = (ColumnKind.STATE, ColumnKind.COMMENT, ColumnKind.PREVIOUS, ColumnKind.LIMIT, ColumnKind.REVISION)
_PER_LANGUAGE = {kind.value: kind for kind in _OWN_KINDS} | {"status": ColumnKind.STATE, "comments": ColumnKind.COMMENT}
_ENDING = re.compile(rf"(.+?)[ _:-]+({'|'.join(_PER_LANGUAGE).replace(' ', '[ _-]')})")
_BRACKETS = re.compile(r"(.+?) ?[(\[] ?(.+?) ?[)\]]")
_LONGEST_HEADING = 100


def trimmed(text: str) -> str:
    """The text without the spaces and the invisible marks that copying and pasting leave."""
    return (text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")).strip()


def folded(text: str) -> str:
    return " ".join(trimmed(text).casefold().split())


def is_key_heading(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and folded(text) == ColumnKind.KEY


def columns_named(headings: Mapping[int, str]) -> dict[int, Column]:
    """The headings that are understood, by position."""
    names = {at: folded(text) for at, text in headings.items() if len(text) <= _LONGEST_HEADING}
    companions = {at: column for at, name in names.items() if (column := _companion(name))}
    vouched = {column.locale for column in companions.values()}
    columns = {at: column for at, name in names.items() if at not in companions and (column := _main(name, vouched))}
    locales = {column.locale for column in columns.values()}
    columns |= {at: column for at, column in companions.items() if column.locale in locales}
    return dict(sorted(columns.items()))


def locales_named(headings: Mapping[int, str]) -> list[str]:
    """The languages that these headings name. The list is empty unless one heading is "key"."""
    if not any(map(is_key_heading, headings.values())):
        return []
    return [column.locale for column in columns_named(headings).values() if column.kind is ColumnKind.TEXT]


def _companion(name: str) -> Column | None:
    match = _ENDING.fullmatch(name)
    if match and (locale := _language(match[1]) or normal_locale(match[1])):
        return Column(_PER_LANGUAGE[re.sub("[_-]", " ", match[2])], locale)
    return None


def _main(name: str, vouched: set[str]) -> Column | None:
    if name in _SHARED:
        return Column(_SHARED[name])
    if (match := _BRACKETS.fullmatch(name)) and _SHARED.get(match[1]) is ColumnKind.SOURCE:
        return SOURCE
    # A code that CLDR lacks still names a language if it has a state or a comment column.
    locale = _language(name) or (normal_locale(name) if normal_locale(name) in vouched else "")
    return Column(ColumnKind.TEXT, locale) if locale else None


def _language(name: str) -> str:
    """The locale that a heading names, as "pl", "Polish", "Polish (pl)" and "pl (Polish)" all do."""
    if match := _BRACKETS.fullmatch(name):
        for code, label in ((match[2], match[1]), (match[1], match[2])):
            if (locale := _code(code)) and _is_label(label, locale):
                return locale
        return ""
    return _code(name) or next((code for called, code in locales_by_name().items() if called.casefold() == name), "")


def _code(name: str) -> str:
    if normal_locale(name) == PSEUDO:
        return PSEUDO
    locale = known_locale(name)
    known = cldr_locale(locale) if locale else None
    language = locale.partition("-")[0]
    # CLDR's aliases would make languages of columns such as "src" and "cat".
    return locale if known and (len(language) == 2 or known.language == language) else ""


def _is_label(label: str, locale: str) -> bool:
    known = cldr_locale(locale)
    names = (known.get_language_name("en"), known.language_name) if known else ()
    return label in ("translation", "target", "text") or any(name and name.casefold() in label for name in names)
