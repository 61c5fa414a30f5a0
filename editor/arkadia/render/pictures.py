"""Artwork ready to paint at any zoom."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from arkadia.art.assets import load_asset, picture_stamp
from arkadia.art.dependencies import PictureStamp
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect

_SMALLEST_COPY = 48
_UNSMOOTHED_FROM_ZOOM = 3
_SPRITE_SURPLUS = 1.25
"""A sprite is not aligned with the screen's pixels, so a copy of exactly its size would blur."""


def is_fully_opaque(image: Image.Image) -> bool:
    """Whether the image has no clear or translucent pixel."""
    return image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255


class Picture:
    """A picture and its copies at a half, a quarter and so on, so that shrinking is quick and smooth."""

    def __init__(self, image: Image.Image) -> None:
        self.is_opaque = is_fully_opaque(image)
        self._copies = [_to_qt(image, self.is_opaque)]
        while max(size := self._copies[-1].size().toTuple()) >= 2 * _SMALLEST_COPY and min(size) > 1:
            half = (size[0] + 1) // 2, (size[1] + 1) // 2
            self._copies.append(self._copies[-1].scaled(*half, mode=Qt.TransformationMode.SmoothTransformation))

    @property
    def byte_count(self) -> int:
        return sum(copy.sizeInBytes() for copy in self._copies)

    def at_most(self, side: int) -> QImage:
        return next((copy for copy in self._copies if max(copy.width(), copy.height()) <= side), self._copies[-1])

    def pixels(self, side: int) -> NDArray[np.uint8]:
        """The picture as an RGB or RGBA array, with at most `side` pixels on a side."""
        depth, layout = (3, QImage.Format.Format_RGB888) if self.is_opaque else (4, QImage.Format.Format_RGBA8888)
        image = self.at_most(side).convertToFormat(layout)
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
        return rows[:, : image.width() * depth].reshape(image.height(), image.width(), depth).copy()

    def copy_for(self, painter: QPainter, box: Rect) -> QImage:
        """The smallest copy that is sharp when it is fitted into the box, with the picture's own proportions."""
        to_device = painter.deviceTransform()
        width, height = (side * math.hypot(to_device.m11(), to_device.m12()) * _SPRITE_SURPLUS for side in box[2:])
        sharp = (copy for copy in reversed(self._copies) if copy.width() >= width or copy.height() >= height)
        return next(sharp, self._copies[0])

    def draw(self, painter: QPainter, target: Rect) -> None:
        to_device = painter.deviceTransform()
        pixels = target.width * math.hypot(to_device.m11(), to_device.m12())
        needed = pixels if self.is_opaque else pixels * _SPRITE_SURPLUS
        image = next((copy for copy in reversed(self._copies) if copy.width() >= needed), self._copies[0])
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pixels < _UNSMOOTHED_FROM_ZOOM * image.width())
        painter.drawImage(QRectF(*target), image)


def _to_qt(image: Image.Image, is_opaque: bool) -> QImage:
    """Pillow writes into Qt's memory: `tobytes` would hold the interpreter's lock, and the picture a third time."""
    formats = QImage.Format
    result = QImage(*image.size, formats.Format_RGBX8888 if is_opaque else formats.Format_RGBA8888)
    memory = np.frombuffer(result.bits(), np.uint8)
    image.load()
    # An RGB picture has four bytes a pixel too. The fourth may be anything, until Qt converts it.
    Image.frombuffer("RGBA", image.size, memory, "raw", "RGBA", 0, 1).im.paste(image.im, (0, 0, *image.size))
    result.convertTo(formats.Format_RGB32 if is_opaque else formats.Format_ARGB32_Premultiplied)
    return result


class PictureRequest(NamedTuple):
    name: str
    """The picture's path under assets/."""
    side: float
    """The board units that its longer side covers."""


PictureSource = Callable[[PictureRequest], Picture | InputError | None]
"""A source returns a picture, or why there is none, or None while the picture is still loading."""


def load(assets: Path, request: PictureRequest, pixels_per_unit: float) -> Picture | InputError:
    try:
        return Picture(load_asset(assets, request.name, min(8192, max(16, math.ceil(request.side * pixels_per_unit)))))
    except InputError as error:
        return error


_MOST_CACHED_BYTES = 192 * 2**20
_cache: dict[tuple[PictureStamp, PictureRequest, float], Picture] = {}


def load_cached(assets: Path, request: PictureRequest, pixels_per_unit: float) -> Picture | InputError:
    """Load a sprite's picture, and keep it for the next board. The cache is not thread-safe."""
    try:
        key = picture_stamp(assets, request.name), request, pixels_per_unit
    except InputError as error:
        return error
    picture = _cache.pop(key, None) or load(assets, request, pixels_per_unit)
    if isinstance(picture, Picture):
        _cache[key] = picture
        while sum(each.byte_count for each in _cache.values()) > _MOST_CACHED_BYTES:
            del _cache[next(iter(_cache))]
    return picture
