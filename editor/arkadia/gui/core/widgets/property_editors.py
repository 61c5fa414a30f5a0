"""An editor for each type of custom property. Whatever the type, it shows a text and reports a text."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import assert_never

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from arkadia.gui.core.widgets.color_picker import ColorPicker, swatch_icon
from arkadia.gui.core.widgets.fields import MIXED, ChoiceField, LineField, Option, ParagraphField
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import row, stack
from arkadia.model.properties import MAX_TEXT, TRUTH_WORDS, Property, PropertyType

_LINE_HEIGHT, _MOST_LINES = 28, 6


class PropertyEditor(QWidget):
    entered = Signal(object)
    changing = Signal(object)
    """A value among many in a row, as in typing or dragging, which undo as one."""

    def __init__(self, field: QWidget, *parts: QWidget) -> None:
        super().__init__()
        self.field = field
        self.setFocusProxy(field)
        stack(self, *(parts or [field]), spacing=4)

    @abstractmethod
    def show_text(self, text: str, placeholder: str = "") -> None:
        """Show a value, or the placeholder if there is none."""

    def settle(self) -> None:
        """Commit what is half entered."""

    def show_as_inherited(self, is_inherited: bool) -> None:
        if bool(self.field.property("inherited")) != is_inherited:
            self.field.setProperty("inherited", is_inherited)
            self.field.style().polish(self.field)


class _GrowingLine(ParagraphField):
    """It begins as one line. Only Shift+Enter breaks it, since people press Enter to finish."""

    def _fit_text(self, size: QSizeF) -> None:
        more = min(_MOST_LINES, max(1, round(size.height()))) - 1
        self.setFixedHeight(_LINE_HEIGHT + 2 + more * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt wraps a paragraph only when it is asked about it, and so would count too few lines."""
        super().resizeEvent(event)
        document = self.document()
        for number in range(min(_MOST_LINES, document.blockCount())):
            self.blockBoundingRect(document.findBlockByNumber(number))
        self._fit_text(document.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            super().keyPressEvent(event)


class _TextEditor(PropertyEditor):
    def __init__(self) -> None:
        super().__init__(text := _GrowingLine(limit=MAX_TEXT))
        self._text = text
        text.setFixedHeight(_LINE_HEIGHT + 2)
        text.entered.connect(self.changing)

    def show_text(self, text: str, placeholder: str = "") -> None:
        self._text.setPlaceholderText(placeholder)
        self._text.show_value(text)


class _FlagEditor(PropertyEditor):
    def __init__(self) -> None:
        super().__init__(box := QCheckBox())
        self._box, self._is_on = box, False
        box.clicked.connect(lambda: self.entered.emit("no" if self._is_on else "yes"))

    def show_text(self, text: str, placeholder: str = "") -> None:
        truth, states = TRUTH_WORDS.get(text.lower()), Qt.CheckState
        self._is_on = bool(truth)
        self._box.setText(placeholder or {True: "Yes", False: "No", None: "No value"}[truth])
        unchecked = states.PartiallyChecked if placeholder.startswith(MIXED) else states.Unchecked
        self._box.setCheckState(states.Checked if truth else unchecked)


class ChoiceEditor(PropertyEditor):
    def __init__(self, choices: Sequence[str]) -> None:
        super().__init__(field := ChoiceField())
        self._list = field
        self.offer(choices)
        field.entered.connect(self.entered)

    def offer(self, choices: Sequence[str]) -> None:
        self._list.show_options([*(Option(each, each) for each in choices), Option("", "No value")])

    def show_text(self, text: str, placeholder: str = "") -> None:
        # A text that is not among the choices shows as the placeholder.
        self._list.setPlaceholderText(placeholder or text)
        self._list.show_value(None if placeholder else text)


class LineEditor(PropertyEditor):
    """What is typed is entered with Enter or on leaving, since half of it would be no valid value."""

    def __init__(self, *buttons: QToolButton, below: Sequence[QWidget] = ()) -> None:
        line = LineField()
        line.setMaxLength(MAX_TEXT)
        line.setFixedHeight(_LINE_HEIGHT)
        super().__init__(line, row(line, *buttons, spacing=2), *below)
        self.line, self.buttons = line, buttons
        line.editingFinished.connect(self.settle)
        for button in buttons:
            button.pressed.connect(self.settle)

    def settle(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            self.entered.emit(self.line.text().strip())

    def show_text(self, text: str, placeholder: str = "") -> None:
        self.line.setPlaceholderText(placeholder)
        if not self.line.isModified():
            self.line.show_value(text)


class NumberEditor(LineEditor):
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__(icon_button("minus", "Less"), icon_button("add", "More"))
        self.buttons[0].clicked.connect(lambda: self.stepped.emit(-1))
        self.buttons[1].clicked.connect(lambda: self.stepped.emit(1))


class FileEditor(LineEditor):
    def __init__(self) -> None:
        super().__init__(icon_button("folder", "Choose a file. One from outside the project is copied into assets/."))


class _ColorEditor(LineEditor):
    def __init__(self) -> None:
        picker = ColorPicker()
        super().__init__(swatch := icon_button("blank", "Pick a colour", 18), below=[picker])
        self.picker, self._opacity = picker, ""
        picker.hide()
        swatch.setProperty("glyph", None)
        swatch.clicked.connect(lambda: picker.setVisible(picker.isHidden()))
        picker.entered.connect(lambda code: self.changing.emit(code + self._opacity))

    def show_text(self, text: str, placeholder: str = "") -> None:
        super().show_text(text, placeholder or "#rrggbb")
        # Qt would read the opacity from the first two of eight digits.
        color = QColor(text[:7] if text.startswith("#") else "")
        self._opacity = text[7:] if color.isValid() and re.fullmatch("[0-9a-f]{2}", text[7:]) else ""
        self.buttons[0].setIcon(swatch_icon(color.name() if color.isValid() else ""))
        if color.isValid():
            self.picker.show_value(color)


def editor_for(declared: Property) -> PropertyEditor:
    match declared.type:
        case PropertyType.TEXT:
            return _TextEditor()
        case PropertyType.NUMBER:
            return NumberEditor()
        case PropertyType.FLAG:
            return _FlagEditor()
        case PropertyType.CHOICE:
            return ChoiceEditor(declared.choices)
        case PropertyType.COLOR:
            return _ColorEditor()
        case PropertyType.FILE:
            return FileEditor()
        case _:
            assert_never(declared.type)
