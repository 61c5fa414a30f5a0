"""The handles that reshape the one selected thing."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from arkadia.compile import Compiled
from arkadia.edits import arrange
from arkadia.edits.items import change_items
from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import Points, lengths_along, nearest_segment
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.tool import Pointer
from arkadia.model.board import Board, Part, Placement, Ref
from arkadia.render import colors

Vertex = tuple[int, int]
"""A ring's number, and a vertex's number in it."""

_LEAST_SPACING_PIXELS = 8
_LEAST_SIDE = 4
_FEW_VERTICES = 12


@dataclass(frozen=True, eq=False)
class Handles:
    points: Points
    dragged: Callable[[int, Point], Board]
    """The board with that handle at that place."""
    vertices: list[Vertex] | None = None
    """What each handle is, if they are a contour's vertices and not the corners of a box."""

    def under(self, pointer: Pointer) -> int | None:
        distances = np.hypot(*(self.points - pointer.at).T)
        nearest = int(distances.argmin())
        # A small figure keeps its middle free to be grabbed.
        reach = min(pointer.reach, max(float(np.ptp(self.points, axis=0).max()) / 3, 2 * pointer.pixel))
        return nearest if distances[nearest] <= reach else None


def handles_of(compiled: Compiled, ref: Ref, pixel: float) -> Handles | None:
    board, bounds = compiled.source, compiled.bounds(ref)
    if bounds is None or ref.part is Part.START:
        return None
    corners = np.array(bounds.corners, dtype=np.float64)
    if ref.part is not Part.ITEM:
        return Handles(corners, lambda n, to: arrange.place(board, {ref: _resized(bounds, n, to)}, compiled.boxes))
    figure = board.item(ref.id).figure
    if isinstance(figure, Placement):
        return Handles(corners, lambda n, to: with_figure(board, ref, _scaled_sprite(figure, bounds.corners[n], to)))
    vertices = [(ring, number) for ring, points in enumerate(figure.rings) for number in range(len(points))]
    spacing = sum(lengths_along(ring)[-1] for ring in figure.rings) / len(vertices) / pixel
    if len(vertices) > _FEW_VERTICES and spacing < _LEAST_SPACING_PIXELS and pixel > 1 / 16:
        return Handles(corners, lambda n, to: with_figure(board, ref, figure.fitted(_resized(bounds, n, to))))
    return Handles(np.concatenate(figure.rings), partial(_with_vertex_at, board, ref, figure, vertices), vertices)


def with_figure(board: Board, ref: Ref, figure: Contour | Placement) -> Board:
    return change_items(board, [ref.id], lambda item: replace(item, figure=figure))


def _resized(rect: Rect, corner: int, to: Point) -> Rect:
    resized = Rect.between(rect.corners[(corner + 2) % 4], to)
    return resized._replace(width=max(resized.width, _LEAST_SIDE), height=max(resized.height, _LEAST_SIDE))


def _scaled_sprite(placement: Placement, corner: Point, to: Point) -> Placement:
    scale = placement.scale * math.dist(to, placement.at) / max(math.dist(corner, placement.at), 0.01)
    return replace(placement, scale=min(max(round(scale, 2), 0.05), 100))


def _with_vertex_at(board: Board, ref: Ref, contour: Contour, vertices: list[Vertex], handle: int, to: Point) -> Board:
    ring, number = vertices[handle]
    points = contour.rings[ring].copy()
    points[number] = to
    return with_figure(board, ref, contour.with_ring(ring, points))


def with_vertex_on_edge(contour: Contour, pointer: Pointer) -> tuple[Contour, Vertex] | None:
    """The contour with a new vertex where the pointer is on an edge, if it is."""
    edges = [nearest_segment(np.concatenate([ring, ring[:1]]), pointer.at) for ring in contour.rings]
    ring = min(range(len(edges)), key=lambda number: edges[number][2])
    segment, foot, distance = edges[ring]
    if distance > pointer.reach:
        return None
    return contour.with_ring(ring, np.insert(contour.rings[ring], segment + 1, foot, axis=0)), (ring, segment + 1)


def without_vertex(contour: Contour, vertex: Vertex) -> Contour | None:
    """A ring that would collapse goes altogether. None if it is the only one."""
    ring, number = vertex
    if len(contour.rings[ring]) > 3:
        return contour.with_ring(ring, np.delete(contour.rings[ring], number, axis=0))
    others = contour.rings[:ring] + contour.rings[ring + 1 :]
    return Contour.from_rings(others) if others else None


def paint_handles(painter: QPainter, points: Points, fill: QColor = colors.WHITE, size: float = 6) -> None:
    places = [QPointF(x, y) for x, y in points.tolist()]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for color, width in ((colors.OUTLINE, size + 2), (fill, size)):
        pen = QPen(color, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap)
        pen.setCosmetic(True)
        painter.setPen(pen)
        painter.drawPoints(places)
    painter.restore()
