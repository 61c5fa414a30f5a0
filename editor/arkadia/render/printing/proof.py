"""A board's contours and what they mean, in black alone."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.board import Board, Item, Level, Part, Ref, meaning_of
from arkadia.model.roles import MEANINGS, Meaning, Role, Tone
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_glyph, path_of, path_through, round_pen
from arkadia.render.printing.marks import BLACK, HAIRLINE, note_width, plain_pen, write_note
from arkadia.render.printing.paper_layout import Size

_LINE = 0.35
_DASHES: dict[Tone, tuple[float, ...]] = {
    Tone.NEUTRAL: (),
    Tone.HARMS: (4, 3),
    Tone.HELPS: (0.01, 2.4),
    Tone.OPENS: (7, 2.6, 0.01, 2.6),
}
_TAG_HEIGHT = 3.8
_TAG_TEXT = 2.5
_COLUMNS, _COLUMN_WIDTH, _ROW_HEIGHT = 4, 45, 5.5


def _pen(meaning: Meaning) -> QPen:
    pen = round_pen(BLACK, _LINE * (1.3 if meaning.facts.tone is Tone.HELPS else 1))
    if dashes := _DASHES[meaning.facts.tone]:
        pen.setDashPattern(dashes)
    return pen


def _points_of(board: Board, item: Item) -> int:
    """The points for touching the item, which are negative for a trap."""
    if item.has_badge:
        return item.points
    adventure = board.adventure_of(item.family) if isinstance(board, Level) else None
    if not adventure or not adventure.effect.has_points:
        return 0
    return -adventure.points if adventure.effect.is_harmful else adventure.points


def _tag_text(board: Board, item: Item) -> str:
    details = [detail for detail in (item.family, item.color) if detail not in item.id]
    text, points = ", ".join([item.id, *details]), _points_of(board, item)
    return text + f"  {points:+}".replace("-", "−") if points else text


def _tag_places(shape: Shape, anchor: Point, width: float) -> Iterator[Rect]:
    """The places for a tag, best first. The best is on the figure, unless the tag would hide its contour."""
    bounds, (x, y), step = shape.bounds, anchor, _TAG_HEIGHT + 0.4
    inside, outside = [y, y + step, y - step], [bounds.bottom + step / 2, bounds.y - step / 2]
    is_roomy = bounds.width > width + 2 and bounds.height > _TAG_HEIGHT + 2
    return (Rect.around((x, each), width, _TAG_HEIGHT) for each in (inside + outside if is_roomy else outside + inside))


def _kept_on(place: Rect, trim: Rect) -> Rect:
    return place._replace(
        x=max(trim.x, min(place.x, trim.right - place.width)), y=max(trim.y, min(place.y, trim.bottom - place.height))
    )


def _paint_tags(painter: QPainter, compiled: Compiled, shapes: dict[str, Shape], trim: Rect) -> None:
    """Paint a tag on each item. In a crowd, an item gets only its glyph."""
    board, scale = compiled.source, trim.width / compiled.source.width
    taken = np.zeros((len(board.items), 4))

    def is_free(place: Rect) -> bool:
        overlaps = (taken[:, :2] < (place.right, place.bottom)) & (taken[:, 2:] > (place.x, place.y))
        return not overlaps.all(axis=1).any()

    for number, item in enumerate(board.items):
        shape, text = shapes[item.id], _tag_text(board, item)
        # An area's middle may be under other figures; its coin is where the designer found room.
        coin = compiled.boxes.get(Ref(Part.BADGE, item.id)) if item.role is Role.AREA else None
        anchor = coin.scaled(scale, scale).moved(trim.x, trim.y).centre if coin else shape.middle
        width = _TAG_HEIGHT + note_width(text, _TAG_TEXT) + 1
        places = (_kept_on(each, trim) for each in _tag_places(shape, anchor, width))
        if (place := next(filter(is_free, places), None)) is None:
            place, text = _kept_on(Rect.around(shape.middle, _TAG_HEIGHT, _TAG_HEIGHT), trim), ""
        taken[number] = place.x, place.y, place.right, place.bottom
        painter.setPen(plain_pen(HAIRLINE))
        painter.setBrush(colors.WHITE)
        painter.drawRoundedRect(QRectF(*place), 0.8, 0.8)
        draw_glyph(painter, GLYPHS[meaning_of(board, item)], place._replace(width=_TAG_HEIGHT).grown(-0.4), BLACK)
        write_note(painter, text, (place.x + _TAG_HEIGHT, place.centre[1]), _TAG_TEXT)


def _reach_pen() -> QPen:
    return round_pen(BLACK, 0.08)


def paint_contours(painter: QPainter, compiled: Compiled, trim: Rect) -> None:
    """Fade the board, and paint the items' contours over it."""
    compiled = compiled.without_scenery
    board = compiled.source
    scale = trim.width / board.width
    shapes = {name: shape.painted.transformed(np.eye(2) * scale, trim[:2]) for name, shape in compiled.shapes.items()}
    painter.fillRect(QRectF(*trim.grown(0.3)), colors.faded(colors.WHITE, 0.7))
    painter.setPen(plain_pen(HAIRLINE))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(*trim))
    painter.save()
    painter.setClipRect(QRectF(*trim.grown(_LINE)))
    for item in board.items:
        painter.strokePath(path_of(shapes[item.id]), _pen(meaning_of(board, item)))
        if isinstance(board, Level):
            reach = shapely.buffer(shapes[item.id].region, board.pen / 2 * scale, quad_segs=4)
            if rings := [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(reach))]:
                painter.strokePath(path_through(rings, closed=False), _reach_pen())
    painter.restore()
    _paint_tags(painter, compiled, shapes, trim)


