"""Drawing and erasing test strokes."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtGui import QPainter

from arkadia.edits.strokes import erase
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.timing import Stroke
from arkadia.gui.core.canvas.outlines import paint_tip
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas

_ERASER_PIXELS = 12


class StrokeHolder(Protocol):
    """Holds the strokes that the pen and the eraser work on."""

    @property
    def strokes(self) -> Sequence[Stroke]:
        """The finished strokes."""

    def pen_down(self) -> bool:
        """Note that a stroke is about to begin. Returns whether drawing is allowed now."""

    def now(self) -> float:
        """The time for the next point, in milliseconds."""

    def preview(self, strokes: Sequence[Stroke]) -> None: ...

    def keep_preview(self) -> None: ...

    def drop_preview(self) -> None: ...


class PenTool(Tool):
    """Draws ink. The eraser end of a tablet's pen erases it."""

    takes_pen = True

    def __init__(self, holder: StrokeHolder, canvas: Canvas, hint: str) -> None:
        self._holder, self._canvas, self._hint = holder, canvas, hint
        self._points: list[tuple[float, float, float]] = []
        self._is_erasing = False
        self._left: Sequence[Stroke] = ()
        self._tip: Point | None = None

    def hint(self) -> str:
        return self._hint

    def _erases(self, pointer: Pointer) -> bool:
        return pointer.is_eraser

    @property
    def is_inking(self) -> bool:
        return self.is_busy and not self._is_erasing

    def press(self, pointer: Pointer) -> None:
        self.settle()
        self._is_erasing = self._erases(pointer)
        if self._holder.pen_down():
            self._add(pointer)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if (tip := pointer.at if self._erases(pointer) else None) != self._tip:
            self._tip = tip
            self._canvas.update()
        if self._points and pointer.at != self._points[-1][:2]:
            self._add(pointer)

    def _add(self, pointer: Pointer) -> None:
        if self._is_erasing:
            strokes = self._left if self._points else self._holder.strokes
            self._points.append((*pointer.at, 0))
            self._left = erase(strokes, [point[:2] for point in self._points[-2:]], _ERASER_PIXELS * pointer.pixel)
            self._holder.preview(self._left)
        else:
            self._points.append((*pointer.at, round(self._holder.now())))
            self._holder.preview((*self._holder.strokes, self._points))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer, is_down=True)
        self.settle()

    @property
    def is_busy(self) -> bool:
        return bool(self._points)

    def settle(self) -> None:
        if self._points:
            self._points = []
            self._holder.keep_preview()

    def cancel(self) -> None:
        if self._points:
            self._points = []
            self._holder.drop_preview()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if self._tip and self._canvas.underMouse():
            paint_tip(painter, self._tip, _ERASER_PIXELS * pixel)


class EraserTool(PenTool):
    def __init__(self, holder: StrokeHolder, canvas: Canvas) -> None:
        hint = "Rub over ink to erase it. What is left of a stroke counts as strokes of its own."
        super().__init__(holder, canvas, hint)

    def _erases(self, pointer: Pointer) -> bool:
        return True
