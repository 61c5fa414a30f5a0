"""The heat map: where on the board the plays that the Balance tab counts go wrong."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.gui.balance.level_balance import LevelBalance
from arkadia.gui.core.canvas.tool import Overlay
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.core.widgets.commands import Command
from arkadia.model.balance import Tally


class HeatMap(Overlay):
    def __init__(
        self,
        document: Document,
        balance: LevelBalance,
        view: ViewOptions,
        is_designing: Callable[[], bool],
        show_balance: Callable[[], None],
    ) -> None:
        """`show_balance` brings the board into view, with the Balance tab beside it."""
        super().__init__(balance)
        self._document, self._balance, self._view = document, balance, view
        self._is_designing, self._show_balance = is_designing, show_balance
        self._tally: Tally | None = None
        balance.changed.connect(self._refresh)
        view.changed.connect(self._refresh)

    def commands(self) -> list[Command]:
        def is_offered() -> bool:
            return self._document.level is not None and (self._is_designing() or self._balance.is_watched)

        tip = "Show on the board where plays go wrong"
        return [Command("heat", "Heat map", self._toggle, ("Shift+M",), "heat", is_offered, self._is_shown, tip=tip)]

    def paint(self, painter: QPainter, compiled: Compiled) -> None:
        if self._tally:
            from arkadia.render.heat import paint_heat

            paint_heat(painter, self._tally, compiled.source.rect)

    def _is_shown(self) -> bool:
        return self._is_designing() and self._balance.is_watched and self._view.is_on("heat")

    def _toggle(self) -> None:
        """A heat map that is switched on but out of view is brought into view, and stays on."""
        if self._is_shown() or not self._view.is_on("heat"):
            self._view.toggle("heat")
        self._show_balance()

    def _refresh(self) -> None:
        reading = self._balance.reading
        tally = self._balance.tally_in(reading.balance) if reading and self._view.is_on("heat") else None
        if tally != self._tally:
            self._tally = tally
            self.changed.emit()
