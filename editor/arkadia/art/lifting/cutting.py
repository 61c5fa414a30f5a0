"""Parting a figure, with its outline and its shadow, from the ground that it is painted on."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter, value_indices

from arkadia.art.lifting.filling import Colors, Mask, apart, distance_to, fill, resized
from arkadia.art.lifting.shadows import LIGHTEST, fading_of, find_shadow, light_of, shade_of, sharp_ellipse

_ROUGH_SIDE = 90
"""The first guess at the ground is made with the figure about so many pixels large."""
_WIDEST_OUTLINE = 6
_SAFETY = 2
"""These two are in board units: how far an outline may lie outside the contour, and how much more is filled."""
_DIFFERENT = 28
_SAME = 7
"""Colours that are this far apart in some channel plainly differ; colours this near are the same."""
_CLOSE = 0.9
_COMMON = 0.03
"""A colour is the ground's own if this share of the ground has it."""
_LEAST_SHOWN = 0.04
"""A contour has a figure if this share of it differs from the ground."""


class Cut(NamedTuple):
    figure: NDArray[np.uint8]
    ground: NDArray[np.uint8]
    """Both are RGBA, and as large as the picture. The ground is clear where the picture needs no mending."""


def _parts(mask: Mask, touching: Mask) -> list[tuple[NDArray[np.intp], ...]]:
    """The rows and columns of each connected part of the mask that touches the other."""
    _, labels = cv2.connectedComponents(mask.view(np.uint8))
    places = value_indices(labels, ignore_value=0)
    return [places[number] for number in np.unique(labels[mask & touching])]


def _opened(mask: Mask, side: int) -> Mask:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side))
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, disc), bool)


def _rough_ground(picture: Colors, zone: Mask, foreign: Mask, size: float) -> Colors:
    scale = min(1, _ROUGH_SIDE / size)
    shape = tuple(max(2, round(side * scale)) for side in zone.shape)
    small = fill(resized(picture, shape), resized(zone, shape) > 0, resized(foreign, shape) > 0)
    return resized(small, zone.shape)


