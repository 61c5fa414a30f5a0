"""Sentences from the project that show a translator what a name, a template or a variant does."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from arkadia.text.agreement import agreement_of
from arkadia.text.genders import lineage, names_in, owner_key, template_of, variants_for
from arkadia.text.language import Language
from arkadia.text.listing import sentences_with
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import build_sentence, find_translation
from arkadia.text.source_string import Mention, Recipe, SourceString

_MOST_TRIED = 60


class Example(NamedTuple):
    template: SourceString
    """The template or the variant that is shown."""
    sentence: SourceString | None
    """It is None if no level has such a sentence, and the text was made up from the project's names."""
    text: str
    is_missing: bool = False
    """A sentence needs this variant, and the text is what it reads without it."""


def best_sentences(language: Language, part: SourceString, most: int) -> list[SourceString]:
    """A few sentences that are built from a name or a template, the translated ones first."""
    sentences = sentences_with(language, part)
    worded: dict[str, bool] = {}

    def is_translated(sentence: SourceString) -> bool:
        """Most sentences that fall back do so for a part that others have too, so they are not built."""
        assert sentence.recipe
        for name in (mention.name for mention in sentence.recipe.mentions):
            if name.key not in worded:
                is_readable = name.key == owner_key(part.key) or is_same_language(language.locale, name.language)
                worded[name.key] = is_readable or find_translation(language.catalogs, name) is not None
        return all(worded[mention.name.key] for mention in sentence.recipe.mentions)

    likely = list(islice(filter(is_translated, sentences), _MOST_TRIED))
    likely.sort(key=lambda each: language.finished(each).locale == each.language)
    return list(dict.fromkeys([*likely, *sentences[:most]]))[:most]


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
    variants = list({each.key: each for each in (*agreement.variants[template.key], source) if each.when}.values())
    keys = {each.key for each in variants}
    missing = {each: at for each, at in agreement.missing.items() if owner_key(each.key) == template.key}
    if not variants and not missing:
        return
    served: dict[str, list[SourceString]] = {}
    for use in (each for each in agreement.uses if each.template.key == template.key):
        fitting = (each.key for each in variants_for(template, dict(use.genders)) if each.key in keys)
        if all(gender for _, gender in use.genders):
            served.setdefault(next(fitting, template.key), []).extend(use.sentences)
    for shown in (template, *sorted(variants, key=lambda each: each.key)):
        right = (each for each in served.get(shown.key, ()) if each not in missing.values() or shown in missing)
        # Genders show most in the singular.
        sentence = min(right, key=lambda each: each.recipe.number if each.recipe else 0, default=None)
        recipe = sentence.recipe if sentence else _made_up(language, template, shown)
        trying = Language(language.project, language.locale, shown)
        yield Example(shown, sentence, _text(trying, recipe) if recipe else "")
    for variant, sentence in missing.items():
        if variant.key not in keys and sentence.recipe:
            yield Example(variant, sentence, _text(language, sentence.recipe), is_missing=True)
