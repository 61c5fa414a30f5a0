"""The painted view, kept between frames."""

import math
from collections.abc import Callable
from functools import reduce

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

_MOST_SEPARATE_RECTS = 8


class Backing:
    """Panning scrolls it and an edit repaints only what it spoilt, so a frame costs little however full the board."""

    def __init__(self) -> None:
        self.pixmap = QPixmap()
        self._spoilt: list[QRect] = []
        """In device pixels."""

    def invalidate(self, area: QRectF | None = None) -> None:
        """An area in widget coordinates, or everything."""
        ratio, whole = self.pixmap.devicePixelRatio(), self.pixmap.rect()
        if area is None:
            self._spoilt = [whole]
            return
        scaled = QRectF(area.topLeft() * ratio, area.size() * ratio)
        self._add(scaled.intersected(QRectF(whole)).toAlignedRect())

    def _add(self, rect: QRect) -> None:
        if rect.isEmpty():
            return
        for other in [other for other in self._spoilt if _is_cheaper_as_one(rect, other)]:
            self._spoilt.remove(other)
            rect = rect.united(other)
        self._spoilt.append(rect)
        if len(self._spoilt) > _MOST_SEPARATE_RECTS:
            self._spoilt = [reduce(QRect.united, self._spoilt)]

    def scroll(self, dx: int, dy: int) -> None:
        """By whole device pixels."""
        whole = self.pixmap.rect()
        self.pixmap.scroll(dx, dy, whole)
        exposed = (
            QRect(0 if dx > 0 else whole.width() + dx, 0, abs(dx), whole.height()),
            QRect(0, 0 if dy > 0 else whole.height() + dy, whole.width(), abs(dy)),
        )
        spoilt, self._spoilt = [rect.translated(dx, dy) for rect in self._spoilt], []
        for rect in (*spoilt, *exposed):
            self._add(rect & whole)

    def bring_up_to_date(self, size: QSize, ratio: float, paint: Callable[[QPainter, QRect], None]) -> None:
        """`paint` is given a clipped painter and the area to fill, in widget coordinates."""
        pixels = QSize(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
        if self.pixmap.size() != pixels or self.pixmap.devicePixelRatio() != ratio:
            self.pixmap = QPixmap(pixels)
            self.pixmap.setDevicePixelRatio(ratio)
            self.invalidate()
        spoilt, self._spoilt = self._spoilt, []
        for rect in spoilt:
            with QPainter(self.pixmap) as painter:
                painter.scale(1 / ratio, 1 / ratio)
                painter.setClipRect(rect)
                painter.resetTransform()
                paint(painter, QRectF(QRectF(rect).topLeft() / ratio, QRectF(rect).size() / ratio).toAlignedRect())


def _is_cheaper_as_one(first: QRect, second: QRect) -> bool:
    def area(rect: QRect) -> int:
        return rect.width() * rect.height()

    return area(first.united(second)) <= area(first) + area(second)
