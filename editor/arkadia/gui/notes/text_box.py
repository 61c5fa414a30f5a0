"""The box in which a team note or a reply is typed."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit

from arkadia.gui.core.widgets.keys import ENTER_KEYS


def _submits(event: QKeyEvent) -> bool:
    return event.key() in ENTER_KEYS and Qt.KeyboardModifier.ShiftModifier not in event.modifiers()


class TextBox(QPlainTextEdit):
    """Enter submits the text, and Shift+Enter starts a line."""

    submitted = Signal()
    shown = Signal()

    def __init__(self, placeholder: str) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=placeholder)

    @property
    def text(self) -> str:
        """The text as typed. `toPlainText` would turn no-break spaces into plain ones."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def event(self, event: QEvent) -> bool:
        # Ctrl+Enter would otherwise accept the translation in view.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _submits(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _submits(event):
            super().keyPressEvent(event)
        elif self.text.strip():
            self.submitted.emit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.shown.emit()
