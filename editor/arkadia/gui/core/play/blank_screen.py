"""The transparent screen that a player draws on, with what pranks and penalties do to it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QConicalGradient, QPainter, QPainterPath

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.geometry.timing import Stroke, positions_of
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Level
from arkadia.model.match import Banana
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc, draw_glyph, round_pen
from arkadia.render.verdict import INK, Ink, paint_ink

_SWIRL_MS, _SWIRL_DEGREES, _SWIRL_RINGS = 50, 5, 14
_SWIRL_COLORS = ("#ff9ad5", "#ffe27a", "#8fe8c0", "#8fc4ff", "#ff9ad5")


class BlankScreen(Canvas):
    shows_artwork = False

    def __init__(self, document: Document, pictures: PictureCache) -> None:
        self.strokes: Sequence[Stroke] = ()
        self.bananas: Sequence[Banana] = ()
        self._angle: float | None = None
        super().__init__(document, pictures)
        self._swirl = QTimer(self, interval=_SWIRL_MS)
        self._swirl.timeout.connect(self._turn_swirl)

    def show_strokes(self, strokes: Sequence[Stroke]) -> None:
        self.strokes = strokes
        self.update()

    def set_swirling(self, is_swirling: bool) -> None:
        self._angle = 0 if is_swirling else None
        if is_swirling:
            self._swirl.start()
        else:
            self._swirl.stop()
        self.invalidate()

    def _turn_swirl(self) -> None:
        if self._angle is not None and self.isVisible():
            self._angle += _SWIRL_DEGREES
            self.invalidate()

    def paint_ground(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        rect = compiled.source.rect
        painter.fillRect(QRectF(*rect), colors.WHITE)
        if self._angle is None:
            return
        painter.save()
        painter.setClipRect(QRectF(*rect), Qt.ClipOperation.IntersectClip)
        centre, step = QPointF(*rect.centre), math.hypot(rect.width, rect.height) / 2 / _SWIRL_RINGS
        for ring in range(_SWIRL_RINGS):
            gradient = QConicalGradient(centre, (self._angle + 40 * ring) % 360)
            gradient.setStops([(n / (len(_SWIRL_COLORS) - 1), QColor(each)) for n, each in enumerate(_SWIRL_COLORS)])
            band = QPainterPath()
            for radius in (ring * step, (ring + 1) * step + 1):
                band.addEllipse(centre, radius, radius)
            painter.fillPath(band, gradient)
        painter.restore()

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        level = compiled.source
        if isinstance(level, Level):
            paths = (positions_of(each).clip(0, level.rect[2:]) for each in self.strokes if len(each))
            paint_ink(painter, [Ink([path], INK, None, None, []) for path in paths], level.pen, clip)
        for banana in self.bananas:
            draw_disc(painter, banana.centre, banana.radius, colors.COIN, round_pen(colors.OUTLINE, 3))
            side = 1.3 * banana.radius
            draw_glyph(painter, GLYPHS["banana"], Rect.around(banana.centre, side, side), colors.OUTLINE)
