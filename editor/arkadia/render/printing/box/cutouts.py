"""Tokens and markers, many to a sheet, each with its back."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.rect import Rect
from arkadia.model.match import Token
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, draw_text, round_pen
from arkadia.render.printing.box.characters import paint_character
from arkadia.render.printing.box.track import LAST_SPACE
from arkadia.render.printing.marks import HAIRLINE, plain_pen
from arkadia.render.printing.paper_layout import PaperLayout, Size
from arkadia.render.tokens import paint_token_side
from arkadia.render.verdict import series_color

_BORDER, _FOOT = 12, 23
"""The room that is left for the register marks, and at the bottom also for the slug."""
_LEAST_GAP = 2
_CROSS = 3


class Character(NamedTuple):
    seat: int


class Marker(NamedTuple):
    seat: int


class Cutout(NamedTuple):
    piece: Token | Character | Marker
    box: Rect
    """Its outline on the sheet's front."""


class CutoutSheet(NamedTuple):
    layout: PaperLayout
    cutouts: list[Cutout]
    bleed: float


def _room(paper: Size) -> Rect:
    return Rect(_BORDER, _BORDER, paper[0] - 2 * _BORDER, paper[1] - _BORDER - _FOOT)


def _pitch(size: float, bleed: float) -> float:
    return size + max(2 * bleed + 1, _LEAST_GAP)


def fits(size: float, paper: Size, bleed: float) -> bool:
    return _pitch(size, bleed) <= _room(paper).width


def _rows(cutouts: Sequence[Cutout], width: float, bleed: float) -> Iterator[list[Cutout]]:
    for (size, _), alike in groupby(cutouts, lambda each: (each.box.width, type(each.piece))):
        run, count = list(alike), max(1, int(width / _pitch(size, bleed)))
        yield from (run[start : start + count] for start in range(0, len(run), count))


def arranged(cutouts: Sequence[Cutout], paper: Size, bleed: float) -> list[CutoutSheet]:
    """Lay the cutouts out in centred rows, on as many sheets as they need. Only their boxes' sizes are read."""
    room, pages = _room(paper), list[list[Cutout]]()
    top = room.bottom
    for row in _rows(cutouts, room.width, bleed):
        size = row[0].box.width
        pitch = _pitch(size, bleed)
        if top + pitch > room.bottom:
            pages.append([])
            top = room.y
        for number, each in enumerate(row):
            centre = (room.centre[0] + (number - (len(row) - 1) / 2) * pitch, top + pitch / 2)
            pages[-1].append(each._replace(box=Rect.around(centre, size, size)))
        top += pitch
    areas = (room._replace(height=page[-1].box.bottom + bleed - room.y) for page in pages)
    return [CutoutSheet(PaperLayout(paper, area, 0), page, bleed) for page, area in zip(pages, areas, strict=True)]


def _tint(color: QColor) -> QColor:
    return QColor(*(round(255 - (255 - part) * 0.2) for part in (color.red(), color.green(), color.blue())))


def _paint_character_token(painter: QPainter, seat: int, box: Rect, bleed: float, is_pale: bool) -> None:
    color, radius = series_color(seat), box.width / 2
    if is_pale:
        draw_disc(painter, box.centre, radius * 0.88, colors.WHITE, round_pen(color, radius * 0.08))
    else:
        draw_disc(painter, box.centre, radius + bleed, color)
        draw_disc(painter, box.centre, radius * 0.85, _tint(color))
    paint_character(painter, seat, box.grown(-radius * 0.14))


def _paint_marker(painter: QPainter, seat: int, box: Rect, bleed: float, is_pale: bool, is_back: bool) -> None:
    """A marker is square, so that it is never taken for the character that is flicked. Its back counts a lap."""
    color = series_color(seat)
    if not is_pale:
        painter.fillRect(QRectF(*box.grown(bleed)), color)
    painter.setPen(round_pen(color, 0.5))
    painter.setBrush(colors.WHITE if is_pale else _tint(color))
    painter.drawRoundedRect(QRectF(*box.grown(-0.8)), 1.6, 1.6)
    if is_back:
        paint_character(painter, seat, Rect(box.x, box.y + 0.8, box.width, box.height * 0.58))
        draw_text(painter, f"+{LAST_SPACE}", Rect(box.x + 1, box.bottom - 4.9, box.width - 2, 3.6), colors.OUTLINE)
    else:
        paint_character(painter, seat, box.grown(-0.6))


def _paint_register_marks(painter: QPainter, area: Rect) -> None:
    """Against the light, the two sides' crosses show a printer's offset. Their rings are 1 mm apart."""
    painter.setPen(plain_pen(HAIRLINE))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for x, y in area.grown(_CROSS + 0.5).corners:
        painter.drawLine(QLineF(x - _CROSS, y, x + _CROSS, y))
        painter.drawLine(QLineF(x, y - _CROSS, x, y + _CROSS))
        for radius in (1, 2):
            painter.drawEllipse(QPointF(x, y), radius, radius)


def paint_cutouts(sheet: CutoutSheet, is_pale: bool, is_back: bool, painter: QPainter) -> None:
    """Only fronts have a line to cut along. What a cut left of one on a back would give the token away."""
    for piece, front in sheet.cutouts:
        box = front._replace(x=sheet.layout.page[0] - front.right) if is_back else front
        match piece:
            case Token():
                paint_token_side(painter, piece.pile if is_back else piece, box, sheet.bleed, is_pale=is_pale)
            case Character(seat):
                _paint_character_token(painter, seat, box, sheet.bleed, is_pale)
            case Marker(seat):
                _paint_marker(painter, seat, box, sheet.bleed, is_pale, is_back)
            case _:
                assert_never(piece)
        if not is_back:
            painter.setPen(plain_pen(HAIRLINE))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            (painter.drawRect if isinstance(piece, Marker) else painter.drawEllipse)(QRectF(*box))
    _paint_register_marks(painter, sheet.layout.trim)
