"""Edits to translations: pure functions from project to project."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from arkadia.errors import InputError
from arkadia.model.catalog import Catalog, Font, Translation, TranslationStatus
from arkadia.model.project import Project
from arkadia.text.glossary import TERM_PREFIX
from arkadia.text.grammar.genders import agreed_with, gender_source, owner_key, template_of
from arkadia.text.language import Language
from arkadia.text.locales import PSEUDO, language_name
from arkadia.text.lookup import chosen_template, is_stale, state_in
from arkadia.text.plurals import plural_rule, usual_plural_forms
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import BUILT_IN, sources_of


def with_catalog(project: Project, catalog: Catalog) -> Project:
    return replace(project, catalogs={**project.catalogs, catalog.locale: catalog})


def with_entries(project: Project, locale: str, entries: Mapping[str, Translation]) -> Project:
    catalog = project.catalogs[locale]
    merged = {**catalog.entries, **entries}
    return _with_reviews_ended(project, catalog, merged, entries) if entries else project


def _with_reviews_ended(
    project: Project, catalog: Catalog, entries: dict[str, Translation], changed: Iterable[str]
) -> Project:
    """A name's review ends when its gender changes, and a template's when it loses a variant."""
    for key in changed:
        if (was := agreed_with(key, catalog.entries.get(key))) and was != agreed_with(key, entries.get(key)):
            owner = owner_key(key)
            # A review that comes with the change has seen it.
            if (entry := entries.get(owner)) and entry.reviewed and entry == catalog.entries.get(owner):
                entries[owner] = replace(entry, reviewed=False)
    return with_catalog(project, replace(catalog, entries=entries))


def with_font(project: Project, locale: str, font: Font) -> Project:
    return with_catalog(project, replace(project.catalogs[locale], font=font))


def without_language(project: Project, locale: str) -> Project:
    return replace(project, catalogs={code: each for code, each in project.catalogs.items() if code != locale})


def form_count(catalog: Catalog, source: SourceString) -> int:
    return len(plural_rule(catalog.plural_forms).numbers) if source.is_plural else 1


def source_forms(catalog: Catalog, source: SourceString) -> tuple[str, ...]:
    """The source's text for each of the language's forms. A language's only form stands for the plural."""
    forms = plural_rule(catalog.plural_forms).numbers if source.is_plural else ((1,),)
    return tuple(source.text_for(numbers[0] if numbers and len(forms) > 1 else 2) for numbers in forms)


def blank_entry(catalog: Catalog, source: SourceString) -> Translation:
    return Translation(source.texts, ("",) * form_count(catalog, source), note=source.note)


def entry_or_blank(catalog: Catalog, source: SourceString) -> Translation:
    return catalog.entries.get(source.key) or blank_entry(catalog, source)


def made_current(entry: Translation, source: SourceString) -> Translation:
    """The entry, marked as a translation of the source as it is now."""
    facts = "" if entry.is_empty else source.facts
    if is_stale(source, entry):
        # A sentence's facts can change while its wording stays.
        entry = replace(entry, reviewed=False, accepted=frozenset())
    return replace(entry, source=source.texts, facts=facts, changed_to=(), note=source.note)


def translate(project: Project, locale: str, source: SourceString, texts: tuple[str, ...]) -> Project:
    """Set a string's translation. It becomes current, since whoever writes or accepts it has seen the source."""
    catalog = project.catalogs[locale]
    if source.key not in catalog.entries and not any(texts):
        return project
    entry = replace(entry_or_blank(catalog, source), texts=texts, needs_work=False)
    return with_entries(project, locale, {source.key: made_current(entry, source)})


def add_variant(project: Project, locale: str, variant: SourceString) -> Project:
    """A new variant starts as the text that it replaces. That is another gender's, so it needs work."""
    language, template = Language(project, locale), template_of(variant)
    entry = entry_or_blank(language.catalog, variant)
    replaced = language.catalog.entries.get(chosen_template(template, dict(variant.when), language.catalogs).key)
    if entry.is_empty and replaced and not replaced.is_empty:
        entry = replace(made_current(entry, variant), texts=replaced.texts, needs_work=True)
    return with_entries(project, locale, {variant.key: entry})


def without_entry(project: Project, locale: str, key: str) -> Project:
    catalog = project.catalogs[locale]
    entries = {each: entry for each, entry in catalog.entries.items() if each != key}
    return _with_reviews_ended(project, catalog, entries, [key])


def annotate(project: Project, locale: str, source: SourceString, *, comment: str) -> Project:
    entry = replace(entry_or_blank(project.catalogs[locale], source), comment=comment)
    return with_entries(project, locale, {source.key: entry})


def set_needs_work(project: Project, locale: str, source: SourceString, needs_work: bool) -> Project:
    entry = replace(entry_or_blank(project.catalogs[locale], source), needs_work=needs_work)
    return with_entries(project, locale, {source.key: entry})


def set_reviewed(project: Project, locale: str, source: SourceString, reviewed: bool) -> Project:
    """Only a string that is translated and free of errors takes the mark. Any other stays as it is."""
    catalog = project.catalogs[locale]
    entry = catalog.entries.get(source.key)
    if entry is None or (reviewed and state_in(catalog, source) is not TranslationStatus.TRANSLATED):
        return project
    return with_entries(project, locale, {source.key: replace(entry, reviewed=reviewed)})


