"""The campaign's plot of difficulty, with its key and the reasons for its flags."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QLabel, QTreeWidgetItem, QWidget

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.differences import Differences
from arkadia.gui.balance.people_panel import PeoplePanel
from arkadia.gui.balance.plots import DifficultyView
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import NEUTRAL, WARNING, icon
from arkadia.gui.core.widgets.layouts import ElidedLabel, column, label, row, stack, table
from arkadia.model.balance import CAVEAT
from arkadia.model.problem import counted

_KEY = (("crown", NEUTRAL, "Boss"), ("minus", NEUTRAL, "World's mean"), ("warning", WARNING, "Out of order"))
_ROW_HEIGHT, _ROWS_IN_VIEW = 22, 3


def _key_entry(glyph: str, color: str, text: str) -> QWidget:
    picture = QLabel()
    picture.setPixmap(icon(glyph, color).pixmap(14))
    return row(picture, label(text, "footnote"))


class DifficultyPanel(QFrame):
    def __init__(
        self, document: Document, balance: CampaignBalance, differences: Differences, commands: Commands
    ) -> None:
        super().__init__()
        self.setObjectName("header")
        self._document, self._state, self._commands = document, balance, commands
        self._flagged: list[tuple[Focus, str]] = []
        self.plot, self.status, self.flags = DifficultyView(document, balance), ElidedLabel("footnote"), table(1)
        self.status.setToolTip(CAVEAT)
        self._flag_box = column(self.flags, margins=(12, 2, 8, 4))
        self._flag_box.hide()
        key = [_key_entry(*each) for each in _KEY]
        self.people = PeoplePanel(document, differences)
        report = row(*commands.buttons("compare-people balance-report", side=16), spacing=0)
        heading = row(label("DIFFICULTY", "heading"), self.status, *key, report, spacing=12, margins=(18, 3, 8, 0))
        stack(self, heading, self.plot, self._flag_box, self.people, margins=(0, 0, 0, 2))
        self.people.opened.connect(self._open_balance)
        self.plot.opened.connect(self._open)
        self.flags.itemClicked.connect(self._show_flagged)
        self.flags.itemActivated.connect(self._show_flagged)
        self._state.changed.connect(self._refresh)

    def _refresh(self) -> None:
        state, curve = self._state, self._state.curve
        total = len(state.waiting | state.difficulties.keys())
        if state.waiting:
            status = f"Playing board {total - len(state.waiting) + 1} of {total}…"
        else:
            status = CAVEAT if total else "Each board appears here once it can be played."
        out_of_order = len(curve.odd_worlds) + len(curve.odd_levels)
        if out_of_order:
            status = f"{out_of_order} out of order. {status}"
        if state.left_out:
            status = f"{counted(len(state.left_out), 'board')} left out. {status}"
        self.status.setText(status)
        flagged = [
            *((Focus(world=name), reason) for name, reason in curve.odd_worlds.items()),
            *((Focus(name), reason) for name, reason in curve.odd_levels.items()),
        ]
        if flagged != self._flagged:
            self._flagged = flagged
            self.flags.clear()
            for _, reason in flagged:
                item = QTreeWidgetItem(self.flags, [reason])
                item.setIcon(0, icon("warning", WARNING))
                item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
            self.flags.setFixedHeight(min(len(flagged), _ROWS_IN_VIEW) * _ROW_HEIGHT)
            self._flag_box.setVisible(bool(flagged))

    def _open(self, board_id: str) -> None:
        self._document.go_to(Focus(board_id))
        self._commands.run("design")

    def _open_balance(self, board_id: str) -> None:
        self._open(board_id)
        if not self._commands["balance"].isChecked():
            self._commands.run("balance")

    def _show_flagged(self, item: QTreeWidgetItem) -> None:
        self._document.go_to(self._flagged[self.flags.indexOfTopLevelItem(item)][0])
