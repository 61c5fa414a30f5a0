"""The strings that one language adds to a project's: its names' further forms and genders, and its variants."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from arkadia.model.catalog import Catalog
from arkadia.text.built_in import TEMPLATES
from arkadia.text.grammar.genders import GENDER_ENDING, gender_source, lineage, normal_gender, owner_key, variant_named
from arkadia.text.lookup import added_source, down_to
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import placeholders_in


class _Request(NamedTuple):
    """What a template needs of the names that fill one of its placeholders."""

    placeholder: str
    ending: str
    """What follows the name's key in the key of the string that is needed."""
    gender: str = ""
    """A variant needs a further form only of the names that have its gender."""


class _Additions(NamedTuple):
    requests: dict[str, set[_Request]]
    """By the key of the template."""
    keys: list[str]
    """The keys of the added strings that the catalog has."""
    genders: dict[str, set[str]]
    """By the name's key, those of its genders that a request is for. Typing any other changes no string."""
    has_genders: bool
    terms: list[SourceString]


# The last result for each locale is kept, since a keystroke in a translation rarely changes which strings exist.
_last: dict[str, tuple[Mapping[str, SourceString], _Additions, Mapping[str, SourceString]]] = {}


def variants_in(catalog: Catalog) -> list[SourceString]:
    """The variants that have any text. A key that is not spelt as Arkadia spells it names none."""
    named = ((key, variant_named(key)) for key in catalog.shared_keys if ":" in key and key.startswith("template."))
    return [each for key, each in named if each and each.key == key and not catalog.entries[key].is_empty]


def _texts(catalogs: Sequence[Catalog], key: str) -> tuple[str, ...]:
    entries = (catalog.entries.get(key) for catalog in catalogs)
    return next((entry.texts for entry in entries if entry and not entry.is_empty), ())


def _requests(template: SourceString, catalogs: Sequence[Catalog]) -> Iterator[_Request]:
    yield from (_Request(name, GENDER_ENDING) for name, _ in template.when)
    for text in _texts(catalogs, template.key):
        asked = ((name, form) for name, form in placeholders_in(text) if form)
        yield from (_Request(name, f":{form}", dict(template.when).get(name, "")) for name, form in asked)


def _additions(own: Catalog, catalogs: Sequence[Catalog], terms: list[SourceString]) -> _Additions:
    variants = {each.locale: variants_in(each) for each in catalogs}
    requests = {}
    for template in TEMPLATES.values():
        usable = (each for catalog in down_to(catalogs, template) for each in variants[catalog.locale])
        versions = (template, *(each for each in usable if owner_key(each.key) == template.key))
        requests[template.key] = {request for each in versions for request in _requests(each, catalogs)}
    genders = {
        owner_key(key): entry.texts[0]
        for catalog in reversed(catalogs)
        for key, entry in catalog.entries.items()
        if key.endswith(GENDER_ENDING) and owner_key(key) != key and not entry.is_empty
    }
    asked = {request.gender for each in requests.values() for request in each} - {""}
    deciding = {key: asked.intersection(lineage(normal_gender(text))) for key, text in genders.items() if asked}
    keys = [key for key in own.shared_keys if (":" in key or key.endswith(GENDER_ENDING)) and owner_key(key) != key]
    has_genders = bool(genders) or any(variants.values())
    return _Additions(requests, keys, {key: each for key, each in deciding.items() if each}, has_genders, terms)


def _added_keys(shared: Mapping[str, SourceString], additions: _Additions) -> dict[str, dict[str, bool]]:
    """For each name's or template's key, the keys that are added to it and whether an export needs each."""
    added: dict[str, dict[str, bool]] = {}
    for source in shared.values():
        if source.recipe and (requests := additions.requests[source.recipe.template.key]):
            for placeholder, name, _ in source.recipe.mentions:
                genders = ("", *additions.genders.get(name.key, ()))
                for request in requests if name.kind is StringKind.NAME else ():
                    if request.placeholder == placeholder and request.gender in genders:
                        known, key = added.setdefault(name.key, {}), name.key + request.ending
                        known[key] = known.get(key, False) or source.is_shipped
        elif source.kind is StringKind.NAME and additions.has_genders:
            added.setdefault(source.key, {}).setdefault(gender_source(source).key, False)
    for key in additions.keys:
        added.setdefault(owner_key(key), {}).setdefault(key, key.startswith("template."))
    return added


def _joined(shared: Mapping[str, SourceString], additions: _Additions) -> dict[str, SourceString]:
    found, added = {}, _added_keys(shared, additions)
    for key, source in shared.items():
        found[key] = source
        for own_key, is_shipped in sorted(added.get(key, {}).items()):
            if (own := added_source(shared, own_key)) and own.key == own_key:
                found[own_key] = replace(own, is_shipped=is_shipped)
    return found | {source.key: source for source in additions.terms}


def with_additions(
    shared: Mapping[str, SourceString], own: Catalog, catalogs: Sequence[Catalog], terms: list[SourceString]
) -> Mapping[str, SourceString]:
    """The `shared` strings, each followed by those that the language adds to it, and then the glossary's."""
    additions, last = _additions(own, catalogs, terms), _last.get(own.locale)
    if not last or last[0] is not shared or last[1] != additions:
        last = _last[own.locale] = shared, additions, _joined(shared, additions)
    return last[2]
