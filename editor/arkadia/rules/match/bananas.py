"""Where a Banana lands, and whether ink goes under it."""

import math
from collections.abc import Sequence

import numpy as np

from arkadia.geometry.polyline import EPSILON, nearest_segment
from arkadia.geometry.timing import Stroke, points_in_time
from arkadia.model.match import Banana
from arkadia.model.playable import PlayLevel
from arkadia.rules.match.chance import Chance

_SLACK = 0.5
"""Ink may come this far inside the edge, so that a stroke cut at the edge survives rounding."""


def banana_radius(width: float, height: float) -> float:
    return min(width, height) / 10


def drop_banana(level: PlayLevel, chance: Chance) -> tuple[Banana, Chance]:
    """A Banana at a random place wholly on the board, and the generator to use next."""
    radius = banana_radius(level.width, level.height)
    x, chance = chance.below(math.floor(level.width - 2 * radius) + 1)
    y, chance = chance.below(math.floor(level.height - 2 * radius) + 1)
    return Banana((radius + x, radius + y), radius), chance


def goes_under(stroke: Stroke, bananas: Sequence[Banana], level: PlayLevel) -> bool:
    """Whether the stroke's ink goes under a Banana. As in scoring, late points are dropped and the rest clamped."""
    points = [point[:2] for point in points_in_time(stroke, level.seconds)]
    if not points:
        return False
    # The last point is repeated so that a single one makes a segment too.
    path = np.clip(np.array([*points, points[-1]], dtype=np.float64), 0, (level.width, level.height))
    return any(nearest_segment(path, each.centre)[2] < each.radius - _SLACK - EPSILON for each in bananas)