def _counts(board: Board) -> list[tuple[Meaning, int]]:
    counts = Counter(meaning_of(board, item) for item in board.items_in_play)
    return [(meaning, counts[meaning]) for meaning in MEANINGS if counts[meaning]]


def _pen_row(board: Board, scale: float) -> float:
    return max(_ROW_HEIGHT, board.pen * scale + 2) + _ROW_HEIGHT if isinstance(board, Level) else 0


def legend_extent(board: Board, scale: float) -> Size:
    """`scale` is the millimetres in a board unit."""
    return _COLUMNS * _COLUMN_WIDTH, math.ceil(len(_counts(board)) / _COLUMNS) * _ROW_HEIGHT + _pen_row(board, scale)


def paint_legend(painter: QPainter, board: Board, scale: float, corner: Point) -> None:
    for number, (meaning, count) in enumerate(_counts(board)):
        row, column = divmod(number, _COLUMNS)
        x, y = corner[0] + column * _COLUMN_WIDTH, corner[1] + (row + 0.5) * _ROW_HEIGHT
        painter.setPen(_pen(meaning))
        painter.drawLine(QLineF(x, y, x + 9, y))
        draw_glyph(painter, GLYPHS[meaning], Rect.around((x + 12.5, y), 3.8, 3.8), BLACK)
        write_note(painter, f"{meaning.facts.name} ({count})", (x + 15.5, y))
    if not isinstance(board, Level):
        return
    x, bottom, pen = corner[0], corner[1] + legend_extent(board, scale)[1], board.pen * scale
    y = bottom - (_pen_row(board, scale) + _ROW_HEIGHT) / 2
    painter.setPen(round_pen(BLACK, pen))
    painter.drawLine(QPointF(x + pen / 2, y), QPointF(x + max(pen / 2 + 0.1, 14 - pen / 2), y))
    write_note(painter, f"The pen, {round(pen, 2):g} mm wide", (x + max(14, pen) + 1.5, y))
    y = bottom - _ROW_HEIGHT / 2
    painter.setPen(_reach_pen())
    painter.drawLine(QLineF(x, y, x + 14, y))
    write_note(painter, "The pen's reach: ink touches an item once its middle crosses this line", (x + 15.5, y))
