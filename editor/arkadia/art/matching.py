"""Finding where a picture lies in its next version, which may be padded, cropped, shifted, resized or repainted.

Keypoints propose a scale and a shift. Edges then judge each proposal, and one is believed only if it has no rival.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from arkadia.geometry.affine import Affine
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, polygons_of
from arkadia.model.artwork import WHOLE_PICTURE

Values = NDArray[Any]

SIDE = 640
"""Both pictures are compared with this many pixels on their longer sides."""
_MOST_KEYPOINTS = 2500
_MOST_PROPOSALS = 3
_LEAST_POINTS = 5
_NEAR_PIXELS = 1.5
_CELL = 18
_FAINTEST_CELL = 0.12
"""The least mean square of a cell's slopes, in Lab units a pixel, that counts as having edges."""
_ALIKE, _IDENTICAL = 0.75, 0.985
_LEAST_CELLS, _LEAST_SHARE, _LEAST_OVERLAP = 12, 0.4, 0.25
_LEAD = 1.5
"""A proposal is believed only if so many times as many cells agree with it as with any other."""
_SAME_FIGURE = 0.6


def prepared(picture: Image.Image) -> NDArray[np.uint8]:
    """The picture in RGB, on grey where it is clear, at the size at which it is compared."""
    scale = SIDE / max(picture.size)
    size = max(16, round(picture.width * scale)), max(16, round(picture.height * scale))
    small = picture.resize(size, Image.Resampling.BICUBIC, reducing_gap=3).convert("RGBA")
    return np.asarray(Image.alpha_composite(Image.new("RGBA", size, "#b0b0b0"), small).convert("RGB"))


def frame_of(pixels: Values) -> Rect:
    return Rect(0, 0, pixels.shape[1], pixels.shape[0])


def slopes_of(pixels: Values, blur: float) -> Values:
    """The slopes of the three Lab channels across, and then of the three down."""
    lab = cv2.GaussianBlur(cv2.cvtColor(pixels / np.float32(255), cv2.COLOR_RGB2Lab), (0, 0), blur)
    return np.dstack([cv2.Sobel(lab, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0)])


class Match(NamedTuple):
    old_in_new: Affine
    """From fractions of the old picture to fractions of the new."""
    products: Values
    """For each of the old picture's pixels, the products of the slopes: old by new, old by old, and new by new."""

    def is_repainted(self, region: Region) -> bool:
        """Whether the pictures differ in and round a region, which is in fractions of the old picture."""
        mask = np.zeros(self.products.shape[:2], np.uint8)
        for polygon in polygons_of(region):
            ring = shapely.get_coordinates(polygon.exterior) * mask.shape[::-1]
            cv2.fillPoly(mask, [ring.clip(-1e6, 1e6).round().astype(np.int32)], 1)
        both, old, new = self.products[cv2.dilate(mask, np.ones((5, 5), np.uint8)) > 0].sum(axis=0).tolist()
        return bool(old + new > _FAINTEST_CELL * mask.sum() and 2 * both < _SAME_FIGURE * (old + new))


class _Judged(NamedTuple):
    agreeing: int
    identical: int
    with_edges: int
    """The old picture's cells that have edges. What is newly painted on plain ground does not count against a match."""
    move: Affine
    products: Values


def find_match(old_picture: Image.Image, new_picture: Image.Image) -> Match | None:
    """Where the old picture lies in the new, or None unless that is sure."""
    old, new = prepared(old_picture), prepared(new_picture)
    # Rounding has given the prepared pictures slightly other proportions, which the proposals must allow for.
    squeeze = (old_picture.width / old_picture.height * old.shape[0] / old.shape[1]) / (
        new_picture.width / new_picture.height * new.shape[0] / new.shape[1]
    )
    unmoved = Affine.between(frame_of(old), frame_of(new))
    judged = [_judge(old, new, unmoved)] if abs(unmoved.a / unmoved.d / squeeze - 1) < 0.005 else []
    # Most next versions lie where the old one did, which is much quicker to see than to search for.
    if not judged or judged[0].identical < max(_LEAST_CELLS, 0.6 * judged[0].with_edges):
        moves = list(_proposals(old, new, squeeze))
        judged = [each for each in judged if all(_apart(each.move, move, old) > 2 * _NEAR_PIXELS for move in moves)]
        judged = sorted((*judged, *(_judge(old, new, move) for move in moves)), key=lambda each: -each.agreeing)
    if not judged or (best := judged[0]).agreeing < max(_LEAST_CELLS, _LEAST_SHARE * best.with_edges):
        return None
    rivals = (each for each in judged[1:] if _apart(each.move, best.move, old) > 4 * _NEAR_PIXELS)
    if any(_LEAD * each.agreeing > best.agreeing for each in rivals):
        return None
    in_fractions = Affine.between(WHOLE_PICTURE, frame_of(old)).then(best.move)
    return Match(in_fractions.then(Affine.between(frame_of(new), WHOLE_PICTURE)), best.products)


def _apart(one: Affine, other: Affine, old: Values) -> float:
    corners = np.array(frame_of(old).corners, np.float64)
    return float(np.abs(one.points(corners) - other.points(corners)).max())


