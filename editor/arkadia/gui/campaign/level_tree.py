"""The campaign's worlds, levels and special stages. Rows are reordered by dragging."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QPersistentModelIndex, QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QStyleOptionViewItem,
    QToolTip,
    QTreeWidget,
    QTreeWidgetItem,
)

from arkadia.edits import campaign as edits
from arkadia.gui.campaign.level_menu import show_level_menu
from arkadia.gui.core.derived.commit_marks import CommitMark, CommitMarks
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.labels import describe_world, numbered_title
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, WARNING, icon
from arkadia.gui.core.widgets.layouts import measured_once
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Stage
from arkadia.model.project import Project, World

_POSITION = Qt.ItemDataRole.UserRole


class TreeRow(NamedTuple):
    focus: Focus | None
    """Where a click on the row leads. It is None for a heading that can't be selected."""
    text: str
    glyph: str
    color: str = NEUTRAL
    note: str = ""
    tip: str = ""
    group: str | None = None
    """The id of the row's world. It is empty among the special stages, and None outside the campaign."""
    is_child: bool = False


class LevelTree(QTreeWidget):
    def __init__(self, document: Document, problems: Problems, marks: CommitMarks, commands: Commands) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setIndentation(14)
        self.setItemsExpandable(False)
        self._document, self._problems, self._commands = document, problems, commands
        self._marks = marks
        self.rows: list[TreeRow] = []
        self._pressed_at: QPoint | None = None
        self._drop_before: int | None = None
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._items: list[QTreeWidgetItem] = []
        self._inputs: object = None
        self._with_errors: set[str] = set()
        self.itemSelectionChanged.connect(self._chosen)
        self._document.changed.connect(self._refresh)
        self._problems.changed.connect(self._refresh)
        marks.changed.connect(self.viewport().update)
        self._refresh()

    def item_for(self, focus: Focus) -> QTreeWidgetItem | None:
        return next((item for item, row in zip(self._items, self.rows, strict=True) if row.focus == focus), None)

    def mark_of(self, row: TreeRow) -> CommitMark | None:
        if row.focus is None:
            return None
        return self._marks.levels.get(row.focus.board) if row.focus.board else self._marks.worlds.get(row.focus.world)

    def drawRow(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        """Marks are only painted, and kept out of the rows, so that they cost an edit nothing."""
        super().drawRow(painter, option, index)
        if mark := self.mark_of(self.rows[index.sibling(index.row(), 0).data(_POSITION)]):
            painter.fillRect(0, option.rect.y() + 2, 4, option.rect.height() - 4, QColor(mark.color))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (item := self.itemAt(event.pos())):
            row = self.rows[item.data(0, _POSITION)]
            if mark := self.mark_of(row):
                QToolTip.showText(event.globalPos(), f"{row.tip}\n{mark.tip}".strip(), self)
                return True
        return super().viewportEvent(event)

    def _board_row(self, name: str, group: str | None, world: World | None = None) -> TreeRow:
        project, is_boss = self._document.project, world is not None and name == world.boss
        board = project.boards.get(name)
        if board is None:
            why = project.why_unreadable(name)
            return TreeRow(
                Focus(name), name, "error", ERROR, "unreadable" if why else "missing", str(why or ""), group, True
            )
        glyph, color = ("crown", WARNING) if is_boss else ("area" if isinstance(board, Stage) else "level", NEUTRAL)
        place = f"{'The boss of' if is_boss else 'In'} {world.name or world.id}. " if world else ""
        tip = f"{place}Its id is {name}, wherever it stands."
        if name in self._with_errors:
            glyph, color, tip = "error", ERROR, f"{tip} It has errors."
        note = "draft" if board.draft else f"id {name}" if world else name
        return TreeRow(Focus(name), numbered_title(project, world, board), glyph, color, note, tip, group, True)

    def _current_rows(self) -> list[TreeRow]:
        project = self._document.project
        campaign = project.campaign
        rows = [
            TreeRow(Focus(), campaign.title or "Campaign", "folder", tip="The campaign's title, language and families")
        ]
        for world in campaign.worlds:
            rows.append(TreeRow(Focus(world=world.id), describe_world(project, world), "world", group=world.id))
            rows += [self._board_row(name, world.id, world) for name in world.levels]
        if campaign.stages or any(isinstance(board, Stage) for board in project.boards.values()):
            rows.append(TreeRow(None, "Special stages", "start", group=""))
            rows += [self._board_row(name, "") for name in campaign.stages]
        if project.unlisted:
            rows.append(TreeRow(None, "Not in the campaign", "warning", WARNING, tip="Drag these into a world"))
            rows += [self._board_row(name, None) for name in project.unlisted]
        return rows

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        """The list is left as it is while the Campaign workspace hides it."""
        if self.rows and not self.isVisible():
            return
        project = self._document.project
        self._with_errors = {problem.board for problem in self._problems.problems if problem.is_error}
        inputs = (project.campaign, project.boards, project.unreadable, self._with_errors)
        with QSignalBlocker(self):
            if inputs != self._inputs:
                self._inputs = inputs
                if (rows := self._current_rows()) != self.rows:
                    with measured_once(self, 1):
                        self._show(rows)
            self._show_selection()

    def _show_selection(self) -> None:
        focus, boards = self._document.focus, set(self._document.selected_boards)
        current = Focus(focus.board, focus.world)
        wanted = {Focus(name) for name in boards} or {current}
        if wanted != set(self._selected()):
            for item, row in zip(self._items, self.rows, strict=True):
                if item.isSelected() != (row.focus in wanted):
                    item.setSelected(row.focus in wanted)
            if current_item := self.item_for(current):
                self.setCurrentItem(current_item, 0, QItemSelectionModel.SelectionFlag.NoUpdate)

    def _selected(self) -> list[Focus]:
        rows = sorted(item.data(0, _POSITION) for item in self.selectedItems())
        return [focus for at in rows if (focus := self.rows[at].focus)]

    def _show(self, rows: list[TreeRow]) -> None:
        if [(row.focus, row.is_child) for row in rows] != [(row.focus, row.is_child) for row in self.rows]:
            self._rebuild(rows)
        for number, (item, row) in enumerate(zip(self._items, rows, strict=True)):
            if self.rows[number : number + 1] != [row]:
                item.setText(0, row.text)
                item.setIcon(0, icon(row.glyph, row.color))
                item.setText(1, row.note if len(row.note) <= 16 else f"{row.note[:15]}…")
                item.setToolTip(0, row.tip)
        self.rows = rows

    def _rebuild(self, rows: list[TreeRow]) -> None:
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self._items, self.rows = [], []
        bold = self.font()
        bold.setWeight(bold.Weight.DemiBold)
        for row in rows:
            if row.is_child:
                item = QTreeWidgetItem(self._items[-1].parent() or self._items[-1])
            else:
                item = QTreeWidgetItem(self)
                item.setFont(0, bold)
            if row.focus is None:
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setData(0, _POSITION, len(self._items))
            item.setForeground(1, QColor(NEUTRAL))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._items.append(item)
        self.expandAll()
        self.verticalScrollBar().setValue(scrolled)

    def _chosen(self) -> None:
        """Several levels can be selected together, but a world only by itself."""
        selected, item = self._selected(), self.currentItem()
        current = self.rows[item.data(0, _POSITION)].focus if item else None
        if boards := [each.board for each in selected if each.board]:
            self._document.go_to(Focus.on_boards(boards, current.board if current else ""))
        elif selected:
            self._document.go_to(current if current and current in selected else selected[0])
        self._refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        show_level_menu(self, event.globalPos(), self._document, self._commands, "add-level")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        # A press on one of several selected levels may begin to drag them all, so only its release selects it alone.
        if not (is_plain and item and item.isSelected() and self._document.focus.places):
            super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        self._pressed_at = event.position().toPoint() if is_plain and item and item.isSelected() else None
        if self._pressed_at is not None and not self._document.focus.places:
            self._document.go_to(Focus(self._document.focus.board, self._document.focus.world))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed_at is None:
            if not event.buttons():
                super().mouseMoveEvent(event)
        elif (
            self._drop_before is not None
            or (at - self._pressed_at).manhattanLength() > QApplication.startDragDistance()
        ):
            self._drop_before = sum(self.visualItemRect(item).center().y() < at.y() for item in self._items)
            under = self.itemAt(at)
            # A board that is dropped anywhere on a world's row goes into that world.
            if under and self._document.focus.board and not self.rows[self._items.index(under)].is_child:
                self._drop_before = self._items.index(under) + 1
            self.scrollToItem(self._items[min(self._drop_before, len(self._items) - 1)])
            self.scrollToItem(self._items[max(self._drop_before - 1, 0)])
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        before, pressed_at, self._drop_before, self._pressed_at = self._drop_before, self._pressed_at, None, None
        if pressed_at is None or not self._document.focus.places:
            super().mouseReleaseEvent(event)
        elif before is None and (item := self.itemAt(pressed_at)):
            self.setCurrentItem(
                item, 0, QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
            )
        self.viewport().update()
        if before is not None and (project := self._dropped(before)):
            self._document.edit("Reorder", project)

    def _dropped(self, before: int) -> Project | None:
        """The project with the selected rows moved in front of row `before`, or None if they can't go there."""
        project, focus, selected = self._document.project, self._document.focus, set(self._selected())
        above = [row for row in self.rows[:before] if row.focus not in selected]
        if focus.world:
            position = sum(bool(row.focus and row.focus.world) for row in above)
            return edits.move_world(project, project.campaign.world(focus.world), position)
        group, ids = self.rows[max(0, before - 1)].group, self._document.selected_boards
        if group is None or not edits.can_stand_in(project, ids, group):
            return None
        position = sum(row.is_child and row.group == group for row in above)
        return edits.move_boards(project, edits.in_campaign_order(project, ids), group, position)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_before and self._dropped(self._drop_before):
            y = self.visualItemRect(self._items[self._drop_before - 1]).bottom()
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(QColor(skin().accent), 2))
                painter.drawLine(6, y, self.viewport().width() - 6, y)
