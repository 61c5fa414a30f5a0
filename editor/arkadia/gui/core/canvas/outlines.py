"""What the designer sees over the board: contours, the tags that show their meanings, and the tools' marks."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPixmap, QRegion

from arkadia.compile import Compiled
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import grown
from arkadia.geometry.shape import Shape
from arkadia.model.board import Board, Level, Part, Ref, Stage, meaning_of
from arkadia.model.roles import Meaning
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc, draw_glyph, path_of, path_through, round_pen, screen_pen

SELECTED = QColor("#ffffff")
GUIDE = QColor("#ff3fd0")
HALO = QColor(20, 16, 30, 170)
_TAG_PIXELS = 17

# Wide antialiased pens cost five times as much, which a crowded board can't afford.
_MOST_ITEMS_FOR_BOLD_OUTLINES = 60
_LEAST_PIXELS_FOR_A_TAG = 30
_LEAST_VERTICES_TO_SIMPLIFY = 24
_EXACT_FROM_OCTAVE = 3
"""An octave is the base-2 logarithm of the zoom, rounded up."""

_Outline = tuple[Shape, Meaning, bool]
"""An item's shape, its meaning, and whether it is selected."""

_outline_cache: WeakKeyDictionary[Shape, dict[int, tuple[list[Points], QPainterPath]]] = WeakKeyDictionary()
_reach_bands: WeakKeyDictionary[Shape, tuple[float, QPainterPath]] = WeakKeyDictionary()


def _outlines_at(shapes: list[Shape], octave: int) -> list[tuple[list[Points], QPainterPath]]:
    """Each shape's rings without the detail that is lost in a pixel at this zoom, and their path."""
    octave = min(octave, _EXACT_FROM_OCTAVE)
    known = [_outline_cache.setdefault(shape, {}) for shape in shapes]
    missing = [
        (shape.painted, outlines) for shape, outlines in zip(shapes, known, strict=True) if octave not in outlines
    ]
    least = math.inf if octave == _EXACT_FROM_OCTAVE else _LEAST_VERTICES_TO_SIMPLIFY
    simplified = _simplify_rings([ring for shape, _ in missing for ring in shape.rings if len(ring) >= least], octave)
    for shape, outlines in missing:
        rings = [next(simplified) if len(ring) >= least else ring for ring in shape.rings]
        outlines[octave] = rings, path_through(rings, closed=True)
    return [outlines[octave] for outlines in known]


def _simplify_rings(rings: list[Points], octave: int) -> Iterator[Points]:
    """Simplify all the rings in one call, since calling shapely costs as much as its work."""
    owners = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    lines = shapely.linestrings(np.concatenate(rings), indices=owners)
    lines = shapely.simplify(lines, 0.35 / 2**octave, preserve_topology=False)
    yield from np.split(shapely.get_coordinates(lines), np.cumsum(shapely.get_num_coordinates(lines))[:-1])


