"""A replay's verdict against what it expects."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from arkadia import rules
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNCHECKED = "unchecked"
    """It expects nothing."""


@dataclass(frozen=True)
class Difference:
    field: str
    expected: object
    actual: object
    reason: str
    """Why the verdict is as it is now, naming the items."""

    def __str__(self) -> str:
        return f"{self.field}: expected {self.expected}, now {self.actual}. {self.reason}".strip()


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    status: Status
    differences: tuple[Difference, ...]
    level_changed: bool
    """The replay was recorded on another version of its level."""


def differences(expect: Mapping[str, Any], verdict: Verdict) -> tuple[Difference, ...]:
    figures, reason = verdict.figures(), "; ".join(entry.text for entry in verdict.entries)
    return tuple(
        Difference(name, each, figures.get(name), reason) for name, each in expect.items() if figures.get(name) != each
    )


def check_replay(playable: Playable, replay: Replay) -> Outcome:
    """Raises InputError if it can't be scored."""
    verdict = rules.score(playable, replay)
    found = differences(replay.expect or {}, verdict)
    status = Status.FAILED if found else Status.PASSED if replay.expect else Status.UNCHECKED
    return Outcome(verdict, status, found, replay.recorded_on not in ("", fingerprint(playable)))


def with_expectation(playable: Playable, replay: Replay) -> Replay:
    """It now expects its whole verdict on this version of the level."""
    return replace(replay, expect=rules.score(playable, replay).figures(), recorded_on=fingerprint(playable))
