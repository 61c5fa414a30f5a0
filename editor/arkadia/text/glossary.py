"""Terms that should be translated alike everywhere."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from arkadia.model.catalog import Catalog
from arkadia.model.project import Project
from arkadia.text.built_in import ENGLISH, TERMS, TOKEN_NAMES
from arkadia.text.faults import Finding
from arkadia.text.lookup import find_translation
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import source_locale
from arkadia.text.templates import fill

TERM_PREFIX = "glossary."
_NOTE = "A glossary term; players never see this entry. After the term, list other accepted words with commas."
_LEAST_STEM = 3
_COMMAS = "[,\N{ARABIC COMMA}\N{IDEOGRAPHIC COMMA}\N{FULLWIDTH COMMA}]"


class Term(NamedTuple):
    source: str
    words: tuple[str, ...]
    """The term's translation, followed by the other accepted words."""


def term_source(term: str, language: str) -> SourceString:
    return SourceString(TERM_PREFIX + term, StringKind.TERM, "Glossary", (term,), language, _NOTE, is_shipped=False)


def term_sources(project: Project) -> Iterator[SourceString]:
    """The glossary's strings: the words of the rules, and those that a translator of any language has added."""
    yield from (term_source(term, ENGLISH) for term in TERMS)
    added = {
        key[len(TERM_PREFIX) :]
        for each in project.catalogs.values()
        for key in each.shared_keys
        if key.startswith(TERM_PREFIX)
    }
    yield from (term_source(term, source_locale(project.campaign)) for term in sorted(added - {*TERMS, ""}))


def glossary_of(project: Project, catalogs: list[Catalog]) -> tuple[Term, ...]:
    """The terms that these catalogs translate. The tokens' names count as terms."""
    terms = []
    for source in (*term_sources(project), *TOKEN_NAMES.values()):
        found = find_translation(catalogs, source)
        if words := found and tuple(filter(None, map(str.strip, re.split(_COMMAS, found.text)))):
            terms.append(Term(source.texts[0], words))
    return tuple(terms)


@lru_cache(maxsize=4096)
def _pattern(term: str) -> re.Pattern[str]:
    word = re.escape(term[:-1]) + "(?:y|ies)" if term.endswith("y") else re.escape(term) + "(?:e?s)?"
    # A capitalised term is matched by case, which sets the Shield apart from any shield.
    return re.compile(rf"\b{word}\b", re.I if term.islower() else 0)


def terms_in(source: SourceString, glossary: tuple[Term, ...]) -> list[Term]:
    if source.kind is StringKind.TERM:
        return []
    text = fill(" ".join(source.texts), lambda name, form: " ")
    folded = text.casefold()
    return [term for term in glossary if term.source[:-1].casefold() in folded and _pattern(term.source).search(text)]


def _has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has each word of the phrase. Endings are ignored, since many languages inflect them."""
    return all(word[: max(_LEAST_STEM, len(word) - 2)] in text for word in phrase.casefold().split())


def glossary_findings(source: SourceString, texts: tuple[str, ...], glossary: tuple[Term, ...]) -> Iterator[Finding]:
    text = " ".join(texts).casefold()
    for term in terms_in(source, glossary):
        if not any(_has_phrase(text, phrase) for phrase in term.words):
            yield Finding("glossary", f"The glossary translates “{term.source}” as “{term.words[0]}”.")
