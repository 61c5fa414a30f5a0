"""Sentences from the project that show a translator what a name, a template or a variant does."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from arkadia.text.editing.listing import sentences_with
from arkadia.text.grammar.agreement import agreement_of
from arkadia.text.grammar.genders import lineage, names_in, owner_key, template_of, variants_for
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import build_sentence, find_translation
from arkadia.text.source_string import Mention, Recipe, SourceString, StringKind

_MOST_TRIED = 60


class Example(NamedTuple):
    template: SourceString
    """The template or the variant that is shown."""
    sentence: SourceString | None
    """It is None if no level has such a sentence, and the text was made up from the project's names."""
    text: str
    is_missing: bool = False
    """A sentence needs this variant, and the text is what it reads without it."""


def _translated_first(language: Language, sentences: list[SourceString], most: int) -> list[SourceString]:
    """Only sentences whose names are translated are built to find out, since a template may have thousands."""

    @cache
    def is_worded(name: SourceString) -> bool:
        return is_same_language(language.locale, name.language) or find_translation(language.catalogs, name) is not None

    likely = (each for each in sentences if each.recipe and all(is_worded(one.name) for one in each.recipe.mentions))
    tried = list(islice(likely, _MOST_TRIED))
    built = list(islice((each for each in tried if language.finished(each).locale != each.language), most))
    return list(dict.fromkeys([*built, *tried, *sentences[:most]]))[:most]


def _served_by(language: Language, shown: SourceString, keys: set[str]) -> list[SourceString]:
    """The sentences that a template or a variant is meant for, among the variants with these keys."""
    agreement, template, found = agreement_of(language), template_of(shown), []
    for use in (each for each in agreement.uses if each.template.key == template.key):
        fitting = (each.key for each in variants_for(template, dict(use.genders)) if each.key in keys)
        is_right = all(gender for _, gender in use.genders) and not agreement.lacks(use)
        if next(fitting, template.key) == shown.key and (is_right or shown.when):
            found += use.sentences
    # Genders show most in the singular.
    return sorted(found, key=lambda each: each.recipe.number if each.recipe else 0)


def best_sentences(language: Language, part: SourceString, most: int) -> list[SourceString]:
    """A few sentences that are built from a name, a template or a variant, the translated ones first."""
    variants = _variants_beside(language, part) if part.kind is StringKind.TEMPLATE else []
    served = _served_by(language, part, {each.key for each in variants}) if variants else []
    return _translated_first(language, served or sentences_with(language, part), most)


def _variants_beside(language: Language, source: SourceString) -> list[SourceString]:
    """The variants of the source's template that have any text, and the source itself if it is a variant."""
    variants = (*agreement_of(language).variants[owner_key(source.key)], source)
    return sorted({each.key: each for each in variants if each.when}.values(), key=lambda each: each.key)


def _text(language: Language, recipe: Recipe) -> str:
    built = build_sentence(recipe, language.catalogs, language.locale, mixing=True)
    return built.text if built else ""


def _made_up(language: Language, template: SourceString, shown: SourceString) -> Recipe | None:
    """A sentence for a variant that no level uses yet, from the first names that it is for."""
    agreement, mentions = agreement_of(language), []
    wanted = dict.fromkeys(names_in(template), agreement.plain_gender) | dict(shown.when)
    for placeholder, gender in wanted.items():
        genders = ((name, agreement.genders.get(name.key, "")) for name in agreement.names)
        fitting = [name for name, own in genders if gender == own or gender in lineage(own)]
        if not fitting:
            return None
        name = min(fitting, key=lambda each: agreement.genders.get(each.key) != gender)
        mentions.append(Mention(placeholder, name, 1))
    return Recipe(template, 1, (("count", 1), ("points", 1)), tuple(mentions))


def variant_examples(language: Language, source: SourceString) -> Iterator[Example]:
    """The template and each of its variants with a sentence, and the variants that are missing. Or nothing at all."""
    agreement, template = agreement_of(language), template_of(source)
    variants = _variants_beside(language, source)
    keys = {each.key for each in variants}
    missing = {each: at for each, at in agreement.missing.items() if owner_key(each.key) == template.key}
    for shown in (template, *variants) if variants or missing else ():
        sentence = next(iter(_translated_first(language, _served_by(language, shown, keys), 1)), None)
        recipe = sentence.recipe if sentence else _made_up(language, template, shown)
        trying = Language(language.project, language.locale, shown)
        yield Example(shown, sentence, _text(trying, recipe) if recipe else "")
    for variant, sentence in missing.items():
        if variant.key not in keys and sentence.recipe:
            yield Example(variant, sentence, _text(language, sentence.recipe), is_missing=True)
