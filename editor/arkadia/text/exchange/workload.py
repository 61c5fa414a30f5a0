"""Which strings go to a vendor, and how many words they have in each world and state."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import product
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.problem import counted
from arkadia.text.exchange.sending import built_text, forms_of, wording_for
from arkadia.text.grammar.genders import gender_source, names_in, normal_gender, owner_key, variant_source
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.tally import shipped_sources, sources_in, standing_of
from arkadia.text.templates import fill, is_form_name

REST = ":rest"
"""The part of a project that no world needs: its title, stages, tokens, the web player's words and the glossary."""

# Chinese and Japanese have no spaces, and are charged for by the character.
_IDEOGRAPHS = re.compile("([\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff])")


class Job(StrEnum):
    """What there is to do about a string."""

    MISSING = "missing"
    STALE = "stale"
    NEEDS_WORK = "needs work"
    UNREVIEWED = "unreviewed"
    REVIEWED = "reviewed"
    OPTIONAL = "optional"
    """No export needs the string, so it is in no count of progress. Drafts and the glossary are such."""


UNFINISHED = frozenset((Job.MISSING, Job.STALE, Job.NEEDS_WORK))


class Selection(NamedTuple):
    parts: tuple[str, ...] = ()
    """The ids of worlds, and perhaps REST. None means all."""
    jobs: frozenset[Job] = frozenset(Job)
    genders: tuple[str, ...] = ()
    """The genders to send blank strings for. The templates themselves are for the first."""


EVERYTHING = Selection()


def parse_genders(text: str) -> tuple[str, ...]:
    genders = tuple(dict.fromkeys(filter(None, map(normal_gender, re.split(r"[\s,;/]+", text)))))
    if len(genders) == 1 or not all(map(is_form_name, genders)):
        raise InputError(f"“{text}” is no list of genders; give two or more, such as m,f,n")
    return genders


@dataclass
class Amount:
    """Strings and their source words, by job."""

    strings: Counter[Job] = field(default_factory=Counter)
    words: Counter[Job] = field(default_factory=Counter)

    def of(self, jobs: Iterable[Job]) -> tuple[int, int]:
        pairs = [(self.strings[job], self.words[job]) for job in jobs]
        return sum(strings for strings, _ in pairs), sum(words for _, words in pairs)

    def described(self, jobs: Iterable[Job]) -> str:
        strings, words = self.of(jobs)
        return f"{counted(strings, 'string')} ({counted(words, 'word')})"


def summed(amounts: Iterable[Amount]) -> Amount:
    total = Amount()
    for amount in amounts:
        total.strings += amount.strings
        total.words += amount.words
    return total


def words_in(text: str) -> int:
    """A word is what stands between spaces and has a letter or a digit. A placeholder is none."""
    pieces = _IDEOGRAPHS.sub(r" \1 ", fill(text, lambda *_: " ")).split()
    return sum(any(map(str.isalnum, piece)) for piece in pieces)


