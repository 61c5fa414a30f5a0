"""Reading a table that a spreadsheet has saved in the code page of its language."""

import codecs
import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from arkadia.decoding import EncodingError, decode
from arkadia.errors import InputError
from arkadia.model.exchange import ExchangeFile
from arkadia.model.names import listed
from arkadia.text.locales import cldr_locale, language_name, letters_of

SAVE_AS_UTF8 = "save as CSV UTF-8"

_GARBLED = 0.2
"""A table is refused if both the library's chaos and its share of stray characters reach this."""
_GREEK = "\u0370"
"""The first character past the Latin letters."""
_NEVER_TYPED = re.compile("[\x80-\x9f¤\u2500-\u259f]")
"""Control characters, the blank currency sign, and the pieces of drawn boxes."""
_WESTERN = ("Windows-1252", "ISO-8859-15")
# Each row has the page that Windows uses, then those of other systems, and then its scripts or Latin-script languages.
_CODE_PAGES = {
    ("Windows-1250", "ISO-8859-2", "Windows-1252"): "pl cs sk hu ro sq sl hr bs sr",
    ("Windows-1251", "KOI8-R", "ISO-8859-5"): "Cyrl",
    _WESTERN: "de fr it pt ca nl af sv fi is fo es gl eu ga fil da no nb nn en id ms sw",
    ("Windows-1253", "ISO-8859-7"): "Grek",
    ("Windows-1254",): "tr az",
    ("Windows-1255",): "Hebr",
    ("Windows-1256",): "Arab",
    ("Windows-1257", "ISO-8859-13", "Windows-1252"): "lt lv et",
    ("Windows-1258",): "vi",
    ("Windows-874",): "Thai",
    ("Windows-932", "EUC-JP"): "Jpan",
    ("Windows-936",): "Hans",
    ("Windows-949",): "Kore",
    ("Windows-950",): "Hant",
}
_PAGES_BY_CODE = {code: pages for pages, codes in _CODE_PAGES.items() for code in codes.split()}


def read_in_code_page(content: bytes, parse: Callable[[str], ExchangeFile]) -> ExchangeFile:
    # Headings and separators are ASCII in every page, so any reading shows which languages there are.
    draft = parse(content.decode("cp1252", "replace"))
    locales = list(dict.fromkeys(record.locale for record in draft.records if record.text)) or draft.locales
    pages = _pages_for(locales)
    names = {codecs.lookup(page.replace("Windows-", "cp")).name: page for page in pages}
    parse = cache(parse)

    def oddness(text: str) -> float:
        try:
            return _share_of_strays(parse(text))
        except InputError:
            # A wrong page may turn a no-break space in the header into a letter.
            return math.inf

    cause = f"is not UTF-8, and does not read as {_language_names(locales)} in {pages[0]} either; {SAVE_AS_UTF8}"
    try:
        text, encoding, chaos = decode(content, list(names), oddness=oddness)
    except EncodingError as error:
        raise InputError(cause) from error
    if chaos >= _GARBLED and oddness(text) >= _GARBLED:
        raise InputError(cause)
    # The Vietnamese page keeps tone marks apart from their letters.
    table = parse(unicodedata.normalize("NFC", text) if encoding == "cp1258" else text)
    remark = f"Read as {names[encoding]}, since the file is not UTF-8; {SAVE_AS_UTF8} to keep every character."
    return replace(table, remarks=(remark, *table.remarks), is_lossy=True)


def _pages_for(locales: list[str]) -> tuple[str, ...]:
    # English can be written in any page.
    pages = {locale: _pages_of(locale) for locale in locales if locale.partition("-")[0] != "en"}
    if unknown := [locale for locale in pages if not pages[locale]]:
        raise InputError(f"is not UTF-8, and no code page is known for {_language_names(unknown)}; {SAVE_AS_UTF8}")
    if len(set(pages.values())) > 1:
        cause = f"is not UTF-8, and its languages ({_language_names(locales)}) need different code pages"
        raise InputError(f"{cause}; {SAVE_AS_UTF8}")
    return next(iter(pages.values()), _WESTERN)


def _pages_of(locale: str) -> tuple[str, ...]:
    from babel.core import get_global, parse_locale

    known = cldr_locale(locale)
    script = known and (known.script or parse_locale(get_global("likely_subtags").get(known.language, "und"))[2])
    return _PAGES_BY_CODE.get(script or "") or _PAGES_BY_CODE.get(locale.partition("-")[0], ())


def _language_names(locales: list[str]) -> str:
    return listed([language_name(locale) for locale in locales]) or "text"


def _share_of_strays(table: ExchangeFile) -> float:
    """The share of the translations' characters beyond ASCII that suggest a wrong page.

    charset-normalizer can't be told a table's language. Left to choose, it reads Lithuanian as Western European.
    """
    strays = [
        character not in (record.source or "") and _is_stray(before, character, after, letters_of(record.locale))
        for record in table.records
        for before, character, after in zip(f" {record.text}", record.text, f"{record.text[1:]} ", strict=False)
        if not character.isascii()
    ]
    return sum(strays) / max(len(strays), 1)


def _is_stray(before: str, character: str, after: str, letters: set[str]) -> bool:
    if character.isalpha():
        # The rival pages of other scripts share their letters, but Japanese in a wrong page comes out half-width.
        is_foreign = character not in letters and (character < _GREEK or unicodedata.east_asian_width(character) == "H")
        return is_foreign or (before.islower() and character.isupper())
    is_symbol = unicodedata.category(character).startswith(("S", "N")) or character in "¶§"
    return bool(_NEVER_TYPED.match(character)) or (is_symbol and (before.isalpha() or after.isalpha()))
