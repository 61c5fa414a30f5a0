"""A level arranged for quick questions about what ink touches."""

import math
import threading
from collections import defaultdict
from collections.abc import Iterable
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, in_pieces
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import LASER_ROLES
from arkadia.model.verdict import DrawingKind

# Short pieces have small boxes, so a long stroke is tested only against the items along it.
_SEGMENTS_PER_PIECE = 16


class ItemSet:
    """Items in the level's order, with a spatial index over their parts."""

    def __init__(self, items: Iterable[PlayItem], reach: float) -> None:
        self.items = tuple(items)
        self._reach = reach + EPSILON
        self._parts = np.array([part for item in self.items for part in item.shape.polygons], dtype=object)
        self._owners = np.array([n for n, item in enumerate(self.items) for _ in item.shape.parts], dtype=np.intp)
        self._tree = shapely.STRtree(self._parts)

    def __len__(self) -> int:
        return len(self.items)

    def _near(self, pieces: Points) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Index pairs of a piece of the path and a part whose bounding box is within reach of that piece."""
        columns = pieces.transpose(1, 2, 0).copy()
        boxes = shapely.box(*(columns.min(axis=0) - self._reach), *(columns.max(axis=0) + self._reach))
        piece, part = self._tree.query(boxes)
        return piece, part

    def _items_of(self, parts: NDArray[np.intp]) -> list[PlayItem]:
        return [self.items[n] for n in sorted(set(self._owners[parts].tolist()))]

    def at(self, point: Points) -> list[PlayItem]:
        """The items that ink at this one point touches."""
        (x, y), reach = point.tolist(), self._reach
        parts = self._tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
        if not len(parts):
            return []
        return self._items_of(parts[shapely.dwithin(self._parts[parts], shapely.points(point), reach)])

    def along(self, path: Points) -> list[PlayItem]:
        """The items that ink along this path touches."""
        if len(path) <= 2 and (path[0] == path[-1]).all():
            return self.at(path[0])
        pieces = in_pieces(path, _SEGMENTS_PER_PIECE)
        piece, part = self._near(pieces)
        if not len(piece):
            return []
        # Most touched parts have a point of the path inside them, which is far cheaper to find than a distance.
        probes = pieces[piece, :: _SEGMENTS_PER_PIECE // 2]
        touched = np.zeros(len(self._parts), dtype=bool)
        touched[part[shapely.intersects_xy(self._parts[part, None], probes[..., 0], probes[..., 1]).any(axis=1)]] = True
        if (doubtful := ~touched[part]).any():
            piece, part = piece[doubtful], part[doubtful]
            touched[part[shapely.dwithin(self._parts[part], shapely.linestrings(pieces[piece]), self._reach)]] = True
        return self._items_of(touched.nonzero()[0])

    def within(self, ink: shapely.Geometry, distance: float) -> list[PlayItem]:
        return self._items_of(self._tree.query(ink, "dwithin", distance))

    def first_contacts(self, samples: Points) -> dict[PlayItem, int]:
        """For each touched item, the number of the first sample that touches it."""
        piece, part = self._near(in_pieces(samples, _SEGMENTS_PER_PIECE))
        first: dict[int, int] = {}
        starts, owners = (piece * _SEGMENTS_PER_PIECE).tolist(), self._owners[part].tolist()
        for start, owner, polygon in zip(starts, owners, self._parts[part], strict=True):
            if start < (earliest := first.get(owner, len(samples))):
                points = shapely.points(samples[start : min(start + _SEGMENTS_PER_PIECE + 1, earliest)])
                if (touching := shapely.dwithin(polygon, points, self._reach)).any():
                    first[owner] = start + int(touching.argmax())
        return {self.items[owner]: first[owner] for owner in sorted(first)}

    def nearest(self, point: Points) -> tuple[PlayItem | None, float]:
        """The nearest item and its distance, which is 0 inside it."""
        if not self.items:
            return None, math.inf
        parts, distances = self._tree.query_nearest(shapely.points(point), return_distance=True, all_matches=False)
        return self.items[self._owners[parts[0]]], float(distances[0])


class LevelIndex:
    def __init__(self, level: PlayLevel) -> None:
        self.pen = level.pen
        self.radius = level.pen / 2
        self.missions = level.missions
        self.has_ring_mission = any(mission.type.facts.drawing is DrawingKind.LOOP for mission in level.missions)
        self._members: dict[str, list[PlayItem]] = defaultdict(list)
        for item in level.items:
            if item.role.has_family and item.family:
                self._members[item.family].append(item)
        self._families: dict[tuple[str, ...], ItemSet] = {}
        self.everything = ItemSet(level.items, self.radius)
        self.lasers = ItemSet((item for item in level.items if item.role in LASER_ROLES), self.radius)
        lines = [mission for mission in level.missions if mission.type.facts.drawing is DrawingKind.LINE]
        self.starts = self.family(*(mission.family for mission in lines))
        self.line_ends = self.family(*(family for mission in lines for family in mission.families))
        self._start_families = {mission.family for mission in lines}

    def has_start(self, items: list[PlayItem]) -> bool:
        return any(item.family in self._start_families for item in items)

    def family(self, *names: str) -> ItemSet:
        """The members of these families."""
        if names not in self._families:
            members = (item for name in dict.fromkeys(names) for item in self._members[name])
            self._families[names] = ItemSet(members, self.radius)
        return self._families[names]


class _Indexes(threading.local):
    """Each thread has its own indexes, because threads do not share polygons."""

    def __init__(self) -> None:
        self.by_level: WeakKeyDictionary[PlayLevel, LevelIndex] = WeakKeyDictionary()


_indexes = _Indexes()


def index_of(level: PlayLevel) -> LevelIndex:
    known = _indexes.by_level
    if level not in known:
        known[level] = LevelIndex(level)
    return known[level]
