"""Find any command or level by typing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.core.widgets.keys import LIST_KEYS
from arkadia.gui.core.widgets.layouts import table
from arkadia.gui.core.widgets.literal_text import text_of_caption

_SIZE = (520, 380)


class _Entry(NamedTuple):
    text: str
    note: str
    icon: QIcon
    run: Callable[[], object] | None
    """What choosing the entry does. It is None if the command is disabled."""


def _rank(text: str, typed: str) -> int | None:
    """How well the text matches what was typed. Lower is better, and None is no match."""
    text, words = text.casefold(), typed.split()
    if text.startswith(typed):
        return 0
    if all(word in text for word in words):
        return 1 if all(f" {word}" in f" {text}" for word in words) else 2
    letters = iter(text)
    return 3 if all(letter in letters for letter in "".join(words)) else None


class CommandSearch(QFrame):
    def __init__(self, window: QWidget, commands: Commands, document: Document) -> None:
        super().__init__(window)
        self.setObjectName("search")
        self._commands, self._document = commands, document
        self._entries: list[_Entry] = []
        self.found: list[_Entry] = []
        self._return_to: QWidget | None = None
        self.line = QLineEdit(placeholderText="Type a command or a level's name")
        self._list = table(2)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = QVBoxLayout(self)
        layout.addWidget(self.line)
        layout.addWidget(self._list)
        self.line.installEventFilter(self)
        self.line.textChanged.connect(self._filter)
        self.line.returnPressed.connect(self._run)
        self._list.itemClicked.connect(self._run)
        self.hide()

    def open(self) -> None:
        keys = QKeySequence.SequenceFormat.NativeText
        self._entries = [
            _Entry(
                text_of_caption(each.text()),
                each.shortcut().toString(keys),
                each.icon(),
                each.trigger if each.isEnabled() else None,
            )
            for each in self._commands.actions()
        ]
        self._entries += [
            _Entry(
                f"Go to {board.title} ({board.id})", "", icon("level"), partial(self._document.go_to, Focus(board.id))
            )
            for board in self._document.project.boards_in_order
        ]
        self._return_to = QApplication.focusWidget()
        self.line.clear()
        self._filter()
        self.setGeometry((self.window().width() - _SIZE[0]) // 2, 76, *_SIZE)
        self.show()
        self.raise_()
        self.line.setFocus()

    def _filter(self) -> None:
        typed = self.line.text().casefold().strip()
        ranked = [(rank, entry) for entry in self._entries if (rank := _rank(entry.text, typed)) is not None]
        # Matches of scattered letters are shown only if there is no better one.
        ranked = [each for each in ranked if each[0] < 3] or ranked
        self.found = [entry for _, entry in sorted(ranked, key=lambda each: (each[1].run is None, each[0]))]
        self._list.clear()
        for entry in self.found or [_Entry("Nothing has such a name.", "", QIcon(), None)]:
            item = QTreeWidgetItem(self._list, [entry.text, entry.note])
            item.setIcon(0, icon("blank") if entry.icon.isNull() else entry.icon)
            item.setForeground(1, QColor(NEUTRAL))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setDisabled(entry.run is None)
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _close(self) -> None:
        target, self._return_to = self._return_to, None
        if target is not None:
            target.setFocus()
        self.hide()

    def _run(self) -> None:
        number = self._list.currentIndex().row()
        if 0 <= number < len(self.found) and (run := self.found[number].run):
            self._close()
            run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Escape:
                self._close()
                return True
            if event.key() in LIST_KEYS:
                self._list.keyPressEvent(event)
                return True
        return False
