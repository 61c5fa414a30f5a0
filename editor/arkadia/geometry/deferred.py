"""A placed shape that is not worked out until something needs its every vertex."""

import math
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from arkadia.geometry.covering import simplified
from arkadia.geometry.polyline import Points, bounds_of
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape, tidy_ring

_MOST_ROUGH_VERTICES = 200
_ROUNDING = 0.01
"""Rounding a placed vertex moves it by less than this."""


class _Summary(NamedTuple):
    hull: Points
    rough: Shape


_summaries: WeakKeyDictionary[Shape, _Summary] = WeakKeyDictionary()


def _summary_of(shape: Shape) -> _Summary:
    if shape not in _summaries:
        points = np.concatenate(shape.rings)
        hull = shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(np.concatenate([points, points[:1]]))))
        size = max(shape.bounds.width, shape.bounds.height)
        choices = (
            Shape(tuple(tuple(simplified(ring, size * share) for ring in part) for part in shape.painted.parts))
            for share in (0.002, 0.01, 0.03)
        )
        rough = next((each for each in choices if each.vertex_count <= _MOST_ROUGH_VERTICES), None)
        _summaries[shape] = _Summary(hull, rough or Shape(((simplified(hull, size / 500),),)))
    return _summaries[shape]


class DeferredShape(Shape):
    """It takes no more memory than its placing does. It is scored and exported exactly, but painted roughly.

    The matrix may turn, mirror and scale, but not stretch.
    """

    _source: Shape
    _matrix: Points
    _offset: Point

    def __init__(self, source: Shape, matrix: Points, offset: Point) -> None:
        vars(self).update(_source=source, _matrix=matrix, _offset=offset)
        # The rules look at a heavy shape only once ink comes within its bounds.
        vars(self).update(vertex_count=source.vertex_count, is_heavy=True, is_intricate=False)

    def __reduce__(self) -> tuple[type[Shape], tuple[object, ...]]:
        return DeferredShape, (self._source, self._matrix, self._offset)

    @property
    def parts(self) -> tuple[tuple[Points, ...], ...]:
        return self._exact().parts

    def _exact(self) -> Shape:
        return self._source.transformed(self._matrix, self._offset)

    # Questions are put to the source, in its own coordinates. Only where rounding could decide is the shape made.

    @cached_property
    def _scale(self) -> float:
        return math.hypot(*self._matrix[0])

    def _local(self, points: Points) -> Points:
        return (points - self._offset) @ self._matrix / self._scale**2

    def is_near_path(self, path: Points, reach: float) -> bool:
        local = self._local(path)
        if self._source.is_near_path(local, (reach - _ROUNDING) / self._scale):
            return True
        may_be = self._source.is_near_path(local, (reach + _ROUNDING) / self._scale)
        return may_be and self._exact().is_near_path(path, reach)

    def distance_to(self, point: Points, limit: float) -> float:
        if math.isinf(self._source.distance_to(self._local(point), (limit + _ROUNDING) / self._scale)):
            return math.inf
        return self._exact().distance_to(point, limit)

    def first_near(self, points: Points, reach: float) -> int | None:
        local = self._local(points)
        first, last = (self._source.first_near(local, (reach + by) / self._scale) for by in (_ROUNDING, -_ROUNDING))
        return first if first == last else self._exact().first_near(points, reach)

    def shortest_line_from(self, path: Points) -> Points:
        return self._source.shortest_line_from(self._local(path)) @ self._matrix.T + self._offset

    @cached_property
    def bounds(self) -> Rect:
        return bounds_of(tidy_ring(_summary_of(self._source).hull @ self._matrix.T + self._offset))

    @cached_property
    def middle(self) -> Point:
        return self._lighter.middle

    @cached_property
    def _lighter(self) -> Shape:
        return _summary_of(self._source).rough.transformed(self._matrix, self._offset)