def set_accepted(
    project: Project, locale: str, source: SourceString, code: str, accepted: bool = True, reason: str = ""
) -> Project:
    """Accept a warning about the string's present text, or take that back."""
    entry = project.catalogs[locale].entries.get(source.key)
    if entry is None:
        return project
    codes = entry.accepted | {code} if accepted else entry.accepted - {code}
    given = dict(entry.reasons) | {code: " ".join(reason.split())}
    reasons = frozenset(each for each in given.items() if each[1])
    return with_entries(project, locale, {source.key: replace(entry, accepted=codes, reasons=reasons)})


def add_language(project: Project, locale: str, bundled: Catalog | None = None) -> Project:
    """Add a catalog with blank entries. Built-in strings and terms come from the `bundled` translation, if any."""
    if locale == PSEUDO:
        raise InputError("The pseudo-locale is made up on the spot, and needs no file.")
    if error := project.why_no_catalog(locale):
        raise error
    if locale in project.catalogs:
        raise InputError(f"The project already has {language_name(locale)} ({locale}).")
    catalog = Catalog(locale, usual_plural_forms(locale))
    if bundled:
        built_in = {source.key for source in BUILT_IN}
        taken = {
            key: each
            for key, each in bundled.entries.items()
            if owner_key(key) in built_in or key.startswith(TERM_PREFIX)
        }
        catalog = replace(bundled, locale=locale, entries=taken)
    project = bring_up_to_date(with_catalog(project, catalog), locale)
    entries = project.catalogs[locale].entries
    in_order = {key: entries[key] for key in Language(project, locale).sources if key in entries}
    return with_catalog(project, replace(catalog, entries=in_order))


def bring_up_to_date(project: Project, locale: str) -> Project:
    """List every string in the catalog and mark the stale ones as gettext does, for people who edit the PO file."""
    language, entries = Language(project, locale), {}
    for key, source in language.sources.items():
        entry = language.catalog.entries.get(key)
        if entry is None:
            # An empty sentence would count as untranslated in other tools.
            if source.kind is not StringKind.SENTENCE:
                entries[key] = blank_entry(language.catalog, source)
        elif entry.is_empty:
            entries[key] = replace(blank_entry(language.catalog, source), comment=entry.comment)
        elif is_stale(source, entry):
            entries[key] = replace(entry, changed_to=source.texts, note=source.note)
        else:
            entries[key] = replace(entry, source=source.texts, changed_to=(), note=source.note)
    return with_entries(project, locale, entries)


def stale_wordings(project: Project, source: SourceString) -> dict[tuple[str, ...], list[str]]:
    """Each earlier wording that translations were written for, with their locales."""
    wordings: dict[tuple[str, ...], list[str]] = {}
    for locale, catalog in sorted(project.catalogs.items()):
        for key in keys_with_forms(catalog, source):
            entry = catalog.entries[key]
            is_listed = locale in wordings.get(entry.source, ()) or source_under(key, source).kind is StringKind.GENDER
            if not entry.is_empty and is_stale(source, entry) and not is_listed:
                wordings.setdefault(entry.source, []).append(locale)
    return wordings


def keys_with_forms(catalog: Catalog, source: SourceString) -> Iterable[str]:
    if source.kind is StringKind.NAME:
        return [key for key in catalog.entries if source.key in (key, owner_key(key))]
    return [source.key] if source.key in catalog.entries else []


def source_under(key: str, source: SourceString) -> SourceString:
    """What the entry under one of `keys_with_forms` translates. A gender's source is the singular alone."""
    gender = gender_source(source) if source.kind is StringKind.NAME else source
    return gender if key == gender.key else source


def mark_minor(project: Project, source: SourceString, earlier: tuple[str, ...]) -> Project:
    """Keep the translations of this earlier wording current. Those of any other stay stale."""
    for locale, catalog in project.catalogs.items():
        entries = {
            key: replace(made_current(catalog.entries[key], own), note=catalog.entries[key].note)
            for key in keys_with_forms(catalog, source)
            if catalog.entries[key].source == earlier[: len((own := source_under(key, source)).texts)]
        }
        project = with_entries(project, locale, entries | _respelt(project, locale, source, earlier))
    return project


def _respelt(project: Project, locale: str, name: SourceString, earlier: tuple[str, ...]) -> dict[str, Translation]:
    """Current entries for the replaced sentences that are stale only because this name's spelling changed."""
    language, kept = Language(project, locale), {}
    for source in sources_of(project).values():
        mentions = [each for each in source.recipe.mentions if each.name.key == name.key] if source.recipe else []
        if mentions and language.state(source) is TranslationStatus.STALE:
            entry, old = language.catalog.entries[source.key], replace(name, texts=earlier)
            respelt = {
                entry.source[0].replace(old.text_for(each.number), name.text_for(each.number)) for each in mentions
            }
            if source.texts[0] in respelt and entry.facts in ("", source.facts):
                kept[source.key] = made_current(entry, source)
    return kept
