"""How often each thing happens on a board. A row selects what it is about."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.core.widgets.layouts import flatten
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.balance import Balance, Mishap, Tally, percent
from arkadia.model.board import Mission, Part, Ref
from arkadia.model.playable import PlayItem
from arkadia.model.roles import MEANING_BY_WORD
from arkadia.pipeline.balance.rates import Rate, rates_of

_ROW_HEIGHT = 23
_MOST_ITEMS = 40
_NOISE = 2
"""Chance alone moves a rate by this many percentage points, so such a change is not coloured."""
_BAR_ROLE = Qt.ItemDataRole.UserRole


class RateRow(NamedTuple):
    about: Ref | Mishap
    text: str
    glyph: str
    share: float
    is_harm: bool


def rate_rows(balance: Balance, tally: Tally) -> list[RateRow]:
    """Only the commonest items get a row. All that does harm comes last."""
    rates = rates_of(balance, tally)
    items = sorted((rate for rate in rates if isinstance(rate.about, PlayItem)), key=lambda rate: -rate.share)
    rare = set(items[_MOST_ITEMS:])
    return sorted((_row_of(rate) for rate in rates if rate not in rare), key=lambda row: row.is_harm)


def _row_of(rate: Rate) -> RateRow:
    about, kind, share, is_harm = rate
    if isinstance(about, Mission):
        text = f"{about.times}× {about.type} {' to '.join(about.families)}"
        return RateRow(Ref(Part.MISSION, about.id), text, about.type, share, is_harm)
    if isinstance(about, PlayItem):
        return RateRow(
            Ref(Part.ITEM, about.id), f"{about.name} {MEANING_BY_WORD[kind].facts.verb}", kind, share, is_harm
        )
    return RateRow(about, about.label, "warning", share, is_harm)


class _Bars(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        share, is_harm = index.data(_BAR_ROLE)
        track = QRectF(option.rect).adjusted(26, option.rect.height() - 2, -4, 0)
        track.setWidth(track.width() * share)
        painter.fillRect(track, QColor(skin().bad if is_harm else skin().good))


class RateList(QTreeWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__(columnCount=3)
        flatten(self)
        self.rates: list[RateRow] = []
        self.setItemDelegateForColumn(0, _Bars(self))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._pick)
        self.itemActivated.connect(self._pick)

    def show_rates(self, rates: list[RateRow], earlier: list[RateRow]) -> None:
        self.rates, before = rates, {each.about: each.share for each in earlier}
        self.clear()
        for rate in rates:
            earlier_share = before.get(rate.about, rate.share)
            now, was = percent(rate.share), percent(earlier_share)
            change = round(100 * rate.share) - round(100 * earlier_share)
            arrow = f"{'↑' if change > 0 else '↓'}{abs(change)}" if change else ""
            row = QTreeWidgetItem(self, [rate.text, arrow, now])
            row.setIcon(0, icon(rate.glyph, NEUTRAL if isinstance(rate.about, Mishap) else ""))
            row.setData(0, _BAR_ROLE, (rate.share, rate.is_harm))
            row.setSizeHint(0, QSize(0, _ROW_HEIGHT))
            color = skin().bad if (change > 0) == rate.is_harm else skin().good
            row.setForeground(1, QColor(color if abs(change) > _NOISE else skin().muted))
            is_mission = isinstance(rate.about, Ref) and rate.about.part is Part.MISSION
            tip = f"{rate.text}{', completed' if is_mission else ''}: {now} of plays"
            if was != now:
                tip += f", and {was} before the change"
            for column in range(3):
                row.setToolTip(column, tip)
            for column in (1, 2):
                row.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if isinstance(rate.about, Mishap):
                row.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.setFixedHeight(len(rates) * _ROW_HEIGHT + 2)

    def show_selection(self, selection: tuple[Ref, ...]) -> None:
        for number, rate in enumerate(self.rates):
            if row := self.topLevelItem(number):
                row.setSelected(rate.about in selection)

    def _pick(self, row: QTreeWidgetItem) -> None:
        if isinstance(about := self.rates[self.indexOfTopLevelItem(row)].about, Ref):
            self.picked.emit(about)
