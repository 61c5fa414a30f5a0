"""The few shapes and glyphs that everything on a board is drawn from."""

import math
import struct
from collections.abc import Sequence
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.glyph import circle, filled, stroked
from arkadia.model.missions import MissionType
from arkadia.model.roles import MEANINGS
from arkadia.render import colors
from arkadia.render.fonts import PACKAGED, Face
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
        path = _shape_paths[shape] = path_through(shape.painted.rings, closed=True)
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


def draw_text(painter: QPainter, text: str, box: Rect, color: QColor, face: Face = PACKAGED) -> None:
    """Draw a number or one short line, as large as fits the box."""
    lettering = fit_text(text, 10_000, 200, 100, 100, True, face)
    scale = min(box.width / max(lettering.width, 1), box.height / 100)
    painter.save()
    painter.translate(*box.centre)
    painter.scale(scale, scale)
    painter.fillPath(lettering.path, color)
    painter.restore()


GLYPHS: dict[str, str] = {
    **{meaning: meaning.facts.glyph for meaning in MEANINGS},
    **{kind: kind.facts.glyph for kind in MissionType},
    "start": stroked(circle(12, 12, 9.3), 2) + filled("m12 6 5 6h-3.2v5.5h-3.6V12H7Z"),
    "hourglass": stroked("M5.5 3h13M5.5 21h13M7 3c0 5 2 6.5 4 9-2 2.5-4 4-4 9M17 3c0 5-2 6.5-4 9 2 2.5 4 4 4 9")
    + filled("M8.7 7.5h6.6L12 11.8ZM12 15.5c2.2 1.5 3.6 2.7 4 5H8c.4-2.3 1.8-3.5 4-5Z"),
    "clock": stroked(circle(12, 13.5, 8) + "M9.5 2.5h5M12 2.5v3M12 9v4.5l3 2"),
    "banana": filled("M17 2.5h2.5c2.5 9-2 18-12 18-2.5 0-4.5-.8-5.5-2 9-.5 14.5-5 15-16Z"),
    "cross": stroked("M6 6l12 12M18 6 6 18", 3.4),
}


def draw_glyph(painter: QPainter, glyph: str, box: Rect, color: QColor) -> None:
    """Draw the SVG markup in `glyph` as large as fits, in the middle of the box."""
    side = min(box.width, box.height)
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{glyph}</svg>'
    renderer = QSvgRenderer(markup.replace("currentColor", color.name()).encode())
    renderer.render(painter, QRectF(*Rect.around(box.centre, side, side)))


def fill_striped(painter: QPainter, path: QPainterPath, color: QColor, dx: float, dy: float) -> None:
    """Fill the path with stripes that repeat at the offset (dx, dy)."""
    if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
        _fill_striped_for_pdf(painter, path, color, dx, dy)
        return
    gradient = QLinearGradient(0, 0, dx, dy)
    gradient.setSpread(QGradient.Spread.RepeatSpread)
    clear = colors.faded(color, 0)
    gradient.setStops([(0, clear), (0.08, color), (0.42, color), (0.5, clear), (1, clear)])
    painter.fillPath(path, QBrush(gradient))


def _fill_striped_for_pdf(painter: QPainter, path: QPainterPath, color: QColor, dx: float, dy: float) -> None:
    """Draw the stripes as plain shapes, because PDF viewers lose a translucent gradient that repeats."""
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setTransform(QTransform(dx, dy, -dy, dx, 0, 0), True)
    area, bands = painter.clipBoundingRect(), QPainterPath()
    for number in range(math.floor(area.left()), math.ceil(area.right())):
        bands.addRect(number + 0.04, area.top(), 0.42, area.height())
    painter.fillPath(bands, color)
    painter.restore()
