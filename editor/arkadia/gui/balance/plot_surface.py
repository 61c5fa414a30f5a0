"""A widget as the surface of a plot."""

from collections.abc import Sequence
from dataclasses import asdict

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.widgets.icons import WARNING, icon
from arkadia.gui.core.widgets.lettering import write
from arkadia.gui.core.widgets.theme import theme
from arkadia.render.plots import Align, Color, Surface

_FLAGS = Qt.AlignmentFlag
_ALIGNMENTS = {"left": _FLAGS.AlignLeft, "centre": _FLAGS.AlignHCenter, "right": _FLAGS.AlignRight}


class PainterSurface(Surface):
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._colors = asdict(theme()) | {"warning": WARNING, "point": theme().text, "mean": theme().muted}
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def fill(self, rect: Rect, color: Color) -> None:
        self._painter.fillRect(QRectF(*rect), QColor(self._colors[color]))

    def line(self, start: Point, end: Point, color: Color, width: float, *, is_dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        self._painter.setPen(QPen(QColor(self._colors[color]), width, style))
        self._painter.drawLine(QPointF(*start), QPointF(*end))

    def polyline(self, points: Sequence[Point], color: Color) -> None:
        self._painter.setPen(QPen(QColor(self._colors[color]), 1))
        self._painter.drawPolyline([QPointF(*point) for point in points])

    def dot(self, centre: Point, radius: float, rim: Color, fill: Color) -> None:
        self._painter.setPen(QPen(QColor(self._colors[rim]), 1.5))
        self._painter.setBrush(QColor(self._colors[fill]))
        self._painter.drawEllipse(QPointF(*centre), radius, radius)

    def glyph(self, name: str, box: Rect, color: Color) -> None:
        icon(name, self._colors[color]).paint(self._painter, QRectF(*box).toRect())

    def text(self, box: Rect, text: str, color: Color, size: int, align: Align, *, is_bold: bool = False) -> float:
        return write(self._painter, QRectF(*box), text, self._colors[color], size, _ALIGNMENTS[align], is_bold=is_bold)
