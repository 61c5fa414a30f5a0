"""A verdict laid over its board: lit items, ink, and the places of faults."""

import contextlib
import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QTransform

from arkadia.geometry.polyline import Points, as_point
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.roles import Meaning, Role
from arkadia.model.verdict import FAULTS, Drawing, Entry, EntrySource, LevelVerdict, ReasonCode, Verdict
from arkadia.render import colors
from arkadia.render.drawing import (
    GLYPHS,
    draw_disc,
    draw_glyph,
    draw_text,
    draw_tile,
    path_of,
    path_through,
    pixels_per_unit,
    round_pen,
    screen_pen,
)

INK = QColor("#1f2a8c")
INVALID_INK = QColor("#e02430")
GOOD = QColor("#38e86a")
BAD = QColor("#ff3b3b")
_YELLOW = QColor("#ffd633")
_MARK_PIXELS = 11
"""The radius of a fault's mark, which keeps its size at any zoom."""
LIGHT_PIXELS = 5.5
"""The width of a lit item's outline."""

_CLEAR = QColor(0, 0, 0, 0)
_LABEL_PIXELS = 22
_SERIES = ("#2563eb", "#e8590c", "#0d9463", "#c026d3", "#a16207", "#0891b2", "#be123c", "#4b5563")


def lit_items(verdict: Verdict) -> dict[str, QColor]:
    """Each item's highlight: green if it pays, red if it costs, yellow if it otherwise counts, white if touched."""
    lit: dict[str, QColor] = {}
    for drawing in verdict.drawings if isinstance(verdict, LevelVerdict) else ():
        cut_by = {item for reason in drawing.reasons if reason.code is ReasonCode.CUT for item in reason.items}
        lit |= {item: colors.WHITE for item in drawing.touched if item not in lit} | dict.fromkeys(cut_by, BAD)
        pressed = [item for reason in drawing.reasons if reason.code is ReasonCode.PRESSED for item in reason.items]
        lit |= dict.fromkeys(pressed, _YELLOW)
    for entry in verdict.entries:
        lit |= dict.fromkeys(entry.items, _light_for(entry))
    return lit


def _light_for(entry: Entry) -> QColor:
    if entry.is_harmful:
        return BAD
    if entry.source is Role.AREA and not entry.points:
        return colors.WHITE  # A better area has paid instead.
    pays = entry.source.has_points if isinstance(entry.source, Meaning) else entry.source is EntrySource.MISSION
    return GOOD if pays else _YELLOW


def paint_light(painter: QPainter, shape: Shape, color: QColor) -> None:
    """Highlight a shape. The fill is faint, so that a red key stays red."""
    painter.strokePath(path_of(shape), screen_pen(painter, colors.faded(colors.OUTLINE, 0.6), LIGHT_PIXELS))
    painter.setPen(screen_pen(painter, color, 3))
    painter.setBrush(colors.faded(color, 0.3 if color == BAD else 0.12))
    painter.drawPath(path_of(shape))


def series_color(number: int) -> QColor:
    """The colour that tells one of several plays or players from the others."""
    return QColor(_SERIES[number % len(_SERIES)])


def paint_token(painter: QPainter, at: Point, radius: float, color: QColor = INK) -> None:
    draw_disc(painter, at, radius, colors.faded(color, 0.72), screen_pen(painter, colors.WHITE, 2))
    draw_disc(painter, at, radius / 12, colors.WHITE)


@contextlib.contextmanager
def _in_screen_pixels(painter: QPainter, at: Point) -> Iterator[None]:
    """Paint in screen pixels with the origin at a point, however the board is zoomed and turned."""
    centre = painter.transform().map(QPointF(*at))
    painter.save()
    painter.setTransform(QTransform.fromTranslate(centre.x(), centre.y()))
    yield
    painter.restore()


def paint_measure(painter: QPainter, start: Point, end: Point, text: str) -> None:
    for color, width in ((colors.OUTLINE, 4), (colors.WHITE, 2)):
        painter.setPen(screen_pen(painter, color, width))
        painter.drawLine(QPointF(*start), QPointF(*end))
    # The label lies beyond the ink, on the side away from the item.
    length = math.dist(start, end) * pixels_per_unit(painter)
    away = _LABEL_PIXELS / max(length, 0.001)
    with _in_screen_pixels(painter, (start[0] + (start[0] - end[0]) * away, start[1] + (start[1] - end[1]) * away)):
        label = Rect.around((0, 0), 8 + 6.5 * len(text), 16)
        draw_tile(painter, label, colors.PAPER, 7, 1)
        draw_text(painter, text, label.grown(-2), colors.OUTLINE)


