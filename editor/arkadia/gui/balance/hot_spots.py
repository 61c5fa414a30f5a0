"""The peaks of the heat map."""

import math
from collections import Counter
from typing import NamedTuple

from arkadia.geometry.rect import Point, Rect
from arkadia.model.balance import HEAT_CELLS, Tally

_REACH_CELLS = 3
"""The glow of one cell shows about this far."""
_AROUND = [
    (across, down)
    for across in range(-_REACH_CELLS, _REACH_CELLS + 1)
    for down in range(-_REACH_CELLS, _REACH_CELLS + 1)
    if math.hypot(across, down) <= _REACH_CELLS + 0.2
]
_MOST_SPOTS = 20
_LEAST_SHARE = 0.02


class HotSpot(NamedTuple):
    at: Point
    cells: frozenset[tuple[int, int]]


def hot_spots(tally: Tally, board: Rect) -> list[HotSpot]:
    """The hottest comes first. No two have a cell in common."""
    left, side, spots = Counter(tally.heat), max(board.width, board.height) / HEAT_CELLS, []
    near: Counter[tuple[int, int]] = Counter()
    for (column, row), plays in left.items():
        for across, down in _AROUND:
            near[column + across, row + down] += plays
    for column, row in sorted(left, key=lambda cell: (-near[cell], -left[cell], cell)):
        cells = {cell: left[cell] for across, down in _AROUND if (cell := (column + across, row + down)) in left}
        if (column, row) not in left or tally.rate(plays := sum(cells.values())) < _LEAST_SHARE:
            continue
        x, y = (side * sum((cell[axis] + 0.5) * count for cell, count in cells.items()) / plays for axis in (0, 1))
        spots.append(HotSpot((x, y), frozenset(cells)))
        for cell in cells:
            del left[cell]
    return spots[:_MOST_SPOTS]
