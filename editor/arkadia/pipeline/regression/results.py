"""What became of each replay, and of the run."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from arkadia.checks.regression import Difference


class Standing(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNCHECKED = "unchecked"
    """There is nothing to compare with: the file expects nothing, or the bundle lacks its level."""
    UNREADABLE = "unreadable"
    UPDATED = "updated"
    KNOWN_BUG = "known bug"
    FIXED = "fixed"
    COLLECTED = "collected"
    """The file holds plays of a playtest, which test nothing. It is left out of every result."""

    def label(self, count: int) -> str:
        return "known bugs" if self is Standing.KNOWN_BUG and count != 1 else self.value


_ALWAYS_SHOWN = (Standing.PASSED, Standing.FAILED, Standing.UNCHECKED, Standing.UNREADABLE)


@dataclass(frozen=True)
class ReplayResult:
    """A result holds no strokes and no verdict, so that it is cheap to send between processes."""

    path: Path
    standing: Standing
    differences: tuple[Difference, ...] = ()
    remark: str = ""
    """The remark says why the file is unchecked, unreadable or left alone, or that its level has changed."""
    seconds: float = 0
    generated_for: str = ""
    """The id of the level, if the replay is a generated one."""
    gone: tuple[str, ...] = ()
    """The items that a generated replay met, and that its level no longer has."""
    is_bug_report: bool = False

    @property
    def name(self) -> str:
        return self.path.as_posix()

    @property
    def lines(self) -> list[str]:
        return [*map(str, self.differences), *([self.remark] if self.remark else [])]


@dataclass
class RunTotals:
    counts: Counter[Standing] = field(default_factory=Counter)
    passed_on_changed_level: int = 0

    def add(self, result: ReplayResult) -> None:
        self.counts[result.standing] += 1
        self.passed_on_changed_level += result.standing is Standing.PASSED and bool(result.remark)

    @property
    def shown(self) -> dict[Standing, int]:
        """These are the counts to print. The rarer standings are mentioned only if there are any."""
        return {each: self.counts[each] for each in Standing if self.counts[each] or each in _ALWAYS_SHOWN}

    def __str__(self) -> str:
        return ", ".join(f"{count} {standing.label(count)}" for standing, count in self.shown.items())
