"""The score track with the players' markers."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from arkadia.gui.core.widgets.skin import skin
from arkadia.model.match import Player
from arkadia.render import colors
from arkadia.render.drawing import draw_disc
from arkadia.render.verdict import series_color

_LEAST_SPACES, _INSET, _RADIUS = 30, 70, 11


class Track(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._players: Sequence[Player] = ()
        self.setFixedHeight(52)

    def show_players(self, players: Sequence[Player]) -> None:
        self._players = players
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        last = max([_LEAST_SPACES, *((player.space // 10 + 1) * 10 for player in self._players)])
        step, y = (self.width() - _INSET - 24) / last, 20
        stride = max(1, last // 100)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(skin().panel))
            font = painter.font()
            font.setPixelSize(11)
            painter.setFont(font)
            for space in range(0, last + 1, stride):
                x, is_numbered = _INSET + space * step, space % (5 * stride) == 0
                draw_disc(painter, (x, y), 2 + is_numbered, QColor(skin().muted if is_numbered else skin().faint))
                if is_numbered:
                    painter.setPen(QColor(skin().muted))
                    painter.drawText(QRectF(x - 30, y + 12, 60, 16), Qt.AlignmentFlag.AlignCenter, str(space))
            font.setPixelSize(13)
            font.setBold(True)
            painter.setFont(font)
            waiting = 0
            for seat, player in enumerate(self._players):
                # Players who have not moved yet queue up before the start.
                centre = QPointF(_INSET + player.space * step - (0 if player.space else 14 * waiting), y)
                waiting += not player.space
                draw_disc(painter, (centre.x(), centre.y()), _RADIUS, series_color(seat), QPen(colors.WHITE, 1.5))
                painter.drawText(
                    QRectF(centre.x() - 12, y - 12, 24, 24), Qt.AlignmentFlag.AlignCenter, player.name[:1].upper()
                )