class Workload:
    """One language's strings, sorted once so that many selections can be counted."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.names = {world.id: world.name or world.id for world in language.project.campaign.worlds}
        self.names[REST] = "Outside the worlds"

    @cached_property
    def _keys_by_part(self) -> dict[str, set[str]]:
        worlds = self.language.project.campaign.worlds
        keys = {world.id: self._keys_in(world.id) for world in worlds}
        return keys | {REST: set(self.language.sources).difference(*keys.values())}

    def _keys_in(self, world: str) -> set[str]:
        """What `text status` counts for the world, and its optional strings. A draft adds nothing that counts."""
        optional = (source for source in sources_in(self.language, [world]) if not source.is_shipped)
        return {source.key for source in (*shipped_sources(self.language, [world]), *optional)}

    @cached_property
    def _jobs(self) -> dict[str, tuple[Job, int]]:
        """Each string's job and words. A built sentence is no job."""
        jobs = ((source, self._job(source)) for source in self.language.sources.values())
        return {source.key: (job, self._words(source)) for source, job in jobs if job}

    def _job(self, source: SourceString) -> Job | None:
        standing = standing_of(self.language, source)
        if standing.state is TranslationStatus.OPTIONAL and source.kind is StringKind.SENTENCE:
            return None
        if not source.is_shipped:
            return Job.OPTIONAL
        if standing.state is TranslationStatus.TRANSLATED:
            return Job.REVIEWED if standing.is_reviewed else Job.UNREVIEWED
        return Job(standing.state.value)

    def _words(self, source: SourceString) -> int:
        """Each plural form of the language is written, and so counted, by itself. A gender is no word."""
        if source.kind is StringKind.GENDER:
            return 0
        return sum(words_in(wording_for(source.texts, form)) for form in forms_of(self.language, source))

    def amounts(self, parts: Sequence[str] = ()) -> dict[str, Amount]:
        """What each chosen part holds, and what each other part would add.

        A name or template that several chosen worlds need is counted in the first.
        """
        amounts: dict[str, Amount] = {}
        taken: set[str] = set()
        chosen = [part for part in self.names if part in parts or not parts]
        for part in dict.fromkeys([*chosen, *self.names]):
            amount = amounts[part] = Amount()
            for job, words in filter(None, map(self._jobs.get, self._keys_by_part[part] - taken)):
                amount.strings[job] += 1
                amount.words[job] += words
            if part in chosen:
                taken |= self._keys_by_part[part]
        return amounts

    def sources(self, selection: Selection) -> list[SourceString]:
        """The strings to send. A reviewer also gets the sentences that are built from them, to read."""
        keys = set().union(*(self._keys_by_part[part] for part in selection.parts or self.names))
        sent = {key for key in keys if key in self._jobs and self._jobs[key][0] in selection.jobs}
        owners = {owner_key(key) for key in sent} if selection.jobs - UNFINISHED else set()

        def is_to_read(source: SourceString) -> bool:
            if source.key not in keys or source.key in self._jobs or source.recipe is None:
                return False
            parts = (source.recipe.template.key, *(mention.name.key for mention in source.recipe.mentions))
            is_wanted = source.is_shipped or Job.OPTIONAL in selection.jobs
            return is_wanted and not owners.isdisjoint(parts) and bool(built_text(self.language, source))

        return [source for key, source in self.language.sources.items() if key in sent or is_to_read(source)]

    def blanks(self, selection: Selection) -> list[SourceString]:
        """The genders and variants that the chosen parts lack. A translation tool can't add a string by itself."""
        if not selection.genders:
            return []
        sent, found = {source.key for source in self.sources(selection)}, list[SourceString]()
        for source in self.sources(Selection(selection.parts)):
            if source.kind is StringKind.NAME and source.is_shipped:
                found.append(gender_source(source))
            elif source.kind is StringKind.TEMPLATE and source.is_shipped and not source.when:
                names = names_in(source)
                for genders in product(("", *selection.genders[1:]), repeat=len(names)):
                    if when := tuple(each for each in zip(names, genders, strict=True) if each[1]):
                        found.append(variant_source(source, when))
        lacking = (each for each in found if (entry := self.language.entry(each)) is None or entry.is_empty)
        return [each for each in lacking if each.key not in sent]

    def described_blanks(self, selection: Selection) -> str:
        blanks = self.blanks(selection)
        genders, words = sum(each.kind is StringKind.GENDER for each in blanks), sum(map(self._words, blanks))
        variants = f"{counted(len(blanks) - genders, 'variant')} ({counted(words, 'word')})"
        return f"{counted(genders, 'gender')} and {variants}" if blanks else ""

    def lacks_genders(self, selection: Selection) -> bool:
        """Whether the language's first names go out, with no string in which to give their genders."""
        if selection.genders or any(each.kind is StringKind.GENDER for each in self.language.sources.values()):
            return False
        names = [key for key, each in self.language.sources.items() if each.kind is StringKind.NAME]
        is_first = all(self.language.state(self.language.sources[key]) is TranslationStatus.MISSING for key in names)
        return is_first and any(each.kind is StringKind.NAME for each in self.sources(selection))
