"""Moving, trimming and deleting a replay's strokes; on a stage, moving its token."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from arkadia.edits import strokes as edits
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.timing import Stroke, positions_of
from arkadia.gui.core.canvas.outlines import GUIDE, paint_handles
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.document import Document
from arkadia.gui.playtest.attempt import Attempt
from arkadia.model.board import Level
from arkadia.render.drawing import path_through, screen_pen


class ReplayEditTool(Tool):
    def __init__(self, document: Document, attempt: Attempt) -> None:
        self._document, self._attempt = document, attempt
        self._chosen: tuple[object, int] | None = None
        self._change: Callable[[Point], None] | None = None
        self._start: Point | None = None

    @property
    def chosen(self) -> int | None:
        """The index of the selected stroke. Any change to the strokes from elsewhere clears the selection."""
        return self._chosen[1] if self._chosen and self._chosen[0] is self._attempt.strokes else None

    def hint(self) -> str:
        if not isinstance(self._document.board, Level):
            return "Click or drag to where the token comes to rest."
        if self.chosen is None:
            return "Click a stroke to move, trim or delete it."
        return "Drag the stroke to move it, or an end back along it to trim it. Delete removes it."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def press(self, pointer: Pointer) -> None:
        attempt, level = self._attempt, self._document.board
        attempt.seek(None)
        if not isinstance(level, Level):
            self._change = lambda at: attempt.preview_play(replace(attempt.finished, token=at))
            self._change(pointer.at)
            return
        strokes = attempt.strokes
        number = edits.stroke_near(strokes, pointer.at, pointer.reach + level.pen / 2)
        was_chosen, self._chosen = self.chosen, None if number is None else (strokes, number)
        if number is None:
            return
        stroke = strokes[number]
        end = next((end for end in (0, -1) if math.dist(stroke[end][:2], pointer.at) <= pointer.reach), None)
        is_trim = (
            number == was_chosen and end is not None and math.dist(stroke[0][:2], stroke[len(stroke) // 2][:2]) > 0
        )

        def changed(at: Point) -> Stroke:
            if is_trim:
                return edits.trimmed(stroke, at, is_start=end == 0)
            return edits.moved(stroke, at[0] - pointer.at[0], at[1] - pointer.at[1])

        self._start = pointer.at
        self._change = lambda at: attempt.preview([*strokes[:number], changed(at), *strokes[number + 1 :]])

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._start and pointer.has_left(self._start):
            self._start = None
        if self._change and not self._start:
            self._change(pointer.at)

    def release(self, pointer: Pointer) -> None:
        if self._change:
            self.move(pointer, is_down=True)
            number, self._change, self._start = self.chosen, None, None
            self._attempt.keep_preview()
            self._chosen = None if number is None else (self._attempt.strokes, number)

    def delete_chosen(self) -> None:
        strokes, number = self._attempt.strokes, self.chosen
        self._attempt.preview([stroke for n, stroke in enumerate(strokes) if n != number])
        self._attempt.keep_preview()

    @property
    def is_busy(self) -> bool:
        return self._change is not None

    def cancel(self) -> None:
        if self._change:
            self._change = self._start = None
            self._attempt.drop_preview()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if (number := self.chosen) is not None:
            places = positions_of(self._attempt.replay.strokes[number])
            painter.strokePath(path_through([places], closed=False), screen_pen(painter, GUIDE, 2))
            paint_handles(painter, places[[0, -1]], size=8)
