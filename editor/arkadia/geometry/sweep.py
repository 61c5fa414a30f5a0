"""Whether rings make a sound shape, by the same rules as shapely's, in a time that follows the number of vertices.

Shapely compares all edges whose boxes overlap, which takes minutes on a jagged contour. Here a line sweeps across the
shape, and only edges that are neighbours on it are compared (Shamos and Hoey). The arithmetic is exact.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cmp_to_key
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point

_SCALE = 2.0**60
"""Any coordinate of two decimals becomes a whole number when it is multiplied by this."""
_OUTSIDE = -1


class Clash(NamedTuple):
    at: Point
    is_in_one_ring: bool


class _Edge(NamedTuple):
    """An edge from its lesser end, by x and then y."""

    x: int
    y: int
    dx: int
    dy: int
    ring: int
    is_forwards: bool


def _side(edge: _Edge, x: int, y: int) -> int:
    """Positive if the point lies beyond the edge in the sweep line's order, and 0 if it is in line with it."""
    return edge[2] * (y - edge[1]) - edge[3] * (x - edge[0])


def _turn(first: _Edge, second: _Edge) -> int:
    return first.dy * second.dx - first.dx * second.dy


def _crossing(first: _Edge, second: _Edge) -> Clash | None:
    """Where two edges cross, away from their ends. All other contacts are at a vertex, and are found there."""
    x, y, dx, dy, ring, _ = second
    before, after = _side(first, x, y), _side(first, x + dx, y + dy)
    if before * after >= 0:
        return None
    if _side(second, first.x, first.y) * _side(second, first.x + first.dx, first.y + first.dy) >= 0:
        return None
    share = before / (before - after)
    return Clash(((x + share * dx) / _SCALE, (y + share * dy) / _SCALE), ring == first.ring)


def _vertices(rings: Sequence[Points]) -> Iterator[tuple[tuple[int, int], list[_Edge]]]:
    """Each distinct vertex, by x and then y, with the edges that begin there."""
    points = np.concatenate(rings) * _SCALE
    order = np.lexsort(points.T[::-1])
    owners = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    after, before = (np.concatenate([np.roll(ring, shift, axis=0) for ring in rings]) * _SCALE for shift in (-1, 1))
    table = np.column_stack([points, after, before, owners])[order]
    rows = (tuple(map(int, row)) for start in range(0, len(table), 4096) for row in table[start:][:4096].tolist())
    for (x, y), here in groupby(rows, key=lambda row: row[:2]):
        edges = []
        for _, _, next_x, next_y, last_x, last_y, ring in here:
            if (next_x, next_y) > (x, y):
                edges.append(_Edge(x, y, next_x - x, next_y - y, ring, True))
            if (last_x, last_y) > (x, y):
                edges.append(_Edge(x, y, last_x - x, last_y - y, ring, False))
        yield (x, y), edges


class _Sweep:
    def __init__(self, parts: Sequence[Sequence[Points]]) -> None:
        self._rings = [ring for part in parts for ring in part]
        self._outers: list[int] = []
        """The number of the outer ring of each ring's part."""
        for part in parts:
            self._outers += [len(self._outers)] * len(part)
        self._parents: dict[int, int] = {}
        """The ring that lies directly round each ring that the line has met."""
        self._inside_follows_forwards: dict[int, bool] = {}
        self._joined = list(range(len(self._rings)))
        """For each ring, another of its part that it is joined to by touches, or itself."""
        self._misplaced: Clash | None = None

    def run(self) -> Clash | None:
        line: list[_Edge] = []
        by_direction = cmp_to_key(_turn)
        for (x, y), beginning in _vertices(self._rings):
            low = high = bisect_left(line, 0, key=lambda edge: edge[3] * (x - edge[0]) - edge[2] * (y - edge[1]))
            while high < len(line) and not _side(line[high], x, y):
                high += 1
            arriving = line[low:high]
            leaving = beginning + [edge for edge in arriving if edge.x + edge.dx != x or edge.y + edge.dy != y]
            leaving.sort(key=by_direction)
            at = (x / _SCALE, y / _SCALE)
            for first, second in pairwise(leaving):
                if not _turn(first, second):
                    return Clash(at, first.ring == second.ring)
            if len(arriving) + len(leaving) > 2 and (clash := self._meet([*arriving, *reversed(leaving)], at)):
                return clash
            line[low:high] = leaving
            for place, edge in enumerate(leaving, low):
                if edge.ring not in self._parents:
                    self._place(edge, line[place - 1] if place else None, at)
            for place in {low, low + len(leaving)}:
                if 0 < place < len(line) and (clash := _crossing(line[place - 1], line[place])):
                    return clash
        return self._misplaced

    def _meet(self, around: list[_Edge], at: Point) -> Clash | None:
        """Judge a vertex that rings share, from its edges in turn. Rings may touch, unless that cuts a part in two."""
        rings = [edge.ring for edge in around]
        if len(rings) > 2 * len(set(rings)):
            return Clash(at, True)
        unclosed: list[int] = []
        for ring in rings:
            if unclosed and unclosed[-1] == ring:
                unclosed.pop()
            else:
                unclosed.append(ring)
        if unclosed:
            return Clash(at, False)
        first_of_part: dict[int, int] = {}
        for ring in set(rings):
            if (first := first_of_part.setdefault(self._outers[ring], ring)) != ring:
                if self._root(first) == self._root(ring):
                    self._misplaced = self._misplaced or Clash(at, False)
                self._joined[self._root(ring)] = self._root(first)
        return None

    def _root(self, ring: int) -> int:
        while self._joined[ring] != ring:
            self._joined[ring] = self._joined[self._joined[ring]]
            ring = self._joined[ring]
        return ring

    def _place(self, edge: _Edge, previous: _Edge | None, at: Point) -> None:
        """Note what a new ring lies in. A hole must lie in its own outer ring, and an outer ring in no other."""
        parent = _OUTSIDE
        if previous:
            is_inside = previous.is_forwards == self._inside_follows_forwards[previous.ring]
            parent = previous.ring if is_inside else self._parents[previous.ring]
        self._parents[edge.ring], self._inside_follows_forwards[edge.ring] = parent, edge.is_forwards
        outer = self._outers[edge.ring]
        is_in_filled = parent != _OUTSIDE and self._outers[parent] == parent
        if is_in_filled if outer == edge.ring else parent != outer:
            self._misplaced = self._misplaced or Clash(at, False)


def first_clash(parts: Sequence[Sequence[Points]]) -> Clash | None:
    """A place where the rings cross, overlap or are wrongly nested. Each ring must have three distinct vertices."""
    travel = sum(np.abs(np.diff(ring, axis=0)).sum(axis=0) for part in parts for ring in part)
    across, down = np.asarray(travel)
    if across <= down:
        return _Sweep(parts).run()
    # The line holds fewer edges at a time if it lies along them.
    clash = _Sweep([[ring[:, ::-1] for ring in part] for part in parts]).run()
    return clash and clash._replace(at=(clash.at[1], clash.at[0]))