@contextmanager
def _without_antialiasing(painter: QPainter) -> Iterator[None]:
    """Turn antialiasing off. A fill does not need it, since the outline hides its edge."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    yield
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@cache
def _tag(meaning: Meaning, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(_TAG_PIXELS * ratio), math.ceil(_TAG_PIXELS * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre = (_TAG_PIXELS / 2, _TAG_PIXELS / 2)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_disc(painter, centre, _TAG_PIXELS / 2 - 1, colors.OUTLINE, round_pen(colors.BY_MEANING[meaning], 1.2))
        draw_glyph(painter, GLYPHS[meaning], Rect.around(centre, 11, 11), colors.BY_MEANING[meaning].lighter(115))
    return pixmap


def paint_outlines(
    painter: QPainter,
    compiled: Compiled,
    clip: Rect,
    selection: Collection[Ref],
    hidden: Collection[str],
    *,
    only_selected: bool,
) -> None:
    board, to_widget = compiled.source, painter.transform()
    zoom, ratio = to_widget.m11(), painter.device().devicePixelRatioF()
    octave = math.ceil(math.log2(zoom * ratio))
    is_bold = len(board.items) <= _MOST_ITEMS_FOR_BOLD_OUTLINES
    are_selected_bold = len(selection) <= _MOST_ITEMS_FOR_BOLD_OUTLINES
    selected = {ref.id for ref in selection if ref.part is Part.ITEM}
    thin: list[_Outline] = []
    bold: list[_Outline] = []
    intricate: list[_Outline] = []
    tags = []
    for item in compiled.items_near(clip):
        shape, is_selected = compiled.shapes[item.id], item.id in selected
        if not shape.bounds.overlaps(clip) or (only_selected and not is_selected) or item.id in hidden:
            continue
        if item.scenery:
            if is_selected:
                paint_frame(painter, shape.bounds)
            continue
        meaning = meaning_of(board, item)
        kind = intricate if shape.is_intricate else bold if is_bold or (is_selected and are_selected_bold) else thin
        kind.append((shape, meaning, is_selected))
        if is_bold or max(shape.bounds.width, shape.bounds.height) * zoom >= _LEAST_PIXELS_FOR_A_TAG:
            tags.append((to_widget.map(QPointF(*shape.top)), meaning))
    _paint_intricate(painter, intricate, clip)
    _paint_thin(painter, thin, octave)
    _paint_bold(painter, bold, octave, clip)
    patches = {patch.id for patch in board.patches}
    for ref in selection:
        if (ref.part is not Part.ITEM or ref.id in patches) and (rect := compiled.bounds(ref)):
            paint_frame(painter, rect)
    painter.save()
    if tags:
        _clip_out_discs(painter, compiled, clip)
    painter.resetTransform()
    for top, meaning in tags:
        painter.drawPixmap(top - QPointF(_TAG_PIXELS / 2, _TAG_PIXELS + 1), _tag(meaning, ratio))
    painter.restore()


def _paint_thin(painter: QPainter, outlines: list[_Outline], octave: int) -> None:
    """Paint all fills and then all edges. They share pens, since making a pen costs more than drawing with it."""
    paths = [path for _, path in _outlines_at([shape for shape, _, _ in outlines], octave)]
    meanings = {meaning: colors.BY_MEANING[meaning] for _, meaning, _ in outlines}
    fills = {meaning: QBrush(colors.faded(color, 0.25)) for meaning, color in meanings.items()}
    pens = {meaning: screen_pen(painter, color, 0) for meaning, color in meanings.items()}
    selected_pen = screen_pen(painter, SELECTED, 0)
    with _without_antialiasing(painter):
        for path, (_, meaning, _) in zip(paths, outlines, strict=True):
            painter.fillPath(path, fills[meaning])
    for path, (_, meaning, is_selected) in zip(paths, outlines, strict=True):
        painter.strokePath(path, selected_pen if is_selected else pens[meaning])


def _paint_intricate(painter: QPainter, outlines: list[_Outline], clip: Rect) -> None:
    """Paint the true edges as bare hairlines, the only pen whose cost does not outgrow their number."""
    for shape, meaning, is_selected in outlines:
        color = colors.BY_MEANING[meaning]
        with _without_antialiasing(painter):
            painter.fillPath(path_of(shape), colors.faded(color, 0.18 if is_selected else 0.08))
            edges = path_through(shape.rings, closed=True, near=clip)
            painter.strokePath(edges, screen_pen(painter, SELECTED if is_selected else color, 0))


def _paint_bold(painter: QPainter, outlines: list[_Outline], octave: int, clip: Rect) -> None:
    simplified = _outlines_at([shape for shape, _, _ in outlines], octave)
    for (rings, path), (shape, meaning, is_selected) in zip(simplified, outlines, strict=True):
        color = colors.BY_MEANING[meaning]
        with _without_antialiasing(painter):
            painter.fillPath(path, colors.faded(color, 0.18 if is_selected else 0.08))
        if not clip.contains_rect(shape.bounds):
            path = path_through(rings, closed=True, near=clip)
        painter.strokePath(path, screen_pen(painter, HALO, 3.6))
        painter.strokePath(path, screen_pen(painter, SELECTED if is_selected else color, 1.8))


def _clip_out_discs(painter: QPainter, compiled: Compiled, clip: Rect) -> None:
    """Clip out the badges and a stage's start, so that no tag covers them."""
    board = compiled.source
    discs = [box for ref, box in compiled.boxes.items() if ref.part is Part.BADGE]
    if isinstance(board, Stage):
        discs.append(Rect.around(board.start, 2 * board.token_radius, 2 * board.token_radius))
    to_widget = painter.transform()
    clip_path = QRegion(to_widget.mapRect(QRectF(*clip)).toAlignedRect())
    for disc in discs:
        if disc.overlaps(clip):
            clip_path -= QRegion(to_widget.mapRect(QRectF(*disc)).toAlignedRect(), QRegion.RegionType.Ellipse)
    painter.resetTransform()
    painter.setClipRegion(clip_path, Qt.ClipOperation.IntersectClip)


