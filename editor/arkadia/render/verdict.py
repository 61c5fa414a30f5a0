"""A verdict laid over its board: lit items, ink, and the places of faults."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.polyline import Points, as_point, bounds_of
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.verdict import FAULTS, Code, LevelVerdict, Source, Verdict
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, draw_figures, path_of, path_through, round_pen
from arkadia.render.glyphs import GLYPHS, draw_glyph

INK = QColor("#1f2a8c")
INVALID_INK = QColor("#e02430")
GOOD = QColor("#38e86a")
BAD = QColor("#ff3b3b")
NOTED = QColor("#ffd633")
MARK_PIXELS = 11
"""The radius of a fault's mark, which keeps its size at any zoom."""

_LIGHTS = {
    Source.MISSION: GOOD,
    Source.GAIN: GOOD,
    Source.CAGE: GOOD,
    Source.AREA: GOOD,
    Source.TRAP: BAD,
    Source.SKULL: BAD,
    Source.PENALTY: BAD,
}
_SEGMENTS_PER_RUN = 32


def lit_items(verdict: Verdict) -> dict[str, QColor]:
    """Green for what pays, red for what costs, yellow for what else counts, white for what is merely touched."""
    lit: dict[str, QColor] = {}
    for drawing in verdict.drawings if isinstance(verdict, LevelVerdict) else ():
        cut_by = {item for reason in drawing.reasons if reason.code is Code.CUT for item in reason.items}
        lit |= {item: colors.WHITE for item in drawing.touched if item not in lit} | dict.fromkeys(cut_by, BAD)
        lit |= {item: NOTED for reason in drawing.reasons if reason.code is Code.PRESSED for item in reason.items}
    return lit | {item: _LIGHTS.get(entry.source, NOTED) for entry in verdict.entries for item in entry.items}


def paint_light(painter: QPainter, shape: Shape, color: QColor) -> None:
    painter.setPen(round_pen(color, 3, cosmetic=True))
    painter.setBrush(colors.faded(color, 0.16 if color == colors.WHITE else 0.34))
    painter.drawPath(path_of(shape))


def paint_token(painter: QPainter, at: Point, radius: float) -> None:
    draw_disc(painter, at, radius, colors.faded(INK, 0.72), round_pen(colors.WHITE, 2, cosmetic=True))
    draw_disc(painter, at, radius / 12, colors.WHITE)


def paint_ink(painter: QPainter, verdict: LevelVerdict, pen: float, region: Rect, *, is_pen_down: bool = False) -> None:
    """While the pen is down a void screen is not shown as one: every line begins as a dot, and every loop as a line."""
    faults = {code for code in FAULTS if not (is_pen_down and code is Code.VOID)}
    pixel = 1 / math.hypot(painter.transform().m11(), painter.transform().m12())
    region = region.grown(pen + 2 * pixel)
    for drawing in verdict.drawings:
        if drawing.cut_off is not None:
            ghost = path_through([drawing.cut_off], closed=False)
            painter.strokePath(ghost, round_pen(colors.faded(colors.WHITE, 0.45), pen))
            dotted = round_pen(colors.faded(INK, 0.7), pen / 3)
            dotted.setStyle(Qt.PenStyle.DotLine)
            painter.strokePath(ghost, dotted)
        if drawing.ink is not None:
            paths = [drawing.ink] if drawing.closing is None else [drawing.ink, drawing.closing]
            runs = [run for path in paths for run in _runs_in(path, region)]
            # A thin halo keeps the ink visible on any artwork.
            _stroke(painter, runs, colors.WHITE, pen + 2 * pixel)
            is_faulty = any(reason.code in faults for reason in drawing.reasons)
            _stroke(painter, runs, INVALID_INK if is_faulty else INK, pen)
    for number, drawing in enumerate(verdict.drawings, 1):
        if drawing.ink is not None and len(verdict.drawings) > 1:
            _paint_number(painter, number, as_point(drawing.ink[0]), pen / 2 + 8 * pixel, pixel)
        for code, at in (
            (each.code, each.at) for each in drawing.reasons if each.at and each.code in {*faults, Code.CUT}
        ):
            fill = colors.NAMED["orange"] if code is Code.CUT else INVALID_INK
            draw_disc(painter, at, MARK_PIXELS * pixel, fill, round_pen(colors.WHITE, 2 * pixel))
            box = Rect.around(at, 1.4 * MARK_PIXELS * pixel, 1.4 * MARK_PIXELS * pixel)
            draw_glyph(painter, GLYPHS["zone" if code is Code.CUT else "cross"], box, colors.WHITE)


def _runs_in(path: Points, region: Rect) -> list[Points]:
    """Short runs, so that a repaint near the pen's tip strokes only the ink that is there."""
    runs = [path[n : n + _SEGMENTS_PER_RUN + 1] for n in range(0, max(1, len(path) - 1), _SEGMENTS_PER_RUN)]
    return [run for run in runs if region.overlaps(bounds_of(run))]


def _stroke(painter: QPainter, runs: list[Points], color: QColor, width: float) -> None:
    pen = round_pen(color, width)
    for run in runs:
        if (run == run[0]).all():
            painter.setPen(pen)
            painter.drawPoint(QPointF(*run[0]))
        else:
            painter.strokePath(path_through([run], closed=False), pen)


def _paint_number(painter: QPainter, number: int, start: Point, offset: float, pixel: float) -> None:
    centre = (start[0] - offset, start[1] - offset)
    draw_disc(painter, centre, 8 * pixel, colors.OUTLINE, round_pen(colors.WHITE, pixel))
    draw_figures(painter, str(number), Rect.around(centre, 12 * pixel, 12 * pixel), colors.WHITE)
