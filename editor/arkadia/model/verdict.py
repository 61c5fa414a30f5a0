"""What scoring gives back: the figures, and the reason for each."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point
from arkadia.model.roles import Meaning, VerdictField


class DrawingKind(StrEnum):
    LINE = "line"
    LOOP = "loop"
    DOT = "dot"
    NONE = "none"


class Void(StrEnum):
    WRONG_KIND = "wrong-kind"
    TOO_MANY = "too-many"


class ReasonCode(StrEnum):
    EMPTY = "empty"
    LATE = "late"
    JOINED = "joined"
    PRESSED = "pressed"
    CUT = "cut"
    SELF_OVERLAP = "self-overlap"
    LONG_TAIL = "long-tail"
    OVERLAP = "overlap"
    VOID = "void"
    FULFILLED = "fulfilled"
    MISSED = "missed"
    TOUCHED = "touched"
    LOCKED = "locked"


FAULTS = (ReasonCode.SELF_OVERLAP, ReasonCode.LONG_TAIL, ReasonCode.OVERLAP, ReasonCode.VOID)
"""The reasons that make a drawing invalid."""


@dataclass(frozen=True)
class Reason:
    code: ReasonCode
    text: str
    at: Point | None = None
    items: tuple[str, ...] = ()


class EntrySource(StrEnum):
    """Where a line of the itemised sum comes from, if not from what an item means."""

    MISSION = "mission"
    SHIELD = "shield"


@dataclass(frozen=True)
class Entry:
    """A line of the itemised sum. A verdict's entries add up to its total."""

    source: EntrySource | Meaning
    text: str
    points: int = 0
    items: tuple[str, ...] = ()
    mission: str = ""
    """The id of the mission that pays."""

    @property
    def verdict_field(self) -> VerdictField | None:
        if isinstance(self.source, Meaning):
            return self.source.facts.verdict_field
        return "missions" if self.source is EntrySource.MISSION else "traps"

    @property
    def is_harmful(self) -> bool:
        return isinstance(self.source, Meaning) and self.source.is_harmful


@dataclass(frozen=True, eq=False)
class Drawing:
    """What became of one stroke."""

    kind: DrawingKind
    valid: bool
    cut: bool
    ink: Points | None
    """The centre line of the ink that counts. For a dot, it is one point."""
    closing: Points | None
    """The segment that closes a loop."""
    cut_off: Points | None
    touched: tuple[str, ...]
    reasons: tuple[Reason, ...]
    joined: tuple[int, ...] = ()
    """The numbers, from 1, of the later strokes that carry on from this one."""

    def has_reason(self, code: ReasonCode) -> bool:
        return any(reason.code is code for reason in self.reasons)

    @property
    def summary(self) -> str:
        if self.kind is DrawingKind.NONE:
            return "no drawing of its own"
        return f"{'valid' if self.valid else 'invalid'} {self.kind}{', cut' if self.cut else ''}"


@dataclass(frozen=True, eq=False)
class LevelVerdict:
    drawings: tuple[Drawing, ...]
    void: Void | None
    entries: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return sum(entry.points for entry in self.entries)

    def counts(self, item_id: str) -> bool:
        """Whether a touch of the item counts. Being a mission's start, end or target is not enough."""
        return any(item_id in entry.items for entry in self.entries if entry.source is not EntrySource.MISSION)

    def figures(self) -> dict[str, object]:
        """The verdict as every runtime gives it."""
        points: Counter[VerdictField | None] = Counter()
        counts: Counter[VerdictField | None] = Counter()
        for entry in self.entries:
            name = entry.verdict_field
            points[name] += entry.points
            counts[name] += 1
        return {
            "drawings": [{"kind": each.kind.value, "valid": each.valid, "cut": each.cut} for each in self.drawings],
            "void": self.void.value if self.void else None,
            "missions": points["missions"],
            "gains": points["gains"],
            "cages": points["cages"],
            "traps": -points["traps"],
            "skull": counts["skull"] > 0,
            "total": self.total,
            "rewards": counts["rewards"],
            "penalties": counts["penalties"],
            "goblins": counts["goblins"],
        }


@dataclass(frozen=True)
class StageVerdict:
    off_board: bool
    deadly: bool
    entries: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return sum(entry.points for entry in self.entries)

    def figures(self) -> dict[str, object]:
        """The verdict as every runtime gives it."""
        return {"off_board": self.off_board, "deadly": self.deadly, "total": self.total}


Verdict = LevelVerdict | StageVerdict
