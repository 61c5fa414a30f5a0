"""Strokes that say "this too" and "not this"."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely

from arkadia.geometry.polyline import Points
from arkadia.geometry.regions import Region, sound

_LEAST_RADIUS = 0.5


@dataclass(frozen=True, eq=False)
class Correction:
    points: Points
    """A polyline, or one point."""
    is_figure: bool
    """True for "this too", false for "not this"."""
    radius: float

    @property
    def footprint(self) -> Region:
        line = shapely.linestrings(self.points) if len(self.points) > 1 else shapely.points(self.points[0])
        return shapely.buffer(line, max(_LEAST_RADIUS, self.radius))


def obeying(region: Region, corrections: Sequence[Correction]) -> Region:
    """The region with exactly what lies under the strokes added and taken away, in their order."""
    for correction in corrections:
        region = sound((shapely.union if correction.is_figure else shapely.difference)(region, correction.footprint))
    return region
