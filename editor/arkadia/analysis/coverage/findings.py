"""What is known of one board's coverage. It is light, so that the window can hold it without loading the solver."""

from dataclasses import dataclass
from typing import NamedTuple

from arkadia.model.names import listed
from arkadia.model.problem import counted

MADE_BY = "cover"


class Finding(NamedTuple):
    kind: str
    """The kind is "item", "mission", "adventure" or "rule", or "replay" for a file."""
    id: str
    text: str
    items: tuple[str, ...] = ()
    """The items that show it on the board."""
    is_spoilt: bool = False
    """Whether it tells of a `best` or `safe` replay that no longer is."""


@dataclass(frozen=True)
class Coverage:
    level: str
    covered: int = 0
    """How many items, missions, adventures and rules are exercised, and have no gap."""
    gaps: tuple[Finding, ...] = ()
    """What no replay exercises, though one could."""
    outdated: tuple[Finding, ...] = ()
    """Generated replays that fail, and `best` and `safe` replays that no longer are. Writing replaces them."""
    out_of_reach: tuple[Finding, ...] = ()
    """What no play was found to notice."""
    ignored: tuple[Finding, ...] = ()
    """People's replays that count for nothing, or are outdated but must stay."""
    covered_items: frozenset[str] = frozenset()

    @property
    def tally(self) -> str:
        return f"{self.covered} of {self.covered + len(self.gaps)} covered"

    @property
    def is_complete(self) -> bool:
        return not self.gaps and not self.outdated

    @property
    def summary(self) -> str:
        return f"{self.tally}; {counted(len(self.outdated), 'replay')} outdated" if self.outdated else self.tally


class Rewrite(NamedTuple):
    """The files that make a board's coverage complete, by their names."""

    writes: dict[str, bytes]
    removals: tuple[str, ...]
    seen: dict[str, bytes | None]
    """What each of those files held when this was planned. None stands for no file."""
    outdated: tuple[Finding, ...]

    @property
    def summary(self) -> str:
        added = sum(self.seen[name] is None for name in self.writes)
        counts = {"added": added, "replaced": len(self.writes) - added, "removed": len(self.removals)}
        return listed([f"{count} {deed}" for deed, count in counts.items() if count]) or "nothing changed"
