"""Whether a picture shows a figure under a contour, and if it does not, where that figure lies.

A contour is on a figure if edges run along its outline. A loose one, such as a box, is on a figure if it holds colours
that the ground round it lacks. Lengths are pixels of the picture as it is given, which should be about 1000 wide.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.polyline import Points
from arkadia.geometry.regions import Region

_Values = NDArray[Any]

_DIRECTIONS = 8
_FAINTEST_EDGE, _CLEAR_EDGE = 0.6, 2.5
"""Slopes of colour, in Lab units a pixel."""
_CELL = 2
"""Edges are kept in cells of this many pixels a side, and each counts in the next cell too."""
_BORDER = 3
_HALF = 128
_SPOTS = 160
_RING = (2, 14)
_COLOURS = 300
_SAME_COLOUR = 5
_MOST_PLACES = 12

# An outline's fit is the share of it that runs along edges.
_SURE_FIT, _FAIR_FIT = 0.65, 0.45
_MATCH, _GOOD_MATCH, _EXACT_MATCH = 0.62, 0.72, 0.85
# A region's novelty is the share of it whose colours are rare round it.
_SURE_NOVELTY, _LEAST_NOVELTY = 0.55, 0.05
# These are shares of the picture's longer side.
_NUDGE, _SLIDE = 0.012, 0.07


class Place(NamedTuple):
    """How to move a contour on to a figure: mirror it within its bounds, and then shift it."""

    dx: float
    dy: float
    flip_x: bool = False
    flip_y: bool = False

    def of(self, region: Region) -> Region:
        middle, signs = np.reshape(region.bounds, (2, 2)).mean(axis=0), np.where(self[2:], -1, 1)
        return shapely.transform(region, lambda points: (points - middle) * signs + middle + self[:2])


class _Outline(NamedTuple):
    spots: Points
    directions: NDArray[np.intp]
    """The direction across the outline at each spot."""


class Artwork:
    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        """`pixels` are RGB."""
        self._lab: _Values = cv2.GaussianBlur(cv2.cvtColor(pixels / np.float32(255), cv2.COLOR_RGB2Lab), (0, 0), 0.8)
        self._size, self._side = np.array(pixels.shape[1::-1]), max(pixels.shape)
        self._slope, self._edges = _edges_of(self._lab)

    def shows(self, region: Region) -> bool:
        """Whether there is a figure under the region."""
        if (outline := self._outline(region)) is None:
            return not self.is_blank(region)
        if (fit := self._fit(outline)) >= _SURE_FIT:
            return True
        novelty = self._novelty(region)
        if fit < _FAIR_FIT and novelty < _LEAST_NOVELTY:
            return False
        # The outline says little, so the contour is believed unless it clearly belongs somewhere else.
        is_telling = not self._is_plain(region)
        for match, place in self._matches(region, outline):
            is_near = math.hypot(place.dx, place.dy) < _SLIDE * self._side
            if match > fit + 0.25 and (is_near or (match >= _EXACT_MATCH and fit < _FAIR_FIT)):
                is_clear = is_telling and match > max(_GOOD_MATCH, fit + 0.4)
                if self._novelty(place.of(region)) > (0.3 if is_clear else max(0.5, novelty + 0.3)):
                    return False
        return fit >= _FAIR_FIT or novelty >= _SURE_NOVELTY or self._loose_place(region, novelty) is None

    def _is_plain(self, region: Region) -> bool:
        """Whether it is like a small box or ellipse, whose outline matches many a figure by chance."""
        return bool(0.9 * region.convex_hull.area < region.area < (self._side / 4) ** 2)

    def is_blank(self, region: Region) -> bool:
        """Whether there is next to no edge in the region or along it, and so nothing to trace."""
        window, mask = self._window(region)
        near = cv2.dilate(mask, np.ones((5, 5), np.uint8)) > 0 if mask.size else mask > 0
        return bool((self._slope[window][near] > _CLEAR_EDGE).sum() <= 0.2 * math.sqrt(near.sum()))

    def places(self, region: Region) -> list[Place]:
        """Where figures of the region's shape lie, the likeliest first."""
        found = []
        for flips in product((False, True), repeat=2):
            mirrored = Place(0, 0, *flips).of(region)
            if outline := self._outline(region, Place(0, 0, *flips)):
                for match, (dx, dy, *_) in self._matches(mirrored, outline, may_stay=any(flips)):
                    place, away = Place(dx, dy, *flips), math.hypot(dx, dy) / self._side
                    is_likely = match >= _EXACT_MATCH or away < _SLIDE
                    if is_likely and self._novelty(place.of(region)) > (0.15 if match >= _EXACT_MATCH else 0.5):
                        found.append((match - 0.04 * sum(flips) - 0.2 * min(away, 0.4), place))
        found.sort(reverse=True)
        is_doubtful = not found or (self._is_plain(region) and math.hypot(*found[0][1][:2]) > _SLIDE * self._side)
        if is_doubtful and (loose := self._loose_place(region, self._novelty(region))):
            return [loose]
        return [self._refined(region, place) for merit, place in found[:_MOST_PLACES] if merit > found[0][0] - 0.15]

    def _outline(self, region: Region, place: Place | None = None) -> _Outline | None:
        """The outline, put in the `place`. The picture's border is no figure's edge, so it is left out."""
        lines = shapely.clip_by_rect(shapely.boundary(region), _BORDER, _BORDER, *(self._size - _BORDER))
        if not lines.length:
            return None
        along = (np.arange(_SPOTS) + 0.5) * lines.length / _SPOTS
        before, spots, after = (
            shapely.get_coordinates(shapely.line_interpolate_point(lines, (along + by).clip(0))) for by in (-2, 0, 2)
        )
        steps = after - before
        if place:
            middle, signs = np.reshape(region.bounds, (2, 2)).mean(axis=0), np.where(place[2:], -1, 1)
            spots, steps = (spots - middle) * signs + middle + place[:2], steps * signs
        turns = np.arctan2(steps[:, 0], -steps[:, 1]) / math.pi
        return _Outline(spots, np.rint(turns * _DIRECTIONS).astype(np.intp) % _DIRECTIONS)

    def _fit(self, outline: _Outline) -> float:
        columns, rows = (outline.spots // _CELL).astype(int).T
        return float(self._edges[outline.directions, rows, columns].mean() / (2 * _HALF) + 0.5)

    def _matches(self, region: Region, outline: _Outline, *, may_stay: bool = False) -> Iterator[tuple[float, Place]]:
        """The shifts at which the outline fits well, each with its fit. What falls off the picture counts half."""
        cells = (outline.spots // _CELL).astype(int)
        middle = (cells.min(axis=0) + cells.max(axis=0)) // 2
        total = np.zeros(self._edges.shape[1:], np.int16)
        height, width = self._edges.shape[1], self._edges.shape[2]
        for (dx, dy), direction in zip((cells - middle).tolist(), outline.directions.tolist(), strict=True):
            edges = self._edges[direction, max(0, dy) : height + min(0, dy), max(0, dx) : width + min(0, dx)]
            total[max(0, -dy) : height - max(0, dy), max(0, -dx) : width - max(0, dx)] += edges
        apart = round(math.sqrt(region.area) / 2 / _CELL) + 3
        for _ in range(_MOST_PLACES):
            row, column = divmod(int(total.argmax()), width)
            if (fit := int(total[row, column]) / (2 * _HALF * _SPOTS) + 0.5) < _MATCH:
                return
            cv2.circle(total, (column, row), apart, (0,), cv2.FILLED)
            dx, dy = (column - int(middle[0])) * _CELL, (row - int(middle[1])) * _CELL
            if may_stay or math.hypot(dx, dy) > max(_NUDGE * self._side, 3 * _CELL):
                yield fit, Place(dx, dy)

    def _refined(self, region: Region, place: Place) -> Place:
        """The place to half a pixel: where the edges under the outline are steepest."""
        outline = self._outline(region, place)
        assert outline is not None
        shifts = np.array(list(product(np.arange(-4, 4.5, 0.5), repeat=2)))
        spots = (outline.spots + shifts[:, None] - 0.5).astype(np.float32)
        slopes: _Values = cv2.remap(self._slope, spots[..., 0], spots[..., 1], cv2.INTER_LINEAR)
        dx, dy = shifts[np.sqrt(slopes).sum(axis=1).argmax()].tolist()
        return place._replace(dx=place.dx + dx, dy=place.dy + dy)

    def _loose_place(self, region: Region, novelty: float) -> Place | None:
        """A shift after which a loose contour holds far more of a figure, if there is one."""

        def best_of(centre: Place, step: float, count: int) -> tuple[float, Place]:
            angles = np.arange(count) * math.tau / count
            around = (Place(centre.dx + step * math.cos(each), centre.dy + step * math.sin(each)) for each in angles)
            return max((self._novelty(place.of(region)), place) for place in (centre, *around))

        most, place = best_of(Place(0, 0), 0.55 * _SLIDE * self._side, 12)
        if most > novelty + 0.05:
            for step in (_NUDGE, _NUDGE / 2):
                most, place = best_of(place, step * self._side, 6)
        return place if most > 1.6 * novelty + 0.12 else None

    def _window(self, region: Region) -> tuple[tuple[slice, slice], NDArray[np.uint8]]:
        """The part of the picture that holds the region and a ring round it, and the region's mask in that part."""
        bounds = np.reshape(region.bounds, (2, 2)) + np.array([[-_RING[1]], [_RING[1] + 1]])
        (left, top), (right, bottom) = bounds.clip(0, self._size).astype(int)
        mask = np.zeros((bottom - top, right - left), np.uint8)
        rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(region)))
        if mask.size:
            cv2.fillPoly(mask, [np.rint(ring - (left + 0.5, top + 0.5)).astype(np.int32) for ring in rings], 1)
        return np.s_[top:bottom, left:right], mask

    def _novelty(self, region: Region) -> float:
        window, mask = self._window(region)
        if not mask.any():
            return 0
        away: _Values = cv2.distanceTransform(1 - mask, cv2.DIST_L2, 3)
        if not (ring := (away > _RING[0]) & (away <= _RING[1])).any():
            return 0
        inside, around = (_some_colours(self._lab[window], each) for each in (mask, ring))
        within, without = (_alike(inside, others) for others in (inside, around))
        return float(np.mean(within > 6 * without + 1))


