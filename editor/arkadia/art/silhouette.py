"""From a mask of pixels, or a picture's alpha, to the area that it covers."""

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, contour_of, valid_region

SOLID_ALPHA = 140
"""A pixel that is less opaque than this belongs to a shadow or a glow."""

_FINE_SIDE = 1000
_MOST_ENLARGEMENT = 4
_SPECK_SHARE = 0.002
"""A part or a hole is a speck, and is dropped, if its area is at most this share of the largest part."""
_LARGEST_SPECK = 400
"""No speck has more pixels than this. Without the limit, a wide sky would swallow the small figures in it."""
_LARGEST_SPECK_UNITS = 25
"""The same limit for a sprite, in square board units. A larger hole has room for the usual pen."""
_CONTOUR_TOLERANCE = 0.4


def silhouette(coverage: NDArray[np.uint8], threshold: int = 128, largest_speck: float = _LARGEST_SPECK) -> Region:
    """The region, in pixels and without specks, where the coverage (0 to 255) reaches the threshold."""
    x, y, width, height = cv2.boundingRect((coverage >= threshold).astype(np.uint8))
    if not width:
        return shapely.MultiPolygon()
    # The mask is enlarged, so that soft edges are placed between pixels and hard ones lose their steps.
    scale = min(_MOST_ENLARGEMENT, max(1, _FINE_SIDE // max(width, height)))
    left, top = max(0, x - 1), max(0, y - 1)
    crop = coverage[top : y + height + 1, left : x + width + 1]
    fine = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR) >= threshold
    rings, hierarchy = cv2.findContours(fine.astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    areas = [cv2.contourArea(ring) for ring in rings]
    least = min(max(areas, default=0) * _SPECK_SHARE, largest_speck * scale**2)
    parts: dict[int, list[NDArray[np.float64]]] = {}
    for number in sorted(range(len(rings)), key=lambda number: hierarchy[0, number, 3] >= 0):
        parent = int(hierarchy[0, number, 3])
        if areas[number] > least and (parent < 0 or parent in parts):
            parts.setdefault(number if parent < 0 else parent, []).append(rings[number][:, 0].astype(np.float64) + 0.5)
    if not parts:
        return shapely.MultiPolygon()
    centres = valid_region(shapely.MultiPolygon([(outer, holes) for outer, *holes in parts.values()]))
    # OpenCV's rings run through the middles of the outermost pixels.
    region = shapely.buffer(shapely.simplify(centres, 0.5), 0.5, join_style="mitre", mitre_limit=2)
    return shapely.transform(region, lambda points: points / scale + (left, top))


def contour_from_alpha(picture: Image.Image, width: float, height: float) -> Contour:
    """The contour of a picture's solid pixels, at this size in board units. With none, it is the whole rectangle."""
    scale = (width / picture.width, height / picture.height)
    alpha = np.asarray(picture.convert("RGBA").getchannel("A"))
    region = silhouette(alpha, SOLID_ALPHA, _LARGEST_SPECK_UNITS / (scale[0] * scale[1]))
    contour = contour_of(shapely.transform(region, lambda points: points * scale), _CONTOUR_TOLERANCE)
    return contour or Contour.from_rect(Rect(0, 0, width, height))
