"""The table's cells: showing, selecting and typing in them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QStaticText
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCompleter,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from arkadia.edits.table.columns import ID, Column
from arkadia.edits.table.rows import Place, Row
from arkadia.edits.table.values import Choice, Values, shown
from arkadia.gui.campaign.table.figures import Figures
from arkadia.gui.core.widgets.icons import WARNING, icon
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import paint_notice
from arkadia.gui.core.widgets.skin import skin

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROW_HEIGHT, _PADDING, _INDENT = 26, 6, 12
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ACROSS = Qt.Orientation.Horizontal
_LONGEST_SHOWN, _MOST_FITTED = 200, 2000


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, figures: Figures) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()
        self.columns: Sequence[Column] = ()
        self.figures = figures.columns

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.columns)

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return _FLAGS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) and orientation is _ACROSS:
            column = self.columns[section]
            return column.heading if role == Qt.ItemDataRole.DisplayRole else column.tip
        if role == Qt.ItemDataRole.TextAlignmentRole and orientation is _ACROSS:
            return _RIGHT if self.columns[section].is_number and self.columns[section] not in self.figures else _LEFT
        return None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        if figure := self.figures.get(column):
            return figure(row.board).text if role == Qt.ItemDataRole.DisplayRole else figure(row.board).tip
        if role == Qt.ItemDataRole.ToolTipRole and column.origin and column.fault:
            return "\n".join(filter(None, [column.text(row), column.origin(row), column.fault(row)]))
        return None if column.is_number and role == Qt.ItemDataRole.ToolTipRole else column.text(row)


class _Typing(QStyledItemDelegate):
    """Opens a cell for typing. The grid paints its cells itself."""

    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        return self._grid.make_editor(parent, index)

    def setEditorData(self, editor: QWidget, index: _Index) -> None:
        """The editor is filled once, so that a figure that arrives does not wipe what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        self._grid.commit_typing()

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: _Index) -> None:
        editor.setGeometry(option.rect)


class _Header(QHeaderView):
    """Its arrow stands above the heading, since Qt's would lie on one that is aligned right."""

    arrow: tuple[int, str] | None = None
    """The position of the column that the rows are sorted by, and the icon's name."""

    def paintSection(self, painter: QPainter, rect: QRect, position: int) -> None:
        painter.save()
        super().paintSection(painter, rect, position)
        painter.restore()
        if self.arrow and self.arrow[0] == position:
            icon(self.arrow[1]).paint(painter, QRect(rect.center().x() - 6, rect.y() - 1, 12, 12))


