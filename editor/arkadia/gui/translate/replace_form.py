"""The body of the Find and replace dialog, which lists each change before it is made."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QShowEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import STRETCH, label, paint_notice, row, stack
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.catalog import TranslationStatus
from arkadia.model.problem import counted
from arkadia.render.fonts import face_of, font_for
from arkadia.text.editing.listing import Listing
from arkadia.text.editing.replacing import Replacement, Search, replaced, replacements_in

PLACE, BEFORE, AFTER = range(3)
_HEADINGS = ("String", "Now", "After")
_LEAD = 24
"""At most this many characters stand before a match, so that it is in view however long its text is."""
_ROOT, _ROLE = QModelIndex(), Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex


class _Changes(QAbstractTableModel):
    ticked = Signal()

    def __init__(self, listing: Listing, parent: QObject) -> None:
        super().__init__(parent)
        self._listing = listing
        self.found: list[Replacement] = []
        self.unticked: set[tuple[str, int, int]] = set()
        """The places of the unticked matches, which stay so while the new text is typed or an option changes."""

    @property
    def chosen(self) -> list[Replacement]:
        return [each for each in self.found if _place(each) not in self.unticked] if self.unticked else self.found

    def show(self, found: list[Replacement]) -> None:
        self.beginResetModel()
        self.found = found
        self.endResetModel()

    def tick(self, rows: range, is_ticked: bool) -> None:
        places = {_place(self.found[each]) for each in rows}
        self.unticked = self.unticked - places if is_ticked else self.unticked | places
        self.ticked.emit()

    def is_ticked(self, at: int) -> bool:
        return _place(self.found[at]) not in self.unticked

    def toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            self.tick(range(index.row(), index.row() + 1), not self.is_ticked(index.row()))

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.found)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        return _HEADINGS[section] if role == _ROLE.DisplayRole and orientation is Qt.Orientation.Horizontal else None

    def data(self, index: _Index, role: int = _ROLE.DisplayRole) -> Any:
        each, column = self.found[index.row()], index.column()
        if role == _ROLE.ToolTipRole:
            source = " / ".join(self._listing.rows[each.key].source.texts)
            return (f"{each.key}\n{source}", each.text, replaced([each]))[column]
        if column == PLACE and role == _ROLE.CheckStateRole:
            return Qt.CheckState.Checked if self.is_ticked(index.row()) else Qt.CheckState.Unchecked
        if column == PLACE and role == _ROLE.DisplayRole:
            listed = self._listing.rows[each.key]
            state = "" if listed.state is TranslationStatus.TRANSLATED else f"  ({listed.state})"
            return f"{listed.source.board}  {listed.source.caption}{state}".strip()
        return None


def _place(each: Replacement) -> tuple[str, int, int]:
    return each.key, each.form, each.start


class _MarkedText(QStyledItemDelegate):
    """Paints a text with its match marked. It is laid out as plain text, in the language's font and direction."""

    def __init__(self, changes: _Changes, font: QFont, direction: Qt.LayoutDirection) -> None:
        super().__init__(changes)
        self._changes, self._font, self._direction = changes, font, direction

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        each, is_ticked = self._changes.found[index.row()], self._changes.is_ticked(index.row())
        is_new = is_ticked and index.column() == AFTER
        lead, marked = each.text[: each.start], each.put if is_new else each.text[each.start : each.end]
        if len(lead) > _LEAD:
            lead = "…" + lead[-_LEAD:].split(" ", 1)[-1]
        layout = QTextLayout((lead + marked + each.text[each.end : each.end + 200]).replace("\n", "↵"), self._font)
        mark, color = QTextLayout.FormatRange(), QColor(skin().good if is_new else skin().bad)
        # Qt counts in UTF-16.
        mark.start, mark.length = (len(text.encode("utf-16-le", "replace")) // 2 for text in (lead, marked))
        color.setAlpha(90)
        mark.format.setBackground(color)
        setting = QTextOption()
        setting.setTextDirection(self._direction)
        setting.setWrapMode(QTextOption.WrapMode.NoWrap)
        setting.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        layout.setTextOption(setting)
        layout.setFormats([mark] if is_ticked else [])
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        room = option.rect.adjusted(8, 0, -8, 0)
        is_leftwards = self._direction is Qt.LayoutDirection.RightToLeft
        left = room.right() - line.naturalTextWidth() if is_leftwards else room.left()
        painter.save()
        painter.setClipRect(room)
        painter.setPen(QColor(skin().text if is_ticked else skin().muted))
        layout.draw(painter, QPointF(left, room.top() + (room.height() - line.height()) / 2))
        painter.restore()


class _Table(QTableView):
    def __init__(self, changes: _Changes) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._changes, self.notice = changes, ""
        self.setModel(changes)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(25)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PLACE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PLACE, 210)
        self.clicked.connect(lambda index: changes.toggle(index) if index.column() == PLACE else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._changes.toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._changes.found:
            paint_notice(self.viewport(), self.notice)


def _option(text: str, is_on: bool) -> QCheckBox:
    (box := QCheckBox(text)).setChecked(is_on)
    return box


class ReplaceForm(QWidget):
    def __init__(self, listing: Listing, listed: Sequence[str], last: Search) -> None:
        """`listed` has the keys that the workspace's search and filters show."""
        super().__init__()
        self._listing, self._listed, self._changes = listing, listed, _Changes(listing, self)
        self._left_alone = ""
        self.find_text, self.put_text = QLineEdit(last.find), QLineEdit(last.put)
        self.find_text.setAccessibleName("Find")
        self.put_text.setAccessibleName("Replace with")
        self.match_case = _option("Match case", last.match_case)
        self.whole_words = _option("Whole words", last.whole_words)
        self.keep_capital = _option("Keep a leading capital", last.keep_capital)
        self.only_listed = QCheckBox(f"Only the {counted(len(listed), 'string')} in the list")
        self.only_listed.setEnabled(len(listed) < len(listing.rows))
        self.table, self.every, self.summary = _Table(self._changes), QCheckBox("All"), label(wrap=True)
        self._set_script()
        fields = row(label("Find"), self.find_text, label("Replace with"), self.put_text, spacing=8)
        options = self.match_case, self.whole_words, self.keep_capital, self.only_listed
        self.summary.setMinimumWidth(820)
        foot = row(self.every, self.summary, STRETCH, spacing=16)
        stack(self, fields, row(*options, STRETCH, spacing=16), self.table, foot, spacing=10, growing=self.table)
        self.setMinimumSize(960, 460)
        self.find_text.selectAll()
        self.find_text.installEventFilter(self)
        self.find_text.textChanged.connect(lambda: self._changes.unticked.clear())
        for changed in (self.find_text.textChanged, self.put_text.textChanged, *(each.toggled for each in options)):
            changed.connect(self._look)
        self.every.clicked.connect(lambda is_ticked: self._changes.tick(range(len(self._changes.found)), is_ticked))
        self._changes.ticked.connect(self._sum_up)

    def _set_script(self) -> None:
        face = face_of(self._listing.language.script)
        font = font_for(face)
        font.setPixelSize(self.font().pixelSize())
        direction = Qt.LayoutDirection.RightToLeft if face.is_right_to_left else Qt.LayoutDirection.LeftToRight
        for field in (self.find_text, self.put_text):
            field.setFont(font)
        for column in (BEFORE, AFTER):
            self.table.setItemDelegateForColumn(column, _MarkedText(self._changes, font, direction))

    @property
    def search(self) -> Search:
        options = (each.isChecked() for each in (self.match_case, self.whole_words, self.keep_capital))
        return Search(self.find_text.text(), self.put_text.text(), *options)

    @property
    def chosen(self) -> list[Replacement]:
        return self._changes.chosen

    def _look(self) -> None:
        rows = self._listing.rows
        sources = (rows[key].source for key in (self._listed if self.only_listed.isChecked() else rows) if key in rows)
        found, left_alone = replacements_in(self._listing.language.catalog, sources, self.search)
        self._left_alone = ", ".join(f"{count:,} that {reason}" for reason, count in left_alone.items())
        self.table.notice = "Nothing would change." if left_alone else "No translation has this text."
        if not self.find_text.text():
            self.table.notice = "Each change is listed here before it is made."
        self._changes.show(found)
        self._sum_up()

    def _sum_up(self) -> None:
        chosen, total = self.chosen, len(self._changes.found)
        keys = {each.key for each in chosen}
        entries = self._listing.language.catalog.entries
        share = f"{len(chosen):,} of " if len(chosen) < total else ""
        parts = [f"{share}{counted(total, 'change')}, in {counted(len(keys), 'string')}."] if total else []
        if reviewed := sum(entries[key].reviewed for key in keys):
            parts.append(f"That clears {counted(reviewed, 'review')}.")
        if self._left_alone:
            parts.append(f"Matches left alone: {self._left_alone}.")
        self.summary.setText(" ".join(parts))
        self.every.setEnabled(bool(total))
        self.every.setChecked(len(chosen) == total)
        self.table.viewport().update()
        allow_answer(self, bool(chosen))

    def showEvent(self, event: QShowEvent) -> None:
        self._look()
        self.find_text.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter in the first field goes on to the second, or it would replace every match with nothing."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS:
            self.put_text.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return False
