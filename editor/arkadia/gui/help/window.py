"""The Help window: contents and search on the left, and a page on the right."""

import posixpath
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRect, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from arkadia.errors import InputError, errors_in
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.keys import LIST_KEYS
from arkadia.gui.core.widgets.layouts import column, paint_text, row, splitter, stack
from arkadia.gui.core.widgets.literal_text import window_title
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.help.keys import KEYS
from arkadia.gui.help.manual import GUIDES, PROBLEMS, Page, anchor_of, manual_folder, search
from arkadia.gui.help.page_view import PageView

_USUAL_SIZE = QSize(1020, 760)
_MOST_HITS = 60
_Index = QModelIndex | QPersistentModelIndex


class Place(NamedTuple):
    page: str
    anchor: str = ""
    code: str = ""
    """The problem whose entry is lit."""
    words: tuple[str, ...] = ()
    """The words that were searched for."""
    scrolled: int | None = None
    """How far the reader had scrolled when they left."""


class _Rows(QStyledItemDelegate):
    """Paints a search result as its title over a line of its text."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        title, is_hit, snippet = str(index.data()).partition("\n")
        if not is_hit:
            super().paint(painter, option, index)
            return
        painter.save()
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(option.rect, QColor(skin().chosen))
        line = QRect(option.rect.x() + 6, option.rect.y() + 4, option.rect.width() - 10, 18)
        paint_text(painter, line, title, skin().text, 14, is_bold=True)
        paint_text(painter, line.translated(0, 18), snippet, skin().muted, 13)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 44) if "\n" in index.data() else super().sizeHint(option, index)


class HelpWindow(QWidget):
    def __init__(self, parent: QWidget, pages: Sequence[Page]) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._pages = {page.name: page for page in pages}
        self._history: list[Place] = []
        self._step = -1
        self._listed: list[Place | None] = []
        self.view, self.list = PageView(), QListWidget()
        self.line = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.back, self.forward = icon_button("left", "Back  (Alt+Left)"), icon_button("right", "Forward  (Alt+Right)")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_Rows(self.list))
        top = row(self.back, self.forward, self.line, spacing=2)
        side = column(top, self.list, name="sidebar", spacing=8, margins=(8, 8, 8, 0))
        body = splitter(Qt.Orientation.Horizontal, {side: 270, self.view: 750})
        body.setStretchFactor(1, 1)
        stack(self, body)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(_USUAL_SIZE))
        self.back.clicked.connect(lambda: self._go_by(-1))
        self.forward.clicked.connect(lambda: self._go_by(1))
        self.view.anchorClicked.connect(self._follow)
        self.list.currentRowChanged.connect(self._open_row)
        self.list.itemClicked.connect(lambda: self._open_row(self.list.currentRow()))
        self.line.textChanged.connect(self._fill_list)
        self.line.returnPressed.connect(self._next_hit)
        self.line.installEventFilter(self)
        for keys, action in (
            ("Alt+Left", self.back.click),
            ("Alt+Right", self.forward.click),
            ("Ctrl+F", self._start_search),
            ("Ctrl+W", self.close),
            ("Esc", lambda: self.line.clear() if self.line.text() else self.close()),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self._fill_list()

    @property
    def place(self) -> Place:
        return self._history[self._step]

    def open(self, place: Place) -> None:
        self.line.clear()
        self.showNormal() if self.isMinimized() else self.show()
        self.raise_()
        self.activateWindow()
        self._go_to(place)
        self.line.setFocus()

    def _go_to(self, place: Place) -> None:
        if not self._history or place != self.place._replace(scrolled=None):
            self._note_scrolling()
            self._step += 1
        self._history[self._step :] = [place]
        self._show()

    def _go_by(self, steps: int) -> None:
        self._note_scrolling()
        self._step += steps
        self._show()

    def _note_scrolling(self) -> None:
        if self._history:
            self._history[self._step] = self.place._replace(scrolled=self.view.verticalScrollBar().value())

    def _page(self, name: str) -> Page:
        """A page, or another file that the manual links to, such as a schema."""
        if name in self._pages:
            return self._pages[name]
        title = posixpath.basename(name)
        try:
            with errors_in(title):
                text = (manual_folder() / name).read_text("utf-8", "replace")
            return Page(name, text if name.endswith(".md") else f"# {title}\n\n```\n{text}\n```")
        except InputError as error:
            return Page(name, f"# Not in this copy of Arkadia\n\n`{error}`")

    def _show(self) -> None:
        place, view = self.place, self.view
        view.show_page(page := self._page(place.page))
        view.go_to_heading(place.anchor)
        if place.code:
            view.go_to_entry(place.code)
        view.mark(place.words)
        if place.scrolled is not None:
            view.document().documentLayout().documentSize()
            view.verticalScrollBar().setValue(place.scrolled)
        self.setWindowTitle(f"{window_title(page.title)} · Arkadia Help")
        self.back.setEnabled(self._step > 0)
        self.forward.setEnabled(self._step < len(self._history) - 1)
        self._select_row()

    def _select_row(self) -> None:
        wanted = self.place._replace(scrolled=None) if self.line.text().strip() else Place(self.place.page)
        self.list.blockSignals(True)
        self.list.setCurrentRow(self._listed.index(wanted) if wanted in self._listed else -1)
        self.list.blockSignals(False)

    def _follow(self, link: QUrl) -> None:
        if link.scheme():
            QDesktopServices.openUrl(link)
            return
        path = posixpath.join(posixpath.dirname(self.place.page), link.path()) if link.path() else self.place.page
        self._go_to(Place(posixpath.normpath(path).removeprefix("../docs/"), link.fragment()))

    def _open_row(self, number: int) -> None:
        if 0 <= number < len(self._listed) and (place := self._listed[number]):
            self._go_to(place)

    def _start_search(self) -> None:
        self.line.setFocus()
        self.line.selectAll()

    def _next_hit(self) -> None:
        if self.line.text().strip() and any(self._listed):
            self.list.setCurrentRow((self.list.currentRow() + 1) % len(self._listed))

    def _contents(self) -> list[tuple[str, Place | None]]:
        groups: dict[str, list[tuple[str, Place | None]]] = {"GUIDES": [], "LOOK UP": [], "MANUAL": []}
        for name, page in self._pages.items():
            group = "GUIDES" if name.startswith(GUIDES) else "LOOK UP" if name in (KEYS, PROBLEMS) else "MANUAL"
            groups[group].append((page.title, Place(name)))
        return [each for title, rows in groups.items() for each in ((title, None), *rows)]

    def _hits(self, typed: str) -> list[tuple[str, Place | None]]:
        rows: list[tuple[str, Place | None]] = []
        for page, heading, snippet in search(self._pages.values(), typed)[:_MOST_HITS]:
            title = page.title if heading == page.title else f"{page.title}: {heading}"
            rows.append((f"{title}\n{snippet}", Place(page.name, anchor_of(heading), words=tuple(typed.split()))))
        return rows or [("No section has all of these words.", None)]

    def _fill_list(self) -> None:
        typed = self.line.text().strip()
        rows = self._hits(typed) if typed else self._contents()
        self.list.blockSignals(True)
        self.list.clear()
        self.list.blockSignals(False)
        self._listed = [place for _, place in rows]
        for text, place in rows:
            item = QListWidgetItem(text, self.list)
            if place is None:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setForeground(QColor(skin().muted))
                item.setSizeHint(QSize(0, 32))
                item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        if self._history and not typed:
            self._select_row()

    def restyle(self) -> None:
        """Take on the colours of the window's skin."""
        self._fill_list()
        self._go_by(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in LIST_KEYS:
            (self.list if self.line.text() else self.view).keyPressEvent(event)
            return True
        return False
