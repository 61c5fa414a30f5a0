"""The contours and their tags, as the designer sees them over the board."""

import math
from collections.abc import Collection
from functools import cache
from weakref import WeakKeyDictionary

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from arkadia.compile import Compiled
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.board import Part, Ref
from arkadia.model.meaning import Meaning, meaning_of
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, path_through, round_pen
from arkadia.render.glyphs import GLYPHS, draw_glyph

SELECTED = QColor("#ffffff")
HALO = QColor(20, 16, 30, 170)
TAG_PIXELS = 17

# Wide antialiased pens cost five times as much, which a crowded board can't afford.
_MOST_ITEMS_FOR_BOLD_OUTLINES = 60
_LEAST_PIXELS_FOR_A_TAG = 30
_LEAST_VERTICES_TO_SIMPLIFY = 24
_EXACT_FROM_OCTAVE = 3

_simplified: WeakKeyDictionary[Shape, dict[int, tuple[list[Points], QPainterPath]]] = WeakKeyDictionary()


def _outline_at(shape: Shape, octave: int) -> tuple[list[Points], QPainterPath]:
    """The rings without the detail that is lost in a pixel at this zoom, and their path."""
    outlines = _simplified.setdefault(shape, {})
    octave = min(octave, _EXACT_FROM_OCTAVE)
    if octave not in outlines:
        rings = [
            ring if octave == _EXACT_FROM_OCTAVE or len(ring) < _LEAST_VERTICES_TO_SIMPLIFY else _thinned(ring, octave)
            for ring in shape.rings
        ]
        outlines[octave] = rings, path_through(rings, closed=True)
    return outlines[octave]


def _thinned(ring: Points, octave: int) -> Points:
    line = shapely.simplify(shapely.linestrings(ring), 0.35 / 2**octave, preserve_topology=False)
    points: Points = shapely.get_coordinates(line)
    return points


def _fill(painter: QPainter, path: QPainterPath, color: QColor) -> None:
    # The outline hides the fill's hard edge.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(path, color)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _bold_pen(color: QColor, width: float) -> QPen:
    pen = round_pen(color, width, cosmetic=True)
    # Round joins cost as much again, and are lost at this width.
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return pen


@cache
def _tag(meaning: Meaning, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(TAG_PIXELS * ratio), math.ceil(TAG_PIXELS * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre = (TAG_PIXELS / 2, TAG_PIXELS / 2)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_disc(painter, centre, TAG_PIXELS / 2 - 1, colors.OUTLINE, round_pen(colors.MEANINGS[meaning], 1.2))
        draw_glyph(painter, GLYPHS[meaning], Rect.around(centre, 11, 11), colors.MEANINGS[meaning].lighter(115))
    return pixmap


def paint_outlines(
    painter: QPainter, compiled: Compiled, region: Rect, selection: Collection[Ref], *, only_selected: bool
) -> None:
    board, to_widget = compiled.source, painter.transform()
    zoom, ratio = to_widget.m11(), painter.device().devicePixelRatioF()
    octave = math.ceil(math.log2(zoom * ratio))
    is_bold = len(board.items) <= _MOST_ITEMS_FOR_BOLD_OUTLINES
    are_selected_bold = len(selection) <= _MOST_ITEMS_FOR_BOLD_OUTLINES
    selected = {ref.id for ref in selection if ref.part is Part.ITEM}
    tags = []
    for item in board.items:
        shape, is_selected = compiled.shapes[item.id], item.id in selected
        if not shape.bounds.overlaps(region) or (only_selected and not is_selected):
            continue
        meaning, (rings, path) = meaning_of(board, item), _outline_at(shape, octave)
        color = colors.MEANINGS[meaning]
        edge = SELECTED if is_selected else color
        if is_bold or (is_selected and are_selected_bold):
            _fill(painter, path, colors.faded(color, 0.18 if is_selected else 0.08))
            if not region.holds(shape.bounds):
                path = path_through(rings, closed=True, near=region)
            painter.strokePath(path, _bold_pen(HALO, 3.6))
            painter.strokePath(path, _bold_pen(edge, 1.8))
        else:
            _fill(painter, path, colors.faded(color, 0.25))
            painter.strokePath(path, round_pen(edge, 0, cosmetic=True))
        if is_bold or max(shape.bounds.width, shape.bounds.height) * zoom >= _LEAST_PIXELS_FOR_A_TAG:
            tags.append((to_widget.map(QPointF(*shape.top)), meaning))
    for ref in selection:
        if ref.part is not Part.ITEM and (rect := compiled.bounds(ref)):
            paint_frame(painter, rect)
    painter.resetTransform()
    for top, meaning in tags:
        painter.drawPixmap(top - QPointF(TAG_PIXELS / 2, TAG_PIXELS + 1), _tag(meaning, ratio))
    painter.setTransform(to_widget)


def paint_problem_places(painter: QPainter, places: list[Point]) -> None:
    radius = 13 / painter.transform().m11()
    for place in places:
        draw_disc(
            painter, place, radius, colors.faded(colors.MISSING, 0.3), round_pen(colors.MISSING, 3, cosmetic=True)
        )


def paint_frame(painter: QPainter, rect: Rect, color: QColor = SELECTED) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (round_pen(HALO, 3.6, cosmetic=True), round_pen(color, 1.6, cosmetic=True)):
        painter.setPen(pen)
        painter.drawRect(QRectF(*rect))
