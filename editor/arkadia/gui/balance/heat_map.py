"""The heat map: where on the board the plays that the Balance tab counts go wrong."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from arkadia.compile import Compiled
from arkadia.gui.balance.hot_spots import HotSpot, hot_spots
from arkadia.gui.balance.level_balance import LevelBalance
from arkadia.gui.core.canvas.tool import Overlay
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.core.widgets.commands import Command
from arkadia.model.balance import Tally
from arkadia.model.evidence import Happening
from arkadia.render.drawing import draw_disc

_PIN_PIXELS = 8


class HeatMap(Overlay):
    def __init__(
        self,
        document: Document,
        balance: LevelBalance,
        view: ViewOptions,
        is_designing: Callable[[], bool],
        show_balance: Callable[[], None],
        open_plays: Callable[[Happening], None],
    ) -> None:
        """`show_balance` brings the board into view, with the Balance tab beside it."""
        super().__init__(balance)
        self._document, self._balance, self._view = document, balance, view
        self._is_designing, self._show_balance = is_designing, show_balance
        self._open_plays = open_plays
        self._tally: Tally | None = None
        self.spots: list[HotSpot] = []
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

    def pin_spots_on(self, canvas: Canvas, is_selecting: Callable[[], bool]) -> None:
        """Pins are painted over all else, and only while a click would not draw."""
        self._canvas, self._is_selecting, beneath = canvas, is_selecting, canvas.paint_pins

        def paint_pins(painter: QPainter) -> None:
            for spot in self.spots if is_selecting() else ():
                x, y = canvas.viewport.to_widget(spot.at).toTuple()
                draw_disc(painter, (x, y), _PIN_PIXELS, QColor("#2b2135"), QPen(QColor("white"), 1.2))
                painter.setBrush(QColor("white"))
                painter.drawPolygon([QPointF(x - 2, y - 3), QPointF(x + 3.2, y), QPointF(x - 2, y + 3)])
            beneath(painter)

        canvas.paint_pins = paint_pins
        canvas.installEventFilter(self)

    def _spot_at(self, position: QPointF) -> HotSpot | None:
        def distance(spot: HotSpot) -> float:
            offset = self._canvas.viewport.to_widget(spot.at) - position
            return math.hypot(offset.x(), offset.y())

        nearest = min(self.spots, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= _PIN_PIXELS + 2 and self._is_selecting() else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._spot_at(QPointF(event.pos())):
            QToolTip.showText(event.globalPos(), "Open the plays that go wrong here", self._canvas)
            return True
        if not isinstance(event, QMouseEvent) or event.modifiers() or not (spot := self._spot_at(event.position())):
            return False
        if event.type() == QEvent.Type.MouseMove and not event.buttons():
            self._canvas.setCursor(Qt.CursorShape.PointingHandCursor)
            return True
        if event.type() != QEvent.Type.MouseButtonRelease and event.button() == Qt.MouseButton.LeftButton:
            self._open_plays(Happening(f"Goes wrong near {spot.at[0]:.0f}, {spot.at[1]:.0f}", "heat", spot.cells))
            return True
        return False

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
            self._tally, level = tally, self._document.level
            self.spots = hot_spots(tally, level.rect) if tally and level else []
            self.changed.emit()
