"""Choosing the code page of a table that is not UTF-8, from the languages that it holds."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

from arkadia.errors import InputError
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.model.names import listed
from arkadia.text.locales import cldr_locale, language_name

SAVE_AS_UTF8 = "save as CSV UTF-8"
_WESTERN = "Windows-1252"

# Each language's letters beyond ASCII, under the code page that its Windows uses.
_LATIN = {
    "Windows-1250": {
        "pl": "ąćęłńóśźż",
        "cs": "áčďéěíňóřšťúůýž",
        "sk": "áäčďéíĺľňóôŕšťúýž",
        "hu": "áéíóöőúüű",
        "ro": "ăâîşţ",
        "sq": "çë",
        **dict.fromkeys(("sl", "hr", "bs", "sr"), "čćđšž"),
    },
    _WESTERN: {
        "de": "äöüßé",
        "fr": "àâæçéèêëîïôœùûüÿ",
        "it": "àèéìíòóùú",
        "pt": "áàâãçéêíóôõúü",
        "ca": "àçéèíïóòúü",
        "nl": "áàéèêëíïóöúü",
        "af": "áéèêëîïóôöúû",
        "sv": "åäöéà",
        "fi": "åäöšž",
        **dict.fromkeys(("is", "fo"), "áæðéíóöøúýþ"),
        **dict.fromkeys(("es", "gl", "eu", "ga", "fil"), "áéíïñóúü"),
        **dict.fromkeys(("da", "no", "nb", "nn"), "æøåéèêóòôà"),
        **dict.fromkeys(("en", "id", "ms", "sw"), "àçéèêëïñôöü"),
    },
    "Windows-1254": {"tr": "âçğıİîöşûü", "az": "çğıİöşü"},
    "Windows-1257": {"lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž", "et": "äõöüšž"},
    "Windows-1258": {"vi": "đ"},
}
# By CLDR's script: the code page, and how Unicode's names for its letters begin.
_OTHER_SCRIPTS = {
    "Cyrl": ("Windows-1251", ("CYRILLIC",)),
    "Grek": ("Windows-1253", ("GREEK",)),
    "Hebr": ("Windows-1255", ("HEBREW",)),
    "Arab": ("Windows-1256", ("ARABIC",)),
    "Thai": ("Windows-874", ("THAI",)),
    "Jpan": ("Windows-932", ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH")),
    "Hans": ("Windows-936", ("CJK", "IDEOGRAPHIC", "FULLWIDTH")),
    "Kore": ("Windows-949", ("HANGUL", "IDEOGRAPHIC", "FULLWIDTH")),
    "Hant": ("Windows-950", ("CJK", "IDEOGRAPHIC", "FULLWIDTH")),
}
_RIVALS = {
    "Windows-1250": ("ISO-8859-2", _WESTERN),
    "Windows-1251": ("KOI8-R", "ISO-8859-5"),
    "Windows-1253": ("ISO-8859-7",),
    "Windows-1257": ("ISO-8859-13", _WESTERN),
    "Windows-932": ("EUC-JP",),
    _WESTERN: ("ISO-8859-15",),
}
_COMMON_MARKS = "\xa0\xad\u200e\u200f„“”\u201a\u2018’«»\u2013—―…•·×÷°€£©®™§№¡¿ºª「」『』【】《》〈〉・★☆♪→←"
_VIETNAMESE_MARKS = "\u0300\u0301\u0302\u0303\u0306\u0309\u031b\u0323"
_MOST_MISFITS = 0.15


def read_in_code_page(content: bytes, parse: Callable[[str], ExchangeFile]) -> ExchangeFile:
    # Headings and separators are ASCII in every page, so any reading shows which languages there are.
    draft = parse(content.decode("cp1252", "replace"))
    locales = list(dict.fromkeys(record.locale for record in draft.records if record.text)) or draft.locales
    usual = _usual_page(locales)
    best: tuple[float, str, ExchangeFile] | None = None
    for page in (usual, *_RIVALS.get(usual, ())):
        try:
            parcel = parse(_decoded(content, page))
        except UnicodeDecodeError:
            continue
        share = _share_of_misfits(parcel)
        if best is None or share < best[0] / 2:
            best = (share, page, parcel)
        if share == 0:
            break
    if best is None or best[0] > _MOST_MISFITS:
        raise InputError(f"is not UTF-8, and does not read as {_names(locales)} in {usual} either; {SAVE_AS_UTF8}")
    _, page, parcel = best
    remark = f"Read as {page}, since the file is not UTF-8; {SAVE_AS_UTF8} to keep every character."
    return replace(parcel, remarks=(remark, *parcel.remarks), is_lossy=True)


def _decoded(content: bytes, page: str) -> str:
    text = content.decode(page.replace("Windows-", "cp"))
    # This page keeps tone marks apart from their letters.
    return unicodedata.normalize("NFC", text) if page == "Windows-1258" else text


def _usual_page(locales: list[str]) -> str:
    # English can be written in any page.
    pages = {locale: _alphabet(locale)[0] for locale in locales if locale.partition("-")[0] != "en"}
    if unknown := [locale for locale, page in pages.items() if not page]:
        raise InputError(f"is not UTF-8, and no code page is known for {_names(unknown)}; {SAVE_AS_UTF8}")
    if len(set(pages.values())) > 1:
        raise InputError(
            f"is not UTF-8, and its languages ({_names(locales)}) need different code pages; {SAVE_AS_UTF8}"
        )
    return next(iter(pages.values()), _WESTERN)


def _names(locales: list[str]) -> str:
    return listed([language_name(locale) for locale in locales]) or "text"


def _alphabet(locale: str) -> tuple[str, Callable[[str], bool]]:
    """The language's Windows code page, and a test for its letters."""
    language = locale.partition("-")[0]
    script = _script(locale)
    if script in _OTHER_SCRIPTS:
        page, names = _OTHER_SCRIPTS[script]
        return page, lambda letter: unicodedata.name(letter, "").startswith(names)
    page = next((page for page, languages in _LATIN.items() if language in languages), "")
    letters = _LATIN[page][language] if page else ""
    marks = _VIETNAMESE_MARKS if language == "vi" else ""
    return page, lambda letter: letter in letters + letters.upper() or unicodedata.normalize("NFD", letter)[-1] in marks


def _script(locale: str) -> str:
    from babel.core import get_global, parse_locale

    known = cldr_locale(locale)
    if known is None:
        return ""
    return known.script or parse_locale(get_global("likely_subtags").get(known.language, "und"))[2] or ""


def _share_of_misfits(parcel: ExchangeFile) -> float:
    """How much of the translations' text beyond ASCII is out of place in its language."""
    tests = {locale: _alphabet(locale)[1] for locale in parcel.locales}
    total = sum(not character.isascii() for record in parcel.records for character in record.text)
    return sum(_misfits(record, tests[record.locale]) for record in parcel.records) / max(total, 1)


def _misfits(record: ExchangeRecord, is_letter: Callable[[str], bool]) -> int:
    count = 0
    for before, character, after in zip(f" {record.text}", record.text, f"{record.text[1:]} ", strict=False):
        if character.isascii() or (character.isalpha() and character in (record.source or "")):
            continue
        if is_letter(character):
            count += before.islower() and character.isupper()
        elif character in _COMMON_MARKS or character in (record.source or ""):
            count += character in "«»©®™§¡¿£ºª" and before.isalpha() and after.isalpha()
        else:
            count += 1
    return count
