"""How often a simulated player who goes for a thing gets it. A row selects that thing."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from arkadia.gui.core.widgets.icons import icon
from arkadia.gui.core.widgets.layouts import STRETCH, column, flatten, label, row, stack
from arkadia.gui.core.widgets.rich_text import show_text
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.balance import RECORDED, Balance, Tally
from arkadia.model.board import Part, Ref
from arkadia.model.problem import counted
from arkadia.pipeline.balance.pursuits import (
    NO_INTENT,
    PURSUIT_MEANING,
    Finding,
    Pursuit,
    has_things_to_pursue,
    pursuits_of,
)

_ROW_HEIGHT = 23


class PursuitList(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.pursuits: list[Pursuit] = []
        self.rows, self.note = QTreeWidget(columnCount=3), label(name="footnote", wrap=True)
        flatten(self.rows)
        self.rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.itemClicked.connect(self._pick)
        self.rows.itemActivated.connect(self._pick)
        self.note.setMinimumWidth(1)
        self._heading = row(
            label("GOING FOR IT", "heading"), STRETCH, label("points · rate", "footnote"), margins=(14, 4, 12, 4)
        )
        self._heading.setToolTip(PURSUIT_MEANING)
        stack(self, self._heading, column(self.rows, margins=(8, 0, 6, 2)), column(self.note, margins=(14, 0, 12, 6)))

    def show_balance(self, balance: Balance, tally: Tally) -> None:
        pursuits = pursuits_of(balance, tally)
        self.pursuits = [each for each in pursuits if each.finding is not Finding.NOT_SOUGHT]
        self.setVisible(has_things_to_pursue(balance))
        self.rows.clear()
        for pursuit in self.pursuits:
            self._add_row(pursuit)
        self.rows.setFixedHeight(len(self.pursuits) * _ROW_HEIGHT + 2)
        self._heading.setVisible(bool(self.pursuits))
        tries, left = max((each.tries for each in pursuits), default=0), len(pursuits) - len(self.pursuits)
        notes = [f"From {tries} more tries at each."] * bool(tries)
        notes += [f"No way was sought to {counted(left, 'other thing')}."] * bool(left)
        show_text(self.note, NO_INTENT if RECORDED in balance.groups else " ".join(notes))

    def _add_row(self, pursuit: Pursuit) -> None:
        name = pursuit.item.name
        line = QTreeWidgetItem(self.rows, [name, pursuit.points_text, pursuit.share_text])
        line.setIcon(0, icon(pursuit.kind))
        line.setSizeHint(0, QSize(0, _ROW_HEIGHT))
        line.setForeground(1, QColor(skin().muted))
        tip = (
            f"The solver found no way to {name}. One that touches a skull does not count."
            if pursuit.excuse
            else f"{name} is {pursuit.kind.facts.verb} by {pursuit.share_text} of players who go for it. "
            f"The try changes their total by {pursuit.points_text} on average."
        )
        for number in range(3):
            line.setToolTip(number, tip)
        for number in (1, 2):
            line.setTextAlignment(number, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    def show_selection(self, selection: tuple[Ref, ...]) -> None:
        for number, pursuit in enumerate(self.pursuits):
            if line := self.rows.topLevelItem(number):
                line.setSelected(Ref(Part.ITEM, pursuit.item.id) in selection)

    def _pick(self, line: QTreeWidgetItem) -> None:
        self.picked.emit(Ref(Part.ITEM, self.pursuits[self.rows.indexOfTopLevelItem(line)].item.id))
