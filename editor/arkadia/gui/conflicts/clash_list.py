"""The list in which the user picks a side for each clash."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from arkadia.edits.merging import Clash, Side
from arkadia.gui.core.widgets.icons import NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import flatten
from arkadia.gui.core.widgets.skin import skin
from arkadia.pipeline.merging.conflicts import Conflict, Picks
from arkadia.storage.git.operation import Operation

_TEXT_INSET = 36
_SIDE_KEYS = {Qt.Key.Key_Left: 0, Qt.Key.Key_1: 0, Qt.Key.Key_Right: 1, Qt.Key.Key_2: 1}
_STEP_KEYS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_KEEP_KEY = Qt.Key.Key_E
_FIELD_NAMES = {"at": "position", "art": "artwork", "art_place": "the artwork's place", "items": "order of the items"}


class Entry(NamedTuple):
    """A clash, or a file that has none."""

    file: Conflict
    clash: Clash | None = None


class _Row(NamedTuple):
    item: QTreeWidgetItem
    entry: Entry
    side: Side | None = None
    keeps: bool = False


def sides_of(operation: Operation) -> dict[Side, str]:
    """The sides' names, with the user's own work first. In a rebase, git calls that theirs."""
    names = {Side.OURS: operation.ours, Side.THEIRS: operation.theirs}
    return dict(reversed(names.items())) if operation.is_swapped else names


def field_name(clash: Clash) -> str:
    return ", ".join(_FIELD_NAMES.get(each, each) for each in clash.place[1:]) or "the whole file"


class ClashList(QTreeWidget):
    entered = Signal()
    """Another entry is the current one."""
    picked = Signal(object, object)
    """Carries an entry and the side that the user wants for it."""
    keep_toggled = Signal(object)
    """Carries a file that was edited by hand."""

    def __init__(self) -> None:
        super().__init__(columnCount=1)
        flatten(self)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.entries: list[Entry] = []
        self.current: Entry | None = None
        self._rows: list[_Row] = []
        self._sides: list[Side] = []
        # The connection is queued, since the width that a scroll bar leaves is known only afterwards.
        self.header().sectionResized.connect(self._fit_rows, Qt.ConnectionType.QueuedConnection)
        self.itemClicked.connect(self._clicked)

    def fill(self, files: Sequence[Conflict], sides: Mapping[Side, str]) -> None:
        self.clear()
        self._rows, self._sides, self.current = [], list(sides), None
        self.entries = [Entry(file, clash) for file in files for clash in file.clashes or [None]]
        for file in files:
            first = Entry(file, next(iter(file.clashes), None))
            self._add(file.name, first, is_bold=True)
            if remark := file.remark or ("" if file.clashes else "Nothing clashes: both sides' changes stay."):
                self._add(remark, first)
            if file.replays is not None:
                self._add("The level's replays and its place in the campaign follow your pick.", first)
            if file.can_stay:
                self._add("Keep the file as it has been edited since", first, keeps=True)
            for clash in file.clashes:
                self._add(field_name(clash), Entry(file, clash))
                for side, name in sides.items():
                    self._add(f"{name}: {clash.in_full(side)}", Entry(file, clash), side)
        self._fit_rows()

    def _add(
        self, text: str, entry: Entry, side: Side | None = None, *, keeps: bool = False, is_bold: bool = False
    ) -> None:
        item, font = QTreeWidgetItem(self, [text]), self.font()
        font.setBold(is_bold)
        item.setFont(0, font)
        self._rows.append(_Row(item, entry, side, keeps))

    def row_of(self, entry: Entry, side: Side) -> QTreeWidgetItem:
        return next(row.item for row in self._rows if (row.entry, row.side) == (entry, side))

    def show_picks(self, picks: Picks, kept: Collection[str]) -> None:
        for item, entry, side, keeps in self._rows:
            file, is_heading = entry.file, item.font(0).bold()
            is_on = file.name in kept if keeps else False
            if side and entry.clash and file.name not in kept:
                is_on = picks.get(file.name, {}).get(entry.clash) is side
            if side or keeps:
                item.setIcon(0, icon("picked", WARNING) if is_on else icon("unpicked", NEUTRAL))
            elif is_heading:
                is_done = file.name in kept or file.is_decided(picks)
                item.setIcon(0, icon("ok", OK) if is_done else icon("warning", WARNING))
            is_current = entry == self.current and not (is_heading and entry.clash)
            item.setSelected(is_current)
            item.setForeground(0, QColor(skin().text if side or keeps or is_heading else skin().muted))

    def enter(self, entry: Entry) -> None:
        if entry != self.current:
            self.current = entry
            rows = [row.item for row in self._rows if row.entry == entry]
            for item in (rows[-1], rows[0]):
                self.scrollToItem(item)
            self.entered.emit()

    def _fit_rows(self) -> None:
        """Make each row as tall as its wrapped text, which Qt's tree does not do by itself."""
        room = QRect(0, 0, self.columnWidth(0) - _TEXT_INSET, 0)
        for item, _, side, keeps in self._rows:
            needed = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.text(0))
            item.setSizeHint(0, QSize(0, needed.height() + (16 if item.font(0).bold() else 8 if side or keeps else 6)))

    def _clicked(self, item: QTreeWidgetItem) -> None:
        row = self._rows[self.indexOfTopLevelItem(item)]
        self.enter(row.entry)
        if row.side:
            self.picked.emit(row.entry, row.side)
        elif row.keeps:
            self.keep_toggled.emit(row.entry.file)

    def event(self, event: QEvent) -> bool:
        # The window's own commands have some of these keys too.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _is_ours(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current is None or not _is_ours(event):
            super().keyPressEvent(event)
        elif (key := Qt.Key(event.key())) in _STEP_KEYS:
            number = self.entries.index(self.current) + _STEP_KEYS[key]
            self.enter(self.entries[min(max(number, 0), len(self.entries) - 1)])
        elif key == _KEEP_KEY and self.current.file.can_stay:
            self.keep_toggled.emit(self.current.file)
        elif key in _SIDE_KEYS and self.current.clash:
            self.picked.emit(self.current, self._sides[_SIDE_KEYS[key]])


def _is_ours(event: QKeyEvent) -> bool:
    is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return is_plain and event.key() in (*_SIDE_KEYS, *_STEP_KEYS, _KEEP_KEY)
