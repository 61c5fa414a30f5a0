"""Points and upright rectangles."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, corner: Point, opposite: Point) -> "Rect":
        (x0, x1), (y0, y1) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
        return cls(x0, y0, x1 - x0, y1 - y0)

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def enclosing(cls, rects: "Iterable[Rect]") -> "Rect":
        lefts, tops, rights, bottoms = zip(*((each.x, each.y, each.right, each.bottom) for each in rects), strict=True)
        return cls.between((min(lefts), min(tops)), (max(rights), max(bottoms)))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """The corners, clockwise from the top left."""
        return ((self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom))

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        (x, y, width, height), (other_x, other_y, other_width, other_height) = self, other
        return x < other_x + other_width and other_x < x + width and y < other_y + other_height and other_y < y + height

    def contains_rect(self, other: "Rect") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def scaled(self, sx: float, sy: float) -> "Rect":
        """The rectangle scaled about the origin, not about its own centre."""
        return Rect(self.x * sx, self.y * sy, self.width * sx, self.height * sy)

    def as_fractions_of(self, frame: "Rect") -> "Rect":
        """The rectangle in coordinates where the frame runs from 0 to 1."""
        return self.moved(-frame.x, -frame.y).scaled(1 / frame.width, 1 / frame.height)

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def rounded(self, digits: int = 2) -> "Rect":
        return Rect(*(round(value, digits) for value in self))
