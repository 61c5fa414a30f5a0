"""A string's state in one catalog, and its finished text from the first of several that has it."""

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
    """Where it came from."""


def _form_key(name_key: str, form: str) -> str:
    return f"{name_key}:{form}"


def further_form(name: SourceString, form: str) -> SourceString:
    note = f"What templates get with :{form}, as in {{target:{form}}}. {name.note}".strip()
    return replace(name, key=_form_key(name.key, form), kind=StringKind.FORM, caption=f"Name: {form}", note=note)


def is_stale(source: SourceString, entry: Translation) -> bool:
    return entry.source != source.texts or entry.facts not in ("", source.facts)


def _is_broken(source: SourceString, entry: Translation, catalog: Catalog) -> bool:
    return any(fault.is_error for fault in faults_in(source, entry.texts, catalog.plural_forms))


def state_in(catalog: Catalog, source: SourceString) -> TranslationStatus:
    entry = catalog.entries.get(source.key)
    if entry is None or entry.is_empty:
        is_readable = source.kind is not StringKind.FORM and is_same_language(catalog.locale, source.language)
        return (
            TranslationStatus.OPTIONAL
            if is_readable or source.kind in (StringKind.SENTENCE, StringKind.TERM)
            else TranslationStatus.MISSING
        )
    if is_stale(source, entry):
        return TranslationStatus.STALE
    return (
        TranslationStatus.NEEDS_WORK
        if entry.needs_work or _is_broken(source, entry, catalog)
        else TranslationStatus.TRANSLATED
    )


def find_translation(catalogs: Sequence[Catalog], source: SourceString, number: int = 1) -> Finished | None:
    """From the first catalog in which it is finished."""
    for catalog in catalogs:
        if state_in(catalog, source) is TranslationStatus.TRANSLATED:
            texts = catalog.entries[source.key].texts
            form = plural_rule(catalog.plural_forms).form_for(number) if source.is_plural else 0
            # A form for millions may be left empty.
            text = (texts[form] if form < len(texts) else "") or next(filter(None, reversed(texts)))
            return Finished(text, catalog.locale)
    return None


class _IncompleteError(Exception):
    pass


def build_sentence(
    recipe: Recipe, catalogs: Sequence[Catalog], locale: str, *, mixing: bool = False
) -> Finished | None:
    """None if a part is not to be had in the locale's language, unless `mixing` in its source text is allowed."""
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
