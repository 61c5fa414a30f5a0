"""Estimates, from a sample of edges, of how hard rings are for shapely."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from arkadia.geometry.polyline import Points, as_complex
from arkadia.geometry.segments import distances_between

_SAMPLES = 48
_NEAR = 8
"""The usual pen. Edges that are nearer than this get in each other's way when a shape is grown by the pen's reach."""


def edges_of(rings: Sequence[Points]) -> tuple[Points, Points]:
    """The start and the end of every edge."""
    return np.concatenate(rings), np.concatenate([piece for ring in rings for piece in (ring[1:], ring[:1])])


def _neighbours(starts: Points, ends: Points, reach: float) -> Iterator[tuple[int, NDArray[np.bool_]]]:
    (lefts, tops), (rights, bottoms) = np.minimum(starts, ends).T.copy(), np.maximum(starts, ends).T.copy() + reach
    # Steps of the golden ratio fall into step with no pattern of teeth.
    for n in (np.arange(_SAMPLES) * 0.6180339887 % 1 * len(starts)).astype(int).tolist():
        yield n, (lefts <= rights[n]) & (rights >= lefts[n]) & (tops <= bottoms[n]) & (bottoms >= tops[n])


def close_pairs(rings: Sequence[Points], reach: float = _NEAR) -> float:
    """About how many pairs of edges have boxes within reach of each other, counted both ways."""
    starts, ends = edges_of(rings)
    return sum(int(np.count_nonzero(near)) for _, near in _neighbours(starts, ends, reach)) * len(starts) / _SAMPLES


def overlay_work(rings: Sequence[Points]) -> float:
    """About how many comparisons a set operation takes: of edges whose boxes overlap, and of rings inside others."""
    boxes = np.array([(*ring.min(axis=0), *-ring.max(axis=0)) for ring in rings])
    nesting = sum(len(ring) * int((boxes < box).all(axis=1).sum()) for ring, box in zip(rings, boxes, strict=True))
    return close_pairs(rings, 0) + nesting


def crossings(rings: Sequence[Points]) -> float:
    """About how many times the edges cross or touch, other than each with the next."""
    starts, ends = edges_of(rings)
    first, last, count = as_complex(starts), as_complex(ends), 0
    for n, near in _neighbours(starts, ends, 0):
        own = np.full(np.count_nonzero(near), n)
        count += max(0, int((distances_between(first[own], last[own], first[near], last[near]) == 0).sum()) - 3)
    return count * len(starts) / _SAMPLES / 2
