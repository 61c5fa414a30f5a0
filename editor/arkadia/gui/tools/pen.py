"""Draw test strokes, or put down a stage's token."""

from PySide6.QtGui import QPainter

from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.damage import ink_damage
from arkadia.gui.canvas.tool import Pointer, Tool
from arkadia.gui.canvas.view import Canvas
from arkadia.gui.state.attempt import Attempt
from arkadia.gui.state.document import Document
from arkadia.model.board import Level, Stage
from arkadia.model.verdict import LevelVerdict
from arkadia.render.verdict import Ink, inks_of, paint_ink, paint_token


class PenTool(Tool):
    takes_pen = True

    def __init__(self, document: Document, attempt: Attempt, canvas: Canvas) -> None:
        self._document, self._attempt, self._canvas = document, attempt, canvas
        self._inks: list[Ink] = []
        attempt.changed.connect(self._verdict_changed)
        self._points: list[Point] = []

    def hint(self) -> str:
        if isinstance(self._document.board, Stage):
            return "Click or drag to where the token comes to rest. F5 goes back to Design."
        return "Draw as a player would. Ctrl+Z takes back a stroke, Delete clears the screen, F5 goes back to Design."

    def press(self, pointer: Pointer) -> None:
        self._points = [pointer.at]
        self._attempt.draw(self._points)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._points and pointer.at != self._points[-1]:
            self._points.append(pointer.at)
            self._attempt.draw(self._points)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer, is_down=True)
        self.settle()

    @property
    def is_busy(self) -> bool:
        return bool(self._points)

    def settle(self) -> None:
        if self._points:
            self._points = []
            self._attempt.lift()

    def cancel(self) -> None:
        if self._points:
            self._points = []
            self._attempt.cancel_stroke()

    def _verdict_changed(self) -> None:
        board, verdict, before = self._document.board, self._attempt.verdict, self._inks
        self._inks = inks_of(verdict, is_pen_down=self.is_busy) if isinstance(verdict, LevelVerdict) else []
        if isinstance(board, Level) and self.is_busy and (changed := ink_damage(before, self._inks)) is not None:
            self._canvas.repaint_over(rect.grown(board.pen) for rect in changed)
        else:
            self._canvas.update()

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        board, token = self._document.board, self._attempt.replay.token
        if isinstance(board, Level):
            paint_ink(painter, self._inks, board.pen, region)
        elif isinstance(board, Stage) and token is not None:
            paint_token(painter, token, board.token_radius)
