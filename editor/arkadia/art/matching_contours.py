"""Finding where a board's contours lie in a picture, when the picture that they were drawn on is gone."""

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np
import shapely
from PIL import Image

from arkadia.art.matching import Values, frame_of, prepared, slopes_of
from arkadia.geometry.affine import Affine
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, polygons_of
from arkadia.model.artwork import WHOLE_PICTURE

_LEAST_CONTOURS, _MOST_CONTOURS = 2, 60
_SPOTS = 80
_COARSE = 3
_SCALES = np.geomspace(0.5, 1.7, 80)
"""How large the old picture may be in the new, by their longer sides."""
_CLEAR_EDGE = 2.0
_ON_EDGES, _LEAST_SHARE, _LEAST_FIT, _LEAD = 0.3, 0.7, 0.52, 1.3
"""A match needs this share of the contours on edges, this mean fit, and this lead over every rival."""
_RIVALS = 4


def _edges(pixels: Values, blur: float) -> Values:
    """For each pixel, twice its edge's angle as a vector, which is short where the edge is faint."""
    across, down = np.split(slopes_of(pixels, blur), 2, axis=2)
    doubled = np.dstack([(across**2 - down**2).sum(axis=2), 2 * (across * down).sum(axis=2)])
    strength = np.linalg.norm(doubled, axis=2, keepdims=True)
    # Only an edge's ridge counts in full, so that a contour is drawn to its middle.
    return np.asarray(doubled / (cv2.dilate(strength, np.ones((5, 5)))[..., None] + _CLEAR_EDGE**2 / 4), np.float32)


def _outline(region: Region) -> tuple[Points, Points]:
    """Spots along the outline, and at each twice the angle across it as a vector."""
    ring = max(polygons_of(region), key=shapely.area).exterior
    shares = np.arange(_SPOTS) / _SPOTS
    spots, ahead, behind = (
        shapely.get_coordinates(shapely.line_interpolate_point(ring, (shares + step / _SPOTS) % 1, normalized=True))
        for step in (0, 0.4, -0.4)
    )
    angles = 2 * np.arctan2(*(ahead - behind).T[::-1]) + np.pi
    return spots, np.column_stack([np.cos(angles), np.sin(angles)])


def _fits(edges: Values, spots: Points, directions: Points) -> Values:
    """For each contour, how well edges run along it."""
    found = cv2.remap(edges, (spots - 0.5).astype(np.float32).reshape(-1, _SPOTS, 2), None, cv2.INTER_LINEAR)
    return np.asarray((found * directions.reshape(-1, _SPOTS, 2)).sum(axis=2).mean(axis=1))


def find_contours(regions: Sequence[Region], old_size: tuple[float, float], picture: Image.Image) -> Affine | None:
    """From fractions of the old picture to fractions of this one, or None unless that is sure.

    The regions are in the units of `old_size`.
    """
    regions = sorted((each for each in regions if each.area), key=lambda each: -each.area)[:_MOST_CONTOURS]
    if len(regions) < _LEAST_CONTOURS:
        return None
    pixels = prepared(picture)
    spots, directions = map(np.concatenate, zip(*map(_outline, regions), strict=True))
    edges, scales = _edges(pixels, 1.2), _SCALES * max(pixels.shape) / max(old_size)
    found = [_refined(edges, spots, directions, move) for move in _likeliest(pixels, spots, directions, scales)]
    found.sort(key=lambda each: -each[0].mean())
    if not found:
        return None
    fits, move = found[0]
    rivals = (other for other, each in found if np.abs(each.points(spots) - move.points(spots)).max() > 5 * _COARSE)
    is_close = (fits > _ON_EDGES).mean() >= _LEAST_SHARE and fits.mean() >= _LEAST_FIT
    if not is_close or any(_LEAD * other.mean() > fits.mean() for other in rivals):
        return None
    to_pixels = Affine.between(WHOLE_PICTURE, Rect(0, 0, *old_size)).then(move)
    return to_pixels.then(Affine.between(frame_of(pixels), WHOLE_PICTURE))


def _likeliest(pixels: Values, spots: Points, directions: Points, scales: Values) -> list[Affine]:
    """Slide all the outlines together over a small copy of the picture, at each scale."""
    small = cv2.resize(pixels, None, fx=1 / _COARSE, fy=1 / _COARSE, interpolation=cv2.INTER_AREA)
    margin = max(small.shape) // 6
    edges = np.pad(_edges(small, 0.7), ((margin, margin), (margin, margin), (0, 0)))
    corner, peaks = spots.min(axis=0), []
    for scale in scales.tolist():
        cells = ((spots - corner) * scale / _COARSE).round().astype(int)
        if (cells.max(axis=0) >= edges.shape[1::-1]).any():
            break
        template = np.zeros((*(cells.max(axis=0) + 1)[::-1], 2), np.float32)
        np.add.at(template, (cells[:, 1], cells[:, 0]), directions)
        scores = cv2.matchTemplate(edges, template, cv2.TM_CCORR)
        for _ in range(2):
            _, score, _, (x, y) = cv2.minMaxLoc(scores)
            shift = (np.array((x, y)) - margin + 0.5) * _COARSE - corner * scale
            peaks.append((score, Affine(scale, 0, 0, scale, *shift.tolist())))
            scores[max(0, y - 6) : y + 7, max(0, x - 6) : x + 7] = 0
    chosen: list[Affine] = []
    for _, move in sorted(peaks, reverse=True):
        if all(np.abs(move.points(spots) - each.points(spots)).max() > 5 * _COARSE for each in chosen):
            chosen.append(move)
        if len(chosen) > _RIVALS:
            break
    return chosen


def _refined(edges: Values, spots: Points, directions: Points, move: Affine) -> tuple[Values, Affine]:
    def fits(each: Affine) -> Values:
        return _fits(edges, each.points(spots), directions)

    for step in (2, 1, 0.5, 0.2):
        placed = move.points(spots)
        (x, y), reach = placed.mean(axis=0).tolist(), max(float(placed.std(axis=0).max()), 10)
        nudges = (
            Affine.scaling(1 + grow / reach, 1 + grow / reach).about((x, y)).then(Affine.shift(dx, dy))
            for grow, dx, dy in product(np.arange(-2, 3) * step, repeat=3)
        )
        move = max(map(move.then, nudges), key=lambda each: float(fits(each).mean()))
    return fits(move), Affine(*map(float, move))
