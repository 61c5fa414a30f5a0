"""The campaign's plot of difficulty as a widget: a board's point has a tooltip, and opens the board."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.plot_surface import PainterSurface
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_world
from arkadia.render.plots.difficulty import Band, DifficultyPlot, PlottedBoard

_HEIGHT = 176
_PICK_DISTANCE = 20


class DifficultyView(QWidget):
    opened = Signal(str)

    def __init__(self, document: Document, balance: CampaignBalance) -> None:
        super().__init__()
        self._document, self._balance = document, balance
        self._hovered = ""
        self.setFixedHeight(_HEIGHT)
        self.setMouseTracking(True)
        self._balance.changed.connect(self.update)

    def _plot(self) -> DifficultyPlot:
        campaign, curve = self._document.project.campaign, self._balance.curve
        bands = [
            Band(
                describe_world(campaign, world),
                self._plotted(world.levels, world.boss),
                world.id,
                curve.worlds.get(world.id),
                world.id in curve.odd_worlds,
            )
            for world in campaign.worlds
        ]
        bands.append(Band("Stages", self._plotted(campaign.stages)))
        # An easy campaign would lie flat on a scale that runs to 1.
        top = 0.5 if max(self._balance.difficulties.values(), default=1) <= 0.5 else 1
        return DifficultyPlot([band for band in bands if band.boards], self.width(), self.height(), (0, top / 2, top))

    def _plotted(self, board_ids: Iterable[str], boss: str = "") -> list[PlottedBoard]:
        balance, boards = self._balance, self._document.project.boards
        return [
            PlottedBoard(
                board_id,
                balance.difficulties.get(board_id),
                is_boss=board_id == boss,
                is_out_of_order=board_id in balance.curve.odd_levels,
                is_draft=boards[board_id].draft,
                is_outdated=board_id in balance.waiting,
                is_left_out=board_id in balance.left_out,
                is_highlighted=board_id in (self._hovered, self._document.focus.board),
            )
            for board_id in board_ids
            if board_id in boards
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._plot().draw(PainterSurface(painter))

    def points(self) -> dict[str, QPointF]:
        """Where each board is drawn, by its id."""
        return {board.id: QPointF(*point) for board, point in self._plot().placed_boards()}

    def _board_at(self, position: QPointF) -> str:
        distances = {board_id: (point - position).manhattanLength() for board_id, point in self.points().items()}
        near = (board_id for board_id, distance in distances.items() if distance < _PICK_DISTANCE)
        return min(near, key=distances.__getitem__, default="")

    def tip_at(self, position: QPointF) -> str:
        balance = self._balance
        if board_id := self._board_at(position):
            board, difficulty = self._document.project.boards[board_id], balance.difficulties.get(board_id)
            figure = "Not played yet." if difficulty is None else f"Difficulty {difficulty:.2f}"
            lines = [
                f"{board.title} ({board_id})" if board.title else board_id,
                balance.left_out.get(board_id) or figure,
                "A draft does not count in its world's mean." if board.draft else "",
                balance.curve.odd_levels.get(board_id, ""),
            ]
            return "\n".join(filter(None, lines))
        for band, rect in self._plot().placed_bands():
            if rect.x <= position.x() < rect.right and band.mean is not None:
                return balance.curve.odd_worlds.get(band.world, f"{band.name}: {band.mean:.2f} on average")
        return ""

    def _hover(self, board_id: str) -> None:
        if board_id != self._hovered:
            self._hovered = board_id
            self.setCursor(Qt.CursorShape.PointingHandCursor if board_id else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._board_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover("")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (board_id := self._board_at(event.position())):
            self.opened.emit(board_id)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tip = self.tip_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip and f'<p style="white-space: pre">{escape(tip)}</p>', self)
            return True
        return super().event(event)
