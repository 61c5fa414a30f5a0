"""Translations of similar strings."""

from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from arkadia.text.glossary import TERM_PREFIX
from arkadia.text.grammar.genders import GENDER_ENDING
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString, StringKind

_LEAST_LIKENESS = 60
_LEAST_LIKENESS_OF_A_WORD = 75
"""Short words are alike by chance, as kings and coins are."""
_MOST_SUGGESTIONS = 3


class Suggestion(NamedTuple):
    likeness: int
    """How alike the two source texts are, in per cent."""
    source: str
    texts: tuple[str, ...]


def suggestions_for(language: Language, source: SourceString) -> list[Suggestion]:
    """Translations of similar strings, best first. Parent languages and removed strings are searched too."""
    if source.kind is StringKind.GENDER:
        return []
    own = language.entry(source)
    entries = [
        entry
        for catalog in language.catalogs
        for key, entry in catalog.entries.items()
        if len(entry.source) == len(source.texts)
        and not (entry.needs_work or entry.is_empty or (own and entry.texts == own.texts))
        and key.startswith("template.") == (source.kind is StringKind.TEMPLATE)
        and not key.startswith(TERM_PREFIX)
        and not key.endswith(GENDER_ENDING)
    ]
    matches = process.extract(
        source.texts[-1],
        [entry.source[-1] for entry in entries],
        scorer=fuzz.ratio,
        processor=utils.default_process,
        score_cutoff=_LEAST_LIKENESS if " " in source.texts[-1] else _LEAST_LIKENESS_OF_A_WORD,
        limit=50,
    )
    found: dict[tuple[str, ...], Suggestion] = {}
    for text, likeness, number in matches:
        shown = 100 if text == source.texts[-1] else min(99, int(likeness))
        found.setdefault(entries[number].texts, Suggestion(shown, text, entries[number].texts))
    return sorted(found.values(), key=lambda each: -each.likeness)[:_MOST_SUGGESTIONS]
