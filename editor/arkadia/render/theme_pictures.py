"""Fitting a theme's picture to a box of any shape, without distorting it."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from arkadia.geometry.rect import Rect
from arkadia.render.pictures import Picture

_SIDES_SHARE = 1 / 3
_MOST_STRETCHED_SIDE = 6000
_MOST_TILES = 1000
_MOST_KEPT_BYTES = 48 * 2**20
_kept: dict[tuple[int, int, int, int], QImage] = {}
"""Stretched pictures are kept, which also has a PDF embed each only once."""


def draw_fitted(painter: QPainter, picture: Picture, box: Rect) -> None:
    """Draw the picture as large as fits, in the middle of the box."""
    image = picture.copy_for(painter, box)
    draw_image(painter, image, fitted(image.width(), image.height(), box))


def fitted(width: float, height: float, box: Rect) -> Rect:
    scale = min(box.width / width, box.height / height)
    return Rect.around(box.centre, width * scale, height * scale)


def kept_ends(width: int, height: int, ends: int) -> tuple[int, int]:
    """The pixels of a stretched picture that keep their shape: at each side, and above and below."""
    return round(width * ends / 100 if ends else min(width * _SIDES_SHARE, height)), round(height * _SIDES_SHARE)


def draw_stretched(painter: QPainter, picture: Picture, box: Rect, ends: int) -> None:
    """Fill the box. The picture's ends keep their shape, and its middle is repeated, mirrored so that no seam shows."""
    if box.width <= 0 or box.height <= 0:
        return
    image = picture.copy_for(painter, box)
    width, height = image.width(), image.height()
    end, rim = kept_ends(width, height, ends)
    # The picture is as high as the box, unless its ends would then meet.
    scale = min(box.height / height, box.width / max(1, 2.2 * end))
    across, down = (min(_MOST_STRETCHED_SIDE, max(1, round(side / scale))) for side in box[2:])
    key = image.cacheKey(), end, across, down
    if (stretched := _kept.get(key)) is None:
        if sum(each.sizeInBytes() for each in list(_kept.values())) > _MOST_KEPT_BYTES:
            _kept.clear()
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(height, -1)
        pixels = pixels[np.ix_(_sources(height, rim, down), _sources(width, end, across))]
        stretched = _kept[key] = QImage(pixels.tobytes(), across, down, image.format()).copy()
    draw_image(painter, stretched, box)


def _sources(length: int, end: int, wanted: int) -> NDArray[np.intp]:
    """For each of the `wanted` pixels along one side, the picture's pixel that it shows."""
    end = min(end, (length - 1) // 2, (wanted - 1) // 2)
    middle, room = length - 2 * end, wanted - 2 * end
    # With an odd number of passes to and fro, the middle meets both ends as it does in the picture.
    passes = 2 * max(0, round((room / middle - 1) / 2)) + 1
    way = (np.arange(room) + 0.5) * passes / room
    within = np.minimum((1 - np.abs(way % 2 - 1)) * middle, middle - 1).astype(np.intp)
    return np.concatenate([np.arange(end), end + within, np.arange(length - end, length)])


def draw_tiled(painter: QPainter, picture: Picture, path: QPainterPath, side: float, turn: float) -> None:
    """Fill the path with copies of the picture, each `side` units on its longer side and turned by some degrees."""
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.rotate(turn)
    # Smoothed edges would leave a line between two copies.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    square, area = Rect(0, 0, side, side), painter.clipBoundingRect()
    image = picture.copy_for(painter, square)
    _, _, width, height = fitted(image.width(), image.height(), square)
    growth = max(1, math.sqrt(area.width() * area.height() / (width * height * _MOST_TILES)))
    width, height = width * growth, height * growth
    for row in range(math.floor(area.top() / height), math.ceil(area.bottom() / height)):
        for column in range(math.floor(area.left() / width), math.ceil(area.right() / width)):
            draw_image(painter, image, Rect(column * width, row * height, width, height))
    painter.restore()


def draw_image(painter: QPainter, image: QImage, target: Rect) -> None:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.LosslessImageRendering)
    # In a PDF, a picture takes on the opacity of the last brush.
    painter.setBrush(Qt.GlobalColor.black)
    painter.drawImage(QRectF(*target), image)
    painter.restore()
