"""Looking a string up in catalogs: its state in one, and its text from the first of several that has it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arkadia.model.catalog import Catalog, Translation, TranslationStatus
from arkadia.text.faults import faults_in
from arkadia.text.locales import is_same_language
from arkadia.text.plurals import plural_rule
from arkadia.text.source_string import Recipe, SourceString, StringKind
from arkadia.text.templates import fill


class Finished(NamedTuple):
    text: str
    locale: str
    """The locale that the text came from."""


def further_form(name: SourceString, form: str) -> SourceString:
    """The string for a further grammatical form of a family's name, such as its genitive."""
    note = f"What templates get with :{form}, as in {{target:{form}}}. {name.note}".strip()
    return replace(name, key=f"{name.key}:{form}", kind=StringKind.FORM, caption=f"Name: {form}", note=note)


def is_stale(source: SourceString, entry: Translation) -> bool:
    return entry.source != source.texts or entry.facts not in ("", source.facts)


def state_in(catalog: Catalog, source: SourceString) -> TranslationStatus:
    entry = catalog.entries.get(source.key)
    if entry is None or entry.is_empty:
        is_readable = source.kind is not StringKind.FORM and is_same_language(catalog.locale, source.language)
        is_optional = is_readable or source.kind in (StringKind.SENTENCE, StringKind.TERM)
        return TranslationStatus.OPTIONAL if is_optional else TranslationStatus.MISSING
    if is_stale(source, entry):
        return TranslationStatus.STALE
    if entry.needs_work or any(fault.is_error for fault in faults_in(source, entry.texts, catalog.plural_forms)):
        return TranslationStatus.NEEDS_WORK
    return TranslationStatus.TRANSLATED


def is_reviewed(entry: Translation | None, state: TranslationStatus) -> bool:
    """A mark counts only while its string is translated, so a changed source or a new error suspends it."""
    return entry is not None and entry.reviewed and state is TranslationStatus.TRANSLATED


def find_translation(catalogs: Sequence[Catalog], source: SourceString, number: int = 1) -> Finished | None:
    """The string's text for `number`, from the first catalog in which its translation is finished."""
    for catalog in catalogs:
        if state_in(catalog, source) is TranslationStatus.TRANSLATED:
            texts = catalog.entries[source.key].texts
            form = plural_rule(catalog.plural_forms).form_for(number) if source.is_plural else 0
            # A form for millions may be left empty.
            text = (texts[form] if form < len(texts) else "") or next(filter(None, reversed(texts)))
            return Finished(text, catalog.locale)
    return None


class _IncompleteError(Exception):
    """A part of a sentence has no text in the wanted language."""


def build_sentence(
    recipe: Recipe, catalogs: Sequence[Catalog], locale: str, *, mixing: bool = False
) -> Finished | None:
    """Fill in a template. Returns None if a part is untranslated, unless `mixing` allows its source text."""
    origins: list[str] = []

    def part(source: SourceString, number: int) -> str:
        found = find_translation(catalogs, source, number)
        if found is None:
            if not mixing and (source.kind is StringKind.FORM or not is_same_language(locale, source.language)):
                raise _IncompleteError
            found = Finished(source.text_for(number), source.language)
        origins.append(found.locale)
        return found.text

    def value_of(placeholder: str, form: str) -> str:
        for mention in recipe.mentions:
            if mention.placeholder == placeholder:
                return part(further_form(mention.name, form) if form else mention.name, mention.number)
        return str(dict(recipe.numbers)[placeholder])

    try:
        text = fill(part(recipe.template, recipe.number), value_of)
    except _IncompleteError:
        return None
    return Finished(text, min(origins, key=len) if not mixing else locale)
