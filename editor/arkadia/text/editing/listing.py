"""A language's strings as a list that can be searched and filtered at every keystroke."""

import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

from arkadia.model.board import Stage
from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.text.glossary import TERM_PREFIX
from arkadia.text.grammar.genders import owner_key
from arkadia.text.language import Language
from arkadia.text.lookup import chosen_template, genders_in
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.tally import Standing, Tally, shipped_sources, sources_in, standing_of

STAGES, NAMES, TEMPLATES, TOKENS = ":stages", ":names", ":templates", ":tokens"
PLAYER, GLOSSARY, NOT_EXPORTED = ":player", ":glossary", ":not-exported"
"""The names by which `Listing.find` selects the groups of strings that belong to no world."""

_KEY_PREFIXES = {NAMES: "family.", TEMPLATES: "template.", TOKENS: "token.", PLAYER: "player.", GLOSSARY: TERM_PREFIX}
# This table drops accents, and replaces the letters whose stroke Unicode does not count as an accent.
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("łøđı", "lodi")


class ListedString(NamedTuple):
    source: SourceString
    entry: Translation | None
    standing: Standing
    search_text: str
    """All the text that a search looks through, in lower case and without accents."""

    @property
    def state(self) -> TranslationStatus:
        return self.standing.state


def searchable(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFD", text.casefold()).translate(_WITHOUT_ACCENTS)


def _row(language: Language, source: SourceString) -> ListedString:
    entry = language.entry(source)
    words = (source.key, *source.texts, *((*entry.texts, entry.comment) if entry else ()))
    return ListedString(source, entry, standing_of(language, source), searchable("\n".join(words)))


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
        self._counted: dict[str, list[ListedString]] = {}
        self._tallies: dict[str, Tally] = {}
        # A keystroke in a translation rarely changes which strings a world has.
        has_same_strings = last and last.language.sources is language.sources
        self._world_keys: dict[tuple[str, bool], list[str]] = last._world_keys if last and has_same_strings else {}

    def find(self, search: str = "", part: str = "", keep: Callable[[ListedString], bool] | None = None) -> list[str]:
        """The keys of the rows that have every word, whatever its case and accents, in a world or another part."""
        return _matches(self.rows_in(part), search, keep)

    def find_counted(self, search: str, part: str, keep: Callable[[ListedString], bool]) -> list[str]:
        """As `find`, among the rows that count, so that a filter lists as many strings as its number says."""
        return _matches(self.counted(part), search, keep)

    def rows_in(self, part: str) -> Collection[ListedString]:
        rows = self.rows.values()
        if prefix := _KEY_PREFIXES.get(part):
            return [row for row in rows if row.source.key.startswith(prefix)]
        if part == STAGES:
            boards = self.language.project.boards
            return [row for row in rows if isinstance(boards.get(row.source.board), Stage)]
        if part == NOT_EXPORTED:
            return [row for row in rows if not row.source.is_shipped and row.source.kind is not StringKind.TERM]
        return self._world_rows(part, only_shipped=False) if part else rows

    def _world_rows(self, world: str, *, only_shipped: bool) -> list[ListedString]:
        if (keys := self._world_keys.get((world, only_shipped))) is None:
            sources = (shipped_sources if only_shipped else sources_in)(self.language, [world])
            keys = self._world_keys[world, only_shipped] = [source.key for source in sources]
        return [self.rows[key] for key in keys]

    def counted(self, part: str = "") -> list[ListedString]:
        """The rows that an export needs. Those that it does not need count only in the parts that are made of them."""
        if part not in self._counted:
            if part in ("", STAGES, *_KEY_PREFIXES, NOT_EXPORTED):
                is_all = part in (GLOSSARY, NOT_EXPORTED)
                self._counted[part] = [row for row in self.rows_in(part) if is_all or row.source.is_shipped]
            else:
                self._counted[part] = self._world_rows(part, only_shipped=True)
        return self._counted[part]

    def tally(self, part: str = "") -> Tally:
        if part not in self._tallies:
            self._tallies[part] = Tally([row.standing for row in self.counted(part)])
        return self._tallies[part]


def _matches(rows: Collection[ListedString], search: str, keep: Callable[[ListedString], bool] | None) -> list[str]:
    for word in searchable(search).split():
        rows = [row for row in rows if word in row.search_text]
    return [row.source.key for row in (filter(keep, rows) if keep else rows)]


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
    """The sentence's template or the variant of it that is used, and the names in it in each of their forms."""
    if sentence.recipe is None:
        return []
    names = [mention.name.key for mention in sentence.recipe.mentions]
    found = (source for key, source in language.sources.items() if owner_key(key) in names)
    genders = genders_in(sentence.recipe, language.catalogs)
    template = chosen_template(sentence.recipe.template, genders, language.catalogs)
    return [language.sources.get(template.key, sentence.recipe.template), *found]
