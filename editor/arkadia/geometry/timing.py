"""The timing of strokes. A stroke that was recorded without times is taken to be drawn at a steady pace."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, lengths_along

Stroke = Sequence[Sequence[float]]
"""Points as (x, y) or (x, y, milliseconds since drawing began)."""

PAUSE_MS = 400
_MS_PER_UNIT = 2.5


def positions_of(stroke: Stroke) -> Points:
    return np.array([point[:2] for point in stroke], dtype=np.float64).reshape(-1, 2)


def points_in_time(stroke: Stroke, seconds: float) -> list[Sequence[float]]:
    """The points that were drawn within the time limit. A point without a time is never late."""
    deadline = seconds * 1000 + EPSILON
    return [point for point in stroke if len(point) < 3 or point[2] <= deadline]


def times_of(strokes: Sequence[Stroke]) -> list[NDArray[np.float64]]:
    """The time of each stroke's points, in milliseconds. Times never run backwards."""
    times: list[NDArray[np.float64]] = []
    end = 0.0
    for stroke in strokes:
        if len(stroke) and all(len(point) > 2 for point in stroke):
            own = np.maximum.accumulate(np.maximum([point[2] for point in stroke], end))
        else:
            own = end + PAUSE_MS + lengths_along(positions_of(stroke))[: len(stroke)] * _MS_PER_UNIT
        times.append(own)
        end = float(own[-1]) if len(own) else end
    return times


def duration_of(strokes: Sequence[Stroke]) -> float:
    return max((float(times[-1]) for times in times_of(strokes) if len(times)), default=0.0)


def interpolated(first: Sequence[float], second: Sequence[float], share: float) -> list[float]:
    """The point that lies this share of the way from the first to the second. It has a time if both have one."""
    return [round(a + (b - a) * share, 2) for a, b in zip(first, second, strict=False)]


def drawn_by(strokes: Sequence[Stroke], moment: float) -> list[Stroke]:
    """The strokes as far as they were drawn at this moment, in milliseconds."""
    drawn: list[Stroke] = []
    for stroke, times in zip(strokes, times_of(strokes), strict=True):
        count = int(np.searchsorted(times, moment, "right"))
        if count == len(stroke):
            drawn.append(stroke)
            continue
        if count:
            share = float((moment - times[count - 1]) / (times[count] - times[count - 1]))
            drawn.append([*stroke[:count], interpolated(stroke[count - 1], stroke[count], share)])
        break
    return drawn
