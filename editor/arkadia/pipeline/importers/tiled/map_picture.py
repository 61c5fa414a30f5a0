"""The picture of a map, painted a tile at a time."""

import copy
import math
import re
import time

import numpy as np
import shapely
from PIL import Image

from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.tiled.placing import Matrix, placed, shift, stretch

MAX_SIDE = 4096
"""A larger map is painted smaller."""
MAX_SECONDS = 60

_LARGEST_KEPT = 256 * 256


class MapPicture:
    """A canvas for a map. Positions are in the map's pixels, from the top left corner of its frame."""

    def __init__(self, frame: Rect, tile_size: tuple[float, float]) -> None:
        self.area = shapely.box(0, 0, frame.width, frame.height)
        self._scale = min(1, MAX_SIDE / max(frame.width, frame.height))
        # A whole number of pixels a tile leaves no seams.
        if (side := min(tile_size)) * self._scale >= 1:
            self._scale = math.floor(side * self._scale) / side
        self._size = (max(1, round(frame.width * self._scale)), max(1, round(frame.height * self._scale)))
        self._picture: Image.Image | None = None
        self._warped: dict[tuple[int, bytes], Image.Image] = {}
        self._deadline = time.monotonic() + MAX_SECONDS

    def blank(self) -> "MapPicture":
        other = copy.copy(self)
        other._picture = None
        return other

    def _paste(self, picture: Image.Image, left: int, top: int, opacity: float) -> None:
        if time.monotonic() > self._deadline:
            raise InputError(f"takes longer to paint than the limit of {MAX_SECONDS} seconds")
        self._picture = self._picture or Image.new("RGBA", self._size)
        self._picture.alpha_composite(pixels.faded(picture, opacity), (left, top))

    def lay(self, other: "MapPicture", opacity: float) -> None:
        if other._picture and opacity > 0:
            self._paste(other._picture, 0, 0, opacity)

    def draw(self, picture: Image.Image, place: Matrix, opacity: float = 1) -> None:
        """`picture` must outlive the canvas, which remembers it by its id."""
        place = stretch(self._scale, self._scale) @ place
        (a, b, x), (c, d, y), _ = place.tolist()
        width, height = picture.size
        xs = (x, x + a * width, x + b * height, x + a * width + b * height)
        ys = (y, y + c * width, y + d * height, y + c * width + d * height)
        left, top, right, bottom = (math.floor(edge + 0.5) for edge in (min(xs), min(ys), max(xs), max(ys)))
        is_small = (right - left) * (bottom - top) <= _LARGEST_KEPT
        is_off_canvas = left >= self._size[0] or top >= self._size[1] or min(right, bottom) <= 0
        if opacity <= 0 or is_off_canvas or abs(a * d - b * c) < 1e-12:
            return
        if is_small:
            key = (id(picture), place[:2, :2].tobytes())
            if key not in self._warped:
                self._warped[key] = _warped(picture, shift(-min(xs), -min(ys)) @ place, right - left, bottom - top)
            self._paste(self._warped[key], left, top, opacity)
        else:
            left, top, right, bottom = max(0, left), max(0, top), min(right, self._size[0]), min(bottom, self._size[1])
            self._paste(_warped(picture, shift(-left, -top) @ place, right - left, bottom - top), left, top, opacity)

    def draw_repeated(self, picture: Image.Image, place: Matrix, opacity: float, repeats: tuple[bool, bool]) -> None:
        """Repeat a picture along the axes that `repeats` names. `place` only moves the picture."""
        if not any(repeats) or opacity <= 0:
            self.draw(picture, place, opacity)
            return
        small = picture.resize([max(1, round(side * self._scale)) for side in picture.size])
        values, corner = np.asarray(small), [round(offset * self._scale) for offset in place[:2, 2]]
        for axis in (axis for axis in (0, 1) if repeats[axis]):
            values = values.take(np.arange(self._size[axis]) - corner[axis], axis=1 - axis, mode="wrap")
            corner[axis] = 0
        self._paste(Image.fromarray(values), corner[0], corner[1], opacity)

    def figure(self) -> Region:
        if self._picture is None:
            return shapely.MultiPolygon()
        region = pixels.figure_in(self._picture.getchannel("A")).simplify(0.5)
        return placed(region, stretch(1 / self._scale, 1 / self._scale))

    def is_blank_in(self, region: Region) -> bool:
        if self._picture is None or region.is_empty:
            return False
        x, y = (int(value * self._scale) for value in region.point_on_surface().coords[0])
        return self._picture.crop((x, y, x + 1, y + 1)).getbbox() is None

    def picture(self, background: str) -> Image.Image | None:
        """The finished picture, or None if nothing was drawn. The background is #RRGGBB or #AARRGGBB."""
        color = re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", background.lower())
        if self._picture is None or color is None:
            return self._picture
        return Image.alpha_composite(Image.new("RGBA", self._size, f"#{color[2]}{color[1] or 'ff'}"), self._picture)


def _warped(picture: Image.Image, place: Matrix, width: int, height: int) -> Image.Image:
    # Pillow's transform takes few samples, so whatever shrinks is shrunk first.
    scales = np.hypot(place[0, :2], place[1, :2]).clip(max=1)
    small = picture.resize([max(1, round(side * scale)) for side, scale in zip(picture.size, scales, strict=True)])
    back = np.linalg.inv(place @ stretch(picture.width / small.width, picture.height / small.height))
    size = (max(1, width), max(1, height))
    return small.transform(size, Image.Transform.AFFINE, back[:2].ravel().tolist(), Image.Resampling.BILINEAR)
