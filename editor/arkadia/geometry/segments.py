"""Exact distances between large sets of segments, without trying every pair.

Shapely's indexes use upright boxes, which say nothing about long slanted edges, and they try every one of a
scribble's ties. Here similar segments are grouped, and each group is bounded by a capsule that lies along it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import Points, as_complex

_Places = NDArray[np.complex128]
_Floats = NDArray[np.float64]
_Indices = NDArray[np.intp]

_HALVINGS_IN_A_TIER = 3
_BRANCHES = 2**_HALVINGS_IN_A_TIER
_PAIRS_AT_ONCE = 512
_ROUNDING = 1e-7
"""A capsule's distance may be wrong by this much, far from the origin."""
_TIE = 1e-11


class _Tier(NamedTuple):
    """Capsules, each of which holds `_BRANCHES` of the next tier's. The last tier is the segments themselves."""

    starts: _Places
    ends: _Places
    radii: _Floats
    firsts: _Indices
    """The lowest number of any segment in each capsule."""


class Closest(NamedTuple):
    distance: float
    first: int
    second: int
    """`first` and `second` are the numbers of the two segments."""


def _to_segments(points: _Places, starts: _Places, steps: _Places) -> tuple[_Floats, _Floats]:
    """Each point's distance from its segment, and a number whose sign tells on which side it lies."""
    turned = (points - starts) * steps.conj()
    share = np.clip(turned.real / np.maximum(steps.real**2 + steps.imag**2, 1e-300), 0, 1)
    return np.abs(points - starts - share * steps), turned.imag


def distances_between(starts: _Places, ends: _Places, other_starts: _Places, other_ends: _Places) -> _Floats:
    step, other_step = ends - starts, other_ends - other_starts
    distances, sides = _to_segments(
        np.array([starts, ends, other_starts, other_ends]),
        np.array([other_starts, other_starts, starts, starts]),
        np.array([other_step, other_step, step, step]),
    )
    # Between segments on one line the sides are mere rounding, and the distances of their ends decide.
    sides[np.abs(sides) < 1e-10 * np.abs(np.array([other_step, other_step, step, step]))] = 0
    cross = (sides[0] * sides[1] < 0) & (sides[2] * sides[3] < 0)
    return np.where(cross, 0, distances.min(axis=0))


