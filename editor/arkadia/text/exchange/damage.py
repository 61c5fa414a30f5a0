"""Text that a spreadsheet or a wrong encoding has ruined on its way back from a translator."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

from arkadia.text.locales import cldr_locale, letters_of

# Excel has other words for its errors in each language, so they are known by shape: #N/A, #¡VALOR!, #NOM ?, #值!
_HASHED = re.compile(r"#[¡¿]?(?=\D)[\w/.]+(?P<end>\s?[!?\uff01\uff1f\u061f])?")
# LibreOffice numbers its errors from 501, as in Err:510 and Fehler:510. A cell that is too narrow shows hashes.
_OTHER_ERROR = re.compile(r"[^\W\d]+\.?\s?[:\uff1a]5[0-4]\d|#{3,}")
_STILL_LOADING = ("Loading...", "Loading…")

_WIDE_PAGES = ("cp932", "gbk")
_PAGES = (
    "cp1252",
    *(f"cp125{n}" for n in "0134567"),
    "cp874",
    "iso8859-2",
    "mac-roman",
    "cp437",
    "cp850",
    *_WIDE_PAGES,
)
_WORD = re.compile(r"[^ \t\r\n]+")
_SURELY_TWICE = re.compile("â€|ï¿½|ï»¿|[a-z]Ã|Ã[\xa1-\xaa\xac-\xba\xbc-\xbf]|(?<![A-Z])[ÂÃ][\xa0«»]|Â[¡¿°]|[\x80-\x9f]")
_SYMBOL_IN_WORD = re.compile("[a-z][³¹¼¾¿±¶£¥]+[a-zà-ÿ]")
_ACCENTS_ALONE = re.compile("[À-ÖØ-öø-ÿ]{4}")
_MAY_FOLLOW_A_LETTER = "…«»“”‘’‹›–—\xa0\xad®™°"  # noqa: RUF001
_MARK_IN_WORD = re.compile(r"[^\W\d][«»“”‹›®™°][^\W\d]")  # noqa: RUF001
_PUNCTUATION, _IDEOGRAPHS = "\u2000", "\u3000"
"""The first characters of these blocks."""
_ADDRESS = re.compile(r"[!-~]*(?:://|\?\w+=)[!-~]*")


def damage_in(text: str, source: str, locale: str) -> str:
    """Why the text is no translation, or nothing if it may be one. What the source has too is never damage."""
    if _is_error_value(text.strip(), source):
        return f"“{text.strip()}” is a spreadsheet's error value, not a translation."
    shared = set(_WORD.findall(source))
    own = " ".join(word for word in _WORD.findall(text) if word not in shared)
    if "\ufffd" in own:
        return f"“{_word_at(own, own.index(chr(0xFFFD)))}” has lost a letter to a wrong encoding."
    for word in _WORD.findall(own):
        if meant := _encoded_once(word, locale):
            return f"“{word}” is “{meant}” read in a wrong encoding."
    found = _SURELY_TWICE.search(own) or _SYMBOL_IN_WORD.search(own)
    if found := found or (_ACCENTS_ALONE.search(own) if _has_own_script(locale) else None):
        return f"“{_word_at(own, found.start())}” has been read in a wrong encoding."
    if word := _with_lost_letters(text, source):
        return f"“{word}” has question marks where a code page has lost letters."
    return ""


def is_with_letters_lost(theirs: str, ours: str) -> bool:
    """Whether `theirs` is `ours` after a code page has turned what it lacks into question marks."""
    # Excel counts an emoji as two characters.
    spellings = (ours, re.sub("[\U00010000-\U0010ffff]", "??", ours))
    return "?" in theirs and any(
        len(theirs) == len(spelt)
        and all(a == b or (a == "?" and not b.isascii()) for a, b in zip(theirs, spelt, strict=True))
        for spelt in spellings
    )


def _word_at(text: str, position: int) -> str:
    return next(word[0] for word in _WORD.finditer(text) if word.end() > position)[:60]


def _is_error_value(text: str, source: str) -> bool:
    if text == source.strip():
        return False
    if text in _STILL_LOADING:
        return "loading" not in source.lower()
    if hashed := _HASHED.fullmatch(text):
        # A hashtag may well translate a hashtag.
        return "#" not in source and (bool(hashed["end"]) or text == text.upper() or "/" in text)
    return bool(_OTHER_ERROR.fullmatch(text)) and text[-3:] not in source


def _encoded_once(word: str, locale: str) -> str:
    """What the word was, if it is UTF-8 that has been read in a code page."""
    letters = letters_of(locale)
    has_strays = any(not (c.isascii() or c in letters or c in _MAY_FOLLOW_A_LETTER) for c in word)
    if word.isascii() or not (has_strays or _changes_case(word) or _MARK_IN_WORD.search(word)):
        return ""
    for page in _PAGES:
        meant = word
        while (earlier := _as_utf8(meant, page)) != meant:
            meant = earlier
        # Some Chinese characters have the bytes of an accented letter.
        is_chance = page in _WIDE_PAGES and _has_own_script(locale) and max(meant) < _IDEOGRAPHS
        if meant != word and not is_chance and all(_is_likely(character, locale) for character in meant):
            return meant
    return ""


def _changes_case(word: str) -> bool:
    return any(before.islower() and after.isupper() and not after.isascii() for before, after in pairwise(word))


def _as_utf8(word: str, page: str) -> str:
    try:
        # Windows reads the bytes that a page leaves unused as control characters.
        return b"".join(c.encode("latin-1" if c < "\xa0" else page) for c in word).decode()
    except UnicodeError:
        return word


def _is_likely(character: str, locale: str) -> bool:
    if character.isascii() or character in letters_of(locale) or "\xa0" <= character <= "\xff":
        return True
    if unicodedata.category(character)[0] in "PSZ":
        return character >= _PUNCTUATION
    # The names that the letters come from have only some of the ideographs and syllables.
    return character >= _IDEOGRAPHS and _script_of(character) in _scripts_of(locale)


def _script_of(character: str) -> str:
    return unicodedata.name(character, "?").split()[0]


@cache
def _scripts_of(locale: str) -> frozenset[str]:
    scripts = frozenset(_script_of(letter) for letter in letters_of(locale) if letter.isalpha())
    return scripts | {"HIRAGANA"} if "KATAKANA" in scripts else scripts


@cache
def _has_own_script(locale: str) -> bool:
    """Whether the language is written in other letters than the Latin ones."""
    known = cldr_locale(locale)
    return bool(known and known.language_name and _script_of(known.language_name[0]) not in ("LATIN", "MODIFIER"))


def _with_lost_letters(text: str, source: str) -> str:
    """The first word with a question mark where no question can end."""
    text = _ADDRESS.sub("", text)
    if text.count("?") <= source.count("?"):
        return ""
    asks, has_several = "?" in source, text.count("?") > 1
    for marks in re.finditer(r"\?+", text):
        before, rest = text[: marks.start()][-1:], text[marks.end() :]
        after, is_first = rest[:1], not before.strip()
        # Latin letters may follow a question without a space in Chinese and Japanese.
        is_spaced = before.islower() or before.isupper() or is_first
        is_in_word = is_spaced and (after.islower() or (after.isupper() and not before.islower()))
        goes_on = re.match(r"[,;]|\.(?!\.)", rest) or (after == " " and rest[1:2].islower())
        is_run = len(marks[0]) > 1 and (is_first or not asks)
        if (
            is_in_word
            or is_run
            or (before.isalpha() and (goes_on or has_several) and not asks)
            or (not text.strip("? ") and source.strip("? "))
        ):
            return _word_at(text, marks.start())
    return ""
