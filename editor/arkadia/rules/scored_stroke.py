"""A stroke on its way through the steps of scoring."""

from dataclasses import dataclass, field

import numpy as np

from arkadia.geometry.polyline import Points, as_point
from arkadia.geometry.rect import Rect
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import FAULTS, Drawing, DrawingKind, Reason, ReasonCode

KNOT = 16
"""Ink may meet itself within this many samples."""

_NO_POINTS: Points = np.empty((0, 2))
_NOWHERE = Rect(0, 0, 0, 0)


@dataclass(eq=False)
class ScoredStroke:
    number: int
    """The stroke's place on the screen, from 1."""
    path: Points = field(default_factory=lambda: _NO_POINTS)
    """The path is empty if the stroke takes no further part. A dot's path is its centre."""
    samples: Points = field(default_factory=lambda: _NO_POINTS)
    kind: DrawingKind = DrawingKind.NONE
    bounds: Rect = _NOWHERE
    """The bounds of the path before any laser cut it."""
    at_ends: tuple[list[PlayItem], list[PlayItem]] = field(default_factory=lambda: ([], []))
    """The `from` and `to` items that the path's first and last points touch."""
    outline_range: tuple[int, int] = (0, 0)
    cut_off: Points | None = None
    touched: list[PlayItem] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    joined: list[int] = field(default_factory=list)

    @property
    def valid(self) -> bool:
        return self.kind is not DrawingKind.NONE and not any(reason.code in FAULTS for reason in self.reasons)

    @property
    def outline(self) -> Points:
        i, j = self.outline_range
        return self.samples[i : j + 1]

    @property
    def closing(self) -> Points | None:
        return self.samples[list(reversed(self.outline_range))] if self.kind is DrawingKind.LOOP else None

    def note(self, code: ReasonCode, text: str, at: Points | None = None, *items: PlayItem) -> None:
        place = None if at is None else as_point(at)
        self.reasons.append(Reason(code, text, place, tuple(item.id for item in items)))

    def drop(self) -> None:
        self.kind, self.path = DrawingKind.NONE, _NO_POINTS

    def as_drawing(self) -> Drawing:
        return Drawing(
            kind=self.kind,
            valid=self.valid,
            cut=self.cut_off is not None,
            ink=self.path if len(self.path) else None,
            closing=self.closing,
            cut_off=self.cut_off,
            touched=tuple(item.id for item in self.touched),
            reasons=tuple(self.reasons),
            joined=tuple(self.joined),
        )