def reach_radius(board: Board) -> float:
    """How near the middle of the pen, or of a stage's token, must come to touch."""
    if isinstance(board, Level):
        return board.pen / 2
    return board.token_radius if isinstance(board, Stage) else 0


def paint_reach(painter: QPainter, compiled: Compiled, clip: Rect, hidden: Collection[str]) -> None:
    board, radius = compiled.source, reach_radius(compiled.source)
    for item in compiled.without_scenery.items_near(clip) if radius else ():
        shape = compiled.shapes[item.id]
        if shape.bounds.overlaps(clip) and item.id not in hidden:
            if _reach_bands.get(shape, (None,))[0] != radius:
                outer = shapely.simplify(grown(shapely.simplify(shape.painted.region, 0.1), radius, quad_segs=4), 0.1)
                rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(outer))]
                _reach_bands[shape] = radius, path_through([*rings, *_outlines_at([shape], 2)[0][0]], closed=True)
            color = colors.BY_MEANING[meaning_of(board, item)]
            with _without_antialiasing(painter):
                painter.fillPath(_reach_bands[shape][1], colors.faded(color, 0.45))
            painter.strokePath(_reach_bands[shape][1], screen_pen(painter, color.darker(130), 0))


def paint_preview(painter: QPainter, path: QPainterPath, color: QColor) -> None:
    """Paint a shape that is not part of the board yet."""
    painter.fillPath(path, colors.faded(color, 0.25))
    painter.strokePath(path, screen_pen(painter, HALO, 4))
    painter.strokePath(path, screen_pen(painter, color, 2))


def paint_brush_stroke(painter: QPainter, points: list[Point], width: float, color: QColor) -> None:
    # Qt strokes nothing that has no length, so a single click is made a tiny line.
    line = np.array([*points, (points[-1][0] + 0.001, points[-1][1])], dtype=np.float64)
    painter.strokePath(path_through([line], closed=False), round_pen(colors.faded(color, 0.6), width))


def paint_tip(painter: QPainter, at: Point, radius: float) -> None:
    for pen in (screen_pen(painter, HALO, 3), screen_pen(painter, SELECTED, 1.2)):
        draw_disc(painter, at, radius, QColor(Qt.GlobalColor.transparent), pen)


def paint_problem_places(painter: QPainter, places: list[Point], clip: Rect) -> None:
    radius = 13 / painter.transform().m11()
    for place in filter(clip.contains, places):
        draw_disc(painter, place, radius, colors.faded(colors.MISSING, 0.3), screen_pen(painter, colors.MISSING, 3))


def paint_frame(painter: QPainter, rect: Rect, color: QColor = SELECTED) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (screen_pen(painter, HALO, 3.6), screen_pen(painter, color, 1.6)):
        painter.setPen(pen)
        painter.drawRect(QRectF(*rect))


def paint_handles(painter: QPainter, points: Points, fill: QColor = colors.WHITE, size: float = 6) -> None:
    places = [QPointF(x, y) for x, y in points.tolist()]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for color, width in ((colors.OUTLINE, size + 2), (fill, size)):
        pen = screen_pen(painter, color, width)
        pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        painter.setPen(pen)
        painter.drawPoints(places)
    painter.restore()
