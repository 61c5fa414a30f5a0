"""The panel with a playtest's link and its plays."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QMenu, QPushButton, QSizePolicy, QToolButton, QTreeView, QWidget

from arkadia.gui.collecting.state import PlaytestState
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, paint_notice, row, stack
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.problem import counted
from arkadia.pipeline.collecting.inbox import Arrival
from arkadia.pipeline.collecting.qr_code import qr_modules

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_COLUMNS = {"Tester": 0, "Level": 78, "Try": 36, "Score": 50}
_MODULE_PIXELS = 5


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._modules: list[list[bool]] = []
        self.setAccessibleName("The link as a QR code")

    def show_link(self, link: str) -> None:
        self._modules = qr_modules(link) if link else []
        self.setFixedHeight(_MODULE_PIXELS * len(self._modules))
        self.setVisible(bool(link))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Cameras need whole pixels and dark on light, whatever the window's skin.
        step = _MODULE_PIXELS
        left = (self.width() - step * len(self._modules)) // 2
        with QPainter(self) as painter:
            for y, modules in enumerate(self._modules):
                for x, is_dark in enumerate(modules):
                    color = Qt.GlobalColor.black if is_dark else Qt.GlobalColor.white
                    painter.fillRect(QRect(left + x * step, y * step, step, step), color)


class _Rows(QAbstractTableModel):
    """The newest play comes first."""

    def __init__(self, state: PlaytestState, is_outdated: Callable[[Arrival], bool], parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self._is_outdated, self._plays = state, is_outdated, list(state.plays)
        state.plays_added.connect(self._add)
        state.plays_replaced.connect(self._replace)

    def _add(self) -> None:
        self.beginInsertRows(_TOP, 0, len(self._state.plays) - len(self._plays) - 1)
        self._plays = list(self._state.plays)
        self.endInsertRows()

    def _replace(self) -> None:
        self.beginResetModel()
        self._plays = list(self._state.plays)
        self.endResetModel()

    def play_at(self, index: _Index) -> Arrival:
        return self._plays[-1 - index.row()]

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._plays)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        return list(_COLUMNS)[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> object:
        play = self.play_at(index)
        if role == Qt.ItemDataRole.DisplayRole:
            level = f"{play.level} (old)" if self._is_outdated(play) else play.level
            cells = (play.who, level, str(play.attempt or ""), "?" if play.total is None else str(play.total))
            return cells[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return play.description(is_outdated=self._is_outdated(play))
        if role == Qt.ItemDataRole.ForegroundRole and self._is_outdated(play):
            return QColor(skin().muted)
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() > 1:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None


class _PlayList(QTreeView):
    chosen = Signal(QModelIndex)

    def __init__(self, rows: _Rows) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.setAccessibleName("Collected plays")
        self.setModel(rows)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        for number, width in enumerate(_COLUMNS.values()):
            self.header().resizeSection(number, width)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self.chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            paint_notice(self.viewport(), "Plays appear here as they come. You can also drop testers' files here.")


class PlaytestPanel(QFrame):
    opened = Signal(object)

    def __init__(
        self, state: PlaytestState, commands: Commands, say: Say, is_outdated: Callable[[Arrival], bool]
    ) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(280)
        self._state, self._commands, self._say = state, commands, say
        self.code, self.link, self.status = QrCode(), label(wrap=True), label(name="footnote", wrap=True)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.trouble, self.count = label(wrap=True), label(name="note")
        self.copy, self.visit = QPushButton("Copy link"), QPushButton("Open")
        self.start, self.stop = QPushButton("Start a playtest…"), QPushButton("Stop")
        self.shows_code = icon_button("grid", "Show the QR code")
        self.shows_code.setCheckable(True)
        self.shows_code.setChecked(True)
        self.shows_code.toggled.connect(self._refresh)
        self.figures = QPushButton("Balance")
        self.figures.setToolTip("Count these plays in the Balance tab")
        self.rows = _Rows(state, is_outdated, self)
        self.list = _PlayList(self.rows)
        self._lay_out()
        buttons = {self.start: "start-playtest", self.stop: "stop-playtest", self.figures: "count-plays"}
        for button, name in buttons.items():
            button.clicked.connect(partial(commands.run, name))
        self.copy.clicked.connect(self._copy_link)
        self.visit.clicked.connect(self._visit_link)
        self.list.chosen.connect(lambda index: self.opened.emit(self.rows.play_at(index)))
        state.changed.connect(self._refresh)
        state.plays_added.connect(self._count_plays)
        state.plays_replaced.connect(self._count_plays)
        self._refresh()
        self._count_plays()

    def _lay_out(self) -> None:
        close, more = icon_button("close", "Close the panel; a playtest goes on"), icon_button("down", "More")
        close.clicked.connect(partial(self._commands.run, "collected-plays"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(self._commands.fill(QMenu(more), "take-plays new-link"))
        put_away = icon_button("close", "Put the message away")
        put_away.clicked.connect(lambda: self._state.set_trouble(""))
        for each in (self.link, self.status, self.trouble, self.count):
            # A long path must not widen the panel.
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._banner = row(self.trouble, put_away, name="banner-line")
        self._running = row(self.copy, self.visit, STRETCH, self.stop, spacing=6)
        tools = self.shows_code, more, close
        heading = row(label("PLAYTEST", "heading"), STRETCH, *tools, spacing=0, margins=(10, 6, 6, 4))
        top = column(self.code, self.link, self.status, self._running, self.start, spacing=6, margins=(10, 0, 10, 8))
        footer = row(self.count, self.figures, name="footer", margins=(10, 6, 10, 6))
        self.figures.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        stack(self, heading, top, self._banner, self.list, footer, growing=self.list)

    @property
    def address(self) -> str:
        return self._state.server.address() if self._state.server else ""

    def _refresh(self) -> None:
        state, server = self._state, self._state.server
        has_code = server is not None and server.is_on_network
        self.shows_code.setVisible(has_code)
        self.code.show_link(self.address if has_code and self.shows_code.isChecked() else "")
        self.link.setText(self.address)
        if server:
            standing = "Open to the local network." if server.is_on_network else "Open to this computer alone."
        else:
            standing = "Starting…" if state.is_started else "Not running."
        self.status.setText(f"{standing} Folder: {state.folder.name}")
        self.status.setToolTip(str(state.folder))
        self.link.setVisible(server is not None)
        self._running.setVisible(server is not None)
        self.start.setVisible(not state.is_started)
        self.trouble.setText(state.trouble)
        self._banner.setVisible(bool(state.trouble))

    def _count_plays(self) -> None:
        plays = self._state.plays
        names = len({play.tester for play in plays} - {""})
        counts = counted(len(plays), "play") + (f", {counted(names, 'name')}" if names else "")
        self.count.setText(counts if plays else "No plays yet")
        self.figures.setEnabled(bool(plays))

    def _copy_link(self) -> None:
        QGuiApplication.clipboard().setText(self.address)
        self._say("Copied the link.")

    def _visit_link(self) -> None:
        if not QDesktopServices.openUrl(QUrl(self.address)):
            self._say("No browser could be started; copy the link instead.")
