"""The list, under the campaign's plot, of where people and the simulated players differ most."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTreeWidgetItem

from arkadia.gui.balance.differences import Differences
from arkadia.gui.balance.filter_row import FilterRow
from arkadia.gui.balance.play_source import PlaySource
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, column, label, row, stack, table
from arkadia.gui.core.widgets.skin import skin

_ROW_HEIGHT, _ROWS_IN_VIEW = 22, 4


class PeoplePanel(QFrame):
    opened = Signal(str)

    def __init__(self, document: Document, differences: Differences) -> None:
        super().__init__()
        self._document, self._state = document, differences
        self._lines: list[list[str]] = []
        self.filters, self.status, self.rows = (
            FilterRow(differences.chosen, is_wide=True),
            ElidedLabel("footnote"),
            table(4),
        )
        self.close_button = icon_button("close", "Stop comparing with recorded plays", side=16)
        heading = row(label("PEOPLE", "heading"), STRETCH, self.filters, self.close_button, margins=(18, 2, 8, 2))
        self.status.setContentsMargins(18, 0, 8, 2)
        stack(self, heading, self.status, column(self.rows, margins=(12, 0, 8, 4)))
        self.close_button.clicked.connect(lambda: differences.chosen.choose(PlaySource.SIMULATED))
        self.rows.itemClicked.connect(self._open)
        self.rows.itemActivated.connect(self._open)
        differences.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        state, boards = self._state, self._document.project.boards
        self.setVisible(state.chosen.is_outside)
        self.filters.show_plays(state.plays)
        self.status.setText(state.status)
        self.status.setToolTip(f"{state.status}\n{state.details}")
        titles = {name: board.title for name, board in boards.items()}
        lines = [
            [f"{each.board} {titles.get(each.board, '')}".strip(), each.finding, each.figures, each.testers.sample]
            for each in state.found
        ]
        if lines != self._lines:
            self._lines, scrolled = lines, self.rows.verticalScrollBar().value()
            self.rows.clear()
            for line, difference in zip(lines, state.found, strict=True):
                item = QTreeWidgetItem(self.rows, line)
                item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
                item.setToolTip(0, line[0])
                item.setForeground(1, QColor(skin().accent_text if difference.at_least else skin().muted))
                item.setForeground(3, QColor(skin().muted))
            self.rows.verticalScrollBar().setValue(scrolled)
        self.rows.setFixedHeight(min(len(lines), _ROWS_IN_VIEW) * _ROW_HEIGHT)

    def _open(self, item: QTreeWidgetItem) -> None:
        self.opened.emit(self._state.found[self.rows.indexOfTopLevelItem(item)].board)
