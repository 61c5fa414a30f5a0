"""Paint a contour with a round brush."""

import numpy as np
import shapely
from PySide6.QtGui import QPainter

from arkadia.geometry.polyline import as_geometry
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import contour_of
from arkadia.gui.core.canvas.outlines import paint_dab, paint_swath
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.design.tools.sketch import Mode, Sketch

_TOLERANCE_PIXELS = 0.5


class BrushTool(Tool):
    def __init__(self, canvas: Canvas, sketch: Sketch) -> None:
        self._canvas, self._sketch = canvas, sketch
        self.size = 30.0
        self._mode = Mode.NEW
        self._points: list[Point] = []
        self._tip: Point | None = None

    def hint(self) -> str:
        return "Paint over the figure. A stroke that touches the selected contour adds to it; Alt+drag erases."

    def press(self, pointer: Pointer) -> None:
        self._mode, self._points = self._sketch.mode_for(pointer), [pointer.at]

    def move(self, pointer: Pointer, is_down: bool) -> None:
        self._tip = pointer.at
        if self._points:
            self._points.append(pointer.at)
        self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        if not self._points:
            return
        swath = shapely.buffer(as_geometry(np.array([*self._points, pointer.at])), self.size / 2)
        self.cancel()
        is_continued = any(shapely.intersects(each.shape.region, swath) for each in self._sketch.selected.values())
        if contour := contour_of(swath, min(_TOLERANCE_PIXELS * pointer.pixel, self.size / 20)):
            self._sketch.finish(contour, Mode.ADD if self._mode is Mode.NEW and is_continued else self._mode)

    @property
    def is_busy(self) -> bool:
        return bool(self._points)

    def cancel(self) -> None:
        self._points = []

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if self._points:
            paint_swath(painter, self._points, self.size, self._sketch.color(self._mode))
        if self._tip and self._canvas.underMouse():
            paint_dab(painter, self._tip, self.size / 2)
