"""A total that no screen without Shields can beat."""

from collections.abc import Iterable
from typing import assert_never

import shapely

from arkadia.analysis.solver.item_values import ItemValues
from arkadia.geometry.regions import polygons_of
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import DrawingKind


class _Rooms:
    """The parts of the board that some walls cut off from each other. If in doubt, two parts are one."""

    def __init__(self, stakes: ItemValues, walls: Iterable[PlayItem]) -> None:
        level = stakes.level
        self._reach = level.pen / 2 + 1e-6
        barred = shapely.union_all([wall.shape.region.buffer(0.99 * level.pen / 2) for wall in walls])
        self._rooms = shapely.STRtree(polygons_of(shapely.box(0, 0, level.width, level.height).difference(barred)))

    def of(self, item: PlayItem) -> set[int]:
        """Those from which ink can touch it."""
        return set(self._rooms.query(item.shape.region, "dwithin", self._reach).tolist())


def _most_times(stakes: ItemValues, mission: Mission, rooms: _Rooms) -> int:
    families = [stakes.members(name) for name in mission.families]
    match mission.type:
        case MissionType.RING:
            # A second ring round the same item would hold the first.
            return min(mission.times, len(families[0]))
        case MissionType.LINK:
            found = [{item: rooms.of(item) for item in members} for members in families]
            usable = [
                sum(any(item is not end and here & there for end, there in other.items()) for item, here in own.items())
                for own, other in (found, found[::-1])
            ]
            if mission.family == mission.to:
                return min(mission.times, usable[0] // 2)
        case MissionType.MOVE | MissionType.MARK:
            usable = [sum(bool(rooms.of(item)) for item in families[0])]
        case _:
            assert_never(mission.type)
    limits = (
        count * mission.times if len(members) == 1 else count for count, members in zip(usable, families, strict=True)
    )
    return min(mission.times, *limits)


class Bound:
    def __init__(self, stakes: ItemValues) -> None:
        self._stakes = stakes
        self._alive, unhurt = _Rooms(stakes, stakes.skulls), _Rooms(stakes, stakes.hazards)
        self.times = {mission: _most_times(stakes, mission, self._alive) for mission in stakes.missions}
        """How often each mission can be fulfilled, at most."""
        self.missions = 0
        """The most that the missions alone can bring."""
        least_loss = min(stakes.traps.values(), default=0)
        for mission, times in self.times.items():
            free = _most_times(stakes, mission, unhurt)
            self.missions += free * mission.points + (times - free) * max(0, mission.points - least_loss)
        self.prizes = {prize: points for prize, points in stakes.prizes.items() if self._can_pay(prize)}
        self.total = self.missions + sum(self.prizes.values()) if stakes.allowed else 0
        if list(stakes.allowed) == [DrawingKind.DOT]:
            self.total = min(self.total, self._with_dots_alone())

    def _can_pay(self, prize: PlayItem) -> bool:
        rooms = self._alive.of(prize)
        keys = self._stakes.keys_of(prize) if prize in self._stakes.cages else [prize]
        return any(rooms & self._alive.of(key) for key in keys)

    def _with_dots_alone(self) -> int:
        """Each dot is on a target or on a gain, and gets at most the gains within a pen of that."""
        stakes, gains = self._stakes, list(self.prizes)
        tree = shapely.STRtree([gain.shape.region for gain in gains])

        def gains_by(item: PlayItem) -> int:
            return sum(
                self.prizes[gains[each]] for each in tree.query(item.shape.region, "dwithin", stakes.level.pen + 1e-6)
            )

        worths = [gains_by(gain) for gain in gains]
        for mission, times in self.times.items():
            members = stakes.members(mission.family)
            each = sorted((mission.points + gains_by(item) for item in members), reverse=True)
            worths += (each * times if len(members) == 1 else each)[:times]
        return sum(sorted(worths, reverse=True)[: stakes.allowed[DrawingKind.DOT]])
