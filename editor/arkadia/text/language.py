"""A project's text in one language."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import Catalog, Font, Translation, TranslationStatus
from arkadia.model.project import Project
from arkadia.model.theme import CLASSIC, Theme
from arkadia.text.built_in import TEMPLATES
from arkadia.text.glossary import Term, glossary_of, term_sources
from arkadia.text.locales import PSEUDO, is_same_language
from arkadia.text.lookup import Finished, build_sentence, find_translation, further_form, state_in
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import board_sources, catalogs_for, source_locale, sources_of
from arkadia.text.templates import placeholders_in, pseudo


@dataclass(frozen=True)
class Script:
    """The locale and font with which a language is painted."""

    locale: str = "en"
    font: Font = field(default_factory=Font)
    assets: Path = Path()


@dataclass(frozen=True)
class BoardText:
    """What a board shows in one language, and the theme that it is painted in."""

    label: str = ""
    title: str = ""
    brief: str = ""
    script: Script = Script()
    theme: Theme = CLASSIC


class _Additions(NamedTuple):
    """What a language adds to the project's strings."""

    asked: dict[str, set[tuple[str, str]]]
    """For each template's key, the placeholders that ask for a further form, each with that form."""
    form_keys: list[str]
    terms: list[SourceString]


# The last result for each locale is kept, since a keystroke in a translation rarely changes which strings exist.
_last_sources: dict[str, tuple[Mapping[str, SourceString], _Additions, Mapping[str, SourceString]]] = {}


def _further_forms(shared: Mapping[str, SourceString], additions: _Additions) -> dict[str, dict[str, bool]]:
    """For each name's key, its further forms and whether an export needs each."""
    forms: dict[str, dict[str, bool]] = {}
    for source in shared.values():
        if source.recipe and (wanted := additions.asked[source.recipe.template.key]):
            for mention in source.recipe.mentions:
                for placeholder, form in wanted:
                    if placeholder == mention.placeholder and mention.name.kind is StringKind.NAME:
                        known = forms.setdefault(mention.name.key, {})
                        known[form] = known.get(form, False) or source.is_shipped
    for key in additions.form_keys:
        name, _, form = key.rpartition(":")
        forms.setdefault(name, {}).setdefault(form, False)
    return forms


def _with_additions(shared: Mapping[str, SourceString], additions: _Additions) -> dict[str, SourceString]:
    found, forms = {}, _further_forms(shared, additions)
    for key, source in shared.items():
        found[key] = source
        for form, is_shipped in sorted(forms.get(key, {}).items()):
            further = replace(further_form(source, form), is_shipped=is_shipped)
            found[further.key] = further
    return found | {source.key: source for source in additions.terms}


class Language:
    """A project's text in one locale. Unfinished text falls back: pt-BR to pt, and then to the source language."""

    def __init__(self, project: Project, locale: str = "", previewed: SourceString | None = None) -> None:
        """The translation of `previewed` is used even if it is stale or needs work."""
        self.project = project
        self.source_locale = source_locale(project.campaign)
        self.locale = locale or self.source_locale
        self.is_pseudo = self.locale == PSEUDO
        self.catalog = project.catalogs.get(self.locale) or Catalog(self.locale)
        self.catalogs = catalogs_for(project, self.locale)
        if previewed and (entry := self.catalog.entries.get(previewed.key)):
            tried = replace(entry, source=previewed.texts, facts="", needs_work=False)
            self.catalogs.insert(0, replace(self.catalog, entries={previewed.key: tried}))
        self._source_catalogs = catalogs_for(project, self.source_locale)

    @cached_property
    def script(self) -> Script:
        fonts = (catalog.font for catalog in (*self.catalogs, *self._source_catalogs) if catalog.font.file)
        return Script(self.locale, next(fonts, Font()), self.project.assets)

    @cached_property
    def glossary(self) -> tuple[Term, ...]:
        return glossary_of(self.project, self.catalogs)

    @cached_property
    def sources(self) -> Mapping[str, SourceString]:
        """The project's strings, the further forms that this language has or asks for, and the glossary."""
        additions = _Additions(
            {template.key: set(self._forms_asked_by(template)) for template in TEMPLATES.values()},
            [key for key in self.catalog.entries if ":" in key and key.startswith("family.")],
            [] if self.is_pseudo else list(term_sources(self.project)),
        )
        shared, last = sources_of(self.project), _last_sources.get(self.locale)
        if not last or last[0] is not shared or last[1] != additions:
            last = _last_sources[self.locale] = shared, additions, _with_additions(shared, additions)
        return last[2]

    def _forms_asked_by(self, template: SourceString) -> Iterator[tuple[str, str]]:
        entries = (catalog.entries.get(template.key) for catalog in self.catalogs)
        texts = next((entry.texts for entry in entries if entry and not entry.is_empty), ())
        return ((name, form) for text in texts for name, form in placeholders_in(text) if form)

    def entry(self, source: SourceString) -> Translation | None:
        if self.is_pseudo:
            return Translation(source.texts, tuple(map(pseudo, source.texts)))
        return self.catalog.entries.get(source.key)

    def state(self, source: SourceString) -> TranslationStatus:
        if self.is_pseudo:
            return TranslationStatus.TRANSLATED
        state = state_in(self.catalog, source)
        # A further form that no template asks for needs no translation.
        is_spare_form = source.kind is StringKind.FORM and not source.is_shipped
        return TranslationStatus.OPTIONAL if state is TranslationStatus.MISSING and is_spare_form else state

    def finished(self, source: SourceString, number: int = 1) -> Finished:
        if self.is_pseudo:
            return Finished(pseudo(source.text_for(number)), PSEUDO)
        own = find_translation(self.catalogs, source, number)
        if own is None and source.recipe:
            own = build_sentence(source.recipe, self.catalogs, self.locale)
        if own is None and not is_same_language(self.locale, source.language):
            own = find_translation(self._source_catalogs, source, number)
        return own or Finished(source.text_for(number), source.language)

    def board_text(self, board: Board) -> BoardText:
        texts = {each.fixture: self.finished(each).text for each in board_sources(self.project, board) if each.fixture}
        theme = self.project.campaign.theme_of(board.id)
        return BoardText(texts.get("label", ""), texts.get("title", ""), texts.get("brief", ""), self.script, theme)


def source_text(project: Project, board: Board) -> BoardText:
    return Language(project).board_text(board)


def locales_of(project: Project) -> list[str]:
    """The project's locales, with the source language first."""
    return list(dict.fromkeys([source_locale(project.campaign), *sorted(project.catalogs)]))


def open_language(project: Project, locale: str) -> Language:
    """Raises InputError unless the project has this language or it is the pseudo-locale."""
    if error := project.why_no_catalog(locale):
        raise error
    if locale not in (PSEUDO, *locales_of(project)):
        have = ", ".join(locales_of(project))
        cause = f"has no language {locale}, only {have}; add it with 'arkadia text add {locale}'"
        raise InputError(cause, project.root)
    return Language(project, locale)


def states_of(language: Language) -> dict[str, TranslationStatus]:
    """The state of each string that an export needs and that a translator has to write, by key."""
    states = ((source, language.state(source)) for source in language.sources.values() if source.is_shipped)
    return {source.key: state for source, state in states if state is not TranslationStatus.OPTIONAL}


def percent_done(counts: Counter[TranslationStatus]) -> int:
    """The share of translated strings, rounded down so that it is 100 only when nothing is left."""
    return 100 * counts[TranslationStatus.TRANSLATED] // counts.total() if counts.total() else 100