class Grid(QTableView):
    entered = Signal(object, object, str)
    """Carries the places that were selected, the column, and the text that was typed."""
    selected = Signal()
    moved = Signal()
    """Another column has become the current one."""
    opened = Signal()
    refused = Signal()
    """Something was typed in cells that take no value."""
    menu_wanted = Signal(QPoint)

    def __init__(self, figures: Figures) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._model = _Model(self, figures)
        self.has_levels = self.has_boxes = False
        self.current = (-1, -1)
        self.notice = ""
        """What the table says while it has no rows."""
        self._positions: dict[Place, int] = {}
        self._widths: dict[str, int] = {}
        self._typing: tuple[QLineEdit, list[Place], Column] | None = None
        self._is_following = self._is_fitting = self._is_edited = False
        self._fitted = lru_cache(_MOST_FITTED)(self._fit)
        self.setModel(self._model)
        self.setItemDelegate(_Typing(self))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self._header = header = _Header(_ACROSS, self)
        self.setHorizontalHeader(header)
        header.setSectionsClickable(True)
        # A header that shared the selection would ask about every cell of a column, each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(self._model, self))
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionResized.connect(self._keep_width)
        self.doubleClicked.connect(lambda: self.start_typing() if self.takes() else self.opened.emit())

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def columns(self) -> Sequence[Column]:
        return self._model.columns

    @property
    def chosen_rows(self) -> list[int]:
        runs = [range(each.top(), each.bottom() + 1) for each in self.selectionModel().selection().toList()]
        return list(runs[0]) if len(runs) == 1 else sorted(set().union(*runs))

    @property
    def chosen_columns(self) -> list[int]:
        ranges = self.selectionModel().selection()
        return sorted({at for each in ranges.toList() for at in range(each.left(), each.right() + 1)})

    @property
    def places(self) -> list[Place]:
        rows = self.rows
        return [rows[at].place for at in self.chosen_rows]

    @property
    def current_row(self) -> Row | None:
        return self.rows[self.current[0]] if self.current[0] >= 0 else None

    @property
    def current_column(self) -> Column | None:
        return self.columns[self.current[1]] if self.current[1] >= 0 else None

    @property
    def is_typing(self) -> bool:
        return self._typing is not None

    def show_sorting(self, sorting: tuple[Column, bool] | None) -> None:
        """Mark the column that the rows are sorted by, and whether its values fall."""
        arrow = (self.columns.index(sorting[0]), "down" if sorting[1] else "up") if sorting else None
        if arrow != self._header.arrow:
            self._header.arrow = arrow
            self._header.viewport().update()

    def show_rows(self, rows: Sequence[Row], columns: Sequence[Column]) -> None:
        """Show these rows. Whatever was selected among them stays so."""
        model = self._model
        if list(columns) == list(model.columns) and [row.place for row in rows] == list(self._positions):
            model.rows = rows
            self.viewport().update()
            return
        places, chosen = self.places, [self.columns[at] for at in self.chosen_columns]
        row, column = self.current_row, self.current_column
        self._typing, self._is_following = None, True
        model.beginResetModel()
        model.rows, model.columns, self.current = rows, columns, (-1, -1)
        self._positions = {each.place: at for at, each in enumerate(rows)}
        self.has_levels = any(each.place.is_board for each in rows)
        self.has_boxes = any(each.place.ref for each in rows)
        model.endResetModel()
        self._fit_columns()
        self._select(places, row.place if row else None, chosen, column)

    def _fit_columns(self) -> None:
        """Columns of text share the spare room, unless the user has set their widths."""
        widths = [self._widths.get(each.heading, each.width) for each in self.columns]
        growing = [not each.is_number and each.heading not in self._widths for each in self.columns]
        extra = max(0, self.viewport().width() - sum(widths)) // max(1, sum(growing))
        self._is_fitting = True
        for at, (width, grows) in enumerate(zip(widths, growing, strict=True)):
            self.setColumnWidth(at, width + min(extra, width // 2) * grows)
        self._is_fitting = False

    def _keep_width(self, position: int, old: int, width: int) -> None:
        if not self._is_fitting and not self._is_following:
            self._widths[self.columns[position].heading] = width

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def follow(self, places: Sequence[Place], current: Place) -> None:
        """Select these rows, in the columns that are selected now."""
        if set(self.places) != self._positions.keys() & places:
            self._select(places, current, [self.columns[at] for at in self.chosen_columns], self.current_column)
            if not self.viewport().rect().intersects(self.visualRect(self.currentIndex())):
                self.scrollTo(self.currentIndex(), QAbstractItemView.ScrollHint.PositionAtCenter)

    def _select(
        self, places: Sequence[Place], current: Place | None, columns: Sequence[Column], column: Column | None
    ) -> None:
        model, selection = self._model, QItemSelection()
        rows = sorted(self._positions[place] for place in places if place in self._positions)
        across = [at for at, each in enumerate(self.columns) if each in columns] or [0]
        for top, bottom in _runs(rows):
            for left, right in _runs(across):
                selection.select(model.createIndex(top, left), model.createIndex(bottom, right))
        self._is_following = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if rows:
            row = self._positions.get(current, rows[0]) if current else rows[0]
            index = model.createIndex(row, self.columns.index(column) if column in self.columns else across[0])
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.setAutoScroll(True)
        self._is_following = False

    def select_column(self) -> None:
        if self.current_column:
            self._select(
                list(self._positions), self.rows[self.current[0]].place, [self.current_column], self.current_column
            )
            self.selected.emit()

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        self.current = current.row(), current.column()
        if not self._is_following and current.column() != previous.column():
            self.moved.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self.viewport().update()
        if not self._is_following:
            self.selected.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own painting would ask the model several questions about each cell, which takes most of the time."""
        if not self.rows:
            paint_notice(self.viewport(), f"\n{self.notice}")
            return
        area, ranges = event.rect(), self.selectionModel().selection().toList()
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        if first < 0:
            return
        spans = ((at, self.columnViewportPosition(at), self.columnWidth(at)) for at in range(len(self.columns)))
        in_view = [(at, x, width) for at, x, width in spans if x <= area.right() and x + width > area.left()]
        blocks = [(range(each.top(), each.bottom() + 1), range(each.left(), each.right() + 1)) for each in ranges]
        with QPainter(self.viewport()) as painter:
            for at in range(first, last + 1 if last >= 0 else len(self.rows)):
                self._paint_row(painter, at, in_view, [across for down, across in blocks if at in down])

    def _paint_row(self, painter: QPainter, at: int, spans: list[tuple[int, int, int]], chosen: list[range]) -> None:
        """Each span is a column's position, left edge and width. `chosen` has the selected columns."""
        row, columns, figures, colors = self.rows[at], self.columns, self._model.figures, skin()
        y, height, is_level = self.rowViewportPosition(at), self.rowHeight(at), row.place.is_board
        text_top, is_nested, pen = y + (height - self.fontMetrics().height()) // 2, not is_level and self.has_levels, ""
        if is_level and self.has_boxes and spans:
            painter.fillRect(QRect(0, y, spans[-1][1] + spans[-1][2], height), colors.raised)
        for position, x, width in spans:
            column = columns[position]
            if any(position in each for each in chosen):
                painter.fillRect(QRect(x, y, width, height), colors.chosen)
            if (at, position) == self.current:
                painter.setPen(pen := colors.accent)
                painter.drawRect(x, y, width - 1, height - 1)
            if measure := figures.get(column):
                figure = measure(row.board)
                text, is_faint, indent = figure.text, is_nested, 18 if figure.glyph else 0
                if figure.glyph:
                    icon(figure.glyph, figure.color).paint(painter, QRect(x + _PADDING, y + 6, 14, 14))
            elif column.origin and column.fault:
                text, is_faint, indent = column.text(row), bool(column.origin(row)), 0
                if column.fault(row):
                    icon("warning", WARNING).paint(painter, QRect(x + _PADDING, y + 6, 14, 14))
                    indent = 18
                elif column.is_color and text:
                    painter.fillRect(QRect(x + _PADDING, y + 7, 12, 12), QColor(text[:7]))
                    indent = 18
            elif text := column.text(row):
                is_faint, indent = column.values(row) is None, _INDENT if column is ID and is_nested else 0
            else:
                continue
            if (color := colors.muted if is_faint else colors.text) != pen:
                painter.setPen(pen := color)
            room = width - 2 * _PADDING - indent
            line, length = self._fitted(text, room)
            shift = room - length if column.is_number and not measure else 0
            painter.drawStaticText(x + _PADDING + indent + shift, text_top, line)

    def _fit(self, text: str, room: int) -> tuple[QStaticText, int]:
        """The text cut to fit and laid out, and its width."""
        metrics, line = self.fontMetrics(), " ".join(text[:_LONGEST_SHOWN].replace("\n", " ↵ ").splitlines())
        laid_out = QStaticText(metrics.elidedText(line.replace("\t", " "), Qt.TextElideMode.ElideRight, room))
        laid_out.setTextFormat(Qt.TextFormat.PlainText)
        return laid_out, metrics.horizontalAdvance(laid_out.text())

    def takes(self) -> Values | None:
        """What the current column takes, in the first selected row that takes anything there."""
        column, rows = self.current_column, self.rows
        return next(filter(None, (column.takes(rows[at]) for at in self.chosen_rows)), None) if column else None

    def _edit_or_open(self) -> None:
        if self.takes():
            self.start_typing()
        elif self.current_row and self.current_column is ID:
            self.opened.emit()
        else:
            self.refused.emit()

    def start_typing(self, text: str = "") -> None:
        """Open the current cell. What is entered there goes into its column in every selected row."""
        if self.takes():
            self.scrollTo(self.currentIndex())
            self.edit(self.currentIndex())
            if text and self._typing:
                self._typing[0].insert(text)
        else:
            self.refused.emit()

    def make_editor(self, parent: QWidget, index: _Index) -> QLineEdit:
        row, column = self.rows[index.row()], self.columns[index.column()]
        editor = QLineEdit(shown(column.read(row)) if column.takes(row) else "", parent)
        if isinstance(values := column.takes(row), Choice):
            # The shortest word comes first, so that one that is typed in full is not made into a longer one.
            editor.setCompleter(completer := QCompleter(sorted(values.words, key=len), editor))
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self._typing, self._is_edited = (editor, self.places, column), False
        # Completing a word resets the editor's own mark of modification.
        editor.textEdited.connect(lambda: setattr(self, "_is_edited", True))
        return editor

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        self._typing = None
        super().closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)
        steps = {hint.EditNextItem: self.CursorAction.MoveNext, hint.EditPreviousItem: self.CursorAction.MovePrevious}
        if hint in steps:
            self.setCurrentIndex(self.moveCursor(steps[hint], Qt.KeyboardModifier.NoModifier))

    def commit_typing(self) -> None:
        if self._typing and self._is_edited:
            editor, places, column = self._typing
            self._is_edited = False
            self.entered.emit(places, column, editor.text())

    def settle(self) -> None:
        self.commit_typing()
        if self._typing:
            self.closeEditor(self._typing[0], QStyledItemDelegate.EndEditHint.NoHint)

    def event(self, event: QEvent) -> bool:
        # Letters and F2 are shortcuts elsewhere, but here they begin an entry.
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and (_typed(event) or event.key() == Qt.Key.Key_F2):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() is QAbstractItemView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in ENTER_KEYS:
            self._edit_or_open()
        elif event.key() == Qt.Key.Key_F2 or _typed(event):
            self.start_typing(_typed(event))
        else:
            super().keyPressEvent(event)


def _typed(event: QKeyEvent) -> str:
    """The character that a key types. AltGr comes as Ctrl and Alt together on Windows."""
    held = event.modifiers()
    is_shortcut = bool(held & Qt.KeyboardModifier.ControlModifier) != bool(held & Qt.KeyboardModifier.AltModifier)
    return event.text() if event.text().strip() and event.text().isprintable() and not is_shortcut else ""


def _runs(positions: Sequence[int]) -> list[tuple[int, int]]:
    """The first and the last of each unbroken run."""
    runs: list[tuple[int, int]] = []
    for at in positions:
        if runs and runs[-1][1] == at - 1:
            runs[-1] = runs[-1][0], at
        else:
            runs.append((at, at))
    return runs
