"""The one count of a language's strings, for the window, the command line and exports."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from arkadia.model.catalog import TranslationStatus
from arkadia.text.grammar.genders import owner_key
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import is_reviewed, state_in
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import fill


class Standing(NamedTuple):
    """How far one string has come."""

    state: TranslationStatus
    is_reviewed: bool = False
    is_identical: bool = False
    """It counts as translated, but has the words of its source."""

    @property
    def name(self) -> str:
        return "reviewed" if self.is_reviewed else self.state.value

    @property
    def awaits_review(self) -> bool:
        return self.state is TranslationStatus.TRANSLATED and not self.is_reviewed


def standing_of(language: Language, source: SourceString) -> Standing:
    entry, state = language.entry(source), language.state(source)
    is_identical = (
        entry is not None
        and state is TranslationStatus.TRANSLATED
        and source.kind is not StringKind.GENDER
        and set(map(_folded, filter(None, entry.texts))) <= set(map(_folded, source.texts))
        and not is_same_language(language.locale, source.language)
        and any(map(str.isalpha, fill(source.texts[0], lambda *_: "")))
    )
    return Standing(state, is_reviewed(entry, state), is_identical)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def standings_of(language: Language, worlds: Collection[str] = ()) -> dict[str, Standing]:
    """The strings that count, by key: those that an export needs and a translator has to write."""
    found = ((source.key, standing_of(language, source)) for source in shipped_sources(language, worlds))
    return {key: standing for key, standing in found if standing.state is not TranslationStatus.OPTIONAL}


def shipped_sources(language: Language, worlds: Collection[str] = ()) -> list[SourceString]:
    sources = sources_in(language, worlds, with_drafts=False) if worlds else language.sources.values()
    return [source for source in sources if source.is_shipped]


def sources_in(language: Language, worlds: Collection[str], *, with_drafts: bool = True) -> list[SourceString]:
    """The worlds' own strings, with the templates and names that their sentences are built from, in every form."""
    own = [
        source
        for source in language.sources.values()
        if source.world in worlds and (with_drafts or source.is_shipped) and not source.key.startswith("family.")
    ]
    keys = {source.key for source in own}
    for recipe in (source.recipe for source in own if source.recipe):
        keys.update((recipe.template.key, *(mention.name.key for mention in recipe.mentions)))
    return [source for key, source in language.sources.items() if owner_key(key) in keys]


def untranslated_additions(language: Language, worlds: Collection[str] = ()) -> list[str]:
    """The built-in strings that a later release added and the language lacks. No count includes them."""
    recent = (source for source in shipped_sources(language, worlds) if source.is_recent and not source.when)
    return [
        source.key
        for source in recent
        if language.state(source) is TranslationStatus.OPTIONAL
        and not is_same_language(language.finished(source).locale, language.locale)
    ]


def unreviewed_fallbacks(language: Language, worlds: Collection[str] = ()) -> dict[str, str]:
    """The strings that need no translation but get an unreviewed one from a parent, as pt-BR does from pt.

    No count includes them, and yet players read them. Each key comes with the parent's locale.
    """
    parents, found = [each for each in language.catalogs if each.locale != language.locale], {}
    for source in shipped_sources(language, worlds) if parents else ():
        lender = next((each for each in parents if state_in(each, source) is TranslationStatus.TRANSLATED), None)
        if lender and language.state(source) is TranslationStatus.OPTIONAL and not lender.entries[source.key].reviewed:
            found[source.key] = lender.locale
    return found


class Tally:
    """How many strings have come how far. Those that need no translation are left out."""

    def __init__(self, standings: Iterable[Standing]) -> None:
        self.states: Counter[TranslationStatus] = Counter()
        self.reviewed = self.identical = 0
        for standing, count in Counter(standings).items():
            if standing.state is not TranslationStatus.OPTIONAL:
                self.states[standing.state] += count
                self.reviewed += count * standing.is_reviewed
                self.identical += count * standing.is_identical
        self.total, self.translated = self.states.total(), self.states[TranslationStatus.TRANSLATED]
        self.unreviewed = self.translated - self.reviewed

    def percent(self, count: int) -> int:
        """A share of all strings, rounded down so that it is 100 only when nothing is left."""
        return 100 * count // self.total if self.total else 100

    @property
    def headline(self) -> str:
        return f"{self.translated} of {self.total} translated"


def tally_of(language: Language, worlds: Collection[str] = ()) -> Tally:
    return Tally(standings_of(language, worlds).values())
