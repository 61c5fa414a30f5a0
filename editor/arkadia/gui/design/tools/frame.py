"""The frame round the selection, whose handles scale and turn it."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.edits import arrange
from arkadia.edits.transform import scaling, transform
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import rotation_matrix
from arkadia.gui.core.canvas.outlines import HALO, paint_handles
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.model.board import Board, Part, Placement, Ref
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, screen_pen

_Grip = tuple[float, float]
"""A place on the frame, in fractions of its sides."""

KNOB: _Grip = (0.5, -1)
_CORNERS: list[_Grip] = [(0, 0), (1, 0), (1, 1), (0, 1)]
_SIDES: list[_Grip] = [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
_MARGIN_PIXELS = 12
_KNOB_PIXELS = 26
_LEAST_SIDE = 4
_TURN_STEP = 15


def _at(rect: Rect, grip: _Grip) -> Point:
    return rect.x + grip[0] * rect.width, rect.y + grip[1] * rect.height


class Frame:
    """It stands off from items, so that their vertices can still be grabbed."""

    def __init__(self, compiled: Compiled, refs: Sequence[Ref], bounds: Rect, pixel: float) -> None:
        self._compiled, self._refs, self._bounds, self._pixel = compiled, refs, bounds, pixel
        self._ids = set(arrange.ids_of(refs, Part.ITEM))
        self._rect = bounds.grown(_MARGIN_PIXELS * pixel) if self._ids else bounds
        self._has_sprite = any(isinstance(i.figure, Placement) for i in compiled.source.items if i.id in self._ids)
        self._places = {grip: _at(self._rect, grip) for grip in _CORNERS + ([] if self._has_sprite else _SIDES)}
        if self._ids:
            self._places[KNOB] = (bounds.centre[0], self._rect.y - _KNOB_PIXELS * pixel)

    @classmethod
    def around(cls, compiled: Compiled, refs: Sequence[Ref], pixel: float) -> "Frame | None":
        """For any items, or for one box."""
        parts, bounds = {ref.part for ref in refs}, compiled.extent(refs)
        is_framed = parts == {Part.ITEM} or (len(refs) == 1 and Part.START not in parts)
        return cls(compiled, refs, bounds, pixel) if bounds and is_framed else None

    def grip_under(self, pointer: Pointer) -> _Grip | None:
        grip = min(self._places, key=lambda grip: math.dist(self._places[grip], pointer.at))
        # A small box keeps its middle free to be grabbed.
        reach = min(pointer.reach, max(min(self._rect[2:]) / 3, 2 * pointer.pixel))
        return grip if math.dist(self._places[grip], pointer.at) <= reach else None

    def cursor(self, grip: _Grip) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if grip == KNOB:
            return shapes.PointingHandCursor
        if grip in _SIDES:
            return shapes.SizeVerCursor if grip[0] == 0.5 else shapes.SizeHorCursor
        return shapes.SizeFDiagCursor if grip[0] == grip[1] else shapes.SizeBDiagCursor

    def anchors(self, grip: _Grip) -> list[Point]:
        """What snaps when this handle is dragged."""
        return [] if grip == KNOB else [_at(self._bounds, grip)]

    def dragged(self, grip: _Grip, dx: float, dy: float, is_constrained: bool) -> Board:
        board, bounds = self._compiled.source, self._bounds
        if grip == KNOB:
            (x, y), (centre_x, centre_y) = self._places[KNOB], bounds.centre
            step = _TURN_STEP if is_constrained else 1
            degrees = round(math.degrees(math.atan2(x + dx - centre_x, centre_y - y - dy)) / step) * step
            return transform(board, self._ids, rotation_matrix(degrees), bounds.centre) if degrees else board
        sx, sy = (
            max(side + (2 * share - 1) * shift, min(side, _LEAST_SIDE)) / side if side else 1
            for side, share, shift in zip(bounds[2:], grip, (dx, dy), strict=True)
        )
        if is_constrained or self._has_sprite:
            sx = sy = (sx + sy) / 2 if grip in _CORNERS else sx * sy
        fixed = _at(bounds, (1 - grip[0], 1 - grip[1]))
        if self._ids:
            return transform(board, self._ids, scaling(sx, sy), fixed)
        resized = bounds.moved(-fixed[0], -fixed[1]).scaled(sx, sy).moved(*fixed)
        return arrange.place(board, {self._refs[0]: resized}, self._compiled.boxes)

    def paint(self, painter: QPainter) -> None:
        if knob := self._places.get(KNOB):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for color, shift in ((HALO, self._pixel), (colors.WHITE, 0)):
                painter.setPen(screen_pen(painter, color, 1))
                painter.drawRect(QRectF(*self._rect.moved(shift, shift)))
                painter.drawLine(QPointF(knob[0] + shift, knob[1]), QPointF(knob[0] + shift, self._rect.y))
            draw_disc(painter, knob, 5 * self._pixel, colors.COIN, screen_pen(painter, colors.OUTLINE, 1.5))
        paint_handles(painter, np.array([place for grip, place in self._places.items() if grip != KNOB]), size=7)
