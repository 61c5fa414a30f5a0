"""What the heat map's colours mean."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from arkadia.gui.core.widgets.lettering import write
from arkadia.gui.core.widgets.theme import theme
from arkadia.render.heat import CONTOURS, heat_color

_ENTRY = 40


class HeatKey(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(22)
        self.setToolTip("The share of plays that go wrong near a place. The scale is the same for every level.")

    def paintEvent(self, event: QPaintEvent) -> None:
        left = self.width() - 8 - _ENTRY * len(CONTOURS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, QRectF(14, 0, left - 16, 20), "Goes wrong for", theme().muted, 12)
            for number, share in enumerate(CONTOURS):
                x = left + number * _ENTRY
                painter.setPen(QColor(theme().faint))
                painter.setBrush(QColor(heat_color(share).rgb()))
                painter.drawEllipse(QRectF(x, 5, 10, 10))
                write(painter, QRectF(x + 13, 0, _ENTRY - 13, 20), f"{share:.0%}", theme().muted, 11)
