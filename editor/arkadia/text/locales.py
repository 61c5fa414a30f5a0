"""Language codes. Babel is slow to load, so only the functions that need its data import it."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from arkadia.errors import InputError
from arkadia.model.names import is_language

if TYPE_CHECKING:
    from babel import Locale

PSEUDO = "qps-ploc"
"""The code that Windows and many tools use for a pseudo-locale."""


def normal_locale(code: str) -> str:
    """The code in its standard spelling, such as pt-BR or zh-Hant, or empty if it is no language code."""
    code = code.strip()
    if code.lower().replace("_", "-") in ("pseudo", PSEUDO):
        return PSEUDO
    if not is_language(code):
        return ""
    language, *rest = code.replace("_", "-").lower().split("-")
    return "-".join([language, *map(_normal_subtag, rest)])


def _normal_subtag(subtag: str) -> str:
    """A region (two letters) is spelt in capitals, and a script (four letters) with one capital."""
    if len(subtag) == 2:
        return subtag.upper()
    return subtag.title() if len(subtag) == 4 else subtag


def with_parents(locale: str) -> list[str]:
    """The locale followed by its parents, such as pt-BR and then pt."""
    parts = locale.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def is_same_language(first: str, second: str) -> bool:
    return first.partition("-")[0] == second.partition("-")[0]


@cache
def cldr_locale(locale: str) -> "Locale | None":
    """What the Unicode CLDR knows of the locale, or of its nearest known parent."""
    from babel import Locale, UnknownLocaleError

    for code in with_parents(locale):
        try:
            return Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def known_locale(code: str) -> str:
    """The normal spelling of a real language's code; empty for anything else, such as a column named "key"."""
    locale = normal_locale(code)
    return locale if locale and locale != PSEUDO and cldr_locale(locale) else ""


@cache
def locales_by_name() -> dict[str, str]:
    """Every language's code by its English name."""
    from babel import Locale

    names = Locale("en").languages.items()
    return {name: normal_locale(code) for code, name in sorted(names, key=lambda each: each[1]) if is_language(code)}


def parse_locale(text: str) -> str:
    """The locale that a code or a language's English name stands for. Raises InputError for anything else."""
    by_name = (code for name, code in locales_by_name().items() if name.casefold() == text.strip().casefold())
    if locale := known_locale(text) or next(by_name, "") or normal_locale(text):
        return locale
    raise InputError(f"{text!r} is no language; give a code such as pl, pt-BR or zh-Hant")


@cache
def language_name(locale: str) -> str:
    """The language's name in English."""
    if locale == PSEUDO:
        return "Pseudo-locale"
    known = cldr_locale(locale)
    return (known and known.english_name) or locale


def parse_locales(texts: Iterable[str]) -> list[str]:
    """The locales that these texts name, without repeats. Each text may list several, with commas."""
    return list(dict.fromkeys(parse_locale(code) for text in texts for code in text.split(",") if code.strip()))


def has_needless_region(locale: str) -> bool:
    """Whether the region adds nothing to the language, as in pl-PL and ja-JP but not in pt-BR."""
    from babel.core import get_global

    language, _, region = locale.partition("-")
    usual = str(get_global("likely_subtags").get(language, "")).rpartition("_")[2]
    return bool(region) and region == usual and language not in ("pt", "es", "en", "zh")


@cache
def letters_of(locale: str) -> set[str]:
    """The letters of the language's own names for countries, languages, currencies and units, from CLDR."""
    known = cldr_locale(locale)
    if known is None:
        return set()
    tables = (known.territories, known.languages, known.currencies, *known.unit_display_names.values())
    words = "".join(name for table in tables for name in table.values())
    return set(words.lower() + words.upper())
