"""The tools that draw by hand: box, ellipse, polygon, freehand and brush."""

import math
from collections.abc import Callable

import numpy as np
import shapely
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import as_geometry
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import contour_of
from arkadia.gui.core.canvas.outlines import SELECTED, paint_brush_stroke, paint_handles, paint_preview, paint_tip
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.render import colors
from arkadia.render.drawing import path_through

_LEAST_BOX_PIXELS = 4
_ELLIPSE_TOLERANCE = 0.2
_FREEHAND_TOLERANCE_PIXELS = 0.8
_BRUSH_TOLERANCE_PIXELS = 0.5


def ellipse_in(rect: Rect) -> Contour:
    radius = max(rect.width, rect.height, 1) / 2
    per_quarter = min(64, max(3, math.ceil(math.pi / 2 / math.sqrt(8 * _ELLIPSE_TOLERANCE / radius))))
    angles = np.linspace(0, 2 * math.pi, 4 * per_quarter, endpoint=False)
    return Contour.from_rings([np.column_stack([np.cos(angles), np.sin(angles)]) * rect[2:] / 2 + rect.centre])


class BoxTool(Tool):
    """Drags out a rectangle, such as a box on the strip or a crop, and hands it to a callback."""

    def __init__(
        self,
        canvas: Canvas,
        sketch: Sketch,
        hint: str,
        on_drag: Callable[[Rect], None],
        on_click: Callable[[Point], None] = lambda at: None,
    ) -> None:
        self._canvas, self._sketch, self._hint, self._on_drag, self._on_click = canvas, sketch, hint, on_drag, on_click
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
        if min(self._rect.width, self._rect.height) >= _LEAST_BOX_PIXELS * pointer.pixel:
            self._on_drag(self._rect)
        else:
            self._on_click(pointer.at)

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    def cancel(self) -> None:
        self._start = None

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if self._start:
            self._paint_preview(painter)
            self._snapper.paint(painter, clip)

    def _paint_preview(self, painter: QPainter) -> None:
        paint_preview(painter, path_through([np.array(self._rect.corners)], closed=True), SELECTED)


class ShapeTool(BoxTool):
    """Draws a box or an ellipse contour that fills the dragged rectangle."""

    def __init__(self, canvas: Canvas, sketch: Sketch, hint: str, contour_in: Callable[[Rect], Contour]) -> None:
        super().__init__(canvas, sketch, hint, lambda rect: sketch.finish(contour_in(rect), self._mode))
        self._contour_in = contour_in
        self._mode = Mode.NEW

    def press(self, pointer: Pointer) -> None:
        self._mode = self._sketch.mode_for(pointer)
        super().press(pointer)

    def _paint_preview(self, painter: QPainter) -> None:
        path = path_through(self._contour_in(self._rect).rings, closed=True)
        paint_preview(painter, path, self._sketch.color(self._mode))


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

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if not self.is_busy:
            return
        tip = [self._snapper.point(self._pointer)] if self._pointer and not self._freehand else []
        path = path_through([np.array([*self._points, *self._freehand, *tip], dtype=np.float64)], closed=False)
        paint_preview(painter, path, self._sketch.color(self._mode))
        if tip:
            self._snapper.paint(painter, clip)
        if self._points:
            paint_handles(painter, np.array(self._points))
            is_closing = self._pointer is not None and self._would_close(self._pointer)
            paint_handles(painter, np.array(self._points[:1]), colors.COIN, 13 if is_closing else 8)


def _without_overshoot(points: list[Point]) -> list[Point]:
    """Drop the small loops that a freehand line makes where it runs on past its start."""
    regions = shapely.get_parts(shapely.polygonize([shapely.node(shapely.linestrings([*points, points[0]]))]))
    areas = shapely.area(regions)
    if len(regions) < 2 or areas.max() < 0.9 * areas.sum():
        return points
    return [(x, y) for x, y in shapely.get_coordinates(shapely.get_exterior_ring(regions[areas.argmax()])).tolist()]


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
        painted = shapely.buffer(as_geometry(np.array([*self._points, pointer.at])), self.size / 2)
        self.cancel()
        is_touching = any(shapely.intersects(each.shape.region, painted) for each in self._sketch.selected.values())
        if contour := contour_of(painted, min(_BRUSH_TOLERANCE_PIXELS * pointer.pixel, self.size / 20)):
            self._sketch.finish(contour, Mode.ADD if self._mode is Mode.NEW and is_touching else self._mode)

    @property
    def is_busy(self) -> bool:
        return bool(self._points)

    def cancel(self) -> None:
        self._points = []

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if self._points:
            paint_brush_stroke(painter, self._points, self.size, self._sketch.color(self._mode))
        if self._tip and self._canvas.underMouse():
            paint_tip(painter, self._tip, self.size / 2)
