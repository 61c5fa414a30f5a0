"""Drag out a rectangle: a contour, a box on the strip, or a crop."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.outlines import SELECTED, paint_frame
from arkadia.gui.canvas.tool import Pointer, Tool
from arkadia.gui.canvas.view import Canvas
from arkadia.render import colors

_LEAST_PIXELS = 4


class BoxTool(Tool):
    def __init__(
        self,
        canvas: Canvas,
        hint: str,
        dragged: Callable[[Rect], None],
        clicked: Callable[[Point], None] = lambda at: None,
        color: Callable[[], QColor] = lambda: SELECTED,
    ) -> None:
        self._canvas, self._hint, self._dragged, self._clicked, self._color = canvas, hint, dragged, clicked, color
        self._corners: tuple[Point, Point] | None = None

    def hint(self) -> str:
        return self._hint

    def press(self, pointer: Pointer) -> None:
        self._corners = (pointer.at, pointer.at)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._corners:
            self._corners = (self._corners[0], pointer.at)
            self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        if self._corners is None:
            return
        rect = Rect.between(self._corners[0], pointer.at).rounded()
        self.cancel()
        if min(rect.width, rect.height) >= _LEAST_PIXELS * pointer.pixel:
            self._dragged(rect)
        else:
            self._clicked(pointer.at)

    @property
    def is_busy(self) -> bool:
        return self._corners is not None

    def cancel(self) -> None:
        self._corners = None

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if self._corners:
            painter.fillRect(QRectF(*Rect.between(*self._corners)), colors.faded(self._color(), 0.25))
            paint_frame(painter, Rect.between(*self._corners), self._color())
