"""The table's commands: the clipboard, and entering values. They exist before the table is built."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QMimeData
from PySide6.QtGui import QGuiApplication

from arkadia.edits.table.rows import count_rows
from arkadia.edits.table.values import Number, Text
from arkadia.gui.core.cell_entry import CellEntry
from arkadia.gui.core.widgets.commands import Command
from arkadia.model.problem import counted

if TYPE_CHECKING:
    from arkadia.gui.campaign.table.panel import TablePanel
    from arkadia.pipeline.revising.copying import Copied

CELL_MENU = "edit-cells reset-cells add-one subtract-one | copy-cells copy-rows paste-cells | select-column select-rows"


@dataclass
class TableActions:
    entry: CellEntry
    table: Callable[[], "TablePanel"]
    is_shown: Callable[[], bool]

    def commands(self) -> list[Command]:
        def has_cells() -> bool:
            return self.is_shown() and self.table().grid.selectionModel().hasSelection()

        def can_edit() -> bool:
            return self.is_shown() and self.table().grid.takes() is not None

        def can_reset() -> bool:
            column = self.table().grid.current_column if self.is_shown() else None
            return column is not None and column.origin is not None and can_edit()

        def filter_rows() -> None:
            self.table().search.setFocus()
            self.table().search.selectAll()

        def select_rows() -> None:
            self.table().grid.setFocus()
            self.table().grid.selectAll()

        def select_column() -> None:
            self.table().grid.select_column()

        return [
            Command(
                "edit-cells", "Set the selected cells", lambda: self.table().grid.start_typing(), (), "pen", can_edit
            ),
            Command("reset-cells", "Reset to the inherited value", self.clear, (), "undo", can_reset),
            Command("add-one", "Add 1 to each", lambda: self._add(1), ("Ctrl+]",), "add", has_cells),
            Command("subtract-one", "Subtract 1 from each", lambda: self._add(-1), ("Ctrl+[",), "minus", has_cells),
            Command("copy-cells", "Copy the cells", self._copy_cells, ("Ctrl+C",), "copy", has_cells),
            Command("copy-rows", "Copy rows with a header", self._copy_rows, ("Ctrl+Shift+C",), "", self.is_shown),
            Command("paste-cells", "Paste cells or rows", self._paste, ("Ctrl+V",), "", self.is_shown),
            Command("select-column", "Select the column", select_column, ("Ctrl+Space",), "", has_cells),
            Command("select-rows", "Select all rows", select_rows, ("Ctrl+A",), "", self.is_shown),
            Command("filter-rows", "Filter the table", filter_rows, ("Ctrl+F",), "search", self.is_shown),
        ]

    def clear(self) -> None:
        """Empty the selected texts, or reset a custom property. Other numbers and choices can't be empty."""
        grid = self.table().grid
        if (column := grid.current_column) and column.origin:
            self.entry.reset(grid.places, column)
        elif column and isinstance(grid.takes(), Text):
            self.entry.enter(grid.places, column, "")
        else:
            self.entry.say("Delete empties a title, brief, hint or note. To delete levels, right-click their rows.")

    def _add(self, amount: int) -> None:
        grid = self.table().grid
        grid.settle()
        if (column := grid.current_column) and isinstance(grid.takes(), Number):
            self.entry.add(grid.places, column, amount)
        else:
            self.entry.say("Nothing has changed. Select cells in a column of numbers, or use the inspector's + and −.")

    def _copy_cells(self) -> None:
        from arkadia.pipeline.revising.copying import copy_cells

        grid = self.table().grid
        rows, columns = [grid.rows[at] for at in grid.chosen_rows], [grid.columns[at] for at in grid.chosen_columns]
        if len(columns) == len(grid.columns):
            self._copy_rows(only_selected=True)
            return
        cells = [[column.read(row) for column in columns] for row in rows]
        _put_on_clipboard(copy_cells(self.entry.document.project, cells, QLocale().decimalPoint()))
        self.entry.say(f"Copied {counted(len(rows) * len(columns), 'cell')}.")

    def _copy_rows(self, *, only_selected: bool = False) -> None:
        """Copy the selected rows, or all that are shown unless several are selected."""
        from arkadia.pipeline.revising.copying import copy_rows

        grid = self.table().grid
        chosen = [grid.rows[at] for at in grid.chosen_rows]
        rows = chosen if only_selected or len(chosen) > 1 else grid.rows
        if not rows:
            self.entry.say("The table shows no rows, so nothing was copied.")
            return
        _put_on_clipboard(copy_rows(self.entry.document.project, rows, grid.columns, QLocale().decimalPoint()))
        self.entry.say(f"Copied {count_rows(rows)} with a header. Pasted back, rows are matched by id.")

    def _paste(self) -> None:
        from arkadia.pipeline.revising.pasting import Selection, paste

        table, document = self.table(), self.entry.document
        grid = table.grid
        document.settling.emit()
        selection = Selection(grid.rows, grid.columns, grid.chosen_rows, grid.chosen_columns)
        clipboard = QGuiApplication.clipboard()
        html = data.html() if (data := clipboard.mimeData()) else ""
        changed, remarks = paste(document.project, clipboard.text(), table.columns, selection, html)
        document.edit("Paste cells", changed.project)
        outcome = f"Changed {counted(changed.cells, 'cell')} in {count_rows(changed.rows)}."
        self.entry.say(outcome := outcome if changed.cells else "The paste has changed nothing.")
        if remarks:
            self.entry.dialogs.tell("Paste", "\n\n".join([outcome, *remarks]), failed=not changed.cells)


def _put_on_clipboard(copied: "Copied") -> None:
    data = QMimeData()
    data.setText(copied.text)
    if copied.html:
        data.setHtml(copied.html)
    QGuiApplication.clipboard().setMimeData(data)
