"""Everything on the board in focus."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem

from arkadia.compile import Compiled
from arkadia.gui.panels.names import describe, describe_item
from arkadia.gui.state.document import Document
from arkadia.gui.widgets.icons import NEUTRAL, icon
from arkadia.gui.widgets.theme import theme
from arkadia.model.board import Part, Ref


def _rows(compiled: Compiled) -> list[tuple[Ref, str, str]]:
    board = compiled.source

    def others(*parts: Part) -> list[tuple[Ref, str, str]]:
        refs = (ref for ref in (*compiled.boxes, Ref(Part.START)) if ref.part in parts and compiled.bounds(ref))
        return [(ref, *describe(board, ref)) for ref in refs]

    items = [(Ref(Part.ITEM, item.id), *describe_item(board, item)) for item in board.items]
    return [*others(Part.MISSION, Part.ADVENTURE, Part.START), *items, *others(Part.FIXTURE)]


class ItemList(QListWidget):
    picked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._compiled: Compiled | None = None
        self.rows: list[tuple[Ref, str, str]] = []
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._chosen)
        document.changed.connect(self._refresh)
        self._refresh()

    def _selected(self) -> list[Ref]:
        return [self.rows[index.row()][0] for index in self.selectedIndexes()]

    def _refresh(self) -> None:
        compiled, selection = self._document.compiled, set(self._document.selection)
        with QSignalBlocker(self):
            if compiled is not self._compiled:
                self._compiled = compiled
                self._show_rows(_rows(compiled) if compiled else [])
            if set(self._selected()) != selection:
                wanted = QItemSelection()
                for number in (number for number, row in enumerate(self.rows) if row[0] in selection):
                    wanted.select(self.model().index(number, 0), self.model().index(number, 0))
                self.selectionModel().select(wanted, QItemSelectionModel.SelectionFlag.ClearAndSelect)
                if len(selection) == 1 and not wanted.isEmpty():
                    self.scrollTo(wanted.indexes()[0])

    def _show_rows(self, rows: list[tuple[Ref, str, str]]) -> None:
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for number, row in enumerate(rows):
            if number >= len(self.rows):
                self.addItem(QListWidgetItem())
            if self.rows[number : number + 1] != [row]:
                ref, text, glyph = row
                self.item(number).setText(text)
                self.item(number).setIcon(icon(glyph, "" if ref.part is Part.ITEM else NEUTRAL))
        self.rows = rows

    def _chosen(self) -> None:
        self._document.select(self._selected())
        self.picked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().muted))
                area = self.viewport().rect().adjusted(10, 4, -10, 0)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, "Choose a level above to see what is on its board.")
