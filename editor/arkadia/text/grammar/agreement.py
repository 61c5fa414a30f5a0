"""Whether a language's sentences agree with their names: genders and variants that are missing or mistyped."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from arkadia.model.catalog import TranslationStatus
from arkadia.text.built_in import TEMPLATES
from arkadia.text.faults import Finding
from arkadia.text.grammar.additions import variants_in
from arkadia.text.grammar.genders import GENDER_ENDING, lineage, owner_key, variant_named, variant_source
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import chosen_template, down_to, find_translation, gender_of, state_in
from arkadia.text.source_string import Recipe, Selectors, SourceString, StringKind

MISSING_VARIANT = "missing-variant"
GRAMMAR_KINDS = (StringKind.NAME, StringKind.GENDER, StringKind.TEMPLATE)
"""The kinds of string whose findings depend on other strings' genders and variants."""


class Use(NamedTuple):
    """The sentences that one template builds from names of the same genders."""

    template: SourceString
    genders: Selectors
    sentences: list[SourceString]


@lru_cache(maxsize=4096)
def _neighbours(text: str, placeholder: str) -> tuple[str, str]:
    """The words just before and after a placeholder, which are those that most often agree with its name."""
    pattern = r"(?<![^\s{}])([^\s{}]*)\s*\{" + placeholder + r"(?::[\w-]+)?\}[\s,،]*([^\s{},.،]*)"
    found = re.search(pattern, text.casefold())
    return (found[1], found[2]) if found else ("", "")


