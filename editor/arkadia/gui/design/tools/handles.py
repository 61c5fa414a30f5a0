"""The vertices of the one selected contour."""

import numpy as np

from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import as_point, lengths_along, nearest_segment
from arkadia.geometry.rect import Point
from arkadia.gui.core.canvas.tool import Pointer

Vertex = tuple[int, int]
"""A ring's number, and a vertex's number in it."""

_LEAST_SPACING_PIXELS = 8
_FEW_VERTICES = 12
_ALWAYS_FROM_ZOOM = 16


def are_vertices_apart(contour: Contour, pixel: float) -> bool:
    """Whether they can be told apart at this zoom."""
    count = sum(map(len, contour.rings))
    spacing = sum(lengths_along(ring)[-1] for ring in contour.rings) / count / pixel
    return count <= _FEW_VERTICES or spacing >= _LEAST_SPACING_PIXELS or 1 / pixel >= _ALWAYS_FROM_ZOOM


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
    """A ring that would collapse goes altogether. None if it is the only one."""
    ring, number = vertex
    if len(contour.rings[ring]) > 3:
        return contour.with_ring(ring, np.delete(contour.rings[ring], number, axis=0))
    others = contour.rings[:ring] + contour.rings[ring + 1 :]
    return Contour.from_rings(others) if others else None
