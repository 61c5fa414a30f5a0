"""The colour wand."""

import cv2
import numpy as np
import shapely

from arkadia.art.silhouette import SOLID_ALPHA, silhouette
from arkadia.art.tracing.arrays import Picture
from arkadia.geometry.rect import Point
from arkadia.geometry.regions import Region


def wand(picture: Picture, at: Point, tolerance: float) -> Region:
    """The connected area whose red, green and blue are within `tolerance` (0 to 1) of those at the point.

    Transparent pixels are all alike, whatever colour they hide, and unlike any solid one.
    """
    height, width, channels = picture.shape
    if not (0 <= at[0] < width and 0 <= at[1] < height):
        return shapely.MultiPolygon()
    x, y = int(at[0]), int(at[1])
    reach = round(255 * min(1.0, max(0.0, tolerance)))
    colour = picture[y, x].astype(np.float64)
    least, most = (colour - reach).clip(0, 255), (colour + reach).clip(0, 255)
    if channels == 4 and colour[3] >= SOLID_ALPHA:
        least[3], most[3] = SOLID_ALPHA, 255
    elif channels == 4:
        least[:], most[:] = 0, (255, 255, 255, SOLID_ALPHA - 1)
    alike = cv2.inRange(picture, least, most)
    cv2.floodFill(alike, None, (x, y), 1)
    return silhouette((alike == 1).astype(np.uint8) * np.uint8(255))
