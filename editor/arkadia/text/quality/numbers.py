"""Numbers that differ between a source and its translation, however each language writes them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from arkadia.text.count_words import count_words
from arkadia.text.quality.cldr import LARGEST_SPELLED, spelling_of
from arkadia.text.quality.prose import shortened

_GROUPING = "[,.'’ \u00a0\u2009\u202f\u066c]"
# The second kind of grouping is India's: 1,00,000.
_NUMBER = re.compile(
    rf"(?P<whole>(?!0)\d{{1,3}}(?:{_GROUPING}\d{{3}})+(?!\d)|\d\d?(?:,\d\d)+,\d{{3}}(?!\d)|\d+)"
    r"(?:[.,\u066b](?P<fraction>\d+))?"
)
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"[^\s!-@\[-`{-¿\u2010-\u205e،؟।]+")
_OTHER_WORDS = {
    "en": {"twice": 2, "double": 2, "pair": 2, "couple": 2, "twin": 2, "thrice": 3, "triple": 3, "trio": 3}
    | {"dozen": 12, "hundred": 100, "thousand": 1000},
    "de": {"doppel": 2, "paar": 2, "dutzend": 12},
    "pl": {"dwu": 2, "oboj": 2, "para": 2, "parę": 2, "podwój": 2, "troj": 3, "trój": 3, "czwor": 4, "czwór": 4},
    "ja": {"ふた": 2, "両": 2},
    "zh": {"两": 2, "兩": 2, "双": 2, "雙": 2},
}
_WITH_DUAL = ("ar", "he", "sl", "mt", "dsb", "hsb")
_UNSPACED = ("ja", "zh", "yue", "ko", "th", "lo", "km", "my")
_LEAST_STEM = 3


def _ascii(digits: str) -> str:
    return "".join(str(unicodedata.decimal(each)) for each in digits if each.isdecimal())


def _numbers_in(prose: str) -> list[str]:
    found = ((_ascii(each["whole"]), _ascii(each["fraction"] or "")) for each in _NUMBER.finditer(prose))
    return [f"{whole.lstrip('0') or '0'}.{fraction}".rstrip("0").rstrip(".") for whole, fraction in found]


@cache
def _number_words(locale: str) -> dict[str, str]:
    return {word: str(value) for word, value in (*spelling_of(locale).numbers, *count_words(locale).numbers.items())}


@lru_cache(maxsize=1024)
def _word_pattern(number: str, locale: str) -> re.Pattern[str] | None:
    """It finds the number's words also where they are inflected or joined to others, as in "dreimal"."""
    language = locale.partition("-")[0]
    words = [word for word, value in _number_words(locale).items() if value == number]
    others = [word for word, value in _OTHER_WORDS.get(language, {}).items() if str(value) == number]
    if language == "en":
        return re.compile(rf"\b(?:{'|'.join(words + others)})(?:s|th)?\b") if words or others else None
    stems = "|".join(map(re.escape, {word[: max(_LEAST_STEM, len(word) - 1)] for word in words}.union(others)))
    # Arabic and Hebrew put their articles and prepositions in front of the word.
    start = "" if language in (*_UNSPACED, "ar", "he") else r"(?<!\w)"
    return re.compile(f"{start}(?:{stems})") if stems else None


def _spelled(prose: str, locale: str) -> set[str]:
    """The numbers that surely stand there as words. Zero and one are also articles and negations."""
    words = _number_words(locale)
    return {words[word] for word in words.keys() & _WORD.findall(prose.casefold())} - {"0", "1"}


def _may_be_spelled(number: str, prose: str, locale: str) -> bool:
    pattern = _word_pattern(number, locale)
    return bool(pattern and pattern.search(prose.casefold()))


def _needs_no_trace(number: str, locale: str) -> bool:
    """Zero and one turn into "no" and "a". Any small number may be a word in a language whose words are unknown."""
    is_small = number.isdigit() and len(number) <= 2 and int(number) <= LARGEST_SPELLED
    is_dual = number == "2" and locale.partition("-")[0] in _WITH_DUAL
    return number in ("0", "1") or is_dual or (is_small and number not in _number_words(locale).values())


def _listed(numbers: Iterable[str]) -> str:
    return shortened(", ".join(sorted(numbers, key=lambda number: (len(number), number))))


def changed_numbers(source: str, language: str, text: str, locale: str, counts: Collection[int] = ()) -> str:
    """A plural form that stands for only a few `counts` may write them out."""
    ours, theirs = set(_numbers_in(source)), set(_numbers_in(text))
    # "2 100" may be one number or two, so the same runs of digits are never a difference.
    if ours != theirs and [*map(_ascii, _DIGITS.findall(source))] == [*map(_ascii, _DIGITS.findall(text))]:
        return ""
    our_words, their_words = _spelled(source, language), _spelled(text, locale)
    lost = {each for each in (ours | our_words) - theirs if not _may_be_spelled(each, text, locale)}
    added = {each for each in (theirs | their_words) - ours if not _may_be_spelled(each, source, language)}
    added -= set(map(str, counts))
    if lost and added:
        return f"The source has {_listed(lost)}, and the translation has {_listed(added)}."
    # A word that comes or goes by itself is a matter of style: "all three" may become "all".
    if lost := {each for each in lost & ours if not _needs_no_trace(each, locale)}:
        return f"The source has {_listed(lost)}, and the translation does not."
    if added := (added & theirs) - {"0", "1"}:
        return f"The translation has {_listed(added)}, and the source does not."
    return ""
