"""The lists of versions and of changes. Their rows wrap, and have a second line in small print."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from arkadia.gui.core.widgets.layouts import paint_notice, paint_text
from arkadia.gui.core.widgets.skin import skin

_LEFT, _RIGHT, _PADDING, _NOTE_HEIGHT = 14, 12, 4, 16
_MOST_LINES = 4
_WRAPPED = Qt.TextFlag.TextWordWrap

_Index = QModelIndex | QPersistentModelIndex


class Row(NamedTuple):
    key: object
    text: str
    note: str = ""
    color: str = ""
    """The colour of a bar at the row's left edge."""
    tip: str = ""


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        view, row = self._view, self._view.rows[index.row()]
        metrics, room = view.fontMetrics(), QRect(0, 0, view.viewport().width() - _LEFT - _RIGHT, 0)
        wrapped = metrics.boundingRect(room, _WRAPPED, row.text).height() if view.wordWrap() else metrics.height()
        return QSize(
            0, min(wrapped, _MOST_LINES * metrics.lineSpacing()) + 2 * _PADDING + _NOTE_HEIGHT * bool(row.note)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, rect = self._view.rows[index.row()], option.rect
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(
                rect, QColor(skin().chosen if option.state & QStyle.StateFlag.State_Selected else skin().hover)
            )
        if row.color:
            painter.fillRect(
                QRect(rect.x() + 5, rect.y() + _PADDING, 3, rect.height() - 2 * _PADDING), QColor(row.color)
            )
        room = rect.adjusted(_LEFT, _PADDING, -_RIGHT, -_PADDING - _NOTE_HEIGHT * bool(row.note))
        painter.setPen(QColor(skin().text))
        if self._view.wordWrap():
            painter.drawText(room, _WRAPPED, row.text)
        else:
            painter.drawText(
                room, painter.fontMetrics().elidedText(row.text, Qt.TextElideMode.ElideRight, room.width())
            )
        paint_text(painter, QRect(room.x(), room.bottom() + 1, room.width(), _NOTE_HEIGHT), row.note, skin().muted, 12)
        painter.restore()


class RowList(QListWidget):
    def __init__(self, *, wraps: bool) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.notice = ""
        """What the list says while it is empty."""
        self.setWordWrap(wraps)
        self.setItemDelegate(_RowPainter(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_rows(self, rows: Sequence[Row], current: int, notice: str = "") -> None:
        """Show the rows with one of them chosen, or none for -1. No signal tells of that."""
        with QSignalBlocker(self):
            if rows != self.rows:
                scrolled = self.verticalScrollBar().value()
                self.clear()
                self.rows = rows
                self.addItems([row.text for row in rows])
                for number, row in enumerate(rows):
                    self.item(number).setToolTip(row.tip or row.text)
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
            self.setCurrentRow(current)
        self.notice = notice
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_notice(self.viewport(), self.notice)
