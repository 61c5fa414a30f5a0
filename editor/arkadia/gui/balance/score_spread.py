"""A small histogram of the totals for each group of players, against the best found."""

import math
from collections import Counter

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from arkadia.gui.core.widgets.lettering import write
from arkadia.gui.core.widgets.theme import theme
from arkadia.model.balance import Balance, Tally
from arkadia.model.problem import counted

_ROW, _AXIS, _LABELS = 36, 18, 84
_MOST_BARS = 30


class ScoreSpread(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._balance: Balance | None = None
        self._before: Balance | None = None
        self._skill = ""

    def show_balance(self, balance: Balance, before: Balance | None, skill: str) -> None:
        self._balance, self._before, self._skill = balance, before, skill if skill in balance.groups else ""
        self.setFixedHeight(len(balance.groups) * _ROW + _AXIS)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (balance := self._balance) is None:
            return
        totals = [0, balance.best, *balance.overall.totals]
        low, high = min(totals), max(totals)
        step = math.ceil((high - low + 1) / _MOST_BARS)
        slot = (self.width() - _LABELS) / ((high - low) // step + 1)

        def middle(total: int) -> float:
            return _LABELS + ((total - low) // step + 0.5) * slot

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (name, tally) in enumerate(balance.groups.items()):
                top, is_shown = number * _ROW, self._skill in ("", name)
                self._paint_label(painter, balance, name, top, is_shown)
                painter.fillRect(QRectF(_LABELS, top + _ROW - 2, self.width() - _LABELS, 1), QColor(theme().line))
                bars: Counter[float] = Counter()
                for total, count in tally.totals.items():
                    bars[middle(total)] += count
                width, color = min(slot - 1, 18), QColor(theme().accent if is_shown else theme().faint)
                for x, count in bars.items():
                    height = max(1, (_ROW - 8) * count / max(bars.values()))
                    painter.fillRect(QRectF(x - width / 2, top + _ROW - 2 - height, width, height), color)
            bottom, best = self.height() - _AXIS, middle(balance.best)
            painter.setPen(QPen(QColor(theme().text), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(best, 2), QPointF(best, bottom + 2))
            caption = QRectF(0, bottom + 2, min(self.width(), best + 24), _AXIS - 2)
            used = write(painter, caption, f"best {balance.best}", theme().text, 11, Qt.AlignmentFlag.AlignRight)
            for total in {0, low} if middle(0) - middle(low) > 20 else {0}:
                if middle(total) + 12 < caption.right() - used:
                    place = QRectF(middle(total) - 30, bottom + 2, 60, _AXIS - 2)
                    figure = str(total).replace("-", "−")
                    write(painter, place, figure, theme().muted, 11, Qt.AlignmentFlag.AlignHCenter)

    def _paint_label(self, painter: QPainter, balance: Balance, name: str, top: int, is_shown: bool) -> None:
        color = theme().text if is_shown else theme().muted
        write(painter, QRectF(0, top + 2, _LABELS, 17), name.title(), color, 13, is_bold=name == self._skill)
        share = f"{balance.share(name):.0%}"
        before = f"{self._before.share(name):.0%}" if self._before else share
        share = f"{share} of best" if before == share else f"{before} → {share}"
        write(painter, QRectF(0, top + 19, _LABELS, 15), share, theme().muted, 11)

    def _group_at(self, y: float) -> str:
        names = list(self._balance.groups) if self._balance else []
        return names[int(y // _ROW)] if 0 <= y < len(names) * _ROW else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if name := self._group_at(event.position().y()):
            self.picked.emit("" if name == self._skill else name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._balance and (name := self._group_at(event.pos().y())):
            QToolTip.showText(event.globalPos(), _describe(self._balance.groups[name], self._balance.share(name)), self)
            return True
        return super().event(event)


def _describe(tally: Tally, share: float) -> str:
    low, middle, high = (tally.percentile(each) for each in (10, 50, 90))
    return (
        f"{counted(tally.plays, 'play')} score {tally.mean:.1f} on average: {share:.0%} of the best found.\n"
        f"The median is {middle}, and four in five score from {low} to {high}."
    )
