"""A colour's field, and a picker that fits in the panel, so that the board stays in view while a colour is dragged."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from arkadia.gui.core.widgets.fields import LineField
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import line_up

_HEIGHT, _HUE_HEIGHT, _GAP = 112, 16, 6


class ColorPicker(QWidget):
    """A field of saturation and brightness, over a bar of hues."""

    began = Signal()
    entered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._hsv = (0.0, 0.0, 0.0)
        self._is_on_hues = False
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def show_value(self, color: QColor) -> None:
        # A grey has no hue of its own, and the one that was picked must outlast it.
        if color.name() != QColor.fromHsvF(*self._hsv).name():
            self._hsv = (color.hueF() if color.hueF() >= 0 else self._hsv[0], color.saturationF(), color.valueF())
            self.update()

    @property
    def _field(self) -> QRectF:
        return QRectF(0, 0, self.width(), _HEIGHT - _HUE_HEIGHT - _GAP)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_on_hues = event.position().y() > self._field.bottom() + _GAP / 2
        self.began.emit()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            at, field = event.position(), self._field
            across, down = (min(1.0, max(0.0, each)) for each in (at.x() / field.width(), at.y() / field.height()))
            self._hsv = (across, *self._hsv[1:]) if self._is_on_hues else (self._hsv[0], across, 1 - down)
            self.update()
            self.entered.emit(QColor.fromHsvF(*self._hsv).name())

    def paintEvent(self, event: QPaintEvent) -> None:
        field, (hue, saturation, value) = self._field, self._hsv
        hues = QRectF(0, _HEIGHT - _HUE_HEIGHT, self.width(), _HUE_HEIGHT)
        with QPainter(self) as painter:
            for area, end, stops in (
                (field, field.topRight(), [QColor("white"), QColor.fromHsvF(hue, 1, 1)]),
                (field, field.bottomLeft(), [QColor(0, 0, 0, 0), QColor("black")]),
                (hues, hues.topRight(), [QColor.fromHsvF(step / 6, 1, 1) for step in range(7)]),
            ):
                gradient = QLinearGradient(area.topLeft(), end)
                gradient.setStops([(number / (len(stops) - 1), color) for number, color in enumerate(stops)])
                painter.fillRect(area, gradient)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            marks = (
                QPointF(saturation * field.width(), (1 - value) * field.height()),
                QPointF(hue * hues.width(), hues.center().y()),
            )
            for color, width in (("black", 3.5), ("white", 1.5)):
                painter.setPen(QPen(QColor(color), width))
                for mark in marks:
                    painter.drawEllipse(mark, 5, 5)


class ColorField(QWidget):
    """A colour as text, which is entered with Enter or on leaving, beside a swatch that can be clicked."""

    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.swatch, self.line = icon_button("blank", "Pick a colour", 18), LineField()
        self.line.editingFinished.connect(self.settle)
        line_up(self, self.swatch, self.line, spacing=2, growing=[self.line])

    def settle(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            self.entered.emit(self.line.text())

    def show_value(self, code: str) -> None:
        if not self.line.isModified():
            self.line.show_value(code)
        self.swatch.setIcon(swatch_icon(code))


def swatch_icon(code: str) -> QIcon:
    swatch = QPixmap(QSize(36, 36))
    swatch.fill(Qt.GlobalColor.gray)
    if QColor.isValidColorName(code):
        with QPainter(swatch) as painter:
            painter.fillRect(2, 2, 32, 32, QColor(code))
    return QIcon(swatch)
