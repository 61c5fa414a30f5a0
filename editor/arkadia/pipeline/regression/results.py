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


@dataclass(frozen=True)
class ReplayResult:
    """A result holds no strokes and no verdict, so that it is cheap to send between processes."""

    path: Path
    standing: Standing
    differences: tuple[Difference, ...] = ()
    remark: str = ""
    """The remark says why the file is unchecked or unreadable, or that its level has changed."""
    seconds: float = 0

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
        """These are the counts to print. Updated files are mentioned only if there are any."""
        return {each: self.counts[each] for each in Standing if self.counts[each] or each is not Standing.UPDATED}

    def __str__(self) -> str:
        return ", ".join(f"{count} {standing}" for standing, count in self.shown.items())
