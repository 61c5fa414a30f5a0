"""Titles and briefs that give a count which their mission no longer has."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from arkadia.model.board import Fixture, Level, Mission, Part, Ref
from arkadia.model.problem import Problem, warning
from arkadia.model.project import Campaign
from arkadia.model.roles import Role
from arkadia.text.count_words import CountWords, count_words
from arkadia.text.sources import names_of, source_locale

WRONG_COUNT = "wrong-count"
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+(?:[-'’][^\W\d_]+)*|[^\w\s]")
_MOST_ADJECTIVES = 2
_LEAST_STEM = 4


class _Count(NamedTuple):
    part: str
    span: tuple[int, int]
    """Where the number stands in the text, with the "all" before it."""
    number: int | None
    """None stands for "all" or "every" with no number."""
    missions: tuple[Mission, ...]
    """The missions that it may be about."""
    sizes: frozenset[int]
    """How many there are of whatever it names."""
    is_emphatic: bool

    @property
    def is_right(self) -> bool:
        asked = {mission.times for mission in self.missions} | {sum(mission.times for mission in self.missions)}
        return self.number in asked if self.number else max(asked) >= min(self.sizes)


def check_counts(campaign: Campaign, level: Level) -> Iterator[Problem]:
    for count in _wrong_counts(campaign, level):
        words, mission = getattr(level, count.part)[slice(*count.span)], count.missions[0]
        message = f"The {count.part} says “{words}”, but the {mission.type} mission asks for {mission.times}."
        yield warning(WRONG_COUNT, message, level.id, Ref(Part.FIXTURE, count.part))


def with_right_count(campaign: Campaign, level: Level, part: str) -> tuple[str, Level] | None:
    """The right word for the first wrong count of a title or brief, and the level with it, if no grammar changes."""
    count = next((each for each in _wrong_counts(campaign, level) if each.part == part), None)
    if count is None or not count.number or len(count.missions) > 1 or 1 in (count.number, count.missions[0].times):
        return None
    text, (start, end), times = getattr(level, part), count.span, count.missions[0].times
    old = text[start:end]
    new = str(times) if old[-1].isdigit() else count_words(source_locale(campaign)).word_for(times, instead_of=old)
    new = new and (new.title() if old[0].isupper() else new)
    return (new, replace(level, **{part: text[:start] + new + text[end:]})) if new else None


def _wrong_counts(campaign: Campaign, level: Level) -> list[_Count]:
    reader = _Reader(campaign, level)
    counts = [count for part in (Fixture.TITLE, Fixture.BRIEF) for count in reader.counts_in(part.value)]
    right = [count for count in counts if count.number and count.is_right]

    def only_describes(count: _Count) -> bool:
        """As in "ring two of the five crates", where the mission's own count is given as well."""
        # In "link each fox to a yeti", the article does not say how many lines are wanted.
        stating = (each for each in right if count.number or each.number != 1)
        is_true = count.number is None or count.number in count.sizes
        return is_true and any(mission in count.missions for each in stating for mission in each.missions)

    return [count for count in counts if not count.is_right and count.is_emphatic and not only_describes(count)]


