"""Valid areas, for set operations. A shape may cross itself, but its region never does."""

from typing import TypeAlias

import shapely

from arkadia.geometry.contour import MAX_RINGS, Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import DECIMALS, Shape

Region: TypeAlias = shapely.Geometry
"""A valid polygon or multipolygon, perhaps empty."""

_GRID = 10**-DECIMALS
_LEAST_AREA = 0.25
_MANY_VERTICES = 600
_FIRST_STEP = 4


def polygons_of(geometry: shapely.Geometry) -> list[Region]:
    """The geometry's polygons, without its lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def valid_region(geometry: shapely.Geometry) -> Region:
    """The region of all that the outlines enclose, however they cross or overlap."""
    return shapely.MultiPolygon(polygons_of(shapely.make_valid(geometry, method="structure", keep_collapsed=False)))


def grown(region: Region, distance: float, quad_segs: int = 16) -> Region:
    """The region's buffer. One of many vertices grows in steps, each of which hides detail from the next."""
    done = 0.0
    while shapely.get_num_coordinates(region) > _MANY_VERTICES and distance - done > 2 * (step := done + _FIRST_STEP):
        region, done = region.buffer(step, quad_segs=quad_segs), done + step
    return region.buffer(distance - done, quad_segs=quad_segs)


def as_region(rect: Rect) -> Region:
    return shapely.box(rect.x, rect.y, rect.right, rect.bottom)


def heavy_shape_of(region: Region) -> Shape | None:
    """The region as a shape, if it is heavy."""
    if shapely.get_num_coordinates(region) <= _MANY_VERTICES:
        return None
    shape = Shape.of_region(shapely.MultiPolygon(polygons_of(region)))
    return shape if shape.parts and shape.is_heavy else None


def contour_of(region: Region, tolerance: float = 0) -> Contour | None:
    """The region's contour, simplified to `tolerance`, or None if nothing is left of it."""
    if region is None or region.is_empty:
        return None
    if (shape := heavy_shape_of(region)) and shape.is_intricate and shapely.is_valid(region):
        # Simplifying takes the square of a zigzag's length, and making valid that of the number of nested rings.
        region = shapely.MultiPolygon(polygons_of(region))
    else:
        region = valid_region(shapely.simplify(region, tolerance))
    # Vertices are snapped to the stored precision here, since plain rounding could make close edges cross.
    snapped = shapely.set_precision(region, _GRID)
    rings = [ring for polygon in polygons_of(snapped) for ring in shapely.get_rings(polygon)]
    areas = shapely.area(shapely.polygons(rings)) if rings else []
    # The smallest rings are dropped. A hole is smaller than its part, so no hole is kept without its part.
    least = max([_LEAST_AREA, *sorted(areas, reverse=True)[MAX_RINGS : MAX_RINGS + 1]])
    kept = [shapely.get_coordinates(ring) for ring, area in zip(rings, areas, strict=True) if area > least]
    return Contour.from_rings(kept) if kept else None
