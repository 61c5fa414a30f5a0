"""Text in the panels that paint themselves."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter


def write(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    color: str,
    size: int,
    where: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    *,
    is_bold: bool = False,
) -> int:
    """Paint one line of text, cut short if need be, and return its width."""
    font = painter.font()
    font.setPixelSize(size)
    font.setWeight(font.Weight.DemiBold if is_bold else font.Weight.Normal)
    painter.setFont(font)
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, where | Qt.AlignmentFlag.AlignVCenter, text)
    return painter.fontMetrics().horizontalAdvance(text)
