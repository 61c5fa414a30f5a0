"""A language's strings as a list that can be searched and filtered at every keystroke."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from arkadia.model.board import Stage
from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.text.genders import owner_key
from arkadia.text.glossary import TERM_PREFIX
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString, StringKind

STAGES, NAMES, TEMPLATES, TOKENS = ":stages", ":names", ":templates", ":tokens"
PLAYER, GLOSSARY = ":player", ":glossary"
"""The names by which `Listing.find` selects the groups of strings that belong to no world."""

_KEY_PREFIXES = {NAMES: "family.", TEMPLATES: "template.", TOKENS: "token.", PLAYER: "player.", GLOSSARY: TERM_PREFIX}
# This table drops accents, and replaces the letters whose stroke Unicode does not count as an accent.
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("łøđı", "lodi")


class ListedString(NamedTuple):
    source: SourceString
    entry: Translation | None
    state: TranslationStatus
    search_text: str
    """All the text that a search looks through, in lower case and without accents."""


def searchable(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFD", text.casefold()).translate(_WITHOUT_ACCENTS)


def _row(language: Language, source: SourceString) -> ListedString:
    entry = language.entry(source)
    words = (source.key, *source.texts, *((*entry.texts, entry.comment) if entry else ()))
    return ListedString(source, entry, language.state(source), searchable("\n".join(words)))


class Listing:
    def __init__(self, language: Language, last: "Listing | None" = None) -> None:
        """Rows that have not changed are reused from the `last` listing."""
        self.language = language
        setting = (language.locale, language.catalog.plural_forms)
        can_reuse = last and setting == (last.language.locale, last.language.catalog.plural_forms)
        known, entries = last.rows if last and can_reuse else {}, language.catalog.entries
        self.rows: dict[str, ListedString] = {}
        for key, source in language.sources.items():
            row = known.get(key)
            has_same_source = row and (row.source is source or row.source == source)
            is_current = row and has_same_source and (row.entry is entries.get(key) or language.is_pseudo)
            self.rows[key] = row if row and is_current else _row(language, source)
        self.counts = Counter([row.state for row in self.rows.values()])

    def find(self, search: str = "", part: str = "", keep: Callable[[ListedString], bool] | None = None) -> list[str]:
        """The keys of the rows that have every word, whatever its case and accents, in a world or another part."""
        rows: Collection[ListedString] = self.rows.values()
        for word in searchable(search).split():
            rows = [row for row in rows if word in row.search_text]
        if part:
            is_in_part = self._filter_for(part)
            rows = [row for row in rows if is_in_part(row.source)]
        return [row.source.key for row in (filter(keep, rows) if keep else rows)]

    def _filter_for(self, part: str) -> Callable[[SourceString], bool]:
        if prefix := _KEY_PREFIXES.get(part):
            return lambda source: source.key.startswith(prefix)
        if part == STAGES:
            boards = self.language.project.boards
            return lambda source: isinstance(boards.get(source.board), Stage)
        # A world's sentences need its families' names, wherever those first appear.
        families = {family for row in self.rows.values() if row.source.world == part for family in row.source.families}
        names = (StringKind.NAME, StringKind.FORM, StringKind.GENDER)
        return lambda source: source.families[0] in families if source.kind in names else source.world == part


def sentences_with(language: Language, part: SourceString) -> list[SourceString]:
    """The sentences that are built from this template or name."""
    if part.kind not in (StringKind.TEMPLATE, StringKind.NAME, StringKind.FORM, StringKind.GENDER):
        return []
    return [
        source
        for source in language.sources.values()
        if source.recipe
        and (source.recipe.template.key == owner_key(part.key) or not set(part.families).isdisjoint(source.families))
    ]


def parts_of(language: Language, sentence: SourceString) -> list[SourceString]:
    """The sentence's template, and the names in it in each of their forms."""
    if sentence.recipe is None:
        return []
    names = [mention.name.key for mention in sentence.recipe.mentions]
    found = (source for key, source in language.sources.items() if owner_key(key) in names)
    return [sentence.recipe.template, *found]
