"""Filling a hole in a picture with what its surroundings suggest.

Smooth ground is stretched over the hole, and ground that repeats is copied whole. Any other is pieced together from
small tiles of the surroundings, from coarse to fine, starting with a guess that carries edges straight across.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

Colors = NDArray[np.float32]
Mask = NDArray[np.bool_]
_Places = NDArray[np.intp]

_SMOOTH = 2.5
"""Ground is smooth if it strays no further than this from its blurred self, in steps of 255."""
_REACH = 4
_TILE = 2 * _REACH + 1
_COARSE_DEPTH = 16
_COARSE_AREA = 3000
"""The coarsest picture's hole is at most so deep and so large, in pixels."""
_MOST_SOURCES = 6000
_DIRECTIONS = 24
_STEPS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])


def distance_to(mask: Mask) -> Colors:
    return np.asarray(cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 5), np.float32)


def blurred(values: NDArray[np.generic], sigma: float) -> Colors:
    return np.asarray(cv2.GaussianBlur(values.astype(np.float32), (0, 0), sigma), np.float32)


def resized(values: NDArray[np.generic], shape: Sequence[int]) -> Colors:
    how = cv2.INTER_AREA if shape[0] < values.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(values.astype(np.float32), (shape[1], shape[0]), interpolation=how), np.float32)


def summed(values: NDArray[np.generic], kernel: NDArray[np.generic]) -> Colors:
    """The weighted sum of the values under the kernel, for each place where it fits."""
    return np.asarray(cv2.matchTemplate(values.astype(np.float32), kernel.astype(np.float32), cv2.TM_CCORR))