def _some_colours(colours: _Values, mask: _Values) -> _Values:
    pixels = np.flatnonzero(mask)
    # Steps of the golden ratio are even, and never fall in with the rows.
    chosen = pixels[(np.arange(_COLOURS) * 0.6180339887 % 1 * len(pixels)).astype(int)]
    found: _Values = colours[np.divmod(chosen, mask.shape[1])]
    return found


def _alike(colours: _Values, others: _Values) -> _Values:
    """For each colour, how many of the others are like it."""
    apart = sum((colours[:, None, channel] - others[:, channel]) ** 2 for channel in range(3))
    counts: _Values = np.count_nonzero(apart < _SAME_COLOUR**2, axis=1)
    return counts


def _edges_of(lab: _Values) -> tuple[_Values, NDArray[np.int16]]:
    """Each pixel's slope; and for each direction and cell, how clear its edge is, from -128 for none to 127."""
    dx, dy = (cv2.Sobel(lab, cv2.CV_32F, across, 1 - across, scale=1 / 8) for across in (1, 0))
    xx, yy, xy = (cv2.transform(first * second, np.ones((1, 3))) for first, second in ((dx, dx), (dy, dy), (dx, dy)))
    slope, angle = np.sqrt(xx + yy), np.arctan2(2 * xy, xx - yy) / 2
    # Grain and texture have edges everywhere, so an edge must be steeper than is usual near it.
    usual = cv2.medianBlur((slope * 16).clip(0, 255).astype(np.uint8), 31) / np.float32(16)
    clearness = (slope - _FAINTEST_EDGE - 1.5 * usual) / (_CLEAR_EDGE - _FAINTEST_EDGE)
    clear = (255 * clearness.clip(0, 1)).astype(np.uint8)
    # An edge counts for the two directions on either side of its own.
    lower = np.floor(angle * (_DIRECTIONS / math.pi)).astype(np.int8) % _DIRECTIONS
    maps = (clear * ((direction - lower) % _DIRECTIONS < 2) for direction in range(_DIRECTIONS))
    reach = np.ones((2 * _CELL, 2 * _CELL), np.uint8)
    cells = np.stack([cv2.dilate(each, reach, anchor=(1, 1))[::_CELL, ::_CELL] for each in maps])
    return slope, cells.astype(np.int16) - _HALF