def _similar_together(starts: _Places, ends: _Places) -> _Indices:
    """The segments' numbers, repeated up to a power of two, in an order whose every half holds similar ones."""
    halvings = (len(starts) - 1).bit_length()
    order: _Indices = np.arange(2**halvings) * len(starts) >> halvings
    is_backwards = ((ends - starts) * (1 + 0.6j)).real < 0
    first, last = np.where(is_backwards, ends, starts), np.where(is_backwards, starts, ends)
    measures = np.array([first.real, first.imag, last.real, last.imag])
    for depth in range(halvings - _HALVINGS_IN_A_TIER):
        groups = order.reshape(2**depth, -1)
        widest = np.ptp(measures[:, groups[:, :: groups.shape[1] // 32 | 1]], axis=2).argmax(axis=0)
        halves = np.argpartition(measures[widest[:, None], groups], groups.shape[1] // 2, axis=1)
        order = np.take_along_axis(groups, halves, axis=1).ravel()
    return order


def _capsules(segments: _Tier, count: int) -> _Tier:
    points = np.hstack([segments.starts.reshape(count, -1), segments.ends.reshape(count, -1)])
    centres = points.mean(axis=1)
    points -= centres[:, None]
    axes = np.exp(0.5j * np.angle((points * points).sum(axis=1)))
    points *= axes.conj()[:, None]
    low, high = points.imag.min(axis=1), points.imag.max(axis=1)
    starts, ends = (
        centres + axes * (along + 0.5j * (low + high)) for along in (points.real.min(axis=1), points.real.max(axis=1))
    )
    return _Tier(starts, ends, (high - low) / 2, segments.firsts.reshape(count, -1).min(axis=1))


class Segments:
    """At least one segment, numbered from 0. A point is a segment of no length. Threads may share them."""

    def __init__(self, starts: Points, ends: Points) -> None:
        self.starts, self.ends = starts, ends
        order = _similar_together(as_complex(starts), as_complex(ends))
        segments = _Tier(as_complex(starts)[order], as_complex(ends)[order], np.zeros(len(order)), order)
        self._tiers = [segments]
        while (count := len(self._tiers[0].firsts)) > 2 * _BRANCHES:
            self._tiers.insert(0, _capsules(segments, count // _BRANCHES))

    @classmethod
    def of_points(cls, points: Points) -> "Segments":
        return cls(points, points)

    @classmethod
    def of_paths(cls, paths: Sequence[Points]) -> "Segments":
        starts = np.concatenate([path[: max(1, len(path) - 1)] for path in paths])
        return cls(starts, np.concatenate([path[min(1, len(path) - 1) :] for path in paths]))

    def is_within(self, other: "Segments", reach: float) -> bool:
        found = self._pairs(other, lambda gaps, _: np.where(gaps <= reach + _ROUNDING, gaps, np.inf))
        return any(distances.min() <= reach for distances, _, _ in found)

    def first_within(self, other: "Segments", reach: float) -> int | None:
        """The lowest number of a segment that is within reach of the others."""
        first = count = len(self.starts)

        def rank(gaps: _Floats, firsts: _Indices) -> _Floats:
            return np.where((gaps <= reach + _ROUNDING) & (firsts < first), firsts, np.inf)

        for distances, own, _ in self._pairs(other, rank):
            first = int(own[distances <= reach].min(initial=first))
        return first if first < count else None

    def closest(self, other: "Segments", limit: float = math.inf) -> Closest:
        """The closest pair. If none is closer than `limit`, the distance is infinite."""
        best = Closest(math.inf, 0, 0)

        def rank(gaps: _Floats, _: _Indices) -> _Floats:
            return np.where(gaps.clip(0) < min(limit, best.distance - _TIE), gaps, np.inf)

        for distances, own, others in self._pairs(other, rank):
            at = distances.argmin()
            best = Closest(float(distances[at]), int(own[at]), int(others[at]))
        return best

    def _pairs(
        self, other: "Segments", rank: Callable[[_Floats, _Indices], _Floats]
    ) -> Iterator[tuple[_Floats, _Indices, _Indices]]:
        """The distances and numbers of pairs of segments, in batches.

        `rank` is given the least possible distance and the lowest own number in each pair of capsules. Those of the
        lowest rank are opened first, and those of infinite rank never.
        """
        waiting: list[tuple[int, int, _Indices, _Indices, _Floats]] = []

        def measure(depth: int, other_depth: int, own: _Indices, others: _Indices) -> None:
            a, b = self._tiers[depth], other._tiers[other_depth]
            gaps = distances_between(a.starts[own], a.ends[own], b.starts[others], b.ends[others])
            gaps -= a.radii[own] + b.radii[others]
            ranks = rank(gaps, a.firsts[own])
            order = ranks.argsort()[: np.isfinite(ranks).sum()]
            for start in reversed(range(0, len(order), _PAIRS_AT_ONCE)):
                batch = order[start : start + _PAIRS_AT_ONCE]
                waiting.append((depth, other_depth, own[batch], others[batch], gaps[batch]))

        rows, columns = np.indices((len(self._tiers[0].firsts), len(other._tiers[0].firsts)))
        measure(0, 0, rows.ravel(), columns.ravel())
        while waiting:
            depth, other_depth, own, others, gaps = waiting.pop()
            a, b = self._tiers[depth], other._tiers[other_depth]
            # What has been found since these were measured may have made them needless.
            if not (is_wanted := np.isfinite(rank(gaps, a.firsts[own]))).any():
                continue
            own, others = own[is_wanted], others[is_wanted]
            is_last, is_other_last = a is self._tiers[-1], b is other._tiers[-1]
            if is_last and is_other_last:
                yield gaps[is_wanted], a.firsts[own], b.firsts[others]
            elif is_other_last or (not is_last and _size(a, own) >= _size(b, others)):
                measure(depth + 1, other_depth, _children(own), others.repeat(_BRANCHES))
            else:
                measure(depth, other_depth + 1, own.repeat(_BRANCHES), _children(others))


def _size(tier: _Tier, capsules: _Indices) -> float:
    """Thickness counts for most, since it is what makes a capsule's distance a poor guess."""
    return float((tier.radii[capsules] + np.abs(tier.ends[capsules] - tier.starts[capsules]) / 64).sum())


def _children(capsules: _Indices) -> _Indices:
    return np.asarray(capsules[:, None] * _BRANCHES + np.arange(_BRANCHES)).ravel()


def shortest_line(first: Segments, second: Segments) -> Points:
    """The closest pair of points, one of each."""
    _, own, other = first.closest(second)
    lines = shapely.linestrings([[first.starts[own], first.ends[own]], [second.starts[other], second.ends[other]]])
    return np.asarray(shapely.get_coordinates(shapely.shortest_line(*lines)))
