"""What the solver has found out about a level or a stage."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arkadia.geometry.timing import Stroke
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict

BEST_NOTE, SAFE_NOTE = "The best that the solver found.", "The solver's safe play."


class Unreached(NamedTuple):
    kind: str
    """The kind is "mission", "gain", "cage" or "goblin"."""
    id: str
    text: str
    skulls: tuple[str, ...] = ()
    """The skulls that block the way, if a way through them was found."""


class Overtime(NamedTuple):
    """The seconds that a play takes a player in a hurry, and the fewer that the level allows."""

    needed: float
    allowed: float

    @property
    def text(self) -> str:
        return f"it takes {math.ceil(self.needed)} seconds to draw in a hurry, and the level gives {self.allowed:g}"


class Way(NamedTuple):
    """The safe play, changed so that it takes one more thing."""

    strokes: Sequence[Stroke]
    total: int


@dataclass(frozen=True)
class Solution:
    best: Replay
    verdict: Verdict
    bound: int
    """No play without Shields scores more."""
    safe: Replay
    """A play that goes for the missions alone. On a stage, it is the best place that has room round it."""
    safe_verdict: Verdict
    unreached: tuple[Unreached, ...] = ()
    mistake: Replay | None = None
    """A play that shows how simulated players usually fall short, if one was asked for and found."""
    overtime: Overtime | None = None
    """This is set if the best play can't be drawn in the time."""
    ways: Mapping[str, Way | None] | None = None
    """The way to each gain, cage, reward and goblin, by id, or None if none was found. Only balance asks for them."""

    @property
    def is_best_possible(self) -> bool:
        return self.verdict.total >= self.bound and not self.overtime

    @property
    def summary(self) -> str:
        if self.overtime:
            return f"Best found: {self.verdict.total}, but {self.overtime.text}"
        if self.is_best_possible:
            return f"Best possible: {self.verdict.total}"
        return f"Best found: {self.verdict.total}; no play can score more than {self.bound}"
