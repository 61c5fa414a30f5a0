"""Close pairs among a path's samples, found without holding every pair."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points, as_complex
from arkadia.geometry.segments import Segments

_Indices = NDArray[np.intp]

_BLOCK = 8
_BLOCKS_PER_QUERY = 128
_LARGEST_MATRIX = 50_000
_SPOTS_IN_REACH = 32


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
        if (least := nearest.min()) > reach + EPSILON:
            return None
        i = int((nearest <= least + EPSILON).argmax())
        from_i = distances[i]
    else:
        heads, tails = Segments.of_points(samples[: last_i + 1]), Segments.of_points(samples[first_j:])
        if (least := heads.closest(tails, 2 * reach).distance) > reach + EPSILON:
            return None
        i = heads.first_within(tails, least + EPSILON) or 0
        from_i = np.abs(head[i] - tail)
    return i, first_j + int((from_i <= least + EPSILON).nonzero()[0][-1])


def first_beyond(points: Points, path: Points, reach: float) -> int | None:
    """The index of the first point that is further than `reach` from the path."""
    doubtful = np.arange(len(points))
    if len(points) * len(path) > _LARGEST_MATRIX:
        # A scribble passes the same spots again and again. One vertex of each spot settles nearly every point.
        _, kept = np.unique(as_complex(np.floor(path * (_SPOTS_IN_REACH / reach))), return_index=True)
        tree = shapely.STRtree(shapely.points(path[kept]))
        near, _ = tree.query_nearest(shapely.points(points), max_distance=reach - EPSILON, all_matches=False)
        doubtful = np.delete(doubtful, near)
    line = shapely.linestrings(path)
    shapely.prepare(line)
    for start in range(0, len(doubtful), _BLOCKS_PER_QUERY):
        batch = doubtful[start : start + _BLOCKS_PER_QUERY]
        if not (is_near := shapely.dwithin(line, shapely.points(points[batch]), reach)).all():
            return int(batch[is_near.argmin()])
    return None
