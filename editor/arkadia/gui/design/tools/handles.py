"""The handles of the selection: a contour's vertices, and the frame that scales and turns."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.edits import arrange
from arkadia.edits.transform import scaling, transform
from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import as_point, lengths_along, nearest_segment
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import rotation_matrix
from arkadia.gui.core.canvas.outlines import HALO, paint_handles
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.model.board import Board, Part, Placement, Ref
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, screen_pen

Vertex = tuple[int, int]
"""A ring's number, and a vertex's number in it."""

_LEAST_SPACING_PIXELS = 8
_FEW_VERTICES = 12
_ALWAYS_APART_ZOOM = 16
_Grip = tuple[float, float]
"""A handle's place on the frame, in fractions of the frame's sides. `KNOB` is the handle that turns it."""

KNOB: _Grip = (0.5, -1)
_CORNERS: list[_Grip] = [(0, 0), (1, 0), (1, 1), (0, 1)]
_SIDES: list[_Grip] = [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
_MARGIN_PIXELS = 12
_KNOB_PIXELS = 26
_LEAST_SIDE = 4
_TURN_STEP = 15


def are_vertices_apart(contour: Contour, pixel: float) -> bool:
    """Whether the contour's vertices can be told apart at this zoom."""
    if contour.shape.is_intricate:
        # Its edges may be long, but they lie side by side.
        return 1 / pixel >= _ALWAYS_APART_ZOOM
    count = sum(map(len, contour.rings))
    spacing = sum(lengths_along(ring)[-1] for ring in contour.rings) / count / pixel
    return count <= _FEW_VERTICES or spacing >= _LEAST_SPACING_PIXELS or 1 / pixel >= _ALWAYS_APART_ZOOM


def vertex_under(contour: Contour, pointer: Pointer) -> Vertex | None:
    distances = [np.hypot(*(ring - pointer.at).T) for ring in contour.rings]
    ring = min(range(len(distances)), key=lambda number: distances[number].min())
    # A small figure keeps its middle free to be grabbed.
    reach = min(pointer.reach, max(max(contour.shape.bounds[2:]) / 3, 2 * pointer.pixel))
    return (ring, int(distances[ring].argmin())) if distances[ring].min() <= reach else None


def place_of(contour: Contour, vertex: Vertex) -> Point | None:
    ring, number = vertex
    is_there = ring < len(contour.rings) and number < len(contour.rings[ring])
    return as_point(contour.rings[ring][number]) if is_there else None


def with_vertex_moved(contour: Contour, vertex: Vertex, dx: float, dy: float) -> Contour:
    points = contour.rings[vertex[0]].copy()
    points[vertex[1]] += (dx, dy)
    return contour.with_ring(vertex[0], points)


def with_vertex_on_edge(contour: Contour, pointer: Pointer) -> tuple[Contour, Vertex] | None:
    """The contour with a new vertex where the pointer is on an edge, if it is."""
    edges = [nearest_segment(np.concatenate([ring, ring[:1]]), pointer.at) for ring in contour.rings]
    ring = min(range(len(edges)), key=lambda number: edges[number][2])
    segment, foot, distance = edges[ring]
    if distance > pointer.reach:
        return None
    return contour.with_ring(ring, np.insert(contour.rings[ring], segment + 1, foot, axis=0)), (ring, segment + 1)


def without_vertex(contour: Contour, vertex: Vertex) -> Contour | None:
    """The contour without the vertex, or without its ring if that is a triangle. None if no ring would be left."""
    ring, number = vertex
    if len(contour.rings[ring]) > 3:
        return contour.with_ring(ring, np.delete(contour.rings[ring], number, axis=0))
    others = contour.rings[:ring] + contour.rings[ring + 1 :]
    return Contour.from_rings(others) if others else None


def _point_on(rect: Rect, grip: _Grip) -> Point:
    return rect.x + grip[0] * rect.width, rect.y + grip[1] * rect.height


