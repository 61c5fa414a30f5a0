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

from arkadia.art.assets import FileStamp, file_stamp, load_asset
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect

_SMALLEST_COPY = 48
_SHARP_FROM = 3
_SPARE_FOR_FIGURES = 1.25
"""A figure lies askew on the pixels, and a copy of just its size would blur."""


def covers_all(image: Image.Image) -> bool:
    """Whether it has no clear or translucent pixel."""
    return image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255


class Picture:
    """A picture and its copies at a half, a quarter and so on, so that shrinking is quick and smooth."""

    def __init__(self, image: Image.Image) -> None:
        self.is_opaque = covers_all(image)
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
        """As RGB or RGBA, with at most so many on a side."""
        depth, layout = (3, QImage.Format.Format_RGB888) if self.is_opaque else (4, QImage.Format.Format_RGBA8888)
        image = self.at_most(side).convertToFormat(layout)
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
        return rows[:, : image.width() * depth].reshape(image.height(), image.width(), depth).copy()

    def draw(self, painter: QPainter, target: Rect) -> None:
        to_device = painter.deviceTransform()
        pixels = target.width * math.hypot(to_device.m11(), to_device.m12())
        wanted = pixels if self.is_opaque else pixels * _SPARE_FOR_FIGURES
        image = next((copy for copy in reversed(self._copies) if copy.width() >= wanted), self._copies[0])
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pixels < _SHARP_FROM * image.width())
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


class Wanted(NamedTuple):
    name: str
    """The picture's path under assets/."""
    side: float
    """The board units that its longer side covers."""


PictureSource = Callable[[Wanted], Picture | InputError | None]
"""Gives a picture, or why there is none, or None while it is still loading."""


def load(assets: Path, wanted: Wanted, pixels_per_unit: float) -> Picture | InputError:
    try:
        return Picture(load_asset(assets, wanted.name, min(8192, max(16, math.ceil(wanted.side * pixels_per_unit)))))
    except InputError as error:
        return error


_MOST_KEPT_BYTES = 192 * 2**20
_kept: dict[tuple[FileStamp, Wanted, float], Picture] = {}


def load_again(assets: Path, wanted: Wanted, pixels_per_unit: float) -> Picture | InputError:
    """As `load`, for sprites that board after board will want. For one thread only."""
    try:
        key = file_stamp(assets, wanted.name), wanted, pixels_per_unit
    except InputError as error:
        return error
    picture = _kept.pop(key, None) or load(assets, wanted, pixels_per_unit)
    if isinstance(picture, Picture):
        _kept[key] = picture
        while sum(each.byte_count for each in _kept.values()) > _MOST_KEPT_BYTES:
            del _kept[next(iter(_kept))]
    return picture
