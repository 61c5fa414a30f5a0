"""Changing recorded strokes. Points keep their times."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import shapely

from arkadia.geometry.polyline import as_geometry, lengths_along, nearest_segment
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, interpolated, positions_of

_ERASER_STEP = 2
_MOST_STEPS = 2000


def erase(strokes: Sequence[Stroke], path: Sequence[Point], radius: float) -> list[Stroke]:
    """The strokes without their points within `radius` of the path. A stroke may break into several."""
    eraser = as_geometry(np.array(path, dtype=np.float64))
    kept: list[Stroke] = []
    for stroke in strokes:
        if not len(stroke) or not shapely.dwithin(as_geometry(positions_of(stroke)), eraser, radius):
            kept.append(stroke)
            continue
        fine = _subdivided(stroke)
        is_gone = shapely.dwithin(eraser, shapely.points(positions_of([point for point, _ in fine])), radius)
        for gone, run in itertools.groupby(zip(fine, is_gone, strict=True), key=lambda each: each[1]):
            if not gone:
                piece = [point for point, _ in run]
                kept.append([at for n, (at, is_own) in enumerate(piece) if is_own or n in (0, len(piece) - 1)])
    return kept


def _subdivided(stroke: Stroke) -> list[tuple[Sequence[float], bool]]:
    """The stroke's points with more inserted between them, each paired with whether it is the stroke's own."""
    fine = [(stroke[0], True)]
    for first, second in itertools.pairwise(stroke):
        steps = min(_MOST_STEPS, math.ceil(math.dist(first[:2], second[:2]) / _ERASER_STEP))
        fine += [(interpolated(first, second, step / steps), False) for step in range(1, steps)]
        fine.append((second, True))
    return fine


def clamped(stroke: Stroke, width: float, height: float) -> Stroke:
    return [[min(max(x, 0), width), min(max(y, 0), height), *time] for x, y, *time in stroke]


def moved(stroke: Stroke, dx: float, dy: float) -> Stroke:
    return [[round(x + dx, 2), round(y + dy, 2), *time] for x, y, *time in stroke]


def trimmed(stroke: Stroke, at: Point, *, is_start: bool) -> Stroke:
    """The stroke with its start or its end cut off at its point nearest `at`."""
    points = positions_of(stroke)
    if len(points) < 2:
        return stroke
    segment, foot, _ = nearest_segment(points, at)
    length = float(lengths_along(points[segment : segment + 2])[-1])
    cut = interpolated(stroke[segment], stroke[segment + 1], math.dist(foot, points[segment]) / length if length else 0)
    return [cut, *stroke[segment + 1 :]] if is_start else [*stroke[: segment + 1], cut]


def stroke_near(strokes: Sequence[Stroke], at: Point, reach: float) -> int | None:
    point = shapely.Point(at)
    distances = {n: point.distance(as_geometry(positions_of(each))) for n, each in enumerate(strokes) if len(each)}
    return min((n for n in distances if distances[n] <= reach), key=lambda n: distances[n], default=None)
