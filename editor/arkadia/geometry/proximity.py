"""Close pairs among a path's samples, found without holding every pair."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, as_complex

_Indices = NDArray[np.intp]

_BLOCK = 8
_BLOCKS_PER_QUERY = 128
_LARGEST_MATRIX = 50_000


def _close_points(points: Points, reach: float) -> Iterator[tuple[_Indices, _Indices]]:
    """The index pairs of points that may be within `reach`, in batches that go by rising second index."""
    if len(points) ** 2 <= _LARGEST_MATRIX:
        numbers = as_complex(points)
        first, second = (np.abs(numbers[:, None] - numbers) <= reach).nonzero()
        yield first, second
        return
    tree = shapely.STRtree(shapely.points(points))
    squares = shapely.box(*(points - reach).T, *(points + reach).T)
    for offset in range(0, len(points), _BLOCKS_PER_QUERY):
        second, first = tree.query(squares[offset : offset + _BLOCKS_PER_QUERY])
        yield first, second + offset


def first_close_pair(
    samples: Points, spacing: float, reach: float, apart: int, *, closed: bool = False
) -> tuple[int, int] | None:
    """The earliest two samples within `reach` whose indices differ by more than `apart`.

    On a `closed` path, indices are counted the shorter way round. Blocks of samples are compared by their middles,
    from the start on, so a dense scribble ends the search where it begins.
    """
    count = len(samples)
    if count <= apart + 1:
        return None
    middles = samples[_BLOCK // 2 :: _BLOCK]
    if len(middles) * _BLOCK < count:
        middles = np.concatenate([middles, samples[-1:]])
    for earlier, later in _close_points(middles, reach + _BLOCK * spacing + 1e-6):
        far_enough = later - earlier > (apart + 1) // _BLOCK - 1
        if not far_enough.any():
            continue
        i, j = (
            np.minimum(blocks[far_enough, None] * _BLOCK + np.arange(_BLOCK), count - 1) for blocks in (earlier, later)
        )
        points = as_complex(samples)
        pair, row, column = (np.abs(points[i][:, :, None] - points[j][:, None]) <= reach + EPSILON).nonzero()
        firsts, seconds = i[pair, row], j[pair, column]
        steps = seconds - firsts
        found = ((np.minimum(steps, count - steps) if closed else steps) > apart).nonzero()[0]
        if len(found):
            best = found[(seconds[found] * count + firsts[found]).argmin()]
            return int(firsts[best]), int(seconds[best])
    return None


def closest_pair(samples: Points, last_i: int, first_j: int, apart: int, reach: float) -> tuple[int, int] | None:
    """The closest samples i <= `last_i` and j >= `first_j` with j - i > `apart`, if they are within `reach`.

    A tie goes to the lowest i, then the highest j.
    """
    points = as_complex(samples)
    head, tail = points[: last_i + 1], points[first_j:]
    if first_j - last_i <= apart or len(head) * len(tail) <= _LARGEST_MATRIX:
        distances = np.abs(head[:, None] - tail)
        if first_j - last_i <= apart:
            distances[np.arange(first_j, len(samples)) - np.arange(len(head))[:, None] <= apart] = np.inf
        nearest = distances.min(axis=1)
    else:
        distances, nearest = None, _nearest_within(samples[: last_i + 1], samples[first_j:], 2 * reach)
    least = nearest.min()
    if least > reach + EPSILON:
        return None
    i = int((nearest <= least + EPSILON).argmax())
    from_i = np.abs(head[i] - tail) if distances is None else distances[i]
    return i, first_j + int((from_i <= least + EPSILON).nonzero()[0][-1])


def _nearest_within(points: Points, others: Points, reach: float) -> NDArray[np.float64]:
    """Each point's distance to the nearest of the others, or infinity if that is beyond `reach`."""
    tree = shapely.STRtree(shapely.points(np.unique(others, axis=0)))
    (found, _), distances = tree.query_nearest(
        shapely.points(points), max_distance=reach, return_distance=True, all_matches=False
    )
    nearest = np.full(len(points), np.inf)
    nearest[found] = distances
    return nearest
