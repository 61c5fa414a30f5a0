"""Outline a figure by clicks, or freehand."""

import math

import numpy as np
import shapely
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import paint_draft, paint_handles
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.render import colors
from arkadia.render.drawing import path_through

_FREEHAND_TOLERANCE_PIXELS = 0.8


class PolygonTool(Tool):
    def __init__(self, canvas: Canvas, sketch: Sketch, *, is_freehand: bool = False) -> None:
        self._canvas, self._sketch, self._is_freehand = canvas, sketch, is_freehand
        self._mode, self._snapper = Mode.NEW, sketch.snapper()
        self._points: list[Point] = []
        self._freehand: list[Point] = []
        self._pointer: Pointer | None = None

    def hint(self) -> str:
        if len(self._points) >= 3:
            return "Click the first point, double-click or press Enter to close. Backspace drops a point; Esc cancels."
        if self._points:
            return "Click the next point. Backspace drops the last one; Esc cancels."
        if self._is_freehand:
            return "Drag round the figure, leaving out its shadow. The contour closes when you let go."
        return "Click round the figure, leaving out its shadow. Shift+drag draws freehand."

    def _would_close(self, pointer: Pointer) -> bool:
        return len(self._points) >= 3 and math.dist(pointer.at, self._points[0]) <= pointer.reach

    def press(self, pointer: Pointer) -> None:
        if not self.is_busy:
            self._mode, self._snapper = self._sketch.mode_for(pointer), self._sketch.snapper()
        if pointer.shift or self._is_freehand:
            self._freehand = [pointer.at]
        elif self._would_close(pointer):
            self.settle()
        elif (at := self._snapper.point(pointer)) not in self._points[-1:]:
            self._points.append(at)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        self._pointer = pointer
        if self._freehand:
            self._freehand.append(pointer.at)
        if self.is_busy:
            self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        if not self._freehand:
            return
        is_whole_contour = not self._points
        line = shapely.linestrings([*self._freehand, pointer.at])
        simple = shapely.get_coordinates(shapely.simplify(line, _FREEHAND_TOLERANCE_PIXELS * pointer.pixel))
        self._points += dict.fromkeys((x, y) for x, y in simple.tolist())
        self._freehand = []
        if len(self._points) >= 3 and (is_whole_contour or self._would_close(pointer)):
            self._points = _without_overshoot(self._points)
            self.settle()
        elif self._is_freehand:
            self.cancel()

    def double_click(self, pointer: Pointer) -> None:
        if len(self._points) >= 3 and math.dist(pointer.at, self._points[-1]) <= pointer.reach:
            self.settle()
        elif self._points:
            self.press(pointer)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER_KEYS and len(self._points) >= 3:
            self.settle()
            return True
        return False

    @property
    def is_busy(self) -> bool:
        return bool(self._points or self._freehand)

    def step_back(self) -> None:
        if self._freehand:
            self._freehand = []
        else:
            self._points = self._points[:-1]

    def cancel(self) -> None:
        self._points, self._freehand = [], []

    def settle(self) -> None:
        points = self._points
        self.cancel()
        if len(points) >= 3:
            self._sketch.finish(Contour.from_rings([points]), self._mode)

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if not self.is_busy:
            return
        tip = [self._snapper.point(self._pointer)] if self._pointer and not self._freehand else []
        path = path_through([np.array([*self._points, *self._freehand, *tip], dtype=np.float64)], closed=False)
        paint_draft(painter, path, self._sketch.color(self._mode))
        if tip:
            self._snapper.paint(painter, region)
        if self._points:
            paint_handles(painter, np.array(self._points))
            is_closing = self._pointer is not None and self._would_close(self._pointer)
            paint_handles(painter, np.array(self._points[:1]), colors.COIN, 13 if is_closing else 8)


def _without_overshoot(points: list[Point]) -> list[Point]:
    """A hand runs on past its start. If that leaves only small loops beside the figure, keep the figure alone."""
    regions = shapely.get_parts(shapely.polygonize([shapely.node(shapely.linestrings([*points, points[0]]))]))
    areas = shapely.area(regions)
    if len(regions) < 2 or areas.max() < 0.9 * areas.sum():
        return points
    return [(x, y) for x, y in shapely.get_coordinates(shapely.get_exterior_ring(regions[areas.argmax()])).tolist()]
