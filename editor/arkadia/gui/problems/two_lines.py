"""The message of the folded problem bar."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTextLayout
from PySide6.QtWidgets import QSizePolicy

from arkadia.gui.core.widgets.layouts import ElidedLabel

_LINE_HEIGHT = 16


class TwoLines(ElidedLabel):
    """A label that wraps once before it cuts its text short. Its height is fixed, so that the board never jumps."""

    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet("QLabel#note { font-size: 13px }")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * _LINE_HEIGHT + 2)

    def show_text(self, text: str) -> None:
        self.setText(" ".join(text.split()))
        self.setToolTip(text)

    def lines(self) -> list[str]:
        layout, width = QTextLayout(self.text(), self.font()), self.contentsRect().width()
        layout.beginLayout()
        (line := layout.createLine()).setLineWidth(width)
        # Qt counts in UTF-16.
        first = self.text().encode("utf-16-le")[: 2 * line.textLength()].decode("utf-16-le")
        layout.endLayout()
        parts = filter(None, (first.rstrip(), self.text()[len(first) :]))
        return [self.fontMetrics().elidedText(part, Qt.TextElideMode.ElideRight, width) for part in parts]

    def paintEvent(self, event: QPaintEvent) -> None:
        lines, area = self.lines(), self.contentsRect()
        area.setTop(area.center().y() + 1 - _LINE_HEIGHT * len(lines) // 2)
        area.setHeight(_LINE_HEIGHT)
        with QPainter(self) as painter:
            for line in lines:
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line)
                area.translate(0, _LINE_HEIGHT)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.text() and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()
