"""Find any command or level by typing."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.core.widgets.keys import LIST_KEYS
from arkadia.gui.core.widgets.layouts import label, table
from arkadia.gui.core.widgets.literal_text import text_of_caption
from arkadia.gui.core.widgets.rich_text import show_text


class Entry(NamedTuple):
    texts: tuple[str, ...]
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


class SearchBox(QFrame):
    """A line over the window with a list of what matches it, from which Enter or a click takes one."""

    def __init__(self, window: QWidget, prompt: str, size: tuple[int, int], widths: Sequence[int] = ()) -> None:
        """`widths` are those of the columns after the first. Without them there is one more, as wide as it needs."""
        super().__init__(window)
        self.setObjectName("search")
        self.found: list[Entry] = []
        self._size, self._has_widths = size, bool(widths)
        self._return_to: QWidget | None = None
        self.line, self.summary = QLineEdit(placeholderText=prompt), label(name="footnote", wrap=True)
        self.list = table(1 + (len(widths) or 1))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setUniformRowHeights(True)
        for column, width in enumerate(widths, 1):
            self.list.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.list.setColumnWidth(column, width)
        layout = QVBoxLayout(self)
        for part in (self.line, self.summary, self.list):
            layout.addWidget(part)
        self.line.installEventFilter(self)
        self.line.textChanged.connect(self._filter)
        self.line.returnPressed.connect(self._run)
        self.list.itemClicked.connect(self._run)
        self.hide()

    @abstractmethod
    def entries_for(self, typed: str) -> tuple[list[Entry], str]:
        """The entries to list, and a sentence to show above them."""

    def appear(self) -> None:
        self._return_to = QApplication.focusWidget()
        self._filter()
        self.setGeometry((self.window().width() - self._size[0]) // 2, 76, *self._size)
        self.show()
        self.raise_()
        self.line.setFocus()

    def _filter(self) -> None:
        self.found, summary = self.entries_for(self.line.text())
        show_text(self.summary, summary)
        self.list.clear()
        items = [QTreeWidgetItem(list(entry.texts)) for entry in self.found]
        for item, entry in zip(items, self.found, strict=True):
            item.setIcon(0, icon("blank") if entry.icon.isNull() else entry.icon)
            for column in range(1, len(entry.texts)):
                item.setForeground(column, QColor(NEUTRAL))
            if not self._has_widths:
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setDisabled(entry.run is None)
        self.list.addTopLevelItems(items)
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _close(self) -> None:
        target, self._return_to = self._return_to, None
        if target is not None:
            target.setFocus()
        self.hide()

    def _run(self) -> None:
        number = self.list.currentIndex().row()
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
                self.list.keyPressEvent(event)
                return True
        return False


class CommandSearch(SearchBox):
    def __init__(self, window: QWidget, commands: Commands, document: Document) -> None:
        super().__init__(window, "Type a command or a level's name", (520, 380))
        self._commands, self._document = commands, document
        self._entries: list[Entry] = []

    def open(self) -> None:
        keys = QKeySequence.SequenceFormat.NativeText
        self._entries = [
            Entry(
                (text_of_caption(each.text()), each.shortcut().toString(keys)),
                each.icon(),
                each.trigger if each.isEnabled() else None,
            )
            for each in self._commands.actions()
        ]
        self._entries += [
            Entry((f"Go to {board.title} ({board.id})",), icon("level"), partial(self._document.go_to, Focus(board.id)))
            for board in self._document.project.boards_in_order
        ]
        self.line.clear()
        self.appear()

    def entries_for(self, typed: str) -> tuple[list[Entry], str]:
        typed = typed.casefold().strip()
        ranked = [(rank, entry) for entry in self._entries if (rank := _rank(entry.texts[0], typed)) is not None]
        # Matches of scattered letters are shown only if there is no better one.
        ranked = [each for each in ranked if each[0] < 3] or ranked
        found = [entry for _, entry in sorted(ranked, key=lambda each: (each[1].run is None, each[0]))]
        return found, "" if found else "Nothing has such a name."
