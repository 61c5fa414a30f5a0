"""How hard a level is, by what became of many plays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from arkadia.model.match import Token
from arkadia.model.playable import Playable, PlayItem, PlayLevel
from arkadia.model.problem import counted
from arkadia.model.roles import AreaEffect, Meaning, Role
from arkadia.model.solution import Solution
from arkadia.model.uncertainty import Interval, wilson

HEAT_CELLS = 50
"""The number of the heat map's square cells along the board's longer side."""
RECORDED = "recorded"
"""The group of real plays, which takes the place of the skills."""
SIMULATED = "simulated"
"""The group of all skills together, where it stands beside real plays."""
CAVEAT = "Simulated players rank levels; their figures are not measurements of people."
LIKELY = "19 times in 20, a likely range holds the figure that many more testers like these would give."
_LEAST_TESTERS = 3


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def percent_range(interval: Interval) -> str:
    return f"{percent(interval.low).removesuffix('%')} to {percent(interval.high)}"


class Origin(StrEnum):
    """Where a replay comes from, as seen from the level that it is counted on."""

    THIS_VERSION = "this_version"
    OTHER_VERSION = "other_version"
    UNKNOWN_VERSION = "unknown_version"
    GENERATED = "generated"
    """Nobody has played it, so it is left out of every other count."""


class Skill(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    EXPERT = "expert"


class Mishap(StrEnum):
    MISSED = "missed"
    TRAP = "trap"
    SKULL = "skull"
    CUT = "cut"
    INVALID = "invalid"
    VOID = "void"
    LATE = "late"
    NO_AREA = "no-area"
    DEADLY = "deadly"
    OFF_BOARD = "off-board"

    @property
    def label(self) -> str:
        return {
            "missed": "A drawing misses",
            "trap": "A trap is hit",
            "skull": "A skull is hit",
            "cut": "A laser cuts a line",
            "invalid": "Ink overlaps",
            "void": "The screen is void",
            "late": "Time runs out",
            "no-area": "The token touches no area",
            "deadly": "The token touches a deadly area",
            "off-board": "The token leaves the board",
        }[self]


@dataclass(frozen=True)
class Trial:
    plays: int = 1000
    """The number of plays of each level, by all the skills together."""
    seed: int = 0
    penalties: tuple[Token, ...] = ()
    effort: float = 1
    """The factor on the solver's usual amount of work."""
    has_pursuits: bool = True
    """Whether further players go for each gain, cage, reward and goblin. No other figure depends on them."""


class Outcome(NamedTuple):
    """What became of one play: what it adds to the counter of each name in a tally."""

    totals: tuple[int]
    missions: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    mishaps: tuple[Mishap, ...] = ()
    heat: tuple[tuple[int, int], ...] = ()


