"""A flicked token slides straight, and friction slows it at a constant rate."""

import math
from typing import NamedTuple

from arkadia.geometry.rect import Point

_SPEED_PER_UNIT = 4
"""The starting speed, in units a second, for each unit of the drag."""
_FRICTION = 0.9
"""The speed lost in a second, in lengths of the board's longer side."""


class TokenSlide(NamedTuple):
    start: Point
    drag: Point
    board_side: float

    @property
    def seconds(self) -> float:
        return _SPEED_PER_UNIT * math.hypot(*self.drag) / (_FRICTION * self.board_side)

    def place_at(self, share: float) -> Point:
        """The token's position after this share of the slide's time."""
        reach = _SPEED_PER_UNIT * self.seconds * (share - share**2 / 2)
        return round(self.start[0] + self.drag[0] * reach, 1), round(self.start[1] + self.drag[1] * reach, 1)

    @property
    def rest(self) -> Point:
        return self.place_at(1)
