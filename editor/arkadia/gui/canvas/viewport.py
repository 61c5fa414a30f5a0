"""Which part of the board is on screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QTransform

from arkadia.geometry.rect import Point, Rect

LEAST_ZOOM = 0.05
MOST_ZOOM = 32.0


@dataclass(frozen=True)
class Viewport:
    zoom: float = 1
    """Pixels to a board unit."""
    x: float = 0
    y: float = 0
    """Where the board's origin is in the widget."""

    @classmethod
    def showing(cls, area: Rect, size: QSize, margin: float, most: float = MOST_ZOOM) -> "Viewport":
        zoom = min((size.width() - 2 * margin) / max(area.width, 1), (size.height() - 2 * margin) / max(area.height, 1))
        zoom = min(max(zoom, 0.0001), most)
        return cls(zoom, size.width() / 2 - area.centre[0] * zoom, size.height() / 2 - area.centre[1] * zoom)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.zoom, 0, 0, self.zoom, self.x, self.y)

    def to_board(self, position: QPointF) -> Point:
        return ((position.x() - self.x) / self.zoom, (position.y() - self.y) / self.zoom)

    def to_widget(self, point: Point) -> QPointF:
        return QPointF(point[0] * self.zoom + self.x, point[1] * self.zoom + self.y)

    def board_rect(self, pixels: QRect) -> Rect:
        return Rect(*self.to_board(QPointF(pixels.topLeft())), pixels.width() / self.zoom, pixels.height() / self.zoom)

    def widget_rect(self, rect: Rect) -> QRectF:
        return self.transform.mapRect(QRectF(*rect))

    def panned(self, dx: float, dy: float) -> "Viewport":
        return Viewport(self.zoom, self.x + dx, self.y + dy)

    def zoomed_to(self, zoom: float, anchor: QPointF) -> "Viewport":
        """The point of the board under `anchor` stays there."""
        zoom = min(max(zoom, min(LEAST_ZOOM, self.zoom)), MOST_ZOOM)
        x, y = self.to_board(anchor)
        return Viewport(zoom, anchor.x() - x * zoom, anchor.y() - y * zoom)
