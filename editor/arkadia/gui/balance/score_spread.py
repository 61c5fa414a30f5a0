"""The histograms of totals as a widget: a group's row has a tooltip, and picks that group."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from arkadia.gui.balance.plot_surface import PainterSurface
from arkadia.model.balance import Balance, Tally
from arkadia.model.problem import counted
from arkadia.render.plots.spread import SpreadPlot


class ScoreSpread(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._balance: Balance | None = None
        self._before: Balance | None = None
        self._skill = ""

    def show_balance(self, balance: Balance, before: Balance | None, skill: str) -> None:
        self._balance, self._before, self._skill = balance, before, skill if skill in balance.groups else ""
        self.setFixedHeight(SpreadPlot(balance, self.width()).height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if balance := self._balance:
            captions = {name: [_share_of_best(name, balance, self._before)] for name in balance.groups}
            with QPainter(self) as painter:
                SpreadPlot(balance, self.width()).draw(PainterSurface(painter), captions, self._skill)

    def _group_at(self, y: float) -> str:
        return SpreadPlot(self._balance, self.width()).group_at(y) if self._balance else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if name := self._group_at(event.position().y()):
            self.picked.emit("" if name == self._skill else name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._balance and (name := self._group_at(event.pos().y())):
            QToolTip.showText(event.globalPos(), _describe(self._balance.groups[name], self._balance.share(name)), self)
            return True
        return super().event(event)


def _share_of_best(group: str, balance: Balance, before: Balance | None) -> str:
    now, earlier = f"{balance.share(group):.0%}", f"{(before or balance).share(group):.0%}"
    return f"{now} of best" if earlier == now else f"{earlier} → {now}"


def _describe(tally: Tally, share: float) -> str:
    low, middle, high = (tally.percentile(each) for each in (10, 50, 90))
    return (
        f"{counted(tally.plays, 'play')} score {tally.mean:.1f} on average: {share:.0%} of the best found.\n"
        f"The median is {middle}, and four in five score from {low} to {high}."
    )
