"""Pictures inside other files, and the figures that their alpha shows."""

import io

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageStat

from arkadia.art.pictures import MAX_PIXELS, decoder, in_srgb
from arkadia.art.silhouette import SOLID_ALPHA, silhouette
from arkadia.errors import InputError
from arkadia.geometry.regions import Region, polygons_of

MAX_LAYER_PIXELS = 20 * MAX_PIXELS
"""The most pixels in all of a file's layers together."""
NOT_SQUARE = "The file's pixels are not square, but are taken to be, so the board may look stretched."

_FAINT_ALPHA = 12
_DARK = 70
_STEPPED_SIDES = range(500, 1200)


def check_total(pixels: int) -> None:
    if pixels > MAX_LAYER_PIXELS:
        raise InputError(f"has more than the limit of {MAX_LAYER_PIXELS // 10**6:,} million pixels in its layers")


def decode(content: bytes) -> Image.Image:
    """Decode a layer or a tile. Their programs do not turn one as its EXIF data says."""
    return decoder.decode(content, upright=False).image


def as_rgba(picture: Image.Image) -> Image.Image:
    return in_srgb(picture).convert("RGBA")


def as_png(picture: Image.Image) -> bytes:
    if picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    with io.BytesIO() as file:
        picture.save(file, "PNG", compress_level=3, icc_profile=None)
        return file.getvalue()


def faded(picture: Image.Image, opacity: float) -> Image.Image:
    if opacity >= 1:
        return picture
    picture = picture.copy()
    picture.putalpha(picture.getchannel("A").point([round(value * max(0, opacity)) for value in range(256)]))
    return picture


def looks_like_a_shadow(picture: Image.Image, opacity: float) -> bool:
    """A shadow is dark, and nowhere solid."""
    alpha = picture.getchannel("A")
    if not 0 < np.asarray(alpha).max() * opacity < SOLID_ALPHA:
        return False
    return max(ImageStat.Stat(picture.convert("RGB"), alpha).mean) < _DARK


def figure_in(alpha: Image.Image, left: float = 0, top: float = 0) -> Region:
    """Where the alpha is solid, measured against its own peak, so that a see-through figure counts too."""
    box = alpha.getbbox()
    if box is None:
        return shapely.MultiPolygon()
    # The crop has a margin of one pixel, where the edge fades out.
    x, y = max(0, box[0] - 1), max(0, box[1] - 1)
    coverage = np.asarray(alpha.crop((x, y, min(alpha.width, box[2] + 1), min(alpha.height, box[3] + 1))))
    threshold = max(1, round(int(coverage.max()) * SOLID_ALPHA / 255))
    # A figure of middling size would keep steps of a whole pixel, which are too large to simplify away.
    scale = 2 if max(coverage.shape) in _STEPPED_SIDES else 1
    coverage = np.asarray(cv2.resize(coverage, None, fx=scale, fy=scale), dtype=np.uint8)
    region = silhouette(coverage, threshold)
    parts = [
        shapely.Polygon(part.exterior, [hole for hole in part.interiors if not _is_glazed(hole, coverage)])
        for part in polygons_of(region)
    ]
    return shapely.transform(shapely.union_all(parts), lambda points: points / scale + (left + x, top + y))


def _is_glazed(hole: shapely.Geometry, coverage: NDArray[np.uint8]) -> bool:
    """The inside of a bubble or of a framed zone is faint, but no hole."""
    ring = shapely.get_coordinates(hole).astype(np.int32).clip(0)
    x, y, width, height = cv2.boundingRect(ring)
    window = coverage[y : y + height, x : x + width]
    inside = np.zeros(window.shape, np.uint8)
    cv2.fillPoly(inside, [ring - (x, y)], 1)
    values = window[inside > 0]
    return bool(values.size and (values > _FAINT_ALPHA).mean() > 0.99)
