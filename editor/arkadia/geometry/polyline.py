"""Open paths, as arrays of points."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.rect import Point, Rect

Points = NDArray[np.float64]
"""An n by 2 array."""

EPSILON = 1e-9
"""Lengths that differ by no more than this are equal, so that rounding never decides a tie."""


def as_point(row: Points) -> Point:
    return (float(row[0]), float(row[1]))


def as_complex(path: Points) -> NDArray[np.complex128]:
    """The points as complex numbers, with which numpy takes differences and distances several times faster."""
    return np.ascontiguousarray(path).view(np.complex128)[:, 0]


def from_complex(numbers: Sequence[complex] | NDArray[np.complex128]) -> Points:
    return np.asarray(numbers, dtype=np.complex128).view(np.float64).reshape(-1, 2)


def bounds_of(path: Points) -> Rect:
    columns = path.T.copy()
    (left, top), (right, bottom) = columns.min(axis=1).tolist(), columns.max(axis=1).tolist()
    return Rect(left, top, right - left, bottom - top)


def thin(xs: Sequence[float], ys: Sequence[float], spacing: float) -> Points:
    """Keep the first point, each point at least `spacing` from the last one kept, and the final point."""
    last = complex(xs[0], ys[0])
    kept = [last]
    least = spacing - EPSILON
    for point in map(complex, xs, ys):
        if abs(point - last) >= least:
            kept.append(point)
            last = point
    if abs(point - last) > EPSILON:
        kept.append(point)
    return from_complex(kept)


def lengths_along(path: Points) -> NDArray[np.float64]:
    """The path length from the start to each point."""
    points = as_complex(path)
    along = np.zeros(len(path))
    np.abs(points[1:] - points[:-1]).cumsum(out=along[1:])
    return along


def count_samples(length: float, spacing: float) -> int:
    return max(0, math.ceil((length - EPSILON) / spacing)) + 1


def sample(path: Points, spacing: float) -> Points:
    """The points at path length 0, `spacing`, twice `spacing`, ... below the full length, then the end point."""
    along = lengths_along(path)
    stops = np.arange(count_samples(along[-1], spacing)) * spacing
    samples = from_complex(np.interp(stops, along, as_complex(path)))
    samples[-1] = path[-1]
    return samples


def split(path: Points, length: float, at: Points) -> tuple[Points, Points]:
    """The path before and after its point `at`, which lies at path length `length`."""
    before = int(np.searchsorted(lengths_along(path), length - EPSILON))
    return np.vstack([path[:before], at]), np.vstack([at, path[before:]])


def as_geometry(path: Points) -> shapely.Geometry:
    return shapely.linestrings(path) if len(path) > 1 else shapely.points(path[0])


def in_pieces(path: Points, segments: int) -> Points:
    """The path as consecutive pieces of `segments` segments, the last one padded with its end point."""
    starts = np.arange(0, max(len(path) - 1, 1), segments)
    pieces: Points = path[np.minimum(starts[:, None] + np.arange(segments + 1), len(path) - 1)]
    return pieces


def encloses(ring: Points, point: Point) -> bool:
    """Whether the point is inside the ring by the even-odd rule, which also suits a ring that crosses itself."""
    following = np.concatenate([ring[1:], ring[:1]])
    straddles = (ring[:, 1] > point[1]) != (following[:, 1] > point[1])
    start, end = ring[straddles], following[straddles]
    crossings = start[:, 0] + (point[1] - start[:, 1]) * (end[:, 0] - start[:, 0]) / (end[:, 1] - start[:, 1])
    return bool(np.count_nonzero(point[0] < crossings) % 2)


def nearest_segment(path: Points, point: Point) -> tuple[int, Point, float]:
    """The segment nearest to a point: its index, the nearest point on it, and the distance."""
    start, step = path[:-1], path[1:] - path[:-1]
    squared = np.maximum((step * step).sum(axis=1), EPSILON)
    projections = start + step * np.clip(((point - start) * step).sum(axis=1) / squared, 0, 1)[:, None]
    distances = np.hypot(*(projections - point).T)
    nearest = int(distances.argmin())
    return nearest, as_point(projections[nearest]), float(distances[nearest])
