"""What ink came close to without touching."""

from typing import NamedTuple

import shapely

from arkadia.geometry.polyline import as_geometry, as_point
from arkadia.geometry.rect import Point
from arkadia.model.board import MissionType, Role
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.verdict import Kind, LevelVerdict
from arkadia.rules.index import index_of

_NEAR = 3
"""In pen widths."""
_MOST = 12


class NearMiss(NamedTuple):
    stroke: int
    """From 1."""
    item: PlayItem
    gap: float
    """From the ink's edge."""
    ends: tuple[Point, Point]
    """On the ink's middle, and on the item."""

    @property
    def distance(self) -> str:
        return f"{self.gap:.1f}" if self.gap >= 0.05 else "<0.1"


def near_misses(level: PlayLevel, verdict: LevelVerdict) -> list[NearMiss]:
    """The closest first. Scenery does not count, and neither does the target inside a ring."""
    families = {each.family for each in level.adventures}
    families |= {name for each in level.missions if each.type is not MissionType.RING for name in each.families}
    misses = []
    for number, drawing in enumerate(verdict.drawings, 1):
        if drawing.ink is None:
            continue
        ink = as_geometry(drawing.ink)
        for item in index_of(level).everything.within(ink, (_NEAR + 0.5) * level.pen):
            matters = item.family in families if item.role is Role.ITEM else True
            is_laser_off = item.role is Role.ZONE and (drawing.cut or drawing.kind is not Kind.LINE)
            if matters and item.id not in drawing.touched and not is_laser_off:
                line = shapely.shortest_line(ink, item.shape.region)
                if line is not None:
                    start, end = map(as_point, shapely.get_coordinates(line))
                    misses.append(NearMiss(number, item, line.length - level.pen / 2, (start, end)))
    return sorted(misses, key=lambda miss: miss.gap)[:_MOST]
