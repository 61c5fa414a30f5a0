"""Flicking a special stage's token."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QAbstractAnimation, QVariantAnimation
from PySide6.QtGui import QPainter

from arkadia.analysis.flick import TokenSlide
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import GUIDE, HALO
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.model.board import Stage
from arkadia.render.drawing import path_through, screen_pen
from arkadia.render.verdict import paint_token

_LEAST_PIXELS = 6
_LONGEST_SLIDE_MS = 2500
_BARB_PIXELS = 14


def _arrow(start: Point, drag: Point, barb: float) -> list[Points]:
    """The two paths of an arrow: its shaft and its head."""
    tip = np.add(start, drag)
    back = -barb * np.divide(drag, np.hypot(*drag))
    aside = 0.6 * np.array([-back[1], back[0]])
    return [np.array([start, tip]), np.array([tip + back + aside, tip, tip + back - aside])]


class FlickTool(Tool):
    takes_pen = True

    def __init__(self, canvas: Canvas, on_rest: Callable[[Point], None]) -> None:
        self._canvas, self._on_rest = canvas, on_rest
        self._from: Point | None = None
        self._flick: TokenSlide | None = None
        self._slide = QVariantAnimation(canvas)
        self._slide.setStartValue(0.0)
        self._slide.setEndValue(1.0)
        self._slide.valueChanged.connect(lambda _: canvas.update())
        self._slide.finished.connect(self.settle)

    def hint(self) -> str:
        return "Drag the way that the token should go, and let go. A longer drag sends it much further."

    def press(self, pointer: Pointer) -> None:
        if not self.is_busy:
            self._from = pointer.at

    def move(self, pointer: Pointer, is_down: bool) -> None:
        stage = self._canvas.compiled.source if self._canvas.compiled else None
        if self._from and isinstance(stage, Stage):
            drag = (pointer.at[0] - self._from[0], pointer.at[1] - self._from[1])
            is_long_enough = np.hypot(*drag) >= _LEAST_PIXELS * pointer.pixel
            self._flick = TokenSlide(stage.start, drag, max(stage.width, stage.height)) if is_long_enough else None
            self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        if self._from:
            self.move(pointer, is_down=True)
            self._from = None
            if self._flick:
                self._slide.setDuration(min(_LONGEST_SLIDE_MS, round(1000 * self._flick.seconds)))
                self._slide.start()

    @property
    def is_busy(self) -> bool:
        return self._from is not None or self._flick is not None

    def settle(self) -> None:
        flick = None if self._from else self._flick
        self.cancel()
        if flick:
            self._on_rest(flick.rest)
            self._canvas.acted()

    def cancel(self) -> None:
        self._from = self._flick = None
        self._slide.stop()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        stage, flick = self._canvas.compiled.source if self._canvas.compiled else None, self._flick
        if flick is None or not isinstance(stage, Stage):
            return
        is_sliding = self._slide.state() == QAbstractAnimation.State.Running
        paint_token(painter, flick.place_at(self._slide.currentValue() if is_sliding else 0), stage.token_radius)
        if not is_sliding:
            runs = _arrow(flick.start, flick.drag, _BARB_PIXELS * pixel)
            for color, width in ((HALO, 6), (GUIDE, 3)):
                painter.strokePath(path_through(runs, closed=False), screen_pen(painter, color, width))
