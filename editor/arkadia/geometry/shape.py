"""Filled shapes with holes and several parts."""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import shapely

from arkadia.geometry.polyline import Points, as_point, bounds_of
from arkadia.geometry.rect import Point, Rect

DECIMALS = 2
"""Coordinates are stored, scored and exported with this many decimals."""


class Flaw(NamedTuple):
    kind: Literal["no-area", "crossing", "overlap"]
    at: Point


def tidy_ring(points: Points) -> Points:
    """The ring with its coordinates rounded, and without repeated neighbouring vertices."""
    ring = np.round(points, DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
    distinct = (ring != np.concatenate([ring[1:], ring[:1]])).any(axis=1)
    if distinct.all():
        return ring
    return ring[distinct] if distinct.any() else ring[:1]


def rotation_matrix(degrees: float) -> Points:
    """The matrix of a clockwise turn."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])


def _linear_ring(ring: Points) -> shapely.Geometry:
    # GEOS refuses a ring of fewer than four points, and a collapsed contour must still be shown.
    return shapely.linearrings(np.concatenate([ring, ring[[0] * max(1, 4 - len(ring))]]))


@dataclass(frozen=True, eq=False)
class Shape:
    """A shape has parts, each an outer ring and then its holes. It may be invalid, and `flaw` then says how."""

    parts: tuple[tuple[Points, ...], ...]

    def __reduce__(self) -> tuple[type["Shape"], tuple[object]]:
        """Cached geometry is not pickled: other threads add to it, and it would arrive unprepared."""
        return Shape, (self.parts,)

    @classmethod
    def from_rings(cls, rings: Sequence[Points]) -> "Shape":
        """Sort rings into parts and holes: a ring directly inside an outer ring is its hole."""
        if len(rings) == 1:
            return cls(((rings[0],),))
        filled = shapely.polygons([_linear_ring(ring) for ring in rings])
        shapely.prepare(filled)
        areas = shapely.area(filled)
        tree = shapely.STRtree(filled)
        parts: dict[int, list[int]] = {}
        for inner in np.argsort(-areas, kind="stable").tolist():
            around = [
                outer
                for outer in tree.query(filled[inner]).tolist()
                if areas[outer] > areas[inner] and shapely.intersects_xy(filled[outer], rings[inner]).all()
            ]
            parent = min(around, key=lambda outer: areas[outer], default=-1)
            parts.setdefault(parent if parent in parts else inner, []).append(inner)
        return cls(tuple(tuple(rings[n] for n in (outer, *sorted(parts[outer][1:]))) for outer in sorted(parts)))

    @property
    def rings(self) -> list[Points]:
        return [ring for part in self.parts for ring in part]

    @cached_property
    def _by_thread(self) -> threading.local:
        """Each thread's own geometry. A prepared one builds its index lazily, and crashes if two threads share it."""
        return threading.local()

    @property
    def polygons(self) -> tuple[shapely.Geometry, ...]:
        """A prepared polygon for each part. Only the calling thread may use them."""
        own = vars(self._by_thread)
        if "polygons" not in own:
            own["polygons"] = tuple(
                shapely.polygons(_linear_ring(outer), [_linear_ring(hole) for hole in holes] or None)
                for outer, *holes in self.parts
            )
            shapely.prepare(own["polygons"])
        polygons: tuple[shapely.Geometry, ...] = own["polygons"]
        return polygons

    @property
    def region(self) -> shapely.Geometry:
        """All that the rings enclose, however they cross, as a valid geometry. Only the calling thread may use it."""
        own = vars(self._by_thread)
        if "region" not in own:
            if self.flaw:
                repaired = shapely.make_valid(self.polygons, method="structure", keep_collapsed=False)
                own["region"] = shapely.union_all(repaired)
            else:
                own["region"] = self.polygons[0] if len(self.polygons) == 1 else shapely.multipolygons(self.polygons)
        return own["region"]

    @cached_property
    def bounds(self) -> Rect:
        return bounds_of(np.concatenate(self.rings))

    @cached_property
    def top(self) -> Point:
        """The shape's highest point, or the middle of its top edge if that is horizontal."""
        points = np.concatenate(self.rings)
        heights = points[:, 1]
        ends = points[heights == heights[heights.argmin()]][:2].tolist()
        return (ends[0][0] + ends[-1][0]) / 2, ends[0][1]

    @cached_property
    def middle(self) -> Point:
        """A point of the shape where a label sits well."""
        largest = max(self.polygons, key=shapely.area)
        if self.flaw or shapely.distance(largest, shapely.points(self.bounds.centre)) == 0:
            return self.bounds.centre
        return as_point(shapely.get_coordinates(shapely.point_on_surface(largest))[0])

    @cached_property
    def flaw(self) -> Flaw | None:
        for ring in self.rings:
            if len(ring) < 3:
                return Flaw("no-area", as_point(ring[0]))
        whole = self.polygons[0] if len(self.parts) == 1 else shapely.multipolygons(self.polygons)
        place = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(whole))
        if place is None:
            return None
        at = (float(place[1]), float(place[2]))
        rings = [_linear_ring(ring) for ring in self.rings]
        if not shapely.area(shapely.convex_hull(rings)).all():
            return Flaw("no-area", at)
        return Flaw("overlap" if shapely.is_simple(rings).all() else "crossing", at)

    def is_near(self, point: Point, reach: float) -> bool:
        return self.bounds.grown(reach).contains(point) and bool(
            shapely.dwithin(self.polygons, shapely.points(point), reach).any()
        )

    def transformed(self, matrix: Points, offset: Point) -> "Shape":
        return Shape(tuple(tuple(tidy_ring(ring @ matrix.T + offset) for ring in part) for part in self.parts))

    def as_lists(self) -> list[list[list[list[float]]]]:
        return [[ring.tolist() for ring in part] for part in self.parts]
