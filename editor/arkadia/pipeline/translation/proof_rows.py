"""What a proof sheet says of each string: its source, the text that ships, and what a reviewer should look at."""

from collections.abc import Iterator
from typing import NamedTuple

from arkadia.checks.translations import Proofreader
from arkadia.model.catalog import TranslationStatus
from arkadia.text.exported import finished_text
from arkadia.text.grammar.genders import gender_source
from arkadia.text.language import Language
from arkadia.text.locales import language_name
from arkadia.text.lookup import chosen_template, find_translation, further_form, genders_in, is_reviewed
from arkadia.text.plurals import plural_rule
from arkadia.text.source_string import Recipe, SourceString, StringKind
from arkadia.text.templates import placeholders_in


class Wording(NamedTuple):
    text: str
    locale: str
    numbers: str = ""
    """The numbers that a plural form is for."""


class ProofRow(NamedTuple):
    source: SourceString
    wordings: list[Wording]
    """The text that ships, in each plural form."""
    is_built: bool
    fallback: str
    """Why another language's text ships, if it does."""
    unused: list[Wording]
    """A translation that is not used, since it is stale or needs work."""
    state: TranslationStatus
    is_reviewed: bool
    awaits_review: bool
    warnings: list[str]
    comment: str

    @property
    def is_marked(self) -> bool:
        return bool(self.fallback or self.state.is_unfinished or self.awaits_review or self.warnings)


class ProofRows:
    def __init__(self, language: Language) -> None:
        self._language, self._findings = language, Proofreader().check(language)

    def row(self, source: SourceString) -> ProofRow:
        language = self._language
        entry, state = language.entry(source), language.state(source)
        translation = find_translation(language.catalogs, source)
        origin = finished_text(language, [source]).fallbacks.get(source.key, "")
        is_own = language.finished(source).locale != source.language
        is_built = bool(source.recipe) and translation is None
        # No export shows a gender, a further form or a term, so the source's word never stands in for one.
        is_blank = translation is None and source.kind in (StringKind.GENDER, StringKind.FORM, StringKind.TERM)
        parts = list(self._parts(source.recipe)) if source.recipe and is_built and is_own else [source]
        reviews = [each for each in map(self._review_of, parts) if each is not None]
        is_unused = entry is not None and not entry.is_empty and state.is_unfinished
        return ProofRow(
            source,
            [] if is_blank and not language.is_pseudo else self._wordings(source),
            is_built,
            f"Falls back to {language_name(origin)}" if origin and not is_blank else "",
            [Wording(text, language.locale) for text in entry.texts if text] if entry and is_unused else [],
            state,
            bool(reviews) and all(reviews),
            not all(reviews),
            [finding.message for finding in self._findings.get(source.key, ())],
            entry.comment if entry else "",
        )

    def _review_of(self, source: SourceString) -> bool | None:
        """Whether the translation that ships is reviewed, in this language or its parent. None if none ships."""
        found = find_translation(self._language.catalogs, source)
        if found is None:
            return None
        entry = self._language.project.catalogs[found.locale].entries[source.key]
        return is_reviewed(entry, TranslationStatus.TRANSLATED)

    def _parts(self, recipe: Recipe) -> Iterator[SourceString]:
        """The strings that decide how a built sentence reads."""
        catalogs = self._language.catalogs
        yield (template := chosen_template(recipe.template, genders_in(recipe, catalogs), catalogs))
        asked = placeholders_in(self._language.finished(template, recipe.number).text)
        for placeholder, name, _ in recipe.mentions:
            yield from (further_form(name, form) if form else name for each, form in asked if each == placeholder)
            yield gender_source(name)

    def _wordings(self, source: SourceString) -> list[Wording]:
        language = self._language
        found = find_translation(language.catalogs, source)
        if not source.is_plural or found is None:
            shown = dict.fromkeys(language.finished(source, number) for number in (1, 2)[: len(source.texts)])
            return [Wording(*each) for each in shown]
        catalog = language.project.catalogs[found.locale]
        rule, texts = plural_rule(catalog.plural_forms), catalog.entries[source.key].texts
        return [Wording(text, found.locale, rule.describe_form(form)) for form, text in enumerate(texts) if text]
