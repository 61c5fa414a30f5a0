"""The tools that find contours in the artwork: trace, wand, and the offers of "find others like this"."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.edits.shapes import add_items_like
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import GUIDE, paint_draft, paint_frame, paint_swath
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
        self._previewed = 0
        tracer.changed.connect(self._follow)

    def hint(self) -> str:
        if self._sketch.mode is not Mode.NEW:
            deed = "take in" if self._sketch.mode is Mode.ADD else "leave out"
            return f"Stroke over what the selected contour should {deed}."
        return "Drag a loose box round a figure. To correct it, Ctrl+drag for “this too” and Alt+drag for “not this”."

    def press(self, pointer: Pointer) -> None:
        self._mode = Mode.ADD if pointer.shift else self._sketch.mode_for(pointer)
        self._points, self._radius, self._is_down = [pointer.at], _STROKE_PIXELS * pointer.pixel, True
        self._preview, self._previewed = None, 1

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._is_down:
            self._points.append(pointer.at)
            self._follow()

    def _stroke(self) -> CorrectionStroke:
        return CorrectionStroke(np.array(self._points, dtype=np.float64), self._mode is Mode.ADD, self._radius)

    def _follow(self) -> None:
        """Show what the stroke so far would do, as often as the tracer can keep up."""
        if not self._tracer.is_working:
            if not self._is_down:
                self._points, self._preview = [], None
            elif self._mode is not Mode.NEW and len(self._points) > self._previewed:
                self._previewed = len(self._points)
                self._tracer.correct(self._stroke(), self._show)
        self._canvas.update()

    def _show(self, contour: Contour | None) -> None:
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

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if not self._points:
            return
        if self._mode is Mode.NEW:
            paint_frame(painter, Rect.between(self._points[0], self._points[-1]), self._sketch.color(Mode.NEW))
            return
        if self._preview:
            paint_draft(painter, path_of(self._preview.shape), GUIDE)
        paint_swath(painter, self._points, 2 * self._radius, self._sketch.color(self._mode))


class WandTool(Tool):
    def __init__(self, sketch: Sketch, tracer: Tracer) -> None:
        self._sketch, self._tracer = sketch, tracer

    def hint(self) -> str:
        return "Click an area of one colour. Ctrl+click adds an area to the selected contour; Alt+click cuts one out."

    def press(self, pointer: Pointer) -> None:
        self._tracer.wand(pointer.at, Mode.ADD if pointer.shift else self._sketch.mode_for(pointer))

    def double_click(self, pointer: Pointer) -> None:
        pass


class OfferTool(Tool):
    """Shows figures like the selected one, to be taken or left."""

    def __init__(self, document: Document, canvas: Canvas, finished: Callable[[], None]) -> None:
        self._document, self._canvas, self._finished = document, canvas, finished
        self.model: Item | None = None
        self.offers: dict[Contour, bool] = {}
        """Whether each is wanted."""

    @property
    def wanted(self) -> list[Contour]:
        return [contour for contour, is_wanted in self.offers.items() if is_wanted]

    def hint(self) -> str:
        return "Click a figure to leave it out or take it back. Enter adds the rest to the family; Esc adds none."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._under(pointer) else Qt.CursorShape.ArrowCursor

    def _under(self, pointer: Pointer) -> Contour | None:
        return next((contour for contour in self.offers if contour.shape.is_near(pointer.at, pointer.reach)), None)

    def press(self, pointer: Pointer) -> None:
        if contour := self._under(pointer):
            self.offers[contour] = not self.offers[contour]

    def key(self, event: QKeyEvent) -> bool:
        if is_enter := event.key() in ENTER_KEYS:
            self.take()
        return is_enter

    def take(self) -> None:
        if (before := self._document.board) and self.model:
            board = add_items_like(before, self.model, self.wanted)
            added = [Ref(Part.ITEM, item.id) for item in board.items[len(before.items) :]]
            self._document.edit_board("Add similar figures", board, [*self._document.selection, *added])
        self._finished()

    def cancel(self) -> None:
        self.offers = {}

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        for contour, is_wanted in self.offers.items():
            if is_wanted:
                paint_draft(painter, path_of(contour.shape), GUIDE)
            else:
                pen = screen_pen(painter, colors.WHITE, 1.5)
                pen.setStyle(Qt.PenStyle.DotLine)
                painter.strokePath(path_of(contour.shape), pen)
