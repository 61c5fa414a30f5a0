"""Difficulty across the worlds: a point for each board, and a line for each world's mean."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_world
from arkadia.gui.core.widgets.icons import WARNING, icon
from arkadia.gui.core.widgets.lettering import write
from arkadia.gui.core.widgets.theme import theme

_HEIGHT = 176
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 18, 20, 38
_LEAST_SLOTS = 3
"""A world with fewer boards still needs room for its name."""
_REACH = 20
_CENTRED = Qt.AlignmentFlag.AlignHCenter


class Band(NamedTuple):
    rect: QRectF
    name: str
    world: str
    """Empty for the special stages."""
    boss: str
    points: dict[str, QPointF]
    """A board that has no figure lies on the axis."""


class DifficultyPlot(QWidget):
    opened = Signal(str)

    def __init__(self, document: Document, balance: CampaignBalance) -> None:
        super().__init__()
        self._document, self._state = document, balance
        self._hovered = ""
        self.setFixedHeight(_HEIGHT)
        self.setMouseTracking(True)
        self._state.changed.connect(self.update)

    @property
    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_LEFT, _TOP, -_RIGHT, -_BOTTOM)

    @property
    def _ceiling(self) -> float:
        """An easy campaign would lie flat on a scale that runs to 1."""
        return 0.5 if max(self._state.difficulties.values(), default=1) <= 0.5 else 1

    def _height_of(self, difficulty: float) -> float:
        return self._area.bottom() - self._area.height() * difficulty / self._ceiling

    def bands(self) -> list[Band]:
        project, area, figures = self._document.project, self._area, self._state.difficulties
        campaign = project.campaign
        groups = [(describe_world(campaign, each), each.id, each.boss) for each in campaign.worlds]
        members = [*(each.levels for each in campaign.worlds), campaign.stages]
        rows = [
            (group, names)
            for group, listed in zip([*groups, ("Stages", "", "")], members, strict=True)
            if (names := [name for name in listed if name in project.boards])
        ]
        slot = area.width() / max(1, sum(max(len(names), _LEAST_SLOTS) + 1 for _, names in rows))
        bands, left = [], area.left()
        for group, names in rows:
            rect = QRectF(left, area.top(), slot * (max(len(names), _LEAST_SLOTS) + 1), area.height())
            first = rect.center().x() - slot * (len(names) - 1) / 2
            points = {n: QPointF(first + slot * i, self._height_of(figures.get(n, 0))) for i, n in enumerate(names)}
            bands.append(Band(rect, *group, points))
            left = rect.right()
        return bands

    def paintEvent(self, event: QPaintEvent) -> None:
        area, bands = self._area, self.bands()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for band in bands[::2]:
                painter.fillRect(band.rect.adjusted(0, 4 - _TOP, 0, _BOTTOM - 2), QColor(theme().field))
            for difficulty in (0, self._ceiling / 2, self._ceiling):
                y = round(self._height_of(difficulty))
                painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(theme().line))
                place = QRectF(0, y - 8, _LEFT - 7, 16)
                write(painter, place, f"{difficulty:g}", theme().muted, 11, Qt.AlignmentFlag.AlignRight)
            for band in bands:
                self._paint_world(painter, band)
                for name, point in band.points.items():
                    self._paint_point(painter, name, point, is_boss=name == band.boss)

    def _paint_world(self, painter: QPainter, band: Band) -> None:
        curve, rect = self._state.curve, band.rect
        caption = QRectF(rect.left() + 2, rect.bottom() + 6, rect.width() - 4, 15)
        write(painter, caption, band.name, theme().text, 12, _CENTRED, is_bold=True)
        if (mean := curve.worlds.get(band.world)) is not None:
            caption.translate(0, 14)
            used = write(painter, caption, f"{mean:.2f}", theme().muted, 11, _CENTRED)
            is_odd, y = band.world in curve.odd_worlds, self._height_of(mean)
            if is_odd:
                flag = QRectF(caption.center().x() - used / 2 - 16, caption.top() + 1, 13, 13)
                icon("warning", WARNING).paint(painter, flag.toRect())
            style = Qt.PenStyle.DashLine if is_odd else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(WARNING if is_odd else theme().muted), 2, style))
            painter.drawLine(QPointF(rect.left() + 5, y), QPointF(rect.right() - 5, y))
        if band.world:
            painter.setPen(QPen(QColor(theme().faint), 1))
            painter.drawPolyline([point for name, point in band.points.items() if name in self._state.difficulties])

    def _paint_point(self, painter: QPainter, name: str, point: QPointF, *, is_boss: bool) -> None:
        state = self._state
        if name in (self._hovered, self._document.focus.board):
            painter.setPen(QPen(QColor(theme().accent), 1.5))
            painter.setBrush(QColor(theme().chosen))
            painter.drawEllipse(point, 9.5, 9.5)
        box = QRectF(point.x() - 7, point.y() - 7, 14, 14)
        if name not in state.difficulties:
            glyph = "close" if name in state.left_out else "missing"
            icon(glyph, theme().faint).paint(painter, box.adjusted(2, 2, -2, -2).toRect())
            return
        is_odd = name in state.curve.odd_levels
        color = theme().faint if name in state.waiting else WARNING if is_odd else theme().text
        is_draft = self._document.project.boards[name].draft
        if is_boss and not is_draft:
            icon("crown", color).paint(painter, box.adjusted(-1, -1, 1, 1).toRect())
        else:
            painter.setPen(QPen(QColor(color), 1.5))
            painter.setBrush(QColor(theme().panel if is_draft else color))
            painter.drawEllipse(point, 3.5, 3.5)
        if is_odd:
            icon("warning", WARNING).paint(painter, box.adjusted(1, 1, -1, -1).translated(0, -12 - is_boss).toRect())

    def _board_at(self, position: QPointF) -> str:
        points = {name: point for band in self.bands() for name, point in band.points.items()}
        distances = {name: (point - position).manhattanLength() for name, point in points.items()}
        return min((name for name in distances if distances[name] < _REACH), key=distances.__getitem__, default="")

    def tip_at(self, position: QPointF) -> str:
        state = self._state
        if name := self._board_at(position):
            board, figure = self._document.project.boards[name], state.difficulties.get(name)
            lines = [
                f"{board.title} ({name})" if board.title else name,
                state.left_out.get(name) or ("Not played yet." if figure is None else f"Difficulty {figure:.2f}"),
                "A draft does not count in its world's mean." if board.draft else "",
                state.curve.odd_levels.get(name, ""),
            ]
            return "\n".join(filter(None, lines))
        band = next((each for each in self.bands() if each.rect.left() <= position.x() < each.rect.right()), None)
        if band is None or band.world not in state.curve.worlds:
            return ""
        return state.curve.odd_worlds.get(band.world, f"{band.name}: {state.curve.worlds[band.world]:.2f} on average")

    def _hover(self, name: str) -> None:
        if name != self._hovered:
            self._hovered = name
            self.setCursor(Qt.CursorShape.PointingHandCursor if name else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._board_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover("")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (name := self._board_at(event.position())):
            self.opened.emit(name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tip = self.tip_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip and f'<p style="white-space: pre">{escape(tip)}</p>', self)
            return True
        return super().event(event)