class _Surroundings:
    """What belongs to a figure though it lies outside its contour."""

    def __init__(self, picture: Colors, inside: Mask, foreign: Mask, unit: float) -> None:
        self._picture, self._inside, self._foreign, self._unit = picture, inside, foreign, unit
        self._distance, size = distance_to(inside), float(np.sqrt(inside.sum()))
        _, _, width, height = cv2.boundingRect(inside.view(np.uint8))
        reach = min(0.25 * size, 36 * unit) + (_WIDEST_OUTLINE + 1) * unit
        # A shadow lies under a figure, and may be as wide as the figure's widest part.
        rows, columns = np.nonzero(inside)
        beneath = np.zeros_like(inside)
        beneath[rows.max() - min(height, width) // 8 : rows.max() + 1, columns.min() : columns.max() + 1] = True
        self._room = np.minimum(self._distance, distance_to(beneath)) - reach
        self._zone = self._room < 0
        self._around = ~self._zone & (self._room < 12 * unit) & ~foreign
        self._ground = _rough_ground(picture, self._zone, foreign, size)
        self._apart, self._light = apart(picture, self._ground), light_of(picture, self._ground)

    def body(self) -> Mask:
        """The figure with its outline, and with thin parts that the contour leaves out, such as whiskers."""
        is_strange = self._is_strange() & (self._apart > _DIFFERENT) & ~self._foreign
        rings = np.ceil(self._distance[~self._foreign]).astype(np.intp)
        shares = np.bincount(rings, is_strange[~self._foreign]) / np.bincount(rings).clip(1)
        # An outline ends near the contour. A strange colour that runs on is a halo or a pedestal, and stays.
        ends = np.flatnonzero(shares[1 : int(_WIDEST_OUTLINE * self._unit) + 2] < 0.5)
        width = ends[0] if len(ends) and shares[ends[0] + 1 : ends[0] + 4].min() < 0.2 else 0
        body = self._inside | ((self._distance <= width) & is_strange)
        near, loose = distance_to(body) <= 1.5, is_strange & ~body & self._zone & (self._light > LIGHTEST)
        thick, by_others = _opened(loose, int(_WIDEST_OUTLINE * self._unit) | 1), distance_to(self._foreign) <= 1.5
        is_line = ~self._is_blend(~(body | self._is_strange()))
        for part in _parts(loose, near):
            if self._room[part].max() < -1.5 and not (thick | by_others)[part].any() and is_line[part].mean() > 0.6:
                body[part] = True
        return body

    def _is_blend(self, is_ground: Mask) -> Mask:
        """Where the colour lies between those of the ground beside it, as at the soft edge between two grounds."""
        square = np.ones((2 * round(2 * self._unit) + 3,) * 2, np.uint8)
        most = cv2.dilate(np.where(is_ground[..., None], self._picture, -255), square)
        least = cv2.erode(np.where(is_ground[..., None], self._picture, 510), square)
        return np.asarray(np.maximum(self._picture - most, least - self._picture).max(axis=2) < _DIFFERENT)

    def _is_strange(self) -> Mask:
        """Where the colour is none that the ground round about has."""
        return self._shares(12) <= 0.004

    def _shares(self, step: int) -> Colors:
        """For each pixel, the share of the ground round about that has its colour, to within about a `step`."""
        bins = self._picture.astype(np.uint8) // step
        counts = np.zeros((255 // step + 1,) * 3, np.float32)
        np.add.at(counts, tuple(bins[self._around].T), 1)
        shares = maximum_filter(counts, 3) / max(1, self._around.sum())
        return np.asarray(shares[bins[..., 0], bins[..., 1], bins[..., 2]], np.float32)

    def shadow(self, body: Mask) -> Mask:
        clear = self._zone & ~self._foreign & (distance_to(body) > 1.5)
        sharp, dark = sharp_ellipse(self._picture, body, clear), find_shadow(self._light, body, clear, self._unit)
        # The foot of a shadow that runs up the figure's side can pass for an ellipse.
        is_higher = sharp.any() and dark.any() and np.ptp(np.nonzero(dark)[0]) > 2 * np.ptp(np.nonzero(sharp)[0])
        found = dark if not sharp.any() or (is_higher and dark[sharp].mean() > 0.7) else sharp
        return found if found.any() and not self._is_ground(found) else np.zeros_like(body)

    def _is_ground(self, place: Mask) -> bool:
        """Whether most of the place has the very colours of the ground round about, which a shadow would change."""
        return bool((self._shares(4)[place] > _COMMON).mean() > 0.5)


def _figure_alpha(contrast: Colors, body: Mask, unit: float) -> Colors:
    """Opaque within the figure. At its edge, a pixel is as opaque as it is nearer to the figure than to the ground."""
    # A loose contour takes in some ground, which is found from the outside.
    is_bare = ~body | _opened(contrast < _SAME, 3)
    _, labels = cv2.connectedComponents(is_bare.view(np.uint8), connectivity=4)
    solid = body & ~np.isin(labels, np.unique(labels[~body]))
    # In a close contour, the little that has the ground's colour has it by chance.
    solid = solid if solid.sum() < _CLOSE * body.sum() else body
    fullest = cv2.dilate(contrast * (distance_to(solid) <= 1), np.ones((5, 5), np.uint8))
    share = ((contrast / np.maximum(fullest, _DIFFERENT) - 0.12) / 0.78).clip(0, 1)
    depth = np.where(solid, distance_to(~solid), -distance_to(solid))
    return np.asarray(
        np.maximum(share * (depth + 2.5).clip(0, 1), (2.5 * (depth - max(1, 0.7 * unit))).clip(0, 1)), np.float32
    )


def _rgba(colors: Colors, alpha: Colors) -> NDArray[np.uint8]:
    pixels = np.dstack([colors, 255 * alpha]).round().clip(0, 255).astype(np.uint8)
    return np.asarray(pixels * (pixels[..., 3:] > 0))


def ground_over(picture: NDArray[np.uint8], hole: Mask, foreign: Mask) -> NDArray[np.uint8]:
    """New ground for the hole, in RGBA."""
    return _with_soft_edge(fill(picture.astype(np.float32), hole, foreign), hole, foreign)


def _with_soft_edge(ground: Colors, hole: Mask, foreign: Mask) -> NDArray[np.uint8]:
    """The edge lies outside the hole, over the very same pixels, so that resampling opens no seam."""
    return _rgba(ground, np.where(foreign & ~hole, 0, (2 - distance_to(hole) / 2).clip(0, 1)))


def cut_out(
    picture: NDArray[np.uint8],
    inside: Mask,
    foreign: Mask,
    unit: float,
    *,
    with_shadow: bool = True,
    is_quick: bool = False,
) -> Cut | None:
    """Part the figure `inside` a contour from an RGB picture that has `unit` pixels to a board unit.

    `foreign` pixels belong to other figures, and stay as they are. The result is None if the contour holds only ground.
    If `is_quick`, the new ground is good enough to find the figure's edge by, but not to be shown.
    """
    colors, foreign = picture.astype(np.float32), foreign & ~inside
    # A neighbour's outline and soft edge are no ground either.
    near_foreign = (distance_to(foreign) <= _SAFETY * unit + 1) & ~inside
    surroundings = _Surroundings(colors, inside, near_foreign, unit)
    body = surroundings.body()
    shadow = surroundings.shadow(body) if with_shadow else np.zeros_like(body)
    hole = (distance_to(body) <= _SAFETY * unit + 1.5) | (distance_to(shadow) <= fading_of(unit))
    hole &= ~foreign
    if is_quick:
        ground = np.where(hole[..., None], _rough_ground(colors, hole, near_foreign, np.sqrt(hole.sum())), colors)
    else:
        ground = fill(colors, hole, near_foreign)
    contrast = apart(colors, ground)
    if (contrast[body] > 2 * _SAME).mean() < _LEAST_SHOWN:
        return None
    alpha = _figure_alpha(contrast, body, unit) * hole
    behind, shade, tint = ground, np.zeros_like(alpha), np.zeros(3, np.float32)
    if shadow.any():
        shade, tint = shade_of(colors, ground, shadow, body, unit)
        shade *= hole
        behind = ground + shade[..., None] * (tint - ground)
        alpha = _figure_alpha(np.where(distance_to(~body) > 2, contrast, apart(colors, behind)), body, unit) * hole
    own = (behind + (colors - behind) / alpha.clip(0.05)[..., None]).clip(0, 255)
    total = alpha + shade * (1 - alpha)
    mixed = (own * alpha[..., None] + tint * (total - alpha)[..., None]) / total.clip(1e-3)[..., None]
    return Cut(_rgba(mixed, total), _with_soft_edge(ground, hole, foreign))
