"""Maps of the plane that keep straight lines straight."""

import math
from typing import NamedTuple

import numpy as np

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect

_DECIMALS = 10


class Affine(NamedTuple):
    """As in a canvas, the point (x, y) lands at (a x + c y + e, b x + d y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def shift(cls, dx: float, dy: float) -> "Affine":
        return cls(e=dx, f=dy)

    @classmethod
    def scaling(cls, sx: float, sy: float) -> "Affine":
        return cls(a=sx, d=sy)

    @classmethod
    def turning(cls, degrees: float) -> "Affine":
        """A clockwise turn about the origin. Quarter turns are exact."""
        cos, sin = (round(each(math.radians(degrees)), 15) + 0.0 for each in (math.cos, math.sin))
        return cls(cos, sin, -sin, cos)

    @classmethod
    def between(cls, source: Rect, target: Rect) -> "Affine":
        """The map that lays one rectangle on another."""
        sx, sy = target.width / source.width, target.height / source.height
        return cls(sx, 0, 0, sy, target.x - source.x * sx, target.y - source.y * sy)

    def then(self, later: "Affine") -> "Affine":
        return Affine(*later.vector((self.a, self.b)), *later.vector((self.c, self.d)), *later.point((self.e, self.f)))

    def about(self, centre: Point) -> "Affine":
        """The same map, with `centre` in the place of the origin."""
        return Affine.shift(-centre[0], -centre[1]).then(self).then(Affine.shift(*centre))

    @property
    def determinant(self) -> float:
        """What areas are multiplied by. It is negative if the map mirrors."""
        return self.a * self.d - self.b * self.c

    @property
    def scale(self) -> float:
        """What lengths are multiplied by, on average."""
        return round(math.sqrt(abs(self.determinant)), _DECIMALS - 2)

    @property
    def is_upright(self) -> bool:
        """Whether the map neither turns nor mirrors."""
        a, b, c, d, _, _ = self.rounded()
        return b == c == 0 and min(a, d) > 0

    @property
    def is_identity(self) -> bool:
        return self.rounded() == Affine()

    def rounded(self) -> "Affine":
        """The map without the dust of floating-point sums."""
        linear, shift = (round(each, _DECIMALS) for each in self[:4]), (round(each, _DECIMALS - 4) for each in self[4:])
        return Affine(*(each + 0.0 for each in (*linear, *shift)))

    @property
    def inverse(self) -> "Affine":
        linear = Affine(*(each / self.determinant for each in (self.d, -self.b, -self.c, self.a)))
        return Affine.shift(-self.e, -self.f).then(linear)

    @property
    def matrix(self) -> Points:
        """The map without its shift."""
        return np.array([[self.a, self.c], [self.b, self.d]], np.float64)

    def vector(self, vector: Point) -> Point:
        return self.a * vector[0] + self.c * vector[1], self.b * vector[0] + self.d * vector[1]

    def point(self, point: Point) -> Point:
        x, y = self.vector(point)
        return x + self.e, y + self.f

    def points(self, points: Points) -> Points:
        return points @ self.matrix.T + (self.e, self.f)

    def bounds(self, rect: Rect) -> Rect:
        """The upright rectangle round where a rectangle lands."""
        xs, ys = zip(*map(self.point, rect.corners), strict=True)
        return Rect.between((min(xs), min(ys)), (max(xs), max(ys)))


IDENTITY = Affine()
