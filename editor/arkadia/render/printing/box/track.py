"""The score track: a road that winds up the card, from a start that holds every marker."""

from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.rect import Rect
from arkadia.render import colors
from arkadia.render.drawing import draw_text, draw_tile, round_pen
from arkadia.render.printing.box.card import Edition, Paragraph, paint_ground
from arkadia.render.printing.box.characters import CHARACTERS, paint_character

LAST_SPACE = 100
MARKER_SIDE = 12
_ACROSS = 10
_SPACE, _STEP, _RISE = 14, 17.1, 18.1
_FIRST = Rect(6.05, 192.4, _SPACE, _SPACE)
_START = Rect(_FIRST.x, 212, 5 * _STEP + _SPACE, 18)
_NOTE = Rect(_START.right + 4, _START.y, 64.5, _START.height)
_DUSK, _ROAD = QColor("#5d4f82"), QColor("#f2b01e")
_ROWS = ("#c9eea4", "#a9e5c8", "#bfe8fb", "#c5d3ff", "#dfcdfb", "#fbcdea", "#ffc9bd", "#ffd9a8", "#ffe9a0", "#fff8e6")


def _place_of(space: int) -> Rect:
    row, step = divmod(space - 1, _ACROSS)
    return _FIRST.moved((_ACROSS - 1 - step if row % 2 else step) * _STEP, -row * _RISE)


def lap_note(edition: Edition) -> Paragraph:
    return Paragraph.fitted(edition.words("lap"), _NOTE, 3.7, False, edition.face)


def _paint_road(painter: QPainter, places: list[Rect], is_pale: bool) -> None:
    centres = [QPointF(*place.centre) for place in places]
    if not is_pale:
        for color, width in ((colors.OUTLINE, 7.4), (_ROAD, 6.4)):
            painter.setPen(round_pen(color, width))
            painter.drawPolyline(centres)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colors.OUTLINE)
    for here, there in pairwise(centres):
        middle, ahead = (here + there) / 2, (there - here) / (there - here).manhattanLength()
        aside = QPointF(ahead.y(), -ahead.x()) * 1.4
        painter.drawPolygon([middle + ahead * 0.9, middle - ahead * 0.8 + aside, middle - ahead * 0.8 - aside])


def paint_track(edition: Edition, bleed: float, painter: QPainter) -> None:
    paint_ground(painter, edition, edition.words("track"), _DUSK, bleed)
    places = [edition.in_reading_order(_place_of(space)) for space in range(1, LAST_SPACE + 1)]
    zero = edition.in_reading_order(_FIRST._replace(y=_START.y))
    _paint_road(painter, [zero, *places], edition.is_pale)
    for space, place in enumerate(places, 1):
        is_round = space % 5 == 0
        hue = colors.COIN if is_round else QColor(_ROWS[(space - 1) // _ACROSS])
        fill = colors.WHITE if edition.is_pale else hue
        draw_tile(painter, place, fill, 2, 0.3 if edition.is_pale and not is_round else 0.5)
        draw_text(painter, str(space), Rect.around(place.centre, 11, 8 if is_round else 5.8), colors.OUTLINE)
    draw_tile(painter, edition.in_reading_order(_START), colors.WHITE if edition.is_pale else colors.PAPER, 3, 0.5)
    draw_text(painter, "0", Rect.around((zero.centre[0], _START.centre[1]), 11, 10), colors.OUTLINE)
    for seat in range(len(CHARACTERS)):
        centre = (_FIRST.centre[0] + (seat + 1) * (_STEP - 0.5), _START.centre[1])
        paint_character(painter, seat, edition.in_reading_order(Rect.around(centre, _SPACE, _SPACE)))
    lap_note(edition).paint(
        painter, edition.in_reading_order(_NOTE), colors.OUTLINE if edition.is_pale else colors.WHITE
    )
