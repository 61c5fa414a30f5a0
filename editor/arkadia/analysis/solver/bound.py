"""A total that no screen without Shields can beat."""

from collections.abc import Iterable
from typing import assert_never

import shapely

from arkadia.analysis.solver.item_values import ItemValues
from arkadia.geometry.regions import Region, polygons_of
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import DrawingKind


class Compartments:
    """The parts of the board that some walls cut off from each other. In case of doubt, two parts count as one."""

    def __init__(
        self, values: ItemValues, walls: Iterable[PlayItem], margin: float = 0, barred: Region | None = None
    ) -> None:
        """Ink keeps a further `margin` clear of the walls, and its middle stays out of `barred`."""
        level = values.level
        self._values, self._reach = values, level.pen / 2 + 1e-6
        blocked = shapely.union_all(
            [values.stand_ins.surely_within(wall.shape, 0.99 * level.pen / 2 + margin) for wall in walls] + [barred]
        )
        self._tree = shapely.STRtree(polygons_of(shapely.box(0, 0, level.width, level.height).difference(blocked)))

    def of(self, item: PlayItem) -> set[int]:
        """The numbers of the compartments from which ink can touch the item."""
        return set(self._tree.query(self._values.region(item), "dwithin", self._reach).tolist())


def most_times(values: ItemValues, mission: Mission, compartments: Compartments) -> int:
    families = [values.members(name) for name in mission.families]
    match mission.type:
        case MissionType.RING:
            # A second ring round the same item would hold the first.
            return min(mission.times, len(families[0]))
        case MissionType.LINK:
            found = [{item: compartments.of(item) for item in members} for members in families]
            usable = [
                sum(any(item is not end and here & there for end, there in other.items()) for item, here in own.items())
                for own, other in (found, found[::-1])
            ]
            if mission.family == mission.to:
                return min(mission.times, usable[0] // 2)
        case MissionType.MOVE | MissionType.MARK:
            usable = [sum(bool(compartments.of(item)) for item in families[0])]
        case _:
            assert_never(mission.type)
    limits = (count * mission.times if len(each) == 1 else count for count, each in zip(usable, families, strict=True))
    return min(mission.times, *limits)


class UpperBound:
    def __init__(self, values: ItemValues) -> None:
        self._values = values
        self._between_skulls, between_hazards = (
            Compartments(values, values.skulls),
            Compartments(values, values.hazards),
        )
        self.times = {mission: most_times(values, mission, self._between_skulls) for mission in values.missions}
        """How often each mission can be fulfilled, at most."""
        self.missions = 0
        """The most that the missions alone can bring."""
        least_loss = min(values.traps.values(), default=0)
        for mission, times in self.times.items():
            free = most_times(values, mission, between_hazards)
            self.missions += free * mission.points + (times - free) * max(0, mission.points - least_loss)
        self.prizes = {prize: points for prize, points in values.prizes.items() if self._can_pay(prize)}
        self.total = self.missions + sum(self.prizes.values()) if values.allowed else 0
        if list(values.allowed) == [DrawingKind.DOT]:
            self.total = min(self.total, self._with_dots_alone())

    def _can_pay(self, prize: PlayItem) -> bool:
        compartments = self._between_skulls.of(prize)
        keys = self._values.keys_of(prize) if prize in self._values.cages else [prize]
        return any(compartments & self._between_skulls.of(key) for key in keys)

    def _with_dots_alone(self) -> int:
        """The bound if only dots are drawn. A dot on a target or a gain gets at most the gains within a pen of it."""
        values, gains = self._values, list(self.prizes)
        tree = shapely.STRtree([values.region(gain) for gain in gains])

        def gains_by(item: PlayItem) -> int:
            near = tree.query(values.region(item), "dwithin", values.level.pen + 1e-6)
            return sum(self.prizes[gains[each]] for each in near)

        worths = [gains_by(gain) for gain in gains]
        for mission, times in self.times.items():
            members = values.members(mission.family)
            each = sorted((mission.points + gains_by(item) for item in members), reverse=True)
            worths += (each * times if len(members) == 1 else each)[:times]
        return sum(sorted(worths, reverse=True)[: values.allowed[DrawingKind.DOT]])
