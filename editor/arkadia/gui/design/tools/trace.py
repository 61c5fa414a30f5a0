"""The tools that find contours in the artwork: trace, wand, and "find others like this"."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.edits.shapes import add_items_like
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import GUIDE, paint_brush_stroke, paint_frame, paint_preview
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.gui.design.tools.tracer import CorrectionStroke, Tracer
from arkadia.model.board import Item, Part, Ref
from arkadia.render import colors
from arkadia.render.drawing import path_of, screen_pen

_LEAST_BOX_PIXELS = 8
_STROKE_PIXELS = 3


class TraceTool(Tool):
    def __init__(self, canvas: Canvas, sketch: Sketch, tracer: Tracer) -> None:
        self._canvas, self._sketch, self._tracer = canvas, sketch, tracer
        self._mode = Mode.NEW
        self._points: list[Point] = []
        self._radius = 1.0
        self._is_down = False
        self._preview: Contour | None = None
        self._previewed_points = 0
        tracer.changed.connect(self._update_preview)

    def hint(self) -> str:
        if self._sketch.mode is not Mode.NEW:
            verb = "take in" if self._sketch.mode is Mode.ADD else "leave out"
            return f"Stroke over what the selected contour should {verb}."
        return "Drag a loose box round a figure. To correct it, Ctrl+drag for “this too” and Alt+drag for “not this”."

    def press(self, pointer: Pointer) -> None:
        self._mode = Mode.ADD if pointer.shift else self._sketch.mode_for(pointer)
        self._points, self._radius, self._is_down = [pointer.at], _STROKE_PIXELS * pointer.pixel, True
        self._preview, self._previewed_points = None, 1

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._is_down:
            self._points.append(pointer.at)
            self._update_preview()

    def _stroke(self) -> CorrectionStroke:
        return CorrectionStroke(np.array(self._points, dtype=np.float64), self._mode is Mode.ADD, self._radius)

    def _update_preview(self) -> None:
        """Show what the stroke so far would do, as often as the tracer can keep up."""
        if not self._tracer.is_working:
            if not self._is_down:
                self._points, self._preview = [], None
            elif self._mode is not Mode.NEW and len(self._points) > self._previewed_points:
                self._previewed_points = len(self._points)
                self._tracer.correct(self._stroke(), self._set_preview)
        self._canvas.update()

    def _set_preview(self, contour: Contour | None) -> None:
        self._preview = contour

    def release(self, pointer: Pointer) -> None:
        if not self._is_down:
            return
        self._points.append(pointer.at)
        self._is_down = False
        box = Rect.between(self._points[0], pointer.at)
        if self._mode is not Mode.NEW:
            self._tracer.correct(self._stroke())
        elif min(box.width, box.height) >= _LEAST_BOX_PIXELS * pointer.pixel:
            self._tracer.trace(box)
        else:
            self.cancel()
            self._sketch.select_at(pointer)

    @property
    def is_busy(self) -> bool:
        return self._is_down

    def cancel(self) -> None:
        self._points, self._preview, self._is_down = [], None, False

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if not self._points:
            return
        if self._mode is Mode.NEW:
            paint_frame(painter, Rect.between(self._points[0], self._points[-1]), self._sketch.color(Mode.NEW))
            return
        if self._preview:
            paint_preview(painter, path_of(self._preview.shape), GUIDE)
        paint_brush_stroke(painter, self._points, 2 * self._radius, self._sketch.color(self._mode))


class WandTool(Tool):
    def __init__(self, sketch: Sketch, tracer: Tracer) -> None:
        self._sketch, self._tracer = sketch, tracer

    def hint(self) -> str:
        return "Click an area of one colour. Ctrl+click adds an area to the selected contour; Alt+click cuts one out."

    def press(self, pointer: Pointer) -> None:
        self._tracer.wand(pointer.at, Mode.ADD if pointer.shift else self._sketch.mode_for(pointer))

    def double_click(self, pointer: Pointer) -> None:
        """The second click of a double click must not run the wand again."""


class LookAlikeTool(Tool):
    """Shows the figures that look like the selected one, so that the user can choose which to add."""

    def __init__(self, document: Document, canvas: Canvas, finished: Callable[[], None]) -> None:
        self._document, self._canvas, self._finished = document, canvas, finished
        self.original: Item | None = None
        self.found: dict[Contour, bool] = {}
        """Each look-alike's contour, and whether it is chosen."""

    @property
    def chosen(self) -> list[Contour]:
        return [contour for contour, is_chosen in self.found.items() if is_chosen]

    def hint(self) -> str:
        return "Click a figure to leave it out or take it back. Enter adds the rest to the family; Esc adds none."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._under(pointer) else Qt.CursorShape.ArrowCursor

    def _under(self, pointer: Pointer) -> Contour | None:
        return next((contour for contour in self.found if contour.shape.is_near(pointer.at, pointer.reach)), None)

    def press(self, pointer: Pointer) -> None:
        if contour := self._under(pointer):
            self.found[contour] = not self.found[contour]

    def key(self, event: QKeyEvent) -> bool:
        if is_enter := event.key() in ENTER_KEYS:
            self.add_chosen()
        return is_enter

    def add_chosen(self) -> None:
        if (before := self._document.board) and self.original:
            board = add_items_like(before, self.original, self.chosen)
            added = [Ref(Part.ITEM, item.id) for item in board.items[len(before.items) :]]
            self._document.edit_board("Add similar figures", board, [*self._document.selection, *added])
        self._finished()

    def cancel(self) -> None:
        self.found = {}

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        for contour, is_chosen in self.found.items():
            if is_chosen:
                paint_preview(painter, path_of(contour.shape), GUIDE)
            else:
                pen = screen_pen(painter, colors.WHITE, 1.5)
                pen.setStyle(Qt.PenStyle.DotLine)
                painter.strokePath(path_of(contour.shape), pen)
