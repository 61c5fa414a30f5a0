"""Input fields. Each reports only what the user enters, and leaves undo to the document."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QMouseEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSlider,
    QStyle,
    QToolButton,
    QWidget,
)

from arkadia.edits.table.values import MAX_TEXT
from arkadia.gui.core.widgets.icons import icon_button, set_icon
from arkadia.gui.core.widgets.layouts import line_up
from arkadia.gui.core.widgets.literal_text import caption

MIXED = "Mixed"
"""What a field says where the selected things differ."""
_PARAGRAPH_HEIGHTS = (66, 150)
"""The least and the greatest height of a paragraph field. It grows once its text has over three lines."""


class Option(NamedTuple):
    value: Any
    text: str
    icon: QIcon | None = None


class FieldEventFilter(QObject):
    """Makes a field leave the undo keys to the document, and the wheel to the panel that it lies in."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        is_override = event.type() == QEvent.Type.ShortcutOverride
        history_keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        return is_override and isinstance(event, QKeyEvent) and any(event.matches(keys) for keys in history_keys)


class LineField(QLineEdit):
    entered = Signal(object)

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, maxLength=MAX_TEXT)
        FieldEventFilter(self)
        self.textEdited.connect(lambda text: self.entered.emit(text))

    def show_value(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


class ParagraphField(QPlainTextEdit):
    entered = Signal(object)

    def __init__(self, placeholder: str = "", limit: int = MAX_TEXT) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        FieldEventFilter(self)
        self.setFixedHeight(_PARAGRAPH_HEIGHTS[0])
        self.document().documentLayout().documentSizeChanged.connect(self._fit_text)
        self.textChanged.connect(lambda: self.entered.emit(self._text()[:limit]))

    def _fit_text(self, size: QSizeF) -> None:
        """Grow with the text. Qt gives the height of a plain text in lines."""
        least, most = _PARAGRAPH_HEIGHTS
        self.setFixedHeight(min(most, least + max(0, round(size.height()) - 3) * self.fontMetrics().lineSpacing()))

    def _text(self) -> str:
        # toPlainText would turn a no-break space into a plain one.
        return self.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n").replace("\N{LINE SEPARATOR}", "\n")

    def show_value(self, text: str) -> None:
        if text != self._text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():
                self.moveCursor(self.textCursor().MoveOperation.End)


class _SpinBox(QDoubleSpinBox):
    """A number out of range becomes the nearest allowed; Qt would drop its last digits instead."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        is_begun = re.fullmatch(r"\s*-?\d*[.,]?\d*\s*", text)
        if not is_begun:
            return QValidator.State.Invalid, text, position
        return QValidator.State.Acceptable if re.search(r"\d", text) else QValidator.State.Intermediate, text, position

    def valueFromText(self, text: str) -> float:
        typed = float(text.replace(",", ".")) if re.search(r"\d", text) else self.value()
        return min(max(round(typed, self.decimals()), self.minimum()), self.maximum())

    def textFromValue(self, value: float) -> str:
        return f"{value:.10g}".replace(".", self.locale().decimalPoint())


class NumberField(QWidget):
    entered = Signal(object)

    def __init__(self, low: float, high: float, decimals: int = 0, step: float = 1) -> None:
        super().__init__()
        self.spin = _SpinBox(decimals=decimals, minimum=low, maximum=high, singleStep=step)
        self.spin.setKeyboardTracking(False)
        self.spin.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.spin.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.spin.setMinimumWidth(40)
        self.spin.setFixedHeight(28)
        self.spin.valueChanged.connect(lambda value: self.entered.emit(value if decimals else int(value)))
        FieldEventFilter(self.spin)
        self.less, self.more = icon_button("minus", "Less"), icon_button("add", "More")
        for button, steps in ((self.less, -1), (self.more, 1)):
            button.setAutoRepeat(True)
            button.clicked.connect(lambda _=False, steps=steps: self.spin.setValue(self.spin.value() + steps * step))
        line_up(self, self.spin, self.less, self.more, spacing=2, growing=[self.spin])

    def show_value(self, value: float) -> None:
        if value != self.spin.value():
            with QSignalBlocker(self.spin):
                self.spin.setValue(value)

    def settle(self) -> None:
        self.spin.interpretText()


class SliderField(QSlider):
    entered = Signal(object)

    def __init__(self, low: float, high: float) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._low, self._step = low, (high - low) / 100
        self.setRange(0, 100)
        self.setFixedHeight(28)
        FieldEventFilter(self)
        # The board keeps the keyboard, so that its keys go on working.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.valueChanged.connect(lambda steps: self.entered.emit(low + steps * self._step))

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self):
            self.setValue(round((value - self._low) / self._step))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Make the handle jump to the pointer. Qt would move it only one step."""
        if event.button() == Qt.MouseButton.LeftButton:
            inset = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self) // 2
            place, span = round(event.position().x()) - inset, self.width() - 2 * inset
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span))
        super().mousePressEvent(event)


class ChoiceField(QComboBox):
    """A drop-down list. If it has a `placeholder`, the user may also type a value of their own."""

    entered = Signal(object)

    def __init__(self, placeholder: str | None = None) -> None:
        super().__init__()
        FieldEventFilter(self)
        self._options: list[Option] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)
        self.activated.connect(lambda index: self.entered.emit(self._options[index].value))
        if placeholder is not None:
            self.setEditable(True)
            self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            # Completing inline turns a new name into a longer one that exists, and a popup swallows the next click.
            self.setCompleter(None)  # type: ignore[arg-type]
            if line := self.lineEdit():
                line.setPlaceholderText(placeholder)
                line.setMaxLength(64)
                line.editingFinished.connect(self.settle)

    def show_options(self, options: Sequence[Option]) -> None:
        if [option[:2] for option in options] != [option[:2] for option in self._options]:
            self._options = list(options)
            self.clear()
            for option in options:
                self.addItem(option.icon or QIcon(), option.text)

    def show_value(self, value: object) -> None:
        index = next((n for n, option in enumerate(self._options) if option.value == value), -1)
        self.setCurrentIndex(index)
        if self.isEditable():
            self.setEditText(self._options[index].text if index >= 0 else str(value or ""))

    def settle(self) -> None:
        if (line := self.lineEdit()) and line.isModified():
            line.setModified(False)
            typed = line.text()
            self.entered.emit(next((option.value for option in self._options if option.text == typed), typed))


class SegmentField(QWidget):
    """A row of buttons, of which one is chosen."""

    entered = Signal(object)

    def __init__(self, options: Sequence[tuple[Any, str, str]]) -> None:
        """Each option is a value, its text and the name of its icon, if any."""
        super().__init__()
        self.buttons: dict[Any, QToolButton] = {}
        for value, text, glyph in options:
            button = self.buttons[value] = QToolButton()
            button.setText(caption(text))
            button.setCheckable(True)
            button.setObjectName("segment")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            if glyph:
                set_icon(button, glyph)
                button.setIconSize(QSize(20, 20))
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.clicked.connect(lambda _=False, value=value: self.entered.emit(value))
        line_up(self, *self.buttons.values(), spacing=4, growing=list(self.buttons.values()))

    def show_value(self, value: object) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == value)
