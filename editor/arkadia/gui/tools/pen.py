"""Draw test strokes, or put down a stage's token."""

from PySide6.QtGui import QPainter

from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.tool import Pointer, Tool
from arkadia.gui.state.attempt import Attempt
from arkadia.gui.state.document import Document
from arkadia.model.board import Level, Stage
from arkadia.model.verdict import LevelVerdict
from arkadia.render.verdict import paint_ink, paint_token


class PenTool(Tool):
    takes_pen = True

    def __init__(self, document: Document, attempt: Attempt) -> None:
        self._document, self._attempt = document, attempt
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

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        board, verdict, token = self._document.board, self._attempt.verdict, self._attempt.replay.token
        if isinstance(board, Level) and isinstance(verdict, LevelVerdict):
            paint_ink(painter, verdict, board.pen, region, is_pen_down=self.is_busy)
        elif isinstance(board, Stage) and token is not None:
            paint_token(painter, token, board.token_radius)