@dataclass
class Tally:
    """What became of many plays. Every counter counts plays, except `missions`."""

    totals: Counter[int] = field(default_factory=Counter)
    missions: Counter[str] = field(default_factory=Counter)
    """The number of times that each mission paid, by its id."""
    completed: Counter[str] = field(default_factory=Counter)
    """The plays in which each mission paid all its times, by its id."""
    items: Counter[str] = field(default_factory=Counter)
    """The plays in which each gain, cage, trap, skull, symbol or area counted, by its id."""
    mishaps: Counter[Mishap] = field(default_factory=Counter)
    heat: Counter[tuple[int, int]] = field(default_factory=Counter)
    """The plays that went wrong in each cell of the heat map, by column and row."""
    origins: Counter[Origin] = field(default_factory=Counter)
    """Where recorded plays come from."""
    tries: Counter[str] = field(default_factory=Counter)
    """The further simulated plays that go for each item, by its id. They are in none of the counters above."""
    successes: Counter[str] = field(default_factory=Counter)
    points_trying: Counter[str] = field(default_factory=Counter)
    """The sum of those tries' totals, and below that of as many safe plays. A total below 0 counts as 0."""
    points_safe: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Tally":
        return cls(*(Counter(chain.from_iterable(column)) for column in zip(*outcomes, strict=True)))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    @property
    def plays(self) -> int:
        return self.totals.total()

    @property
    def mean(self) -> float:
        """The mean total. A total below 0 counts as 0, as it does on the track."""
        return self.rate(sum(max(total, 0) * count for total, count in self.totals.items()))

    def rate(self, count: float) -> float:
        return count / self.plays if self.plays else 0

    def percentile(self, rank: int) -> int:
        totals = sorted(self.totals.elements())
        return totals[min(len(totals) * rank // 100, len(totals) - 1)] if totals else 0


class People(NamedTuple):
    """Who made the recorded plays of a balance, and so how sure its figures are."""

    plays: Mapping[str, int]
    """The number of plays by each tester's name. Each play without a name is taken to be another person's."""
    size: float
    """The number of independent plays that they are worth."""
    mean: Interval
    set_apart: Mapping[str, int]
    """The plays that are not counted because of their version, by its fingerprint."""

    @property
    def sample(self) -> str:
        testers, unnamed = len(self.plays.keys() - {""}), self.plays.get("", 0)
        named = f"{counted(sum(self.plays.values()) - unnamed, 'play')} by {counted(testers, 'tester')}"
        return " and ".join([named] * bool(testers) + [f"{counted(unnamed, 'play')} without a name"] * bool(unnamed))

    @property
    def caveats(self) -> list[str]:
        """What the ranges take for granted, if anything."""
        repeats = any(count > 1 for name, count in self.plays.items() if name)
        has_unnamed = "" in self.plays and self.size > 1
        return ["Ranges count testers, not their attempts."] * repeats + [
            "Each play without a name counts as another tester."
        ] * has_unnamed

    @property
    def are_enough(self) -> bool:
        """Whether to judge by them at all. With one or two, Wilson's interval misses too often near 0 and 1."""
        return sum(plays if name == "" else 1 for name, plays in self.plays.items()) >= _LEAST_TESTERS

    def likely(self, share: float) -> Interval:
        return wilson(share, self.size)


@dataclass(frozen=True)
class Balance:
    playable: Playable
    solution: Solution
    groups: Mapping[str, Tally]
    """A tally for each skill, or one for RECORDED."""
    people: People | None = None
    simulated: "Balance | None" = None
    """The simulated players who stand beside recorded plays."""

    @property
    def best(self) -> int:
        return self.solution.verdict.total

    @property
    def overall(self) -> Tally:
        return sum(self.groups.values(), Tally())

    @property
    def counted_items(self) -> dict[PlayItem, Meaning]:
        """The items that a tally counts, each with its meaning."""
        level = self.playable
        if not isinstance(level, PlayLevel):
            return {area: AreaEffect.DEADLY if area.deadly else area.role for area in level.items}
        effects = {each.family: each.effect for each in level.adventures if each.family}
        meanings: dict[PlayItem, Meaning] = {item: effects.get(item.family, item.role) for item in level.items}
        return {item: meaning for item, meaning in meanings.items() if meaning.facts.verdict_field}

    @property
    def mishaps(self) -> list[Mishap]:
        """The mishaps that can happen on this board."""
        if not isinstance(self.playable, PlayLevel):
            deadly = [Mishap.DEADLY] if any(area.deadly for area in self.playable.items) else []
            return [Mishap.NO_AREA, *deadly, Mishap.OFF_BOARD]
        present = {*self.counted_items.values(), *("cut" for item in self.playable.items if item.role is Role.ZONE)}
        harms = [each for each in (Mishap.TRAP, Mishap.SKULL, Mishap.CUT) if each in present]
        return [Mishap.MISSED, *harms, Mishap.INVALID, Mishap.VOID, Mishap.LATE]

    @property
    def is_rescored(self) -> bool:
        """Whether some plays are not known to have been made on this version of the board."""
        origins = self.overall.origins
        return bool(origins[Origin.OTHER_VERSION] or origins[Origin.UNKNOWN_VERSION])

    def heading(self, group: str) -> str:
        return "Rescored" if group == RECORDED and self.is_rescored else group.title()

    @property
    def origin_caveat(self) -> str:
        """What a reader must know of the recorded plays behind the figures, if anything."""
        tally, sentences = self.groups.get(RECORDED, Tally()), []
        versions = {Origin.OTHER_VERSION: "another", Origin.UNKNOWN_VERSION: "an unknown"}
        for origin, version in versions.items():
            if count := tally.origins[origin]:
                plays = f"{count} of {counted(tally.plays, 'play')} {'was' if count == 1 else 'were'}"
                sentences.append(f"{plays} recorded on {version} version of the level.")
        if sentences:
            sentences.append("All are scored on the level as it is now, which their players may not have seen.")
        if count := tally.origins[Origin.GENERATED]:
            sentences.append(f"{counted(count, 'generated replay')} {'is' if count == 1 else 'are'} left out.")
        return " ".join(sentences)

    def share(self, group: str) -> float:
        """The share of the best total found that this group gets on average."""
        return min(1, self.groups[group].mean / self.best) if self.best > 0 else 0

    @property
    def difficulty(self) -> float:
        """The share of the best total found that the groups miss on average: 0 is easy, and 1 is hard."""
        return 1 - fmean(map(self.share, self.groups))

    @property
    def difficulty_interval(self) -> Interval:
        assert self.people is not None
        low, high = (min(1, mean / self.best) if self.best > 0 else 0 for mean in self.people.mean)
        return Interval(1 - high, 1 - low)

    @property
    def side_by_side(self) -> "Balance":
        """The balance with the simulated players as a further group, to plot or tabulate."""
        beside = {SIMULATED: self.simulated.overall} if self.simulated else {}
        return Balance(self.playable, self.solution, {**self.groups, **beside}, self.people)
