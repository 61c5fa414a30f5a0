"""Find and replace in a language's translations: first a list of what would change, then the edit."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from arkadia.model.catalog import MAX_TRANSLATION, Catalog, Translation
from arkadia.model.project import Project
from arkadia.text.changes import with_entries
from arkadia.text.source_string import SourceString, StringKind

IN_PLACEHOLDER = "would change a placeholder"
IN_GENDER = "would change a name's gender"
NOTHING_LEFT = "would leave a translation empty"
TOO_LONG = "would leave a translation too long"
SAME = "would read the same"

# This is wider than a valid placeholder, so that a mistyped one is left for the translator to see.
_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
_ANY_SPACE = "[ \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]"
_NO_ACCENT_FOLLOWS = "(?![\u0300-\u036f])"


class Search(NamedTuple):
    """Both texts are taken as they are typed, and never as patterns."""

    find: str
    put: str
    match_case: bool = False
    whole_words: bool = False
    keep_capital: bool = True


class Replacement(NamedTuple):
    """One match in one plural form, and what takes its place."""

    key: str
    form: int
    text: str
    """The form's whole text when the match was found."""
    start: int
    end: int
    put: str


class Replacements(NamedTuple):
    found: list[Replacement]
    left_alone: Counter[str]
    """How many further matches there are, by the reason for which they stay."""


def replacements_in(catalog: Catalog, sources: Iterable[SourceString], search: Search) -> Replacements:
    result = Replacements([], Counter())
    if not search.find:
        return result
    pattern, has_braces = _pattern(search), bool(_BRACES.search(search.put))
    put_for = cache(lambda found: _cased(search.put, found, catalog.locale) if search.keep_capital else search.put)
    for source in sources:
        entry = catalog.entries.get(source.key)
        for form, text in enumerate(entry.texts if entry else ()):
            if not pattern.search(text) or text.isspace():
                continue
            matches = _whole_words(pattern, text) if search.whole_words else pattern.finditer(text)
            needs_care, found = has_braces or "{" in text or "}" in text, []
            for match in matches:
                each = Replacement(source.key, form, text, *match.span(), put_for(match[0]))
                if each.put == match[0]:
                    result.left_alone[SAME] += 1
                elif needs_care and _changes_placeholders(each):
                    result.left_alone[IN_PLACEHOLDER] += 1
                else:
                    found.append(each)
            if found and (reason := _why_it_stays(source, found)):
                result.left_alone[reason] += len(found)
            else:
                result.found.extend(found)
    return result


def _pattern(search: Search) -> re.Pattern[str]:
    """Accents match however they are encoded, and a space between words matches a non-breaking one."""
    spellings = dict.fromkeys(unicodedata.normalize(form, search.find) for form in ("NFC", "NFD"))
    space = " " if search.find.isspace() else _ANY_SPACE
    either = "|".join(space.join(map(re.escape, each.split(" "))) for each in (search.find, *spellings))
    return re.compile(f"(?:{either}){_NO_ACCENT_FOLLOWS}", 0 if search.match_case else re.IGNORECASE)


def _whole_words(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A pattern's `\\b` would not do, since it ends a word at each vowel sign of Hindi or Arabic."""

    def is_inside_word(at: int) -> bool:
        return 0 < at < len(text) and all(unicodedata.category(each)[0] in "LMN" for each in text[at - 1 : at + 1])

    at = 0
    while match := pattern.search(text, at):
        is_whole = not (is_inside_word(match.start()) or is_inside_word(match.end()))
        at = match.end() if is_whole else match.start() + 1
        if is_whole:
            yield match


def _cased(put: str, found: str, locale: str) -> str:
    """The new text with a capital on its first letter, if the text that it replaces has one."""
    old, new = (re.match(r"(\W*)(\w?)(.*)", text, re.DOTALL) for text in (found, put))
    assert old
    assert new
    if not old[2].istitle() or "{" in new[1]:
        return put
    is_dotted = new[2] == "i" and locale.partition("-")[0] in ("tr", "az")
    return new[1] + ("İ" if is_dotted else new[2].title()) + new[3]


def _changes_placeholders(each: Replacement) -> bool:
    before, after = (sorted(_BRACES.findall(text)) for text in (each.text, replaced([each])))
    return before != after


def _why_it_stays(source: SourceString, found: Sequence[Replacement]) -> str:
    if source.kind is StringKind.GENDER:
        return IN_GENDER
    after = replaced(found)
    if max(len(found[0].text), len(after)) > MAX_TRANSLATION:
        return TOO_LONG
    return "" if after.strip() else NOTHING_LEFT


def replaced(replacements: Sequence[Replacement]) -> str:
    """One text with these of its matches replaced. They come in the order in which they stand."""
    text, result, at = replacements[0].text, "", 0
    for each in replacements:
        result += text[at : each.start] + each.put
        at = each.end
    return result + text[at:]


def with_replacements(
    project: Project, locale: str, chosen: Iterable[Replacement]
) -> tuple[Project, list[Replacement]]:
    """The edited project, and the replacements that were made: none is made in a text that has changed meanwhile.

    Nobody has compared these texts with their sources, so one that is stale or needs work stays so.
    """
    entries = project.catalogs[locale].entries if locale in project.catalogs else {}
    changed: dict[str, Translation] = {}
    made: list[Replacement] = []
    for (key, form), group in groupby(chosen, lambda each: (each.key, each.form)):
        entry, in_text = changed.get(key) or entries.get(key), list(group)
        if entry and entry.texts[form : form + 1] == (in_text[0].text,):
            changed[key] = replace(entry, texts=(*entry.texts[:form], replaced(in_text), *entry.texts[form + 1 :]))
            made += in_text
    return (with_entries(project, locale, changed) if changed else project), made