class Frame:
    """The frame that scales and turns the selection. It stands off from items, so their vertices can be grabbed."""

    def __init__(self, compiled: Compiled, refs: Sequence[Ref], bounds: Rect, pixel: float) -> None:
        self._compiled, self._refs, self._bounds, self._pixel = compiled, refs, bounds, pixel
        self._ids = set(arrange.ids_of(refs, Part.ITEM))
        self._rect = bounds.grown(_MARGIN_PIXELS * pixel) if self._ids else bounds
        self._has_sprite = any(isinstance(i.figure, Placement) for i in compiled.source.items if i.id in self._ids)
        self._positions = {
            grip: _point_on(self._rect, grip) for grip in _CORNERS + ([] if self._has_sprite else _SIDES)
        }
        if self._ids:
            self._positions[KNOB] = (bounds.centre[0], self._rect.y - _KNOB_PIXELS * pixel)

    @classmethod
    def around(cls, compiled: Compiled, refs: Sequence[Ref], pixel: float) -> "Frame | None":
        """The frame round the selection, if that is any number of items or a single box."""
        parts, bounds = {ref.part for ref in refs}, compiled.extent(refs)
        is_framed = parts == {Part.ITEM} or (len(refs) == 1 and Part.START not in parts)
        return cls(compiled, refs, bounds, pixel) if bounds and is_framed else None

    def grip_under(self, pointer: Pointer) -> _Grip | None:
        grip = min(self._positions, key=lambda grip: math.dist(self._positions[grip], pointer.at))
        # A small box keeps its middle free to be grabbed.
        reach = min(pointer.reach, max(min(self._rect[2:]) / 3, 2 * pointer.pixel))
        return grip if math.dist(self._positions[grip], pointer.at) <= reach else None

    def cursor(self, grip: _Grip) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if grip == KNOB:
            return shapes.PointingHandCursor
        if grip in _SIDES:
            return shapes.SizeVerCursor if grip[0] == 0.5 else shapes.SizeHorCursor
        return shapes.SizeFDiagCursor if grip[0] == grip[1] else shapes.SizeBDiagCursor

    def anchors(self, grip: _Grip) -> list[Point]:
        """The points that snap while this handle is dragged."""
        return [] if grip == KNOB else [_point_on(self._bounds, grip)]

    def dragged(self, grip: _Grip, dx: float, dy: float, is_constrained: bool) -> Board:
        board, bounds = self._compiled.source, self._bounds
        if grip == KNOB:
            (x, y), (centre_x, centre_y) = self._positions[KNOB], bounds.centre
            step = _TURN_STEP if is_constrained else 1
            degrees = round(math.degrees(math.atan2(x + dx - centre_x, centre_y - y - dy)) / step) * step
            return transform(board, self._ids, rotation_matrix(degrees), bounds.centre) if degrees else board
        sx, sy = (
            max(side + (2 * share - 1) * shift, min(side, _LEAST_SIDE)) / side if side else 1
            for side, share, shift in zip(bounds[2:], grip, (dx, dy), strict=True)
        )
        if is_constrained or self._has_sprite:
            sx = sy = (sx + sy) / 2 if grip in _CORNERS else sx * sy
        fixed = _point_on(bounds, (1 - grip[0], 1 - grip[1]))
        if self._ids:
            return transform(board, self._ids, scaling(sx, sy), fixed)
        resized = bounds.moved(-fixed[0], -fixed[1]).scaled(sx, sy).moved(*fixed)
        return arrange.place(board, {self._refs[0]: resized}, self._compiled.boxes)

    def paint(self, painter: QPainter) -> None:
        if knob := self._positions.get(KNOB):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for color, shift in ((HALO, self._pixel), (colors.WHITE, 0)):
                painter.setPen(screen_pen(painter, color, 1))
                painter.drawRect(QRectF(*self._rect.moved(shift, shift)))
                painter.drawLine(QPointF(knob[0] + shift, knob[1]), QPointF(knob[0] + shift, self._rect.y))
            draw_disc(painter, knob, 5 * self._pixel, colors.COIN, screen_pen(painter, colors.OUTLINE, 1.5))
        paint_handles(painter, np.array([place for grip, place in self._positions.items() if grip != KNOB]), size=7)
