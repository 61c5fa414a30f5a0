"""The widgets that show the plots of balance. They add what a pointer does: tooltips, hovering and clicks."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from arkadia.geometry.rect import Point, Rect
from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_world
from arkadia.gui.core.widgets.icons import WARNING, icon
from arkadia.gui.core.widgets.layouts import paint_text
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.balance import Balance, Tally, percent
from arkadia.model.evidence import Happening
from arkadia.model.problem import counted
from arkadia.render.drawing import draw_disc
from arkadia.render.plots import Align, Color, Surface
from arkadia.render.plots.difficulty import Band, DifficultyPlot, PlottedBoard
from arkadia.render.plots.spread import Bar, SpreadPlot

_CURVE_HEIGHT = 176
_PICK_DISTANCE = 20
_FLAGS = Qt.AlignmentFlag
_ALIGNMENTS = {"left": _FLAGS.AlignLeft, "centre": _FLAGS.AlignHCenter, "right": _FLAGS.AlignRight}


class _PainterSurface(Surface):
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._colors = asdict(skin()) | {"warning": WARNING, "point": skin().text, "mean": skin().muted}
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def fill(self, rect: Rect, color: Color) -> None:
        self._painter.fillRect(QRectF(*rect), QColor(self._colors[color]))

    def line(self, start: Point, end: Point, color: Color, width: float, *, is_dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        self._painter.setPen(QPen(QColor(self._colors[color]), width, style))
        self._painter.drawLine(QPointF(*start), QPointF(*end))

    def polyline(self, points: Sequence[Point], color: Color) -> None:
        self._painter.setPen(QPen(QColor(self._colors[color]), 1))
        self._painter.drawPolyline([QPointF(*point) for point in points])

    def dot(self, centre: Point, radius: float, rim: Color, fill: Color) -> None:
        draw_disc(self._painter, centre, radius, QColor(self._colors[fill]), QPen(QColor(self._colors[rim]), 1.5))

    def glyph(self, name: str, box: Rect, color: Color) -> None:
        icon(name, self._colors[color]).paint(self._painter, QRectF(*box).toRect())

    def text(self, box: Rect, text: str, color: Color, size: int, align: Align, *, is_bold: bool = False) -> float:
        return paint_text(
            self._painter, QRectF(*box), text, self._colors[color], size, _ALIGNMENTS[align], is_bold=is_bold
        )


class DifficultyView(QWidget):
    opened = Signal(str)

    def __init__(self, document: Document, balance: CampaignBalance) -> None:
        super().__init__()
        self._document, self._balance = document, balance
        self._hovered = ""
        self.setFixedHeight(_CURVE_HEIGHT)
        self.setMouseTracking(True)
        self._balance.changed.connect(self.update)

    def _plot(self) -> DifficultyPlot:
        campaign, curve = self._document.project.campaign, self._balance.curve
        bands = [
            Band(
                describe_world(self._document.project, world),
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
            self._plot().draw(_PainterSurface(painter))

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
            QToolTip.showText(event.globalPos(), self.tip_at(QPointF(event.pos())), self)
            return True
        return super().event(event)


class ScoreSpread(QWidget):
    picked = Signal(str)
    opened = Signal(str, object)
    """A bar has been clicked. The signal carries its group and its `Happening`."""

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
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
                SpreadPlot(balance, self.width()).draw(_PainterSurface(painter), captions, self._skill)

    def _group_at(self, y: float) -> str:
        return SpreadPlot(self._balance, self.width()).group_at(y) if self._balance else ""

    def _bar_at(self, position: QPointF) -> Bar | None:
        """A bar may be one pixel high, so all of its row above it counts."""
        bars = SpreadPlot(self._balance, self.width()).bars() if self._balance else ()
        group = self._group_at(position.y())
        return next(
            (bar for bar in bars if bar.group == group and -1 <= position.x() - bar.rect.x <= bar.rect.width + 1), None
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_on_bar = self._bar_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_on_bar else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if bar := self._bar_at(event.position()):
            self.opened.emit(bar.group, Happening(_totals_of(bar), "totals", frozenset(bar.totals)))
        elif (name := self._group_at(event.position().y())) and self._balance and not self._balance.people:
            self.picked.emit("" if name == self._skill else name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bar := self._bar_at(QPointF(event.pos()))):
            tip = f"{_totals_of(bar)}: {counted(bar.plays, 'play')}, {percent(bar.share)}. Click to open."
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        if isinstance(event, QHelpEvent) and self._balance and (name := self._group_at(event.pos().y())):
            QToolTip.showText(event.globalPos(), _describe(self._balance.groups[name], self._balance.share(name)), self)
            return True
        return super().event(event)


def _totals_of(bar: Bar) -> str:
    return "A total of " + " to ".join(map(str, dict.fromkeys((bar.totals[0], bar.totals[-1]))))


def _share_of_best(group: str, balance: Balance, before: Balance | None) -> str:
    before = before if before and group in before.groups else None
    now, earlier = percent(balance.share(group)), percent((before or balance).share(group))
    return f"{now} of best" if earlier == now else f"{earlier} → {now}"


def _describe(tally: Tally, share: float) -> str:
    low, middle, high = (tally.percentile(each) for each in (10, 50, 90))
    return (
        f"{counted(tally.plays, 'play')} score {tally.mean:.1f} on average: {percent(share)} of the best found.\n"
        f"The median is {middle}, and four in five score from {low} to {high}."
    )