def apart(first: Colors, second: Colors) -> Colors:
    """The greatest difference in any channel. NumPy is slow to reduce so short an axis."""
    red, green, blue = cv2.split(np.abs(first - second))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _halved(values: NDArray[np.generic]) -> Colors:
    even = np.pad(values, [(0, values.shape[0] % 2), (0, values.shape[1] % 2), *[(0, 0)] * (values.ndim - 2)], "edge")
    return resized(even, (even.shape[0] // 2, even.shape[1] // 2))


def _doubled(values: Colors, shape: tuple[int, ...]) -> Colors:
    return resized(values, (2 * values.shape[0], 2 * values.shape[1]))[: shape[0], : shape[1]]


def _box_of(mask: Mask, margin: int) -> tuple[slice, slice]:
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    return slice(max(0, y - margin), y + height + margin), slice(max(0, x - margin), x + width + margin)


def membrane(values: Colors, known: Mask) -> Colors:
    """The known values, with a smooth surface stretched between them."""
    if known.all() or not known.any():
        return values.copy()
    share = _halved(known)
    coarse = _halved(values * known[..., None]) / share.clip(1e-6)[..., None]
    result = _doubled(membrane(coarse, share > 0), known.shape).copy()
    for _ in range(12):
        cv2.copyTo(values, known.view(np.uint8), result)
        result = np.asarray(cv2.blur(result, (3, 3)), np.float32)
    return np.where(known[..., None], values, result)


def fill(picture: Colors, hole: Mask, foreign: Mask) -> Colors:
    """The picture with ground in the hole. `foreign` pixels are no ground, so they are neither continued nor copied."""
    known = ~(hole | foreign)
    if not known.any():
        known = ~hole
    rim = known & (distance_to(hole) <= 6)
    box, result = _box_of(hole, 12), picture.copy()
    if not rim.any() or _is_smooth(picture[box], known[box], rim[box]):
        box = box if rim.any() else (slice(None), slice(None))
        ground = membrane(picture[box], known[box])
    else:
        copied = _best_copy(picture, hole, known, rim)
        ground = (_pieced_together(picture, hole, known) if copied is None else copied)[box]
        # What still differs along the rim is spread over the hole, so that no seam shows.
        ground = ground + membrane((picture[box] - ground).clip(-12, 12), known[box] & (distance_to(hole[box]) <= 2))
    result[box] = np.where(hole[box][..., None], ground.clip(0, 255), picture[box])
    return result


def _is_smooth(picture: Colors, known: Mask, rim: Mask) -> bool:
    mean = blurred(picture * known[..., None], 3) / blurred(known, 3).clip(1e-6)[..., None]
    return bool(np.percentile(apart(picture, mean)[rim], 99.7) <= _SMOOTH)


def _busyness(picture: Colors, known: Mask) -> Colors:
    """How much the colour changes round each known pixel."""
    kernel = np.ones((3, 3), np.uint8)
    spread = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, kernel) @ np.full(3, 1 / 3, np.float32)
    return np.asarray(spread * cv2.erode(known.view(np.uint8), kernel), np.float32)


def _best_copy(picture: Colors, hole: Mask, known: Mask, rim: Mask) -> Colors | None:
    """The picture, shifted so that other ground lies over the hole, if some shift fits the rim all but exactly."""
    box = _box_of(hole | rim, 0)
    weights, busy = rim[box].astype(np.float32), _busyness(picture, known)

    centred = picture - picture[rim].mean(axis=0)
    squares = np.einsum("yxc,yxc->yx", centred, centred)
    errors = summed(squares, weights) - 2 * summed(centred, centred[box] * weights[..., None]) + squares[rim].sum()
    errors[summed(~known, (hole | rim)[box]) > 0.5] = np.inf
    # A stretch with more in it than the rim has would bring a stray figure along.
    errors[summed(busy, hole[box]) / hole.sum() > 1.6 * busy[rim].mean() + 0.3] = np.inf
    y, x = np.unravel_index(errors.argmin(), errors.shape)
    if not np.isfinite(errors[y, x]):
        return None
    shifted = np.roll(picture, (box[0].start - y, box[1].start - x), (0, 1))
    misfit = apart(shifted, picture)[rim]
    return shifted if np.percentile(misfit, 99) <= 4 + 0.8 * picture[rim].std(axis=0).max() else None


def _across(picture: Colors, hole: Mask, known: Mask) -> Colors:
    """A first guess. Each pixel blends the two ends of the line through it along which the ground changes least."""
    places, (height, width) = np.argwhere(hole), hole.shape
    lengths = np.arange(1, max(_box_of(hole, 0)[axis].stop - _box_of(hole, 0)[axis].start for axis in (0, 1)) * 1.5 + 8)
    smooth = membrane(picture, known)
    is_end = np.pad(known, 1, constant_values=True)
    costs, guesses = [], []

    def colors_at(points: NDArray[np.floating]) -> Colors:
        rows, columns = points.round().astype(int).clip(0, (height - 1, width - 1)).T
        return np.asarray(smooth[rows, columns])

    def end_of(step: NDArray[np.floating]) -> tuple[Colors, Colors, Colors, Mask]:
        rows = (places[:, :1] + np.rint(lengths * step[0]).astype(int)).clip(-1, height)
        columns = (places[:, 1:] + np.rint(lengths * step[1]).astype(int)).clip(-1, width)
        first = is_end[rows + 1, columns + 1].argmax(axis=1)
        end = places + lengths[first][:, None] * step
        color = colors_at(end)
        change = sum(np.abs(colors_at(end + beyond * step) - color).sum(axis=1) for beyond in (2, 5))
        is_inside = ((end > -0.5) & (end < (height - 0.5, width - 0.5))).all(axis=1)
        return lengths[first], color, np.asarray(change), is_inside

    for angle in np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS:
        step = np.array([np.sin(angle), np.cos(angle)])
        (near, one, change, is_one_in), (far, other, other_change, is_other_in) = end_of(step), end_of(-step)
        one, other = np.where(is_one_in[:, None], one, other), np.where(is_other_in[:, None], other, one)
        misfit = np.abs(one - other).sum(axis=1) + 0.25 * (change + other_change) + 25 * ~(is_one_in & is_other_in)
        costs.append((misfit + 6) * np.sqrt(near + far))
        guesses.append((one * far[:, None] + other * near[:, None]) / (near + far)[:, None])
    weights = (np.min(costs, axis=0) / np.array(costs)) ** 6
    smooth[hole] = (np.array(guesses) * weights[..., None]).sum(axis=0) / weights.sum(axis=0)[:, None]
    return smooth


class _Quilt:
    """Overlapping tiles that cover the hole, each with the place in the known ground that it is copied from."""

    def __init__(self, picture: Colors, hole: Mask, known: Mask, stride: int) -> None:
        pad = [(_REACH, _REACH)] * 2
        self._canvas = np.pad(picture, [*pad, (0, 0)], "edge")
        self._hole, self._stride = np.pad(hole, pad), stride
        square = np.ones((_TILE, _TILE), np.uint8)
        self.is_source = cv2.erode(known.view(np.uint8), square, borderValue=(0,)).astype(bool)
        self._grid = cv2.dilate(hole.view(np.uint8), square)[::stride, ::stride].astype(bool)
        self.places = np.argwhere(self._grid) * stride
        self._tiles = sliding_window_view(self._canvas, (_TILE, _TILE, picture.shape[2]))[:, :, 0]
        trust = np.pad(np.where(known, 1, 0.3 * hole).astype(np.float32), pad)
        self._trust = sliding_window_view(trust, (_TILE, _TILE))[*self.places.T][..., None]
        self.sources = self.places

    @property
    def picture(self) -> Colors:
        return self._canvas[_REACH:-_REACH, _REACH:-_REACH]

    def search_everywhere(self) -> None:
        sources = np.argwhere(self.is_source)
        away = np.abs(sources - self.places.mean(axis=0)).max(axis=1)
        sources = sources[np.argsort(away, kind="stable")[:_MOST_SOURCES]]
        found, wanted = self._tiles[*sources.T], self._tiles[*self.places.T]
        errors = self._trust.reshape(len(wanted), -1) @ (found**2).sum(axis=3).reshape(len(found), -1).T
        errors -= 2 * (wanted * self._trust).reshape(len(wanted), -1) @ found.reshape(len(found), -1).T
        self.sources = sources[errors.argmin(axis=1)]

    def shifts(self) -> _Places:
        """For each cell of the grid, the way to its source. A cell with no tile has that of the nearest."""
        shifts = np.zeros((*self._grid.shape, 2), np.intp)
        shifts[self._grid] = self.sources - self.places
        return np.asarray(shifts[*distance_transform_edt(~self._grid, return_distances=False, return_indices=True)])

    def follow(self, coarser: "_Quilt") -> None:
        shifts = coarser.shifts()
        cells = np.rint(self.places / 2 / coarser._stride).astype(int).clip(0, np.subtract(shifts.shape[:2], 1))
        wanted = (self.places + 2 * shifts[*cells.T]).clip(0, np.subtract(self.is_source.shape, 1))
        nearest = distance_transform_edt(~self.is_source, return_distances=False, return_indices=True)
        self.sources = nearest[:, *wanted.T].T

    def search_nearby(self) -> None:
        """Each tile tries its neighbours' shifts, and then a pixel to each side."""
        wanted, shifts = self._tiles[*self.places.T], self.shifts()

        def errors_of(sources: _Places) -> Colors:
            misses = self._tiles[*sources.T] - wanted
            return np.asarray(np.einsum("nyxc,nyxc->n", misses * self._trust, misses))

        least = errors_of(self.sources)
        for number, step in enumerate([*_STEPS, *_STEPS]):
            cells = (self.places // self._stride + step).clip(0, np.subtract(self._grid.shape, 1))
            tried = self.places + shifts[*cells.T] if number < len(_STEPS) else self.sources + step
            tried = tried.clip(0, np.subtract(self.is_source.shape, 1))
            errors = errors_of(tried)
            is_better = self.is_source[*tried.T] & (errors < least)
            self.sources, least = np.where(is_better[:, None], tried, self.sources), np.where(is_better, errors, least)

    def paint(self, spread: float, *, over_rim: bool = False) -> None:
        """Paint the hole with the tiles' mean. With a small `spread`, each keeps its own middle, which keeps grain."""
        ys, xs = np.indices((_TILE, _TILE))
        weights = np.exp(-((ys - _REACH) ** 2 + (xs - _REACH) ** 2) / (2 * spread**2)).astype(np.float32)
        tiles, stride = self._tiles[*self.sources.T], self._stride
        box = _box_of(self._grid, 0)
        cells = np.zeros((*self._grid[box].shape, *tiles.shape[1:]), np.float32)
        cells[self._grid[box]] = tiles
        near = tuple(slice(each.start * stride, (each.stop - 1) * stride + _TILE) for each in box)
        canvas = self._canvas[near]
        sums, total = np.zeros_like(canvas), np.zeros(canvas.shape[:2], np.float32)
        for y, x in np.ndindex(_TILE, _TILE):
            spots = np.s_[y : y + stride * len(cells) : stride, x : x + stride * cells.shape[1] : stride]
            sums[spots] += weights[y, x] * cells[:, :, y, x]
            total[spots] += weights[y, x] * self._grid[box]
        painted = total > 0 if over_rim else self._hole[near]
        np.divide(sums, total[..., None], out=canvas, where=painted[..., None])


def _pieced_together(picture: Colors, hole: Mask, known: Mask) -> Colors:
    # Grain is a fourth channel, or blurred copies would pass for rough ground at the coarse sizes.
    grain = cv2.medianBlur(_busyness(picture, known).clip(0, 255).astype(np.uint8), 5)
    levels = [(np.dstack([picture, grain]).astype(np.float32), hole, known)]
    while distance_to(~levels[-1][1]).max() > _COARSE_DEPTH or levels[-1][1].sum() > _COARSE_AREA:
        finer, finer_hole, finer_known = levels[-1]
        if min(finer_hole.shape) < 2 * _TILE:
            break
        levels.append((_halved(finer), _halved(finer_hole) > 0, _halved(finer_known) > 0.99))
    guess, coarser = _across(*levels[-1]), None
    for colors, level_hole, level_known in reversed(levels):
        guess = guess if guess.shape == colors.shape else _doubled(guess, colors.shape)
        guess = np.where(level_known[..., None], colors, guess)
        quilt = _Quilt(guess, level_hole, level_known, _REACH if coarser else 2 + (level_hole.sum() > _COARSE_AREA) * 2)
        if not quilt.is_source.any():
            continue
        if coarser:
            quilt.follow(coarser)
            quilt.paint(2.5)
        search = quilt.search_nearby if coarser else quilt.search_everywhere
        for _ in range(3 if level_hole.sum() < 6 * _COARSE_AREA else 1):
            search()
            quilt.paint(2.5)
        guess, coarser = quilt.picture, quilt
    if coarser:
        coarser.paint(1.3, over_rim=True)
    return guess[..., :3]
