"""A level arranged for quick questions about what ink touches."""

import math
from collections import defaultdict
from collections.abc import Iterable
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, in_pieces
from arkadia.model.board import LASER_ROLES, MissionType, Role
from arkadia.model.playable import PlayItem, PlayLevel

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

    def _contacts(self, pieces: Points) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Pairs of a piece (some points in a row) and an item that it touches."""
        low, high = pieces.min(axis=1) - self._reach, pieces.max(axis=1) + self._reach
        piece, part = self._tree.query(shapely.box(low[:, 0], low[:, 1], high[:, 0], high[:, 1]))
        if len(piece):
            ink = shapely.points(pieces[piece, 0]) if pieces.shape[1] == 1 else shapely.linestrings(pieces[piece])
            touching = shapely.dwithin(self._parts[part], ink, self._reach)
            piece, part = piece[touching], part[touching]
        return piece, self._owners[part]

    def touched_by(self, path: Points) -> list[PlayItem]:
        """The items that ink along this path, or at this one point, touches."""
        if not self.items:
            return []
        is_point = len(path) == 1 or not np.ptp(path, axis=0).any()
        _, owners = self._contacts(path[None, :1] if is_point else in_pieces(path, _SEGMENTS_PER_PIECE))
        return [self.items[n] for n in sorted(set(owners.tolist()))]

    def first_contacts(self, samples: Points) -> dict[PlayItem, int]:
        """For each touched item, the number of the first sample that touches it."""
        numbers, owners = self._contacts(samples[:, None])
        first = np.full(len(self.items), len(samples))
        np.minimum.at(first, owners, numbers)
        return {item: number for item, number in zip(self.items, first.tolist(), strict=True) if number < len(samples)}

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
        self.has_ring_mission = any(mission.type is MissionType.RING for mission in level.missions)
        self._members: dict[str, list[PlayItem]] = defaultdict(list)
        for item in level.items:
            if item.role is Role.ITEM and item.family:
                self._members[item.family].append(item)
        self._families: dict[tuple[str, ...], ItemSet] = {}
        self.everything = ItemSet(level.items, self.radius)
        self.lasers = ItemSet((item for item in level.items if item.role in LASER_ROLES), self.radius)
        lines = [mission for mission in level.missions if mission.type in (MissionType.LINK, MissionType.MOVE)]
        self.starts = self.family(*(mission.family for mission in lines))
        self.line_ends = self.family(*(family for mission in lines for family in mission.families))

    def family(self, *names: str) -> ItemSet:
        """The members of these families."""
        if names not in self._families:
            members = (item for name in dict.fromkeys(names) for item in self._members[name])
            self._families[names] = ItemSet(members, self.radius)
        return self._families[names]


_indexes: WeakKeyDictionary[PlayLevel, LevelIndex] = WeakKeyDictionary()


def index_of(level: PlayLevel) -> LevelIndex:
    if level not in _indexes:
        _indexes[level] = LevelIndex(level)
    return _indexes[level]
