"""A name's gender and a template's variants. Each is a string with a key of its own, so no tool meets a select syntax.

A gender is any word that a language chooses. One with a hyphen, such as m-animate, narrows the one before the hyphen.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product

from arkadia.model.catalog import Translation
from arkadia.text.built_in import NAME_PLACEHOLDERS, TEMPLATES
from arkadia.text.source_string import Selectors, SourceString, StringKind
from arkadia.text.templates import is_form_name, placeholders_in

GENDER_ENDING = ".gender"
_GENDER_NOTE = (
    "Do not translate this. Write the gender or class of your word for “{}”, such as m, f or n. "
    "A template's variant for that gender is then used with it."
)


@lru_cache(maxsize=4096)
def normal_gender(text: str) -> str:
    """The gender as keys spell it: “F.” is f, and “m, animate” is m-animate."""
    return "-".join(filter(None, re.split(r"[\s,;./_-]+", unicodedata.normalize("NFC", text).lower())))


@lru_cache(maxsize=4096)
def lineage(gender: str) -> tuple[str, ...]:
    """The gender and the wider ones that it narrows, the narrowest first."""
    parts = gender.split("-") if gender else []
    return tuple("-".join(parts[:end]) for end in range(len(parts), 0, -1))


@lru_cache(maxsize=4096)
def gender_source(name: SourceString) -> SourceString:
    key, note = name.key + GENDER_ENDING, _GENDER_NOTE.format(name.texts[0])
    return replace(name, key=key, kind=StringKind.GENDER, caption="Name: gender", texts=name.texts[:1], note=note)


def owner_key(key: str) -> str:
    """The key of the name that a further form or a gender belongs to, or of a variant's template. Others stay."""
    if key.startswith("family.") and key.endswith(GENDER_ENDING) and key != "family" + GENDER_ENDING:
        return key.removesuffix(GENDER_ENDING)
    return key.rpartition(":")[0] if ":" in key and key.startswith(("family.", "template.")) else key


def agreed_with(key: str, entry: Translation | None) -> str:
    """What this entry adds to a review of its name or template: the gender, or which variant it is. Others add nothing.

    The review ends when that goes, since sentences then change with no unreviewed string left to show it.
    """
    if entry is None or entry.is_empty or owner_key(key) == key:
        return ""
    if key.startswith("template."):
        return "".join(key.partition(":")[2].split())
    return normal_gender(entry.texts[0]) if key.endswith(GENDER_ENDING) else ""


def template_of(source: SourceString) -> SourceString:
    """The template that a variant belongs to. A template gives itself."""
    return TEMPLATES[owner_key(source.key).removeprefix("template.")]


def names_in(template: SourceString) -> list[str]:
    """The template's placeholders that stand for a family's name, which its variants can select on."""
    return [name for name in dict(placeholders_in(template.texts[-1])) if name in NAME_PLACEHOLDERS]


def variant_key(template: SourceString, selectors: Selectors) -> str:
    """template.ring:f, or template.link:from=f+to=m where there are two names."""
    has_two = len(names_in(template)) > 1
    return f"{template.key}:" + "+".join(f"{name}={gender}" if has_two else gender for name, gender in selectors)


@lru_cache(maxsize=4096)
def variant_source(template: SourceString, selectors: Selectors) -> SourceString:
    key = variant_key(template, selectors)
    when = " and ".join(f"{{{name}}} has the gender {gender}" for name, gender in selectors)
    note = f"Used in place of {template.key} when {when}. {template.note}"
    return replace(template, key=key, caption=f"Variant: {key.partition(':')[2]}", note=note, when=selectors)


@lru_cache(maxsize=4096)
def variant_named(key: str) -> SourceString | None:
    """The variant that a key names, whatever its case, spaces and order. It is None unless the key is well formed."""
    plain, _, ending = key.lower().partition(":")
    if not plain.startswith("template.") or not (template := TEMPLATES.get(plain.removeprefix("template.").strip())):
        return None
    names, genders = names_in(template), dict[str, str]()
    for part in re.split(r"[+,&](?=[^+,&]*=)", ending):
        name, _, gender = (each.strip() for each in part.rpartition("="))
        name, gender = name or (names[0] if len(names) == 1 else ""), normal_gender(gender)
        if name not in names or name in genders or not is_form_name(gender):
            return None
        genders[name] = gender
    return variant_source(template, tuple((name, genders[name]) for name in names if name in genders))


def variants_for(template: SourceString, genders: Mapping[str, str]) -> list[SourceString]:
    """The variants that would fit names of these genders, the best first. Of two equals, the first name's wins."""
    return _variants_for(template, tuple(genders.get(name, "") for name in names_in(template)))


@lru_cache(maxsize=4096)
def _variants_for(template: SourceString, genders: tuple[str, ...]) -> list[SourceString]:
    names, choices = names_in(template), product(*([*lineage(gender), ""] for gender in genders))
    fitting = (tuple((name, gender) for name, gender in zip(names, each, strict=True) if gender) for each in choices)
    return [variant_source(template, each) for each in sorted(filter(None, fitting), key=len, reverse=True)]


def how_to_add(source: SourceString) -> str:
    """What someone who has only an exported file must know to give a name a gender, or a template a variant."""
    if source.kind is StringKind.NAME:
        return (
            f"If sentences must agree with its gender or class, add a string with the key {source.key}{GENDER_ENDING}, "
            f"the source “{source.texts[0]}”, no plural, and as its translation a label such as m, f or n."
        )
    if source.kind is not StringKind.TEMPLATE or source.when or not (names := names_in(source)):
        return ""
    keys = [variant_key(source, ((name, "f"),)) for name in names]
    keys += [variant_key(source, tuple(zip(names, "fn", strict=True)))] if len(names) > 1 else []
    return (
        "If the words depend on a name's gender, write this text for one gender, such as m. For each other, such as f, "
        f"copy the string with all its plural forms under a key like {' or '.join(keys)}."
    )
