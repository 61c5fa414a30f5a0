"""Close pairs among a path's samples, found without holding every pair."""

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import EPSILON, Points

_BLOCK = 8
_BLOCKS_PER_QUERY = 128
_LARGEST_MATRIX = 50_000


def _distances(first: Points, second: Points) -> Points:
    difference = first - second
    distances: Points = np.sqrt(difference[..., 0] ** 2 + difference[..., 1] ** 2)
    return distances


def first_close_pair(samples: Points, reach: float, apart: int, *, closed: bool = False) -> tuple[int, int] | None:
    """The earliest two samples within `reach` whose numbers differ by more than `apart`.

    On a `closed` path numbers are counted the shorter way round. Runs of samples are compared by their boxes, from the
    start on, so a dense scribble ends the search where it begins.
    """
    count = len(samples)
    if count <= apart + 1:
        return None
    numbers = np.minimum(np.arange(0, count, _BLOCK)[:, None] + np.arange(_BLOCK), count - 1)
    blocks = samples[numbers]
    margin = reach / 2 + EPSILON
    boxes = shapely.box(*(blocks.min(axis=1) - margin).T, *(blocks.max(axis=1) + margin).T)
    tree = shapely.STRtree(boxes)
    for offset in range(0, len(boxes), _BLOCKS_PER_QUERY):
        later, earlier = tree.query(boxes[offset : offset + _BLOCKS_PER_QUERY])
        later += offset
        far_enough = (later - earlier + 1) * _BLOCK - 1 > apart
        i, j = numbers[earlier[far_enough]][:, :, None], numbers[later[far_enough]][:, None, :]
        steps = np.minimum(j - i, count - (j - i)) if closed else j - i
        pair, row, column = np.nonzero((steps > apart) & (_distances(samples[i], samples[j]) <= reach + EPSILON))
        if len(pair):
            firsts, seconds = i[pair, row, 0], j[pair, 0, column]
            best = np.lexsort((firsts, seconds))[0]
            return int(firsts[best]), int(seconds[best])
    return None


def closest_pair(samples: Points, last_i: int, first_j: int, apart: int, reach: float) -> tuple[int, int] | None:
    """The closest samples i <= `last_i` and j >= `first_j` with j - i > `apart`, if they are within `reach`.

    A tie goes to the lowest i, then the highest j.
    """
    head, tail = samples[: last_i + 1], samples[first_j:]
    separation = np.maximum(head.min(axis=0) - tail.max(axis=0), tail.min(axis=0) - head.max(axis=0))
    if separation.max() > reach + EPSILON:
        return None

    def distances_from(i: NDArray[np.intp] | int) -> Points:
        return np.where(np.arange(first_j, len(samples)) - i > apart, _distances(head[i], tail), np.inf)

    if first_j - last_i <= apart or len(head) * len(tail) <= _LARGEST_MATRIX:
        nearest = distances_from(np.arange(len(head))[:, None]).min(axis=1)
    else:
        tree = shapely.STRtree(shapely.points(np.unique(tail, axis=0)))
        (found, _), distances = tree.query_nearest(
            shapely.points(head), max_distance=2 * reach, return_distance=True, all_matches=False
        )
        nearest = np.full(len(head), np.inf)
        nearest[found] = distances
    least = nearest.min()
    if least > reach + EPSILON:
        return None
    i = int(np.argmax(nearest <= least + EPSILON))
    return i, first_j + int(np.flatnonzero(distances_from(i) <= least + EPSILON)[-1])
