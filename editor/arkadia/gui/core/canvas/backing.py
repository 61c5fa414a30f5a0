"""The painted view, kept between frames."""

import math
from collections.abc import Callable
from functools import reduce

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

_MOST_SEPARATE_RECTS = 8


class BackingStore:
    """The canvas's pixels. A pan scrolls them and an edit repaints only what changed, so that frames are cheap."""

    def __init__(self) -> None:
        self.pixmap = QPixmap()
        self._dirty: list[QRect] = []
        """The rectangles that must be painted again, in device pixels."""

    def invalidate(self, area: QRectF | None = None) -> None:
        """Mark an area, in widget coordinates, to be painted again. Without an area, mark everything."""
        ratio, whole = self.pixmap.devicePixelRatio(), self.pixmap.rect()
        if area is None:
            self._dirty = [whole]
            return
        scaled = QRectF(area.topLeft() * ratio, area.size() * ratio)
        self._add(scaled.intersected(QRectF(whole)).toAlignedRect())

    def _add(self, rect: QRect) -> None:
        if rect.isEmpty():
            return
        for other in [other for other in self._dirty if _is_cheaper_as_one(rect, other)]:
            self._dirty.remove(other)
            rect = rect.united(other)
        self._dirty.append(rect)
        if len(self._dirty) > _MOST_SEPARATE_RECTS:
            self._dirty = [reduce(QRect.united, self._dirty)]

    def scroll(self, dx: int, dy: int) -> None:
        """Move the picture by whole device pixels, and invalidate the edges that this exposes."""
        whole = self.pixmap.rect()
        self.pixmap.scroll(dx, dy, whole)
        exposed = (
            QRect(0 if dx > 0 else whole.width() + dx, 0, abs(dx), whole.height()),
            QRect(0, 0 if dy > 0 else whole.height() + dy, whole.width(), abs(dy)),
        )
        dirty, self._dirty = [rect.translated(dx, dy) for rect in self._dirty], []
        for rect in (*dirty, *exposed):
            self._add(rect & whole)

    def repaint(self, size: QSize, ratio: float, paint: Callable[[QPainter, QRect], None]) -> None:
        """Repaint the dirty areas. `paint` gets a clipped painter and the area to fill, in widget coordinates."""
        pixels = QSize(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
        if self.pixmap.size() != pixels or self.pixmap.devicePixelRatio() != ratio:
            self.pixmap = QPixmap(pixels)
            self.pixmap.setDevicePixelRatio(ratio)
            self.invalidate()
        dirty, self._dirty = self._dirty, []
        for rect in dirty:
            with QPainter(self.pixmap) as painter:
                painter.scale(1 / ratio, 1 / ratio)
                painter.setClipRect(rect)
                painter.resetTransform()
                paint(painter, QRectF(QRectF(rect).topLeft() / ratio, QRectF(rect).size() / ratio).toAlignedRect())


def _is_cheaper_as_one(first: QRect, second: QRect) -> bool:
    def area(rect: QRect) -> int:
        return rect.width() * rect.height()

    return area(first.united(second)) <= area(first) + area(second)
