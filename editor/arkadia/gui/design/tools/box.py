"""Drag out a rectangle: a box or ellipse contour, a box on the strip, or a crop."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QPainter

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import SELECTED, paint_draft
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.render.drawing import path_through

_LEAST_PIXELS = 4
_ELLIPSE_TOLERANCE = 0.2


def ellipse_in(rect: Rect) -> Contour:
    radius = max(rect.width, rect.height, 1) / 2
    quarter = min(64, max(3, math.ceil(math.pi / 2 / math.sqrt(8 * _ELLIPSE_TOLERANCE / radius))))
    angles = np.linspace(0, 2 * math.pi, 4 * quarter, endpoint=False)
    return Contour.from_rings([np.column_stack([np.cos(angles), np.sin(angles)]) * rect[2:] / 2 + rect.centre])


class BoxTool(Tool):
    def __init__(
        self,
        canvas: Canvas,
        sketch: Sketch,
        hint: str,
        dragged: Callable[[Rect], None],
        clicked: Callable[[Point], None] = lambda at: None,
    ) -> None:
        self._canvas, self._sketch, self._hint, self._dragged, self._clicked = canvas, sketch, hint, dragged, clicked
        self._snapper = sketch.snapper()
        self._start: Point | None = None
        self._rect = Rect(0, 0, 0, 0)

    def hint(self) -> str:
        return self._hint

    def press(self, pointer: Pointer) -> None:
        self._snapper = self._sketch.snapper()
        self._start = self._snapper.point(pointer)
        self.move(pointer, is_down=True)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._start:
            (x, y), (to_x, to_y) = self._start, self._snapper.point(pointer)
            if pointer.shift:
                side = max(abs(to_x - x), abs(to_y - y))
                to_x, to_y = x + math.copysign(side, to_x - x), y + math.copysign(side, to_y - y)
            self._rect = Rect.between((x, y), (to_x, to_y)).rounded()
            self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        if self._start is None:
            return
        self.move(pointer, is_down=True)
        self.cancel()
        if min(self._rect.width, self._rect.height) >= _LEAST_PIXELS * pointer.pixel:
            self._dragged(self._rect)
        else:
            self._clicked(pointer.at)

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    def cancel(self) -> None:
        self._start = None

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if self._start:
            self._paint_draft(painter)
            self._snapper.paint(painter, region)

    def _paint_draft(self, painter: QPainter) -> None:
        paint_draft(painter, path_through([np.array(self._rect.corners)], closed=True), SELECTED)


class ShapeTool(BoxTool):
    """A contour that fills the dragged box."""

    def __init__(self, canvas: Canvas, sketch: Sketch, hint: str, contour_in: Callable[[Rect], Contour]) -> None:
        super().__init__(canvas, sketch, hint, lambda rect: sketch.finish(contour_in(rect), self._mode))
        self._contour_in = contour_in
        self._mode = Mode.NEW

    def press(self, pointer: Pointer) -> None:
        self._mode = self._sketch.mode_for(pointer)
        super().press(pointer)

    def _paint_draft(self, painter: QPainter) -> None:
        path = path_through(self._contour_in(self._rect).rings, closed=True)
        paint_draft(painter, path, self._sketch.color(self._mode))
