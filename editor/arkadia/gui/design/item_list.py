"""Everything on the board in focus, by role. Items and whole roles can be hidden and locked here."""

from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from arkadia.compile import Compiled
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe, describe_item
from arkadia.gui.core.view_options import KINDS, Kind, OutOfPlay, Restricted, Restriction, ViewOptions, kind_of
from arkadia.gui.core.widgets.icons import NEUTRAL, WARNING, icon
from arkadia.gui.core.widgets.layouts import paint_notice
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Part, Ref

_TOGGLE_WIDTH = 22
_TOGGLE_ICONS = {Restriction.HIDDEN: ("eye", "eye-off"), Restriction.LOCKED: ("unlock", "lock")}


class ItemRow(NamedTuple):
    ref: Ref | None
    """A heading has no ref."""
    text: str
    glyph: str = ""
    meaning: Kind | None = None

    @property
    def target(self) -> Restricted | None:
        """What the row's eye and lock act on: its item, or all the items under its heading."""
        return self.meaning and (self.ref.id if self.ref else self.meaning)


def _heading(kind: Kind) -> str:
    if isinstance(kind, OutOfPlay):
        return "Scenery" if kind is OutOfPlay.SCENERY else "Patches"
    return f"{kind.facts.name}s"


def _restrictable(kind: Kind) -> Kind | None:
    """A patch is a part of the artwork, so it has no eye and no lock."""
    return None if kind is OutOfPlay.PATCH else kind


def _rows(compiled: Compiled) -> list[ItemRow]:
    board = compiled.source

    def section(heading: str, *parts: Part) -> list[ItemRow]:
        refs = [ref for ref in (*compiled.boxes, Ref(Part.START)) if ref.part in parts and compiled.bounds(ref)]
        return [ItemRow(None, heading), *(ItemRow(ref, *describe(board, ref)) for ref in refs)] if refs else []

    groups = defaultdict(list)
    for item in board.items:
        kind = kind_of(board, item)
        groups[kind].append(ItemRow(Ref(Part.ITEM, item.id), describe_item(item), kind.value, _restrictable(kind)))
    items = [
        row
        for kind in KINDS
        if kind in groups
        for row in (ItemRow(None, _heading(kind), meaning=_restrictable(kind)), *groups[kind])
    ]
    return [*section("Challenge", Part.MISSION, Part.ADVENTURE, Part.START), *items, *section("Layout", Part.FIXTURE)]


def toggle_rect(row: QRect, restriction: Restriction) -> QRect:
    from_right = _TOGGLE_WIDTH * (2 if restriction is Restriction.LOCKED else 1)
    return QRect(row.right() - from_right, row.y(), _TOGGLE_WIDTH, row.height())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: "ItemList", view: ViewOptions) -> None:
        super().__init__(rows)
        self._list, self._view = rows, view

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        row, rect, flags = self._list.rows[index.row()], option.rect, QStyle.StateFlag
        is_hovered, is_selected = flags.State_MouseOver in option.state, flags.State_Selected in option.state
        if is_selected or (is_hovered and (row.ref or row.meaning)):
            painter.fillRect(rect, QColor(skin().chosen if is_selected else skin().hover))
        painter.save()
        text_area, is_hidden = rect.adjusted(34 if row.ref else 10, 0, -4, 0), False
        for restriction in Restriction if row.target and row.meaning else ():
            assert row.target and row.meaning
            is_own, is_inherited = self._view.has(restriction, row.target), self._view.has(restriction, row.meaning)
            is_hidden |= restriction is Restriction.HIDDEN and (is_own or is_inherited)
            if is_own or is_inherited or is_hovered or is_selected or not row.ref:
                place = toggle_rect(rect, restriction)
                color = WARNING if is_own else NEUTRAL if is_hovered or is_inherited or is_selected else skin().faint
                glyph = _TOGGLE_ICONS[restriction][is_own or is_inherited]
                icon(glyph, color).paint(painter, place.adjusted(3, 4, -3, -4))
                text_area.setRight(min(text_area.right(), place.x()))
        font = painter.font()
        if row.ref:
            icon(row.glyph, "" if row.meaning else NEUTRAL).paint(painter, QRect(12, rect.center().y() - 7, 16, 16))
        else:
            font.setPixelSize(12)
            font.setWeight(font.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(skin().faint if is_hidden else skin().text if row.ref else skin().muted))
        text = painter.fontMetrics().elidedText(row.text, Qt.TextElideMode.ElideMiddle, text_area.width())
        painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()


class ItemList(QListWidget):
    picked = Signal()

    def __init__(self, document: Document, view: ViewOptions) -> None:
        super().__init__()
        self._document, self._view = document, view
        self._compiled: Compiled | None = None
        self._is_toggling = False
        self.rows: list[ItemRow] = []
        self.setItemDelegate(_RowPainter(self, view))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._select_on_board)
        self._document.changed.connect(self._refresh)
        self._view.changed.connect(self.viewport().update)
        self._refresh()

    def _selected(self) -> list[ItemRow]:
        return [self.rows[index.row()] for index in self.selectedIndexes()]

    def _refresh(self) -> None:
        compiled, selection = self._document.compiled, set(self._document.selection)
        with QSignalBlocker(self):
            if compiled is not self._compiled:
                if not compiled or not self._compiled or compiled.source.id != self._compiled.source.id:
                    self.scrollToTop()
                self._compiled = compiled
                self._show_rows(_rows(compiled) if compiled else [])
            if {row.ref for row in self._selected()} != selection:
                ranges = QItemSelection()
                for number in (number for number, row in enumerate(self.rows) if row.ref in selection):
                    ranges.select(self.model().index(number, 0), self.model().index(number, 0))
                self.selectionModel().select(ranges, QItemSelectionModel.SelectionFlag.ClearAndSelect)
                if len(selection) == 1 and not ranges.isEmpty():
                    self.scrollTo(ranges.indexes()[0])

    def _show_rows(self, rows: list[ItemRow]) -> None:
        """Give the list one blank entry for each row. `_RowPainter` paints their contents."""
        if len(rows) < self.count():
            self.model().removeRows(len(rows), self.count() - len(rows))
        self.rows = rows
        self.addItems([" "] * (len(rows) - self.count()))
        self.viewport().update()

    def _select_on_board(self) -> None:
        """Select what the chosen rows name. A heading selects all its items."""
        chosen = self._selected()
        meanings = {row.meaning for row in chosen if row.meaning and not row.ref}
        members = [row for row in self.rows if row.meaning in meanings]
        self._document.select(row.ref for row in (*chosen, *members) if row.ref)
        self._refresh()
        self.picked.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        target = self.rows[index.row()].target if index.isValid() else None
        rect = self.visualRect(index)
        restriction = next((each for each in Restriction if toggle_rect(rect, each).contains(at)), None)
        self._is_toggling = bool(target and restriction)
        if target and restriction:
            self._view.set_restricted(restriction, [target], not self._view.has(restriction, target))
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._is_toggling and event.buttons()):
            super().mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_notice(self.viewport(), "Choose a level above to see what is on its board.")
