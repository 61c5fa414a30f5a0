"""Artwork ready to paint at any zoom."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from arkadia.art.assets import load_asset
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect

_SMALLEST_COPY = 48
_SHARP_FROM = 3
_ROWS_PER_COPY = 128


class Picture:
    """A picture and its copies at a half, a quarter and so on, so that shrinking is quick and smooth."""

    def __init__(self, image: Image.Image) -> None:
        if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
            image = image.convert("RGB")
        self.is_opaque = image.mode == "RGB"
        self._copies = [_to_qt(image)]
        while max(image.size) >= 2 * _SMALLEST_COPY and min(image.size) > 1:
            image = image.reduce(2)
            self._copies.append(_to_qt(image))

    @property
    def byte_count(self) -> int:
        return sum(copy.sizeInBytes() for copy in self._copies)

    def draw(self, painter: QPainter, target: Rect) -> None:
        to_device = painter.deviceTransform()
        pixels = target.width * math.hypot(to_device.m11(), to_device.m12())
        image = next((copy for copy in reversed(self._copies) if copy.width() >= pixels), self._copies[0])
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pixels < _SHARP_FROM * image.width())
        painter.drawImage(QRectF(*target), image)


def _to_qt(image: Image.Image) -> QImage:
    """Copied in bands, so that a large picture is never held three times."""
    is_opaque = image.mode == "RGB"
    result = QImage(*image.size, QImage.Format.Format_RGB32 if is_opaque else QImage.Format.Format_ARGB32_Premultiplied)
    memory, stride = memoryview(result.bits()), result.bytesPerLine()
    for top in range(0, image.height, _ROWS_PER_COPY):
        band = image.crop((0, top, image.width, min(top + _ROWS_PER_COPY, image.height)))
        pixels = band.convert("RGBA").tobytes("raw", "BGRA") if is_opaque else band.tobytes("raw", "BGRa")
        memory[top * stride : top * stride + len(pixels)] = pixels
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
