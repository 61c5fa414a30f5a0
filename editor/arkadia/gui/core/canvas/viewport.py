"""Which part of the board is on screen."""

from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QTransform

from arkadia.geometry.rect import Point, Rect

_LEAST_ZOOM = 0.05
_MOST_ZOOM = 32.0


@dataclass(frozen=True)
class Viewport:
    zoom: float = 1
    """Pixels per board unit."""
    x: float = 0
    y: float = 0
    """`x` and `y` are the place of the board's origin in the widget."""
    turns: int = 0
    """Quarter turns clockwise."""

    @classmethod
    def showing(cls, area: Rect, size: QSize, margin: float, turns: int = 0) -> "Viewport":
        turned = cls(turns=turns).widget_rect(area)
        room = (size.width() - 2 * margin, size.height() - 2 * margin)
        zoom = min(max(min(room[0] / max(turned.width(), 1), room[1] / max(turned.height(), 1)), 0.0001), _MOST_ZOOM)
        centre = turned.center() * zoom
        return cls(zoom, size.width() / 2 - centre.x(), size.height() / 2 - centre.y(), turns)

    @cached_property
    def transform(self) -> QTransform:
        return QTransform(self.zoom, 0, 0, self.zoom, self.x, self.y).rotate(90 * self.turns)

    def to_board(self, position: QPointF) -> Point:
        at = self.transform.inverted()[0].map(position)
        return at.x(), at.y()

    def to_widget(self, point: Point) -> QPointF:
        return self.transform.map(QPointF(*point))

    def board_rect(self, pixels: QRect) -> Rect:
        return Rect.between(self.to_board(QRectF(pixels).topLeft()), self.to_board(QRectF(pixels).bottomRight()))

    def widget_rect(self, rect: Rect) -> QRectF:
        return self.transform.mapRect(QRectF(*rect))

    def panned(self, dx: float, dy: float) -> "Viewport":
        return replace(self, x=self.x + dx, y=self.y + dy)

    def zoomed_to(self, zoom: float, anchor: QPointF) -> "Viewport":
        """The viewport at another zoom, with the same point of the board under `anchor`."""
        zoomed = replace(self, zoom=min(max(zoom, min(_LEAST_ZOOM, self.zoom)), _MOST_ZOOM))
        shift = anchor - zoomed.to_widget(self.to_board(anchor))
        return zoomed.panned(shift.x(), shift.y())
