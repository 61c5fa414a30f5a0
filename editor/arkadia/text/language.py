"""A project's text in one language."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import Catalog, Font, Translation, TranslationStatus
from arkadia.model.project import Project
from arkadia.model.theme import CLASSIC, Theme
from arkadia.text.glossary import Term, glossary_of, term_sources
from arkadia.text.grammar.additions import with_additions
from arkadia.text.locales import PSEUDO, is_same_language
from arkadia.text.lookup import Finished, build_sentence, find_translation, state_in
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import board_sources, catalogs_for, source_locale, sources_of
from arkadia.text.templates import pseudo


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
            self.catalogs[0] = replace(self.catalog, entries={**self.catalog.entries, previewed.key: tried})
        self._source_catalogs = catalogs_for(project, self.source_locale)

    @cached_property
    def script(self) -> Script:
        fonts = (catalog.font for catalog in (*self.catalogs, *self._source_catalogs) if catalog.font.file)
        return Script(self.locale, next(fonts, Font()), self.project.assets)

    @cached_property
    def glossary(self) -> tuple[Term, ...]:
        return glossary_of(self.project, self.catalogs)

    @cached_property
    def kept_names(self) -> tuple[str, ...]:
        """The glossary's terms that are translated as themselves."""
        return tuple(term.source for term in self.glossary if term.source.casefold() in map(str.casefold, term.words))

    @cached_property
    def sources(self) -> Mapping[str, SourceString]:
        """The project's strings, the forms, genders and variants that this language adds, and the glossary."""
        terms = [] if self.is_pseudo else list(term_sources(self.project))
        return with_additions(sources_of(self.project), self.catalog, self.catalogs, terms)

    def entry(self, source: SourceString) -> Translation | None:
        if self.is_pseudo:
            return Translation(source.texts, tuple(map(pseudo, source.texts)))
        return self.catalog.entries.get(source.key)

    def state(self, source: SourceString) -> TranslationStatus:
        if self.is_pseudo:
            return TranslationStatus.TRANSLATED
        state = state_in(self.catalog, source)
        # A further form or a gender that no template asks for is not missing.
        is_spare_form = source.kind in (StringKind.FORM, StringKind.GENDER) and not source.is_shipped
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
        sources = board_sources(self.project, board, with_challenge=False)
        texts = {each.fixture: self.finished(each).text for each in sources if each.fixture}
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