class Ink(NamedTuple):
    """How one stroke is shown."""

    paths: list[Points]
    color: QColor
    cut_off: Points | None
    number: int | None
    marks: list[tuple[ReasonCode, Point]]


def inks_of(verdict: LevelVerdict, *, is_pen_down: bool = False) -> list[Ink]:
    """While the pen is down a void screen is not shown as one: every line begins as a dot, and every loop as a line."""
    faults = {code for code in FAULTS if not (is_pen_down and code is ReasonCode.VOID)}
    marked = {*faults, ReasonCode.CUT}
    return [
        Ink(
            [path for path in (drawing.ink, drawing.closing) if path is not None],
            INVALID_INK if any(reason.code in faults for reason in drawing.reasons) else INK,
            drawing.cut_off,
            number if drawing.ink is not None and len(verdict.drawings) > 1 else None,
            [(each.code, each.at) for each in drawing.reasons if each.at and each.code in marked]
            + ([] if is_pen_down else _miss_mark(drawing)),
        )
        for number, drawing in enumerate(verdict.drawings, 1)
    ]


def _miss_mark(drawing: Drawing) -> list[tuple[ReasonCode, Point]]:
    """At most one mark for a drawing's misses. A cut line gets none, since the cut has its own mark."""
    misses: list[tuple[ReasonCode, Point]] = [
        (each.code, each.at) for each in drawing.reasons if each.at and each.code is ReasonCode.MISSED
    ]
    return [] if drawing.cut else misses[:1]


def paint_ink(painter: QPainter, inks: list[Ink], pen: float, clip: Rect) -> None:
    pixel = 1 / pixels_per_unit(painter)
    clip = clip.grown(pen + 2 * pixel)
    for ink in inks:
        if ink.cut_off is not None:
            _stroke(painter, [ink.cut_off], colors.faded(colors.WHITE, 0.55), pen + 2 * pixel, clip)
            _stroke(painter, [ink.cut_off], colors.faded(INK, 0.33), pen, clip)
        if ink.paths:
            # A thin halo keeps the ink visible on any artwork.
            _stroke(painter, ink.paths, colors.WHITE, pen + 2 * pixel, clip)
            _stroke(painter, ink.paths, ink.color, pen, clip)
    for ink in inks:
        if ink.number:
            _paint_number(painter, ink.number, as_point(ink.paths[0][0]), max(pen / 2 / pixel + 8, 14), pixel)
        for code, at in ink.marks:
            if code is ReasonCode.MISSED:
                # The mark is hollow, so that the gap beneath it can be seen.
                for color, width in ((colors.OUTLINE, 4), (_YELLOW, 2)):
                    draw_disc(painter, at, (_MARK_PIXELS - 1) * pixel, _CLEAR, round_pen(color, width * pixel))
                continue
            fill = colors.NAMED["orange"] if code is ReasonCode.CUT else INVALID_INK
            draw_disc(painter, at, _MARK_PIXELS * pixel, fill, round_pen(colors.WHITE, 2 * pixel))
            box = Rect.around(at, 1.4 * _MARK_PIXELS * pixel, 1.4 * _MARK_PIXELS * pixel)
            draw_glyph(painter, GLYPHS["zone" if code is ReasonCode.CUT else "cross"], box, colors.WHITE)


def _stroke(painter: QPainter, paths: list[Points], color: QColor, width: float, clip: Rect) -> None:
    painter.setPen(round_pen(color, width))
    if len(paths[0]) == 1 or (paths[0] == paths[0][0]).all():
        painter.drawPoint(QPointF(*paths[0][0]))
    else:
        painter.strokePath(path_through(paths, closed=False, near=clip), painter.pen())


def _paint_number(painter: QPainter, number: int, start: Point, offset: float, pixel: float) -> None:
    """Paint a stroke's number above its start and to the left, unless the board ends there."""
    x, y = (offset if place < (offset + 8) * pixel else -offset for place in start)
    with _in_screen_pixels(painter, start):
        draw_disc(painter, (x, y), 8, colors.OUTLINE, round_pen(colors.WHITE, 1))
        draw_text(painter, str(number), Rect.around((x, y), 12, 12), colors.WHITE)
