"""How hard a level is, by what became of many plays."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from statistics import fmean

from arkadia.model.match import Token
from arkadia.model.playable import Playable, PlayItem, PlayLevel
from arkadia.model.problem import counted
from arkadia.model.roles import AreaEffect, Meaning, Role
from arkadia.model.solution import Solution

HEAT_CELLS = 50
"""The number of the heat map's square cells along the board's longer side."""
RECORDED = "recorded"
"""The group of real plays, which takes the place of the skills."""
CAVEAT = "Simulated players rank levels; their figures are not measurements of people."


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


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


@dataclass(frozen=True)
class Balance:
    playable: Playable
    solution: Solution
    groups: Mapping[str, Tally]
    """A tally for each skill, or one for RECORDED."""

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
        tally, sentences = self.overall, []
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
