"""Looking a string up in catalogs: its state in one, and its text from the first of several that has it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from arkadia.model.catalog import Catalog, Translation, TranslationStatus
from arkadia.text.faults import faults_in
from arkadia.text.grammar.genders import (
    GENDER_ENDING,
    gender_source,
    normal_gender,
    owner_key,
    variant_named,
    variants_for,
)
from arkadia.text.locales import is_same_language
from arkadia.text.plurals import plural_rule
from arkadia.text.source_string import Recipe, SourceString, StringKind
from arkadia.text.templates import fill, is_form_name

_ADDED_TO_NAMES = (StringKind.FORM, StringKind.GENDER)


class Finished(NamedTuple):
    text: str
    locale: str
    """The locale that the text came from."""


def further_form(name: SourceString, form: str) -> SourceString:
    """The string for a further grammatical form of a family's name, such as its genitive."""
    note = f"What templates get with :{form}, as in {{target:{form}}}. {name.note}".strip()
    return replace(name, key=f"{name.key}:{form}", kind=StringKind.FORM, caption=f"Name: {form}", note=note)


def added_source(sources: Mapping[str, SourceString], key: str) -> SourceString | None:
    """The string that a translator adds by using this key: a name's further form or gender, or a template's variant."""
    name = sources.get(owner_key(key)) or sources.get(owner_key(key.lower()))
    if name is None or name.kind is not StringKind.NAME:
        return variant_named(key)
    ending = key[len(name.key) :]
    if ending.lower() == GENDER_ENDING:
        return gender_source(name)
    return further_form(name, ending[1:]) if is_form_name(ending[1:]) else None


def is_stale(source: SourceString, entry: Translation) -> bool:
    return entry.source not in source.wordings or entry.facts not in ("", source.facts)


def state_in(catalog: Catalog, source: SourceString) -> TranslationStatus:
    entry = catalog.entries.get(source.key)
    if entry is None or entry.is_empty:
        is_readable = source.kind not in _ADDED_TO_NAMES and is_same_language(catalog.locale, source.language)
        is_spare = source.when or source.is_recent or source.kind in (StringKind.SENTENCE, StringKind.TERM)
        is_optional = is_readable or is_spare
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


def down_to(catalogs: Sequence[Catalog], source: SourceString) -> Sequence[Catalog]:
    """The catalogs as far as the one that gives the string's text.

    If pt-BR has its own word for a name, pt's gender is another word's, and so it is with a template's variants.
    """
    for number, catalog in enumerate(catalogs[:-1], 1):
        if state_in(catalog, source) is TranslationStatus.TRANSLATED:
            return catalogs[:number]
    return catalogs


def gender_of(catalogs: Sequence[Catalog], name: SourceString) -> str:
    """The name's gender, or nothing unless it has a finished one."""
    if not any(name.key + GENDER_ENDING in catalog.entries for catalog in catalogs):
        return ""
    found = find_translation(down_to(catalogs, name), gender_source(name))
    return normal_gender(found.text) if found else ""


def genders_in(recipe: Recipe, catalogs: Sequence[Catalog]) -> dict[str, str]:
    return {mention.placeholder: gender_of(catalogs, mention.name) for mention in recipe.mentions}


def chosen_template(template: SourceString, genders: Mapping[str, str], catalogs: Sequence[Catalog]) -> SourceString:
    """The finished variant that best fits names of these genders, or else the template itself."""
    if not any(genders.values()):
        return template
    variants = variants_for(template, genders)
    finished = (
        variant
        for catalog in down_to(catalogs, template)
        for variant in variants
        if state_in(catalog, variant) is TranslationStatus.TRANSLATED
    )
    return next(finished, template)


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
        template = chosen_template(recipe.template, genders_in(recipe, catalogs), catalogs)
        text = fill(part(template, recipe.number), value_of)
    except _IncompleteError:
        return None
    return Finished(text, min(origins, key=len) if not mixing else locale)
