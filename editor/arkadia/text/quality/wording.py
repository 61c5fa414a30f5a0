"""All the warnings that a source and its translation give by themselves."""

import re
from collections.abc import Iterator
from functools import lru_cache

from arkadia.text.faults import Finding
from arkadia.text.locales import is_same_language, language_name
from arkadia.text.plurals import plural_rule
from arkadia.text.quality.leftovers import copied_passage, is_copied
from arkadia.text.quality.letters import foreign_letters
from arkadia.text.quality.numbers import changed_numbers
from arkadia.text.quality.prose import prose_of, shortened, words_in
from arkadia.text.quality.punctuation import imbalance, stray_space, wrong_ending

WORDING_CODES = (
    "untranslated",
    "numbers-differ",
    "stray-space",
    "end-punctuation",
    "unbalanced",
    "foreign-letters",
    "repeated-placeholder",
)
UNTRANSLATED, _NUMBERS, _SPACE, _ENDING, _UNBALANCED, _LETTERS, _REPEATED = WORDING_CODES
# A sentence may well need a placeholder twice, as in “2 foxes to 2 yetis”, but then a word stands between.
_DOUBLED = re.compile(r"(?<!\{)\{(\w+)(?::[^{}]*)?\}(?:[^\w{}]|\{[^{}]*\})*?\{\1(?::[^{}]*)?\}")
_MOST_SHOWN = 8
_FEW_COUNTS = 3


@lru_cache(maxsize=65536)
def wording_findings(
    source: tuple[str, ...],
    language: str,
    texts: tuple[str, ...],
    locale: str,
    plural_forms: str,
    names: tuple[str, ...] = (),
) -> tuple[Finding, ...]:
    """At most one finding of each kind. `names` are words that are meant to stay as they are."""
    rule, found = plural_rule(plural_forms), dict[str, Finding]()
    if not is_same_language(language, locale) and (message := _leftover(source, language, texts, locale, names)):
        found[UNTRANSLATED] = Finding(UNTRANSLATED, message)
    for form, text in enumerate(texts):
        counts = rule.numbers[form] if len(source) > 1 and form < len(rule.numbers) else ()
        original = source[0] if tuple(counts) == (1,) else source[-1]
        for code, message in _messages(original, language, text, locale, tuple(counts)) if text.strip() else ():
            # Text in another language has that language's letters and marks, of course.
            is_implied = UNTRANSLATED in found and code == _LETTERS
            if message and code not in found and not is_implied:
                subject = f"In the form for {rule.describe_form(form)}: " if counts and len(texts) > 1 else ""
                found[code] = Finding(code, subject + message)
    return tuple(found.values())


def _leftover(
    source: tuple[str, ...], language: str, texts: tuple[str, ...], locale: str, names: tuple[str, ...]
) -> str:
    ours, theirs = [prose_of(each) for each in source], [prose_of(each) for each in texts if each.strip()]
    if {*words_in(" ".join(ours).casefold())}.isdisjoint(words_in(" ".join(theirs).casefold())):
        return ""
    if len(source) > 1 and {*theirs} <= {*ours}:
        # One word may be the same in two languages, but seldom along with its plural.
        ours = theirs = [" ".join(dict.fromkeys(theirs))]
    if any(is_copied(one, language, other, locale, names) for one in ours for other in theirs):
        return "It is the same as the source."
    passage = next(filter(None, (copied_passage(" ".join(ours), each, names) for each in theirs)), "")
    return passage and f"“{shortened(passage)}” is still in {language_name(language)}."


def _messages(source: str, language: str, text: str, locale: str, counts: tuple[int, ...]) -> Iterator[tuple[str, str]]:
    ours, theirs = prose_of(source), prose_of(text)
    yield (
        _NUMBERS,
        changed_numbers(ours, language, theirs, locale, counts if len(counts) <= _FEW_COUNTS else ()),
    )
    yield _SPACE, stray_space(source, text, locale)
    yield _ENDING, wrong_ending(ours, language, theirs, locale)
    yield _UNBALANCED, imbalance(source, text)
    if (doubled := _DOUBLED.search(text)) and not _DOUBLED.search(source):
        yield _REPEATED, f"It has {{{doubled[1]}}} twice, with no word between."
    if letters := foreign_letters(source, theirs, locale):
        shown = ", ".join(f"{each} (U+{ord(each):04X})" for each in letters[:_MOST_SHOWN])
        more = " and more" if len(letters) > _MOST_SHOWN else ""
        yield _LETTERS, f"{language_name(locale)} is not written with {shown}{more}."
