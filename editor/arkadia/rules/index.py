"""A level arranged for quick questions about what ink touches."""

import math
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, bounds_of, in_pieces
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import LASER_ROLES
from arkadia.model.verdict import DrawingKind

# Short pieces have small boxes, so a long stroke is tested only against the items along it.
_SEGMENTS_PER_PIECE = 16
# A long stroke is taken a stretch at a time, so that it is not tested again against what it has touched.
_PIECES_AT_ONCE = 128


class ItemSet:
    """Items in the level's order. Light ones share an index of their parts, and each heavy one has its own of edges."""

    def __init__(self, items: Iterable[PlayItem], reach: float) -> None:
        self.items = tuple(items)
        self._reach = reach + EPSILON
        self._heavy = {n: item.shape for n, item in enumerate(self.items) if item.shape.is_heavy}
        light = {n: item.shape for n, item in enumerate(self.items) if n not in self._heavy}
        self._parts = np.array([part for shape in light.values() for part in shape.polygons], dtype=object)
        self._owners = np.array([n for n, shape in light.items() for _ in shape.parts], dtype=np.intp)
        self._tree = shapely.STRtree(self._parts)

    def __len__(self) -> int:
        return len(self.items)

    def _near(self, pieces: Points, reach: float) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """Batches of index pairs: a piece of the path, and a part whose bounding box is within reach of that piece."""
        columns = pieces.transpose(1, 2, 0).copy()
        boxes = shapely.box(*(columns.min(axis=0) - reach), *(columns.max(axis=0) + reach))
        for start in range(0, len(boxes), _PIECES_AT_ONCE):
            piece, part = self._tree.query(boxes[start : start + _PIECES_AT_ONCE])
            if len(piece):
                yield piece + start, part

    def _heavy_near(self, path: Points, reach: float) -> list[int]:
        box = bounds_of(path).grown(2 * reach) if self._heavy else None
        return [n for n, shape in self._heavy.items() if box and box.overlaps(shape.bounds)]

    def _items_of(self, parts: NDArray[np.intp], path: Points, reach: float) -> list[PlayItem]:
        """The owners of these light parts, and the heavy items within reach of the path."""
        owners = set(self._owners[parts].tolist())
        owners |= {n for n in self._heavy_near(path, reach) if self._heavy[n].is_near_path(path, reach)}
        return [self.items[n] for n in sorted(owners)]

    def at(self, point: Points) -> list[PlayItem]:
        """The items that ink at this one point touches."""
        return self._around(point, self._reach)

    def _around(self, point: Points, reach: float) -> list[PlayItem]:
        x, y = point.tolist()
        parts = self._tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
        if len(parts):
            parts = parts[shapely.dwithin(self._parts[parts], shapely.points(point), reach)]
        return self._items_of(parts, point[None], reach)

    def along(self, path: Points) -> list[PlayItem]:
        """The items that ink along this path touches."""
        return self.within(path, self._reach)

    def within(self, path: Points, reach: float) -> list[PlayItem]:
        if len(path) <= 2 and (path[0] == path[-1]).all():
            return self._around(path[0], reach)
        pieces = in_pieces(path, _SEGMENTS_PER_PIECE)
        touched = np.zeros(len(self._parts), dtype=bool)
        for piece, part in self._near(pieces, reach):
            is_new = ~touched[part]
            piece, part = piece[is_new], part[is_new]
            # Most touched parts have a point of the path inside them, which is far cheaper to find than a distance.
            probes = pieces[piece, :: _SEGMENTS_PER_PIECE // 2]
            is_inside = shapely.intersects_xy(self._parts[part, None], probes[..., 0], probes[..., 1]).any(axis=1)
            touched[part[is_inside]] = True
            if (doubtful := ~touched[part]).any():
                piece, part = piece[doubtful], part[doubtful]
                touched[part[shapely.dwithin(self._parts[part], shapely.linestrings(pieces[piece]), reach)]] = True
        return self._items_of(touched.nonzero()[0], path, reach)

    def first_contacts(self, samples: Points) -> dict[PlayItem, int]:
        """For each touched item, the number of the first sample that touches it."""
        first: dict[int, int] = {}
        for piece, part in self._near(in_pieces(samples, _SEGMENTS_PER_PIECE), self._reach):
            starts, owners = (piece * _SEGMENTS_PER_PIECE).tolist(), self._owners[part].tolist()
            for start, owner, polygon in zip(starts, owners, self._parts[part], strict=True):
                if start < (earliest := first.get(owner, len(samples))):
                    points = shapely.points(samples[start : min(start + _SEGMENTS_PER_PIECE + 1, earliest)])
                    if (touching := shapely.dwithin(polygon, points, self._reach)).any():
                        first[owner] = start + int(touching.argmax())
        for owner in self._heavy_near(samples, self._reach):
            if (number := self._heavy[owner].first_near(samples, self._reach)) is not None:
                first[owner] = number
        return {self.items[owner]: first[owner] for owner in sorted(first)}

    def nearest(self, point: Points) -> tuple[PlayItem | None, float]:
        """The nearest item and its distance, which is 0 inside it."""
        item, least = None, math.inf
        if len(self._parts):
            parts, distances = self._tree.query_nearest(shapely.points(point), return_distance=True, all_matches=False)
            item, least = self.items[self._owners[parts[0]]], float(distances[0])
        for owner, shape in self._heavy.items():
            if least and (distance := shape.distance_to(point, least)) < least:
                item, least = self.items[owner], distance
        return item, least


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