class Agreement:
    def __init__(self, language: Language) -> None:
        self._language, self._catalogs = language, language.catalogs

    @cached_property
    def names(self) -> list[SourceString]:
        """The names that have a string for their gender, which none has in a language without genders."""
        sources = self._language.sources
        return [sources[owner_key(key)] for key, each in sources.items() if each.kind is StringKind.GENDER]

    @cached_property
    def genders(self) -> dict[str, str]:
        """The finished genders, by the keys of their names."""
        return {name.key: gender for name in self.names if (gender := gender_of(self._catalogs, name))}

    @cached_property
    def variants(self) -> dict[str, list[SourceString]]:
        """The variants with any text that the language has or falls back on, by the keys of their templates."""
        found = {catalog.locale: variants_in(catalog) for catalog in self._catalogs}
        return {
            template.key: [
                variant
                for catalog in down_to(self._catalogs, template)
                for variant in found[catalog.locale]
                if owner_key(variant.key) == template.key
            ]
            for template in TEMPLATES.values()
        }

    @cached_property
    def selected(self) -> set[str]:
        """The genders that any variant is for."""
        return {gender for variants in self.variants.values() for each in variants for _, gender in each.when}

    @cached_property
    def plain_gender(self) -> str:
        """The gender that the templates themselves are taken to be written for: m, or the commonest with no variant."""
        counts = Counter(lineage(gender)[-1] for gender in self.genders.values())
        spare = [gender for gender, _ in counts.most_common() if gender not in self.selected]
        # A label that only one name has is more likely a slip.
        likely = (gender for gender in spare if counts[gender] > 1 or gender.startswith("m"))
        return "m" if "m" in spare else next(likely, "")

    @cached_property
    def uses(self) -> list[Use]:
        found: dict[tuple[str, Selectors], Use] = {}
        for source in self._language.sources.values():
            if recipe := source.recipe:
                genders = tuple((each.placeholder, self.genders.get(each.name.key, "")) for each in recipe.mentions)
                if (use := found.get((recipe.template.key, genders))) is None:
                    use = found[recipe.template.key, genders] = Use(recipe.template, genders, [])
                use.sentences.append(source)
        return list(found.values())

    def _texts(self, template: SourceString) -> tuple[str, ...]:
        """The template's or variant's finished text in each plural form."""
        finished = (each for each in self._catalogs if state_in(each, template) is TranslationStatus.TRANSLATED)
        return next((catalog.entries[template.key].texts for catalog in finished), ())

    @cached_property
    def _changing_words(self) -> dict[str, set[tuple[int, str]]]:
        """For each gender, the words beside a name that its variants change, such as “jeder”, each with its side."""
        words: dict[str, set[tuple[int, str]]] = defaultdict(set)
        for template in TEMPLATES.values():
            for variant in self.variants[template.key]:
                for placeholder, gender in variant.when:
                    wider = dict(variant.when) | {placeholder: gender.rpartition("-")[0]}
                    other = chosen_template(template, wider, self._catalogs)
                    for texts in zip(self._texts(other), self._texts(variant), strict=False):
                        before, after = (set(enumerate(_neighbours(text, placeholder))) for text in texts)
                        words[gender] |= {each for each in before - after if each[1]}
        return words

    def _needed_gender(self, recipe: Recipe, chosen: SourceString, placeholder: str, gender: str) -> str:
        """The gender that a variant should select on for this name, if the chosen text is another gender's."""
        served, genders = dict(chosen.when).get(placeholder, ""), lineage(gender)
        text = find_translation(self._catalogs, chosen, recipe.number)
        beside = set(enumerate(_neighbours(text.text, placeholder))) if text else set()
        own = {dict(each.when).get(placeholder, "") for each in self.variants[recipe.template.key]} - {""}
        for each in genders[: genders.index(served)] if served else genders:
            # A narrow gender such as m-animate matters to few templates, so it is asked for only on evidence.
            is_selected_on = own and each == genders[-1] and each != self.plain_gender
            if each in own or is_selected_on or beside & self._changing_words.get(each, set()):
                return each
        return served

    def lacks(self, use: Use) -> dict[SourceString, SourceString]:
        """Each variant that these sentences need and that is not finished, with one of them."""
        found: dict[SourceString, SourceString] = {}
        chosen, numbers = chosen_template(use.template, dict(use.genders), self._catalogs), set()
        for sentence in use.sentences if any(gender for _, gender in use.genders) else ():
            recipe = sentence.recipe
            if recipe is None or recipe.number in numbers or not sentence.is_shipped:
                continue
            if find_translation(self._catalogs, sentence) is None:
                numbers.add(recipe.number)
                needed = ((name, self._needed_gender(recipe, chosen, name, each)) for name, each in use.genders)
                if (wanted := tuple(each for each in needed if each[1])) != chosen.when:
                    found.setdefault(variant_source(use.template, wanted), sentence)
        return found

    @cached_property
    def missing(self) -> dict[SourceString, SourceString]:
        """Each variant that any sentence needs and that is not finished, with such a sentence."""
        return dict(each for use in (self.uses if self.genders else ()) for each in self.lacks(use).items())

    def _name_findings(self, name: SourceString) -> Iterator[Finding]:
        language = self._language
        is_worded = is_same_language(language.locale, name.language) or find_translation(self._catalogs, name)
        if name.is_shipped and is_worded and name.key not in self.genders:
            state = language.state(language.sources[name.key + GENDER_ENDING])
            is_given = state in (TranslationStatus.STALE, TranslationStatus.NEEDS_WORK)
            cause = "Its gender is stale or needs work" if is_given else "It has no gender"
            yield Finding("no-gender", f"{cause}, so its sentences use no variant, and may not agree with it.")

    def _gender_findings(self, gender: str) -> Iterator[Finding]:
        if gender != self.plain_gender and not any(gender in lineage(each) for each in self.selected):
            known = ", ".join(sorted(self.selected | {self.plain_gender} - {""}))
            advice = f" The language has {known}." if known else ""
            yield Finding("unknown-gender", f"No template has a variant for the gender “{gender}”.{advice}")

    def _template_findings(self, template: SourceString) -> Iterator[Finding]:
        for variant, sentence in self.missing.items():
            if owner_key(variant.key) == template.key:
                is_begun = variant in self.variants[template.key]
                fault = f"The variant {variant.key} is {'unfinished' if is_begun else 'missing'}"
                yield Finding(MISSING_VARIANT, f"{fault}, so {sentence.board} has the text for another gender.")
        known = {each for gender in set(self.genders.values()) for each in lineage(gender)}
        for variant in self.variants[template.key]:
            if unknown := next((gender for _, gender in variant.when if gender not in known), ""):
                yield Finding("unused-variant", f"{variant.key} is never used: no name has the gender “{unknown}”.")

    def _misspelt_keys(self) -> Iterator[tuple[str, Finding]]:
        for key, entry in self._language.catalog.entries.items():
            if ":" in key and key.startswith("template.") and not entry.is_empty and key not in self._language.sources:
                meant, template = variant_named(key), key.partition(":")[0]
                advice = f"Write it as {meant.key}." if meant else "Keys look like ring:f or link:from=f+to=m."
                if template in self._language.sources:
                    yield template, Finding("unused-variant", f"{key} is no variant's key, and is never used. {advice}")

    @cached_property
    def findings(self) -> dict[str, tuple[Finding, ...]]:
        """The findings of each string that has any, by its key."""
        found: dict[str, list[Finding]] = defaultdict(list)
        by_gender = {gender: list(self._gender_findings(gender)) for gender in set(self.genders.values())}
        for name in self.names:
            found[name.key] += self._name_findings(name)
            found[name.key + GENDER_ENDING] += by_gender.get(self.genders.get(name.key, ""), ())
        for template in TEMPLATES.values() if self.names else ():
            found[template.key] += self._template_findings(template)
        for key, finding in self._misspelt_keys():
            found[key].append(finding)
        return {key: tuple(each) for key, each in found.items() if each}


@lru_cache(maxsize=4)
def agreement_of(language: Language) -> Agreement:
    return Agreement(language)


def grammar_findings(language: Language, source: SourceString) -> tuple[Finding, ...]:
    return agreement_of(language).findings.get(source.key, ()) if source.kind in GRAMMAR_KINDS else ()
