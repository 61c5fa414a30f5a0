"""What ink came close to without touching."""

import math
from typing import NamedTuple

from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import Role
from arkadia.model.verdict import Drawing, DrawingKind, LevelVerdict, ReasonCode
from arkadia.rules.index import index_of

_NEAR = 3
"""The widest gap that counts as a near miss, in pen widths."""
_MOST_MISSES = 12


class NearMiss(NamedTuple):
    stroke: int
    """The stroke's number, from 1."""
    item: PlayItem
    gap: float
    """The distance from the ink's edge to the item."""
    ends: tuple[Point, Point]
    """The closest pair of points: one on the ink's centre line, and one on the item."""

    @property
    def distance(self) -> str:
        return f"{self.gap:.1f}" if self.gap >= 0.05 else "<0.1"


def _relevant_families(level: PlayLevel, drawing: Drawing) -> set[str]:
    """The families of the adventures, and of missions that the drawing may have tried to fulfil by a touch."""
    families = {each.family for each in level.adventures}
    if drawing.kind is DrawingKind.LOOP or drawing.has_reason(ReasonCode.FULFILLED):
        return families
    return families.union(*(each.families for each in level.missions if each.type.facts.drawing is drawing.kind))


def near_misses(level: PlayLevel, verdict: LevelVerdict) -> list[NearMiss]:
    """The near misses, closest first. An item counts only if touching it would have made a difference."""
    misses = []
    for number, drawing in enumerate(verdict.drawings, 1):
        if drawing.ink is None:
            continue
        ink, families = drawing.ink, _relevant_families(level, drawing)
        for item in index_of(level).everything.within(ink, (_NEAR + 0.5) * level.pen):
            matters = not item.role.has_family or item.family in families
            is_laser_off = item.role is Role.ZONE and (drawing.cut or drawing.kind is not DrawingKind.LINE)
            if matters and item.id not in drawing.touched and not is_laser_off:
                line = item.shape.shortest_line_from(ink)
                if len(line):
                    start, end = map(as_point, line)
                    misses.append(NearMiss(number, item, math.dist(start, end) - level.pen / 2, (start, end)))
    return sorted(misses, key=lambda miss: miss.gap)[:_MOST_MISSES]
