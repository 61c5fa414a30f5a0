"""How often each thing happens on a board. A row selects what it is about, and its rate opens the plays behind it."""

from typing import Any, NamedTuple, cast

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.core.widgets.layouts import flatten, paint_text
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.balance import RECORDED, Balance, Mishap, Tally, percent, percent_range
from arkadia.model.board import Mission, Part, Ref
from arkadia.model.evidence import Happening
from arkadia.model.playable import PlayItem
from arkadia.model.roles import MEANING_BY_WORD, Role
from arkadia.pipeline.balance.rates import ComparedRate, Rate, compared_rates, rates_of

_ROW_HEIGHT, _REMARK_HEIGHT = 23, 17
_INDENT = 26
_RATE_COLUMN = 2
_MOST_ITEMS = 40
_NOISE = 2
"""Chance alone moves a rate by this many percentage points, so such a change is not coloured."""


class RateRow(NamedTuple):
    about: Ref | Mishap
    text: str
    glyph: str
    share: float
    is_harm: bool
    remark: str = ""
    """A second line, which says how sure people's rate is and what the simulated players' is."""
    is_apart: bool = False
    """Whether the two differ by more than chance."""

    @property
    def happening(self) -> Happening:
        if isinstance(self.about, Mishap):
            return Happening(self.text, "mishaps", frozenset([self.about]))
        return Happening(
            self.text, "completed" if self.about.part is Part.MISSION else "items", frozenset([self.about.id])
        )


def rate_rows(balance: Balance, tally: Tally) -> list[RateRow]:
    """Only the commonest items get a row. All that does harm comes last."""
    rates = rates_of(balance, tally)
    items = sorted((rate for rate in rates if isinstance(rate.about, PlayItem)), key=lambda rate: -rate.share)
    rare = set(items[_MOST_ITEMS:])
    remarks = {each.rate.about: _remark(each) for each in compared_rates(balance)}
    is_simulated = RECORDED not in balance.groups
    rows = (_row_of(rate, is_simulated)._replace(**remarks.get(rate.about, {})) for rate in rates if rate not in rare)
    return sorted(rows, key=lambda row: row.is_harm)


def _remark(compared: ComparedRate) -> dict[str, Any]:
    simulated = "" if compared.simulated is None else f" · simulated {percent(compared.simulated)}"
    return {"remark": f"likely {percent_range(compared.likely)}{simulated}", "is_apart": compared.is_apart}


def _row_of(rate: Rate, is_simulated: bool) -> RateRow:
    about, kind, share, is_harm = rate
    if isinstance(about, Mission):
        text = f"{about.times}× {about.type} {' to '.join(about.families)}"
        return RateRow(Ref(Part.MISSION, about.id), text, about.type, share, is_harm)
    if isinstance(about, PlayItem):
        is_luck = is_simulated and kind in (Role.REWARD, Role.GOBLIN)
        text = f"{about.name} {'by chance' if is_luck else MEANING_BY_WORD[kind].facts.verb}"
        return RateRow(Ref(Part.ITEM, about.id), text, kind, share, is_harm)
    return RateRow(about, about.label, "warning", share, is_harm)


def _height_of(rate: RateRow) -> int:
    return _ROW_HEIGHT + _REMARK_HEIGHT * bool(rate.remark)


class _Cells(QStyledItemDelegate):
    """Paints a row's bar, and its remark under its name."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        rate = cast(RateList, self.parent()).rates[index.row()]
        line = QStyleOptionViewItem(option)
        line.rect.setHeight(_ROW_HEIGHT)
        super().paint(painter, line, index)
        if index.column():
            return
        track = QRectF(line.rect).adjusted(_INDENT, _ROW_HEIGHT - 2, -4, 0)
        track.setWidth(track.width() * rate.share)
        painter.fillRect(track, QColor(skin().bad if rate.is_harm else skin().good))
        painter.save()
        room = QRectF(track.x(), track.bottom(), option.widget.width() - _INDENT, _REMARK_HEIGHT - 2)
        paint_text(painter, room, rate.remark, skin().accent_text if rate.is_apart else skin().muted, 11)
        painter.restore()


class RateList(QTreeWidget):
    picked = Signal(object)
    opened = Signal(object)
    """This carries the `Happening` whose plays are wanted."""

    def __init__(self) -> None:
        super().__init__(columnCount=3)
        flatten(self)
        self.rates: list[RateRow] = []
        self.setItemDelegate(_Cells(self))
        self.setMouseTracking(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._click)

    def show_rates(self, rates: list[RateRow], earlier: list[RateRow]) -> None:
        self.rates, before = rates, {each.about: each.share for each in earlier}
        current, link_font = self.currentIndex().row(), self.font()
        link_font.setUnderline(True)
        self.clear()
        for rate in rates:
            earlier_share = before.get(rate.about, rate.share)
            now, was = percent(rate.share), percent(earlier_share)
            change = round(100 * rate.share) - round(100 * earlier_share)
            arrow = f"{'↑' if change > 0 else '↓'}{abs(change)}" if change else ""
            row = QTreeWidgetItem(self, [rate.text, arrow, now])
            row.setIcon(0, icon(rate.glyph, NEUTRAL if isinstance(rate.about, Mishap) else ""))
            row.setFont(_RATE_COLUMN, link_font if rate.share else self.font())
            row.setSizeHint(0, QSize(0, _height_of(rate)))
            color = skin().bad if (change > 0) == rate.is_harm else skin().good
            row.setForeground(1, QColor(color if abs(change) > _NOISE else skin().muted))
            is_mission = isinstance(rate.about, Ref) and rate.about.part is Part.MISSION
            tip = f"{rate.text}{', completed' if is_mission else ''}: {now} of plays"
            if was != now:
                tip += f", and {was} before the change"
            if rate.remark:
                tip += f"\nWith many more testers: {rate.remark}"
                tip += "\nPeople and simulated players differ here by more than chance." * rate.is_apart
            tip += "\nClick the rate to open those plays." * (rate.share > 0)
            for column in range(3):
                row.setToolTip(column, tip)
            for column in (1, 2):
                row.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if isinstance(rate.about, Mishap):
                row.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.selectionModel().setCurrentIndex(
            self.model().index(current, 0), QItemSelectionModel.SelectionFlag.NoUpdate
        )
        self.setFixedHeight(sum(map(_height_of, rates)) + 2)

    def show_selection(self, selection: tuple[Ref, ...]) -> None:
        for number, rate in enumerate(self.rates):
            if row := self.topLevelItem(number):
                row.setSelected(rate.about in selection)

    def _opens(self, number: int, column: int) -> bool:
        """Beside simulated players one edits the board, so there a click on a name only selects."""
        rate = self.rates[number]
        return column == _RATE_COLUMN or bool(rate.remark) or isinstance(rate.about, Mishap)

    def _click(self, row: QTreeWidgetItem, column: int) -> None:
        rate = self.rates[number := self.indexOfTopLevelItem(row)]
        opens = self._opens(number, column)
        if isinstance(rate.about, Ref):
            self.picked.emit(rate.about)
        if opens:
            self.opened.emit(rate.happening)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (row := self.currentItem()):
            self._click(row, _RATE_COLUMN)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        opens = index.isValid() and self._opens(index.row(), index.column())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)
