"""The light shapes that analysis takes in place of heavy ones. Verdicts never use them."""

import math
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import shapely

from arkadia.geometry import covering
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, grown
from arkadia.geometry.shape import LIGHTENING, Shape

_MOST_CELLS = 3200**2
"""For all the heavy shapes of a board together."""
DETAILED = 200
"""A shape with more vertices than this is detailed."""
MOST_DETAIL = 30_000
"""If a board's detailed shapes have more vertices in all, they cost as much as a heavy one, and get stand-ins too."""
_CELLS_IN_REACH = 12
_FINEST_REACH = 4
"""A longer reach, such as a token's, gets stand-ins as fine as this one's."""


class _StandIn(NamedTuple):
    wkb: bytes
    """The region is kept as bytes, because threads can't share shapely's geometry."""
    slack: float
    least_reach: float
    """From this reach on, what is within `reach - slack` of the stand-in is within reach of the true shape."""


_known: WeakKeyDictionary[Shape, tuple[tuple[Rect, float], _StandIn]] = WeakKeyDictionary()


class StandIns:
    """Regions for a board's shapes, on which buffers and set operations are quick. Only one thread may use them.

    A light shape stands for itself, unless it is one of very many with much detail.
    """

    def __init__(self, shapes: Iterable[Shape], board: Rect, reach: float) -> None:
        """`reach` is how near a shape the pen's or the token's middle must come to touch it."""
        self._surroundings = board.grown(reach + max(board.width, board.height) / 20)
        shapes = list(shapes)
        detail = sum(each.vertex_count for each in shapes if each.vertex_count > DETAILED and not each.is_heavy)
        self._most_vertices = DETAILED if detail > MOST_DETAIL else math.inf
        self._own = set(shapes)
        windows = [self._window(shape) for shape in shapes if self._is_covered(shape)]
        longest = max((max(window.width, window.height) for window in windows), default=0)
        needed = max(math.sqrt(sum(each.width * each.height for each in windows) / _MOST_CELLS), longest / 30_000)
        finest = min(reach or _FINEST_REACH, _FINEST_REACH) / _CELLS_IN_REACH
        # Cells grow in steps, so that a small edit of one shape leaves the others' stand-ins as they are.
        self._regions: dict[Shape, Region] = {}
        self._cell = finest * 1.5 ** math.ceil(math.log(max(needed / finest, 1), 1.5))

    def region(self, shape: Shape) -> Region:
        """A region that holds all of the shape that is on or near the board."""
        if shape not in self._regions:
            self._regions[shape] = shapely.from_wkb(self._of(shape).wkb) if self._is_replaced(shape) else shape.region
        return self._regions[shape]

    def slack(self, shape: Shape) -> float:
        """How much further off the shape may be than its region."""
        return self._of(shape).slack if self._is_replaced(shape) else 0

    def surely_within(self, shape: Shape, reach: float, quad_segs: int = 16) -> Region:
        """A region whose every point is within reach of the true shape. It is empty if the stand-in is too coarse."""
        if self._is_replaced(shape) and reach < self._of(shape).least_reach:
            return shapely.Polygon()
        return grown(self.region(shape), reach - self.slack(shape), quad_segs)

    def _is_replaced(self, shape: Shape) -> bool:
        return shape.is_heavy or (shape.vertex_count > self._most_vertices and shape in self._own)

    def _is_covered(self, shape: Shape) -> bool:
        """Whether the shape keeps too much detail when it is lightened, so that its stand-in is found on the grid."""
        if shape.is_heavy and math.isinf(self._most_vertices):
            return shape.is_intricate
        return self._is_replaced(shape) and (not shape.lightened or shape.lightened.vertex_count > DETAILED)

    def _window(self, shape: Shape) -> Rect:
        around = self._surroundings
        xs = [min(max(x, around.x), around.right) for x in (shape.bounds.x, shape.bounds.right)]
        ys = [min(max(y, around.y), around.bottom) for y in (shape.bounds.y, shape.bounds.bottom)]
        return Rect.between((xs[0], ys[0]), (xs[1], ys[1]))

    def _of(self, shape: Shape) -> _StandIn:
        key, known = (self._window(shape), self._cell if self._is_covered(shape) else 0), _known.get(shape)
        if known is None or known[0] != key:
            known = _known[shape] = key, _stand_in(shape, *key)
        return known[1]


def _stand_in(shape: Shape, window: Rect, cell: float) -> _StandIn:
    """With a `cell` of 0 the lightened shape serves."""
    if not cell and (light := shape.lightened):
        # The edges count too, since a hair or a speck may have been left with no area.
        lines = [shapely.linestrings([*ring, ring[0]]) for ring in light.rings]
        region = shapely.union_all(shapely.buffer([light.region, *lines], 1.2 * LIGHTENING, quad_segs=2))
        return _StandIn(region.wkb, 2.5 * LIGHTENING, 5 * LIGHTENING)
    region = covering.cover(shape.rings, shape.polygons, window, cell)
    return _StandIn(region.wkb, covering.SLACK * cell, (covering.SLACK + covering.CLOSING) * cell)
