"""A part of a picture, at the scale at which it is worked on."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from arkadia.art.silhouette import silhouette
from arkadia.art.tracing.arrays import Mask, Picture, Values
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, polygons_of

_SUBPIXEL_BITS = 4


def pixel_box(picture: Picture, box: Rect) -> Rect | None:
    """The whole pixels of the picture that the box touches, if any."""
    if not all(map(math.isfinite, (*box, box.right, box.bottom))):
        return None
    box = Rect.between((box.x, box.y), (box.right, box.bottom))
    left, top = max(0, math.floor(box.x)), max(0, math.floor(box.y))
    right, bottom = min(picture.shape[1], math.ceil(box.right)), min(picture.shape[0], math.ceil(box.bottom))
    return Rect(left, top, right - left, bottom - top) if left < right and top < bottom else None


def extent(region: Region) -> Rect:
    left, top, right, bottom = region.bounds
    return Rect.between((left, top), (right, bottom))


def clipped(region: Region, picture: Picture) -> Region:
    return shapely.MultiPolygon(polygons_of(shapely.intersection(region, shapely.box(0, 0, *picture.shape[1::-1]))))


def on_white(pixels: Picture) -> Picture:
    """The pixels laid on white, because transparent ones may hide any colour."""
    colours = np.ascontiguousarray(pixels[..., :3])
    if pixels.shape[2] == 3 or pixels[..., 3].min() == 255:
        return colours
    return ~np.asarray(cv2.multiply(~colours, np.repeat(pixels[..., 3:], 3, axis=2), scale=1 / 255), np.uint8)


@dataclass(frozen=True, eq=False)
class Crop:
    area: Rect
    """The part of the picture that the crop shows, in whole pixels."""
    pixels: Picture

    @classmethod
    def onto(cls, picture: Picture, area: Rect, scale: float) -> "Crop":
        crop: Values = picture[int(area.y) : int(area.bottom), int(area.x) : int(area.right)]
        size = (max(1, round(area.width * scale)), max(1, round(area.height * scale)))
        # Halving the crop first is several times faster than averaging it in one step.
        while crop.shape[1] >= 4 * size[0] and crop.shape[0] >= 4 * size[1]:
            crop = cv2.resize(crop, (crop.shape[1] // 2, crop.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
        scaled: Values = cv2.resize(crop, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
        return cls(area, scaled)

    @property
    def shape(self) -> tuple[int, int]:
        return (self.pixels.shape[0], self.pixels.shape[1])

    @property
    def scale(self) -> Points:
        return np.array((self.shape[1] / self.area.width, self.shape[0] / self.area.height))

    def from_picture(self, box: Rect) -> Rect:
        """A box on the picture, in the crop's pixels."""
        return box.moved(-self.area.x, -self.area.y).scaled(*self.scale)

    def box_mask(self, box: Rect) -> Mask:
        placed, mask = self.from_picture(box), np.zeros(self.shape, bool)
        mask[max(0, round(placed.y)) : round(placed.bottom), max(0, round(placed.x)) : round(placed.right)] = True
        return mask

    def line_mask(self, points: Points) -> Mask:
        canvas = np.zeros(self.shape, np.uint8)
        line = self._drawable(np.concatenate([points, points[-1:]]))
        cv2.polylines(canvas, [line], False, 1, shift=_SUBPIXEL_BITS)
        return canvas > 0

    def region_mask(self, region: Region) -> Mask:
        canvas = np.zeros(self.shape, np.uint8)
        # OpenCV also fills the pixels that the outline only touches.
        for polygon in polygons_of(shapely.buffer(region, -0.45 / self.scale.max(), join_style="mitre")):
            rings = [self._drawable(shapely.get_coordinates(ring)) for ring in shapely.get_rings(polygon)]
            cv2.fillPoly(canvas, rings, 1, shift=_SUBPIXEL_BITS)
        return canvas > 0

    def region(self, coverage: Values, threshold: int = 128) -> Region:
        """The region on the picture that a coverage mask (0 to 255, the size of the crop) takes up."""
        return shapely.transform(silhouette(coverage, threshold), lambda points: points / self.scale + self.area[:2])

    def _drawable(self, points: Points) -> Values:
        centres = np.clip((points - self.area[:2]) * self.scale - 0.5, -1e6, 1e6)
        return np.asarray(np.round(centres * 2**_SUBPIXEL_BITS), np.int32)
