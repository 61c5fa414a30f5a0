"""The few shapes that everything on a board is drawn from."""

import math
import struct
from collections.abc import Sequence
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.render import colors
from arkadia.render.lettering import fit_text

_ELEMENT = np.dtype([("is_line", ">i4"), ("point", ">f8", 2)])
_shape_paths: WeakKeyDictionary[Shape, QPainterPath] = WeakKeyDictionary()


def _as_path(points: Points, is_line: NDArray[np.bool_]) -> QPainterPath:
    """Build a path from Qt's stream format, since a Python call for each vertex is twenty times slower."""
    path = QPainterPath()
    if len(points):
        elements = np.empty(len(points), _ELEMENT)
        elements["point"], elements["is_line"] = points, is_line
        last_start = len(points) - 1 - int(is_line[::-1].argmin())
        stream = QByteArray(struct.pack(">i", len(points)) + elements.tobytes() + struct.pack(">ii", last_start, 0))
        QDataStream(stream) >> path
    return path


def path_through(polylines: Sequence[Points], *, closed: bool, near: Rect | None = None) -> QPainterPath:
    """A path of polylines. Segments that can't cross `near` are left out, since Qt would stroke them unseen."""
    polylines = [np.concatenate([line, line[:1]]) if closed else line for line in polylines]
    points = np.concatenate(polylines)
    is_line = np.ones(len(points), dtype=bool)
    is_line[list(accumulate((len(line) for line in polylines[:-1]), initial=0))] = False
    if near is None:
        return _as_path(points, is_line)
    before, after = points < near[:2], points > (near.right, near.bottom)
    is_line[1:] &= ~((before[1:] & before[:-1]) | (after[1:] & after[:-1])).any(axis=1)
    kept = is_line | np.append(is_line[1:], False)
    return _as_path(points[kept], is_line[kept])


def path_of(shape: Shape) -> QPainterPath:
    if (path := _shape_paths.get(shape)) is None:
        path = _shape_paths[shape] = path_through(shape.rings, closed=True)
    return path


def pixels_per_unit(painter: QPainter) -> float:
    """The painter's zoom, even if the board is rotated."""
    matrix = painter.transform()
    return math.hypot(matrix.m11(), matrix.m12())


def round_pen(color: QColor, width: float) -> QPen:
    return QPen(color, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def screen_pen(painter: QPainter, color: QColor, pixels: float) -> QPen:
    """A pen that keeps its width at any zoom. Qt counts it in device pixels, which shrink on a scaled screen."""
    pen = round_pen(color, pixels * painter.device().devicePixelRatioF())
    pen.setCosmetic(True)
    # Round joins double the cost, and can't be seen at such widths.
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return pen


def draw_tile(painter: QPainter, rect: Rect, fill: QColor, radius: float, edge: float) -> None:
    painter.setPen(round_pen(colors.OUTLINE, edge))
    painter.setBrush(fill)
    painter.drawRoundedRect(QRectF(*rect.grown(-edge / 2)), radius, radius)


def draw_disc(painter: QPainter, centre: Point, radius: float, fill: QColor, edge: QPen | None = None) -> None:
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(*centre), radius, radius)


def draw_text(painter: QPainter, text: str, box: Rect, color: QColor) -> None:
    """Draw a number or one short line, as large as fits the box."""
    lettering = fit_text(text, 10_000, 200, 100, 100)
    scale = min(box.width / max(lettering.width, 1), box.height / 100)
    painter.save()
    painter.translate(*box.centre)
    painter.scale(scale, scale)
    painter.fillPath(lettering.path, color)
    painter.restore()


def draw_coin(painter: QPainter, box: Rect, points: int) -> None:
    side = min(box.width, box.height)
    draw_disc(painter, box.centre, side * 0.47, colors.COIN_RIM, round_pen(colors.OUTLINE, side * 0.06))
    draw_disc(painter, box.centre, side * 0.36, colors.COIN)
    text = str(points).replace("-", "−")
    draw_text(painter, text, Rect.around(box.centre, side * 0.6, side * 0.64), colors.OUTLINE)