def _keypoints(pixels: Values) -> tuple[Values, Values]:
    """Each keypoint's place and angle, and its descriptor."""
    # Flat artwork has few corners and faint ones, so the usual threshold would leave too few.
    sift = cv2.SIFT.create(_MOST_KEYPOINTS, 3, 0.008, 12, 1.6, True)
    points, descriptors = sift.detectAndCompute(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), None)
    return np.array([(each.pt[0] + 0.5, each.pt[1] + 0.5, each.angle) for each in points]), descriptors


def _proposals(old: Values, new: Values, squeeze: float) -> Iterator[Affine]:
    (old_points, old_descriptors), (new_points, new_descriptors) = _keypoints(old), _keypoints(new)
    if min(len(old_points), len(new_points)) < _LEAST_POINTS:
        return
    nearest = cv2.BFMatcher().knnMatch(old_descriptors, new_descriptors, k=3)
    # A figure that is painted several times has several good partners, and each gets its vote.
    pairs = [
        (each.queryIdx, each.trainIdx) for row in nearest for each in row if each.distance <= 1.3 * row[0].distance
    ]
    sources, targets = old_points[[pair[0] for pair in pairs]], new_points[[pair[1] for pair in pairs]]
    is_upright = np.abs((sources[:, 2] - targets[:, 2] + 180) % 360 - 180) < 12
    sources, targets = sources[is_upright, :2] * (squeeze, 1), targets[is_upright, :2]
    for _ in range(_MOST_PROPOSALS):
        if (found := _consensus(sources, targets)) is None:
            return
        scale, shift, is_near = found
        yield Affine(scale * squeeze, 0, 0, scale, *shift.tolist())
        sources, targets = sources[~is_near], targets[~is_near]


def _consensus(sources: Points, targets: Points) -> tuple[float, Points, Values] | None:
    """The scale and shift that most pairs of points agree with, and which pairs lie near it."""
    if len(sources) < _LEAST_POINTS:
        return None
    first, second = np.random.default_rng(0).integers(len(sources), size=(2, 20_000))
    spans, images = sources[first] - sources[second], targets[first] - targets[second]
    lengths = (spans**2).sum(axis=1)
    scales = (spans * images).sum(axis=1) / np.maximum(lengths, 1)
    is_upright = np.hypot(*(images - spans * scales[:, None]).T) < _NEAR_PIXELS
    usable = np.flatnonzero(is_upright & (lengths > 40**2) & (scales > 0.2) & (scales < 5))[:300]

    def errors(scale: float, shift: Points) -> Values:
        return np.asarray(np.hypot(*(sources * scale + shift - targets).T))

    tried = [(float(scales[each]), targets[first[each]] - sources[first[each]] * scales[each]) for each in usable]
    if not tried:
        return None
    scale, shift = max(tried, key=lambda each: int((errors(*each) < _NEAR_PIXELS).sum()))
    for reach in (2, 1, 0.5):
        is_near = errors(scale, shift) < reach * _NEAR_PIXELS
        if len(np.unique(sources[is_near].round(), axis=0)) < _LEAST_POINTS:
            return None
        source, target = sources[is_near].mean(axis=0), targets[is_near].mean(axis=0)
        spread = sources[is_near] - source
        scale = float((spread * (targets[is_near] - target)).sum() / (spread**2).sum())
        shift = target - source * scale
    return scale, shift, errors(scale, shift) < 3 * _NEAR_PIXELS


def _judge(old: Values, new: Values, move: Affine) -> _Judged:
    """Lay the new picture on the old, and count the cells whose edges agree."""
    size, seen = old.shape[1::-1], move.inverse.bounds(frame_of(new)).grown(-3)
    a, b, c, d, e, f = Affine.shift(0.5, 0.5).then(move).then(Affine.shift(-0.5, -0.5))
    source = cv2.GaussianBlur(new, (0, 0), move.d / 2) if move.d > 1.2 else new
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpAffine(source, np.array([[a, c, e], [b, d, f]]), size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    blur = 1.5 * max(1, 1 / move.d)
    first, second = slopes_of(old, blur), slopes_of(laid, blur)
    products = np.dstack(
        [np.einsum("ijk,ijk->ij", *each) for each in ((first, second), (first, first), (second, second))]
    )
    inside = np.zeros(old.shape[:2], bool)
    inside[max(0, round(seen.y)) : max(0, round(seen.bottom)), max(0, round(seen.x)) : max(0, round(seen.right))] = True
    products[~inside] = 0
    if inside.sum() < _LEAST_OVERLAP * min(inside.size, seen.width * seen.height):
        return _Judged(0, 0, 0, move, products)
    cells = max(1, size[0] // _CELL), max(1, size[1] // _CELL)
    both, olds, news = cv2.resize(products, cells, interpolation=cv2.INTER_AREA).transpose(2, 0, 1)
    has_edges = np.maximum(olds, news) > _FAINTEST_CELL
    agrees = has_edges & (both > _ALIKE * np.sqrt(olds * news)) & (8 * np.minimum(olds, news) > np.maximum(olds, news))
    is_same = agrees & (2 * both > _IDENTICAL * (olds + news))
    return _Judged(int(agrees.sum()), int(is_same.sum()), int((olds > _FAINTEST_CELL).sum()), move, products)
