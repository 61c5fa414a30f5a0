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

from arkadia.geometry import covering, crowding
from arkadia.geometry.polyline import Points, as_geometry, as_point, bounds_of
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.segments import Segments, shortest_line
from arkadia.geometry.sweep import first_clash

DECIMALS = 2
"""Coordinates are stored, scored and exported with this many decimals."""
LIGHTENING = 0.1
"""How far a lightened shape's edge may be from the true one."""

_HEAVY_PAIRS = 100_000
"""Shapely's work on a shape follows its close pairs of edges. The campaign has none that comes near this."""
_MOST_PAIRS_TO_REPAIR, _MOST_CROSSINGS_TO_REPAIR = 50_000_000, 10_000
_OUTLINE_CELLS = 1500
_MOST_NESTING_WORK = 200_000_000
_MOST_PAIRS_TRIED = 200_000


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


def _ring_around(inner: int, rings: Sequence[Points], filled: np.ndarray, larger: np.ndarray, total: int) -> int:
    """The first of the `larger` rings that holds the inner one, or -1."""
    ring = rings[inner]
    # The smallest is nearly always the one, so it is tried before the rest are sifted.
    for candidates in (larger[:1], larger[1:]):
        for vertex in ring[:: math.ceil(len(ring) / 3)] if len(candidates) else ():
            candidates = candidates[shapely.intersects_xy(filled[candidates], *vertex)]
        for outer in candidates.tolist():
            # Only a ring that crosses the other has vertices on both sides, so a sample serves where all would be slow.
            if shapely.intersects_xy(filled[outer], ring[:: 1 + total * len(rings[outer]) // _MOST_NESTING_WORK]).all():
                return int(outer)
    return -1


@dataclass(frozen=True, eq=False)
class Shape:
    """A shape has parts, each an outer ring and then its holes. It may be invalid, and `flaw` then says how."""

    parts: tuple[tuple[Points, ...], ...]

    def __reduce__(self) -> tuple[type["Shape"], tuple[object, ...]]:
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
        rising, total = np.argsort(areas, kind="stable"), sum(map(len, rings))
        boxes = shapely.bounds(filled) * (1, 1, -1, -1)
        parts: dict[int, list[int]] = {}
        for inner in np.argsort(-areas, kind="stable").tolist():
            may_hold = (areas > areas[inner]) & (boxes <= boxes[inner]).all(axis=1)
            parent = _ring_around(inner, rings, filled, rising[may_hold[rising]], total)
            parts.setdefault(parent if parent in parts else inner, []).append(inner)
        return cls(tuple(tuple(rings[n] for n in (outer, *sorted(parts[outer][1:]))) for outer in sorted(parts)))

    @classmethod
    def of_region(cls, region: shapely.Geometry) -> "Shape":
        parts = map(shapely.get_rings, shapely.get_parts(region))
        return cls(tuple(tuple(shapely.get_coordinates(ring)[:-1] for ring in rings) for rings in parts))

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
            # GEOS answers its first question hole by hole, and only later ones by the even-odd rule, as the rules ask.
            for polygon, (outer, *holes) in zip(own["polygons"], self.parts, strict=True):
                if holes:
                    shapely.intersects_xy(polygon, *outer[0])
        polygons: tuple[shapely.Geometry, ...] = own["polygons"]
        return polygons

    @property
    def region(self) -> shapely.Geometry:
        """All that the rings enclose, however they cross, as a valid geometry. Only the calling thread may use it.

        A tangle of very many crossings is only outlined. Analysis uses `StandIns`, since a heavy region is slow.
        """
        own = vars(self._by_thread)
        if "region" not in own:
            if self.flaw and self._is_past_repair():
                own["region"] = self._cover()
            elif self.flaw:
                repaired = shapely.make_valid(self.polygons, method="structure", keep_collapsed=False)
                own["region"] = shapely.union_all(repaired)
            else:
                own["region"] = self.polygons[0] if len(self.polygons) == 1 else shapely.multipolygons(self.polygons)
        return own["region"]

    def _is_past_repair(self) -> bool:
        return self.is_heavy and (
            crowding.overlay_work(self.rings) > _MOST_PAIRS_TO_REPAIR
            or crowding.crossings(self.rings) > _MOST_CROSSINGS_TO_REPAIR
        )

    def _cover(self) -> shapely.Geometry:
        cell = max(self.bounds.width, self.bounds.height, 1) / _OUTLINE_CELLS
        return covering.cover(self.rings, self.polygons, self.bounds, cell)

    @cached_property
    def vertex_count(self) -> int:
        return sum(map(len, self.rings))

    @cached_property
    def is_heavy(self) -> bool:
        """Whether so many edges lie close together that shapely's and Qt's work would outgrow their number."""
        return self.vertex_count**2 > _HEAVY_PAIRS and crowding.close_pairs(self.rings) > _HEAVY_PAIRS

    @cached_property
    def lightened(self) -> "Shape | None":
        """The shape without detail finer than `LIGHTENING`, or None if it would still be heavy."""
        light = Shape(tuple(tuple(covering.simplified(ring, LIGHTENING) for ring in part) for part in self.parts))
        return None if light.is_heavy else light

    @cached_property
    def is_intricate(self) -> bool:
        """Whether the shape is heavy with detail that shows, and not merely with needless vertices."""
        return self.is_heavy and not self.lightened

    @property
    def painted(self) -> "Shape":
        """The shape to paint and to point at. For an intricate one, it closes the gaps between fine teeth."""
        return self._lighter if self.is_heavy else self

    @cached_property
    def _lighter(self) -> "Shape":
        return self.lightened or Shape.of_region(self._cover())

    @cached_property
    def edges(self) -> Segments:
        return Segments(*crowding.edges_of(self.rings))

    @cached_property
    def bounds(self) -> Rect:
        return bounds_of(np.concatenate(self.rings))

    @cached_property
    def top(self) -> Point:
        """The shape's highest point, or the middle of its top edge if that is horizontal."""
        points = np.concatenate(self.painted.rings)
        heights = points[:, 1]
        ends = points[heights == heights[heights.argmin()]][:2].tolist()
        return (ends[0][0] + ends[-1][0]) / 2, ends[0][1]

    @cached_property
    def middle(self) -> Point:
        """A point of the shape where a label sits well."""
        if self.is_heavy:
            return self._heavy_middle()
        largest = max(self.polygons, key=shapely.area)
        if self.flaw or shapely.distance(largest, shapely.points(self.bounds.centre)) == 0:
            return self.bounds.centre
        return as_point(shapely.get_coordinates(shapely.point_on_surface(largest))[0])

    def _heavy_middle(self) -> Point:
        """The flaw is not asked for, since it takes too long to find for every frame of a drag."""
        largest = max(self.polygons, key=shapely.area)
        inside = shapely.get_coordinates(shapely.point_on_surface(largest))
        is_centred = not len(inside) or shapely.intersects_xy(largest, *self.bounds.centre)
        return self.bounds.centre if is_centred else as_point(inside[0])

    @cached_property
    def flaw(self) -> Flaw | None:
        for ring in self.rings:
            if len(ring) < 3:
                return Flaw("no-area", as_point(ring[0]))
        if self.is_heavy:
            return self._swept_flaw()
        whole = self.polygons[0] if len(self.parts) == 1 else shapely.multipolygons(self.polygons)
        place = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(whole))
        if place is None:
            return None
        at = (float(place[1]), float(place[2]))
        rings = [_linear_ring(ring) for ring in self.rings]
        if not shapely.area(shapely.convex_hull(rings)).all():
            return Flaw("no-area", at)
        return Flaw("overlap" if shapely.is_simple(rings).all() else "crossing", at)

    def _swept_flaw(self) -> Flaw | None:
        if (clash := first_clash(self.parts)) is None:
            return None
        if not all(np.linalg.matrix_rank(ring - ring[0]) == 2 for ring in self.rings):
            return Flaw("no-area", clash.at)
        return Flaw("crossing" if clash.is_in_one_ring else "overlap", clash.at)

    def contains(self, point: Point) -> bool:
        return self.bounds.contains(point) and bool(shapely.intersects_xy(self.polygons, *point).any())

    def is_near(self, point: Point, reach: float) -> bool:
        if not self.bounds.grown(reach).contains(point):
            return False
        if self.is_heavy:
            return self.is_near_path(np.array([point], np.float64), reach)
        return bool(shapely.dwithin(self.polygons, shapely.points(point), reach).any())

    def is_near_path(self, path: Points, reach: float) -> bool:
        # A path that is clear of the edges lies wholly inside or wholly outside.
        return self.contains(as_point(path[0])) or Segments.of_paths([path]).is_within(self.edges, reach)

    def distance_to(self, point: Points, limit: float) -> float:
        """The distance, which is 0 inside. If it is not less than `limit`, it may be given as infinite."""
        return 0 if self.contains(as_point(point)) else Segments.of_points(point[None]).closest(self.edges, limit)[0]

    def first_near(self, points: Points, reach: float) -> int | None:
        """The number of the first point within reach. Each point must be within reach of the one before."""
        if not self.is_heavy and len(points) * self.vertex_count <= _MOST_PAIRS_TRIED:
            is_near = shapely.dwithin(self.region, shapely.points(points), reach)
            return int(is_near.argmax()) if is_near.any() else None
        if self.contains(as_point(points[0])):
            return 0
        # With such short steps, no point gets inside without one being within reach of the edge.
        return Segments.of_points(points).first_within(self.edges, reach)

    def shortest_line_from(self, path: Points) -> Points:
        """The closest pair of points, one on the path and one in the shape. It is empty if the shape has no area."""
        if not self.is_heavy and len(path) * self.vertex_count <= _MOST_PAIRS_TRIED:
            return np.asarray(shapely.get_coordinates(shapely.shortest_line(as_geometry(path), self.region)))
        if self.contains(as_point(path[0])):
            return path[[0, 0]]
        return shortest_line(Segments.of_paths([path]), self.edges)

    def transformed(self, matrix: Points, offset: Point) -> "Shape":
        return Shape(tuple(tuple(tidy_ring(ring @ matrix.T + offset) for ring in part) for part in self.parts))

    def as_lists(self) -> list[list[list[list[float]]]]:
        return [[ring.tolist() for ring in part] for part in self.parts]
