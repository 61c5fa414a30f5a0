"""Simple outlines for rings that are too intricate to work with."""

from collections.abc import Sequence

import numpy as np
import shapely

from arkadia.geometry.polyline import Points, in_pieces
from arkadia.geometry.rect import Rect

_EDGES_IN_A_PIECE = 256
_FRACTION_BITS = 4
_OFFSET_CELLS = 3000
# Lengths are in cells.
_MARGIN = 3.3
"""This makes up for rounding edges to cells, for outlining cells by their centres, and for simplifying the outline."""
CLOSING = 5
"""Gaps and holes are closed if a disc of this radius does not fit them."""
SLACK = 6.5
"""The most by which a cover is too large, apart from the gaps that it closes."""


def simplified(ring: Points, tolerance: float) -> Points:
    """The ring without vertices that matter less than the tolerance. It may cross itself."""
    # Simplifying takes the square of a zigzag's length, so it is done piece by piece.
    pieces = in_pieces(np.concatenate([ring, ring[:1]]), min(len(ring), _EDGES_IN_A_PIECE))
    lines = shapely.simplify(shapely.linestrings(pieces), tolerance, preserve_topology=False)
    points: Points = shapely.get_coordinates(lines)
    return np.delete(points, np.cumsum(shapely.get_num_coordinates(lines)) - 1, axis=0)


def cover(rings: Sequence[Points], polygons: Sequence[shapely.Geometry], window: Rect, cell: float) -> shapely.Geometry:
    """A valid region that holds all of the polygons within the window. It is found on a grid of cells."""
    import cv2

    window = window.grown((_MARGIN + CLOSING + 3) * cell)
    is_open = cv2.erode(_clear_of(rings, window, cell), _disc(_MARGIN + CLOSING))
    return _outlined(cv2.erode(_filled(is_open, polygons, window, cell), _disc(CLOSING)), window, cell)


def offset(rings: Sequence[Points], polygons: Sequence[shapely.Geometry], bounds: Rect, by: float) -> shapely.Geometry:
    """The polygons, grown or shrunk by this distance. It is found on a grid, and is true to about two of its cells."""
    import cv2

    cell = max(bounds.width, bounds.height, 50 * abs(by)) / _OFFSET_CELLS
    window = bounds.grown(abs(by) + 4 * cell)
    distances = cv2.distanceTransform(_clear_of(rings, window, cell), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    is_open = (distances > abs(by) / cell).astype(np.uint8)
    del distances
    filled = _filled(is_open, polygons, window, cell)
    return _outlined(filled if by > 0 else filled & is_open, window, cell)


def _clear_of(rings: Sequence[Points], window: Rect, cell: float) -> np.ndarray:
    """The window's cells: 1 for each that no edge runs through."""
    import cv2

    clear = np.ones((int(window.height / cell) + 2, int(window.width / cell) + 2), np.uint8)
    scaled = ((ring - window[:2]) / cell * 2**_FRACTION_BITS for ring in rings)
    lines = [ring.round().clip(-2e9, 2e9).astype(np.int32) for ring in scaled]
    cv2.polylines(clear, lines, True, (0,), shift=_FRACTION_BITS)
    return clear


def _filled(is_open: np.ndarray, polygons: Sequence[shapely.Geometry], window: Rect, cell: float) -> np.ndarray:
    """The cells that are not open, and the open ones inside the polygons."""
    import cv2

    # No edge runs through an open patch, so one point tells whether all of it is inside.
    count, patches = cv2.connectedComponents(is_open, connectivity=4)
    begins = np.flatnonzero(np.diff(is_open, axis=1, prepend=np.uint8(0)) == 1)
    numbers, firsts = np.unique(patches.ravel()[begins], return_index=True)
    rows, columns = np.unravel_index(begins[firsts], patches.shape)
    probes = shapely.STRtree(shapely.points(np.column_stack([columns, rows]) * cell + window[:2]))
    is_filled = np.zeros(count, np.uint8)
    is_filled[[0, *numbers[probes.query(polygons, "intersects")[1]]]] = 1
    return is_filled[np.asarray(patches, np.int32)]


def _outlined(filled: np.ndarray, window: Rect, cell: float) -> shapely.Geometry:
    import cv2

    outlines, links = cv2.findContours(filled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    parts: dict[int, list[Points]] = {}
    for number, outline in enumerate(outlines):
        outer = number if (parent := int(links[0, number, 3])) < 0 else parent
        if len(ring := simplified(outline[:, 0].astype(np.float64), 1)) > 2 and (outer == number or outer in parts):
            parts.setdefault(outer, []).append(ring * cell + window[:2])
    whole = shapely.MultiPolygon([shapely.Polygon(outer, holes) for outer, *holes in parts.values()])
    return shapely.make_valid(whole, method="structure", keep_collapsed=False)


def _disc(radius: float) -> np.ndarray:
    steps = np.arange(-int(radius), int(radius) + 1)
    return np.asarray(np.hypot(steps[:, None], steps) <= radius, np.uint8)