class _Reader:
    """Finds the counts in a level's text, and what each is a count of."""

    def __init__(self, campaign: Campaign, level: Level) -> None:
        self._level, self._words = level, count_words(source_locale(campaign))
        self._missions = tuple(mission for mission in level.missions if all(mission.families))
        families = {item.family for item in level.items} | {name for each in self._missions for name in each.families}
        self._nouns = {name: _nouns(self._words, name, names_of(campaign, name)) for name in families if name}

    def counts_in(self, part: str) -> Iterator[_Count]:
        tokens, known = list(_TOKEN.finditer(getattr(self._level, part))), self._words
        words = [token[0].casefold() for token in tokens]
        for at, word in enumerate(words):
            number = int(word) if word.isdecimal() and len(word) < 3 else known.numbers.get(word)
            following, has_all = self._noun_phrase(words[at + 1 :]), at > 0 and words[at - 1] in known.all
            span = tokens[at - has_all].start(), tokens[at].end()
            if word in known.repeats:
                if missions := self._about(self._clause(words, at)) or self._only_mission:
                    yield _Count(part, span, known.repeats[word], missions, frozenset(), True)
            elif number and following[:1] and following[0] in known.units:
                if following[0] == "times" and (missions := self._about(self._clause(words, at))):
                    yield _Count(part, span, number, missions, frozenset(), True)
            elif number:
                yield from self._numbered(part, span, number, following, has_all or word in known.both)
            # "Every coin pays" is no instruction, but "ring every coin" is.
            elif (
                word in known.all and at > 0 and words[at - 1].isalpha() and known.numbers.keys().isdisjoint(following)
            ):
                if missions := self._about(following):
                    members = sum(len(self._level.members(family)) for family in self._families(following))
                    yield _Count(part, span, None, missions, frozenset([members]), True)
            elif word in known.articles and (missions := self._about(following)):
                yield _Count(part, span, 1, missions, frozenset(), False)

    def _numbered(
        self, part: str, span: tuple[int, int], number: int, following: list[str], is_all: bool
    ) -> Iterator[_Count]:
        if missions := self._about(following):
            # "One line for each" and "at least one crate" are too loose to be called wrong.
            yield _Count(part, span, number, missions, self._sizes(following), number > 1)
        elif not self._sizes(following) and self._missions:
            # What the text calls by another name is taken for a mission's family if it is just as many.
            sizes = {len(self._level.members(name)) for each in self._missions for name in each.families}
            yield _Count(
                part, span, number, self._missions, frozenset(sizes), number in sizes and (is_all or number > 2)
            )

    @property
    def _only_mission(self) -> tuple[Mission, ...]:
        return self._missions if len(self._missions) == 1 else ()

    def _noun_phrase(self, words: list[str]) -> list[str]:
        phrase: list[str] = []
        for word in words:
            if word in self._words.fillers and not phrase:
                continue
            if not word[0].isalnum() or word in self._words.joints or len(phrase) > _MOST_ADJECTIVES:
                break
            phrase.append(word)
        return phrase

    def _clause(self, words: list[str], at: int) -> list[str]:
        ends = [number for number, word in enumerate(words) if not word[0].isalnum() or word == "and"]
        start = max((end for end in ends if end < at), default=-1)
        return words[start + 1 : min((end for end in ends if end > at), default=len(words))]

    def _families(self, words: list[str]) -> set[str]:
        found = {name for name, nouns in self._nouns.items() if any(self._is_one_of(word, nouns) for word in words)}
        # A text may say "each fox" of a family of fox cubs.
        return found or {name for name in self._nouns if words and self._is_one_of(words[-1], {*name.split("-")})}

    def _is_one_of(self, word: str, nouns: set[str]) -> bool:
        if self._words.is_english:
            return not nouns.isdisjoint((word, word.removesuffix("s"), word.removesuffix("es")))
        # Other languages bend a noun's ending.
        return any(word.startswith(noun[: max(_LEAST_STEM, len(noun) - 3)]) for noun in nouns)

    def _about(self, words: list[str]) -> tuple[Mission, ...]:
        """The missions that these words name, unless they may just as well name something else."""
        families = self._families(words)
        named = tuple(mission for mission in self._missions if families.intersection(mission.families))
        if named and families.issubset(name for mission in named for name in mission.families):
            return named
        kinds = {self._words.drawings.get(word) for word in words}
        return () if families else tuple(each for each in self._missions if each.type.facts.drawing in kinds)

    def _sizes(self, words: list[str]) -> frozenset[int]:
        sizes = {len(self._level.members(family)) for family in self._families(words)}
        roles = (role for role in Role if not role.has_family and any(self._is_one_of(w, {role.value}) for w in words))
        return frozenset(sizes | {sum(item.role is role for item in self._level.items_in_play) for role in roles})


def _nouns(words: CountWords, family: str, names: tuple[str, str]) -> set[str]:
    """The words by which a text may name a family. In English that is the noun: "crates" of "crates of fish"."""
    phrases = [re.findall(r"[^\W\d_]+", name.casefold()) for name in (family, *names)]
    if words.is_english:
        return {(each[: each.index("of")] if "of" in each[1:] else each)[-1] for each in phrases if each}
    return {word for phrase in phrases for word in phrase if len(word) > 2 and word not in words.joints}
