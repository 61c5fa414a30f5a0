"""Template matching: where a figure appears again on a picture, moved, scaled, turned or mirrored."""

import itertools
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely

from arkadia.art.tracing.arrays import Picture, Values
from arkadia.art.tracing.colours import bell
from arkadia.art.tracing.crop import Crop, extent, on_white
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.geometry.shape import rotation_matrix

_SCALES = (0.74, 0.86, 1, 1.16, 1.35)
_ANGLES = (-26, -13, 0, 13, 26)
_COARSE_SIZE, _FINE_SIZE = 20, 40
"""The figure's bounds are scaled to the area of a square with this side, in pixels."""
_MOST_COARSE_PIXELS = 480**2
_MOST_FINE_PIXELS = 2000**2
_PADDING = 3
_LEAST_COARSE_SCORE = -0.3
"""A perfect match scores 1; missing edges cost up to 1, and so does each `_WHOLLY_UNLIKE` of colour."""
_WHOLLY_UNLIKE = 150
_LEAST_WORTH_REFINING = 0.4
_CLEAR_EDGE = 8
"""The slope of a clear edge, in colour steps a pixel. Sharper ones count little more, as they depend on the ground."""
_UNLIKE = 45
"""Two pixels count as unlike at about this many colour steps."""


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    """Where the middle of the figure's bounds goes."""
    scale: float = 1
    angle: float = 0
    mirrored: bool = False

    @property
    def matrix(self) -> Values:
        return np.asarray(self.scale * (rotation_matrix(self.angle) * (-1 if self.mirrored else 1, 1)))

    def applied_to(self, figure: Region) -> Region:
        centre = extent(figure).centre
        return shapely.transform(figure, lambda points: (points - centre) @ self.matrix.T + (self.x, self.y))


def _directions(colours: Values) -> Values:
    """Two channels for the direction of edges, at twice its angle so that it is the same whichever side is lighter."""
    across, down = (cv2.Sobel(colours, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    summing = np.ones((1, 3), np.float32)
    xx, yy, xy = (cv2.transform(product, summing) for product in (across * across, down * down, across * down))
    strength = xx + yy + _CLEAR_EDGE**2
    return cv2.merge([(xx - yy) / strength, 2 * xy / strength])


class _View:
    """The picture at a scale at which the figure has a given size, and the figure cut from it."""

    def __init__(self, picture: Picture, figure: Region, size: int, most_pixels: int) -> None:
        bounds, (height, width) = extent(figure), picture.shape[:2]
        scale = min(1, size / math.sqrt(bounds.width * bounds.height), math.sqrt(most_pixels / (width * height)))
        crop = Crop.onto(picture, Rect(0, 0, width, height), scale)
        self.scale = crop.scale
        self.colours = cv2.GaussianBlur(on_white(crop.pixels), (0, 0), 0.7)
        self.home = Pose(*bounds.centre)
        self.reach = np.array(bounds[2:]) * self.scale / 2
        self.mask = cv2.GaussianBlur(crop.region_mask(figure).astype(np.uint8) * 255, (0, 0), 0.7)

    def cut(self, layer: Values, at: Pose, matrix: Values, half: Values) -> Values:
        """Cut from the layer `half` pixels to each side of a place. `matrix` takes the cut's axes to the layer's."""
        shift = (at.x, at.y) * self.scale - 0.5 - matrix @ half
        size, flags = (2 * half + 1).tolist(), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        border = cv2.BORDER_CONSTANT if layer.ndim == 2 else cv2.BORDER_REPLICATE
        cut = cv2.warpAffine(layer, np.column_stack([matrix, shift]), size, flags=flags, borderMode=border)
        return cut.astype(np.float32)

    def template(self, pose: Pose) -> tuple[Values, Values, Values, Values]:
        """The posed figure's colours, their weights, its edge directions, and their weights."""
        half = np.ceil(np.abs(pose.matrix) @ self.reach).astype(int) + _PADDING
        back = np.linalg.inv(pose.matrix)
        colours, mask = (self.cut(layer, self.home, back, half) for layer in (self.colours, self.mask))
        mask /= mask.max() + 1e-6
        body, with_rim = mask**3, np.minimum(1, 3 * mask)
        return colours, body / (body.sum() + 1e-6), _directions(colours) * with_rim[..., None], with_rim


def likely_poses(picture: Picture, figure: Region, count: int) -> list[Pose]:
    """The places that look most like the figure at a coarse scale, best first, each as the pose that fits it best."""
    view = _View(picture, figure, _COARSE_SIZE, _MOST_COARSE_PIXELS)
    height, width = view.colours.shape[:2]
    margin = math.ceil(max(_SCALES) * math.hypot(*view.reach)) + _PADDING
    shape = (cv2.getOptimalDFTSize(height + 2 * margin), cv2.getOptimalDFTSize(width + 2 * margin))

    # The picture is transformed once for all fifty poses, which OpenCV's own matching can't do.
    def spectra(*layers: Values) -> list[Values]:
        rows, columns = layers[0].shape[:2]
        padding = (0, shape[0] - rows, 0, shape[1] - columns)
        channels = [channel for layer in layers for channel in cv2.split(layer)]
        return [cv2.dft(cv2.copyMakeBorder(one, *padding, cv2.BORDER_CONSTANT), nonzeroRows=rows) for one in channels]

    def correlation(ground: list[Values], *layers: Values) -> Values:
        products = [cv2.mulSpectrums(a, b, 0, conjB=True) for a, b in zip(ground, spectra(*layers), strict=True)]
        result = cv2.idft(sum(products[1:], products[0]), flags=cv2.DFT_SCALE | cv2.DFT_REAL_OUTPUT)
        top, left = margin - layers[0].shape[0] // 2, margin - layers[0].shape[1] // 2
        return result[top : top + height, left : left + width]

    colours = cv2.copyMakeBorder(view.colours, margin, margin, margin, margin, cv2.BORDER_REPLICATE).astype(np.float32)
    colour_spectra = spectra(colours, (colours**2).sum(axis=2))
    edge_spectra = spectra(_directions(colours))
    poses = [Pose(0, 0, *way) for way in itertools.product(_SCALES, _ANGLES, (False, True))]
    best, best_pose = np.full((height, width), -np.inf, np.float32), np.zeros((height, width), np.intp)
    for number, pose in enumerate(poses):
        colours, body, edges, _ = view.template(pose)
        weighted = colours * body[..., None]
        unlike = correlation(colour_spectra, -2 * weighted, body) + (weighted * colours).sum()
        scores = correlation(edge_spectra, edges / ((edges**2).sum() + 1e-6)) - np.sqrt(np.abs(unlike)) / _WHOLLY_UNLIKE
        best_pose[scores > best] = number
        np.maximum(best, scores, out=best)
    found = []
    for _ in range(count):
        y, x = divmod(int(best.argmax()), width)
        if best[y, x] < _LEAST_COARSE_SCORE:
            break
        found.append(replace(poses[best_pose[y, x]], x=(x + 0.5) / view.scale[0], y=(y + 0.5) / view.scale[1]))
        cv2.circle(best, (x, y), max(1, round(0.6 * view.reach.min())), -1e9, cv2.FILLED)
    return found


class Comparer:
    """Measures at a fine scale how much a place on the picture looks like the figure."""

    def __init__(self, picture: Picture, figure: Region) -> None:
        self._view = _View(picture, figure, _FINE_SIZE, _MOST_FINE_PIXELS)
        self._colours, self._body, self._edges, self._with_rim = self._view.template(self._view.home)
        self._half = np.array(self._body.shape[::-1]) // 2
        self._energy = float(np.vdot(self._edges, self._edges))

    def likeness(self, pose: Pose) -> float:
        """A score of at most 1. Edges count for more than colours, in which a family's members often differ."""
        colours = self._view.cut(self._view.colours, pose, pose.matrix, self._half)
        edges = _directions(colours) * self._with_rim[..., None]
        same_edges = np.vdot(edges, self._edges) / (math.sqrt(np.vdot(edges, edges) * self._energy) + 1e-6)
        unlike = cv2.transform((colours - self._colours) ** 2, np.full((1, 3), _UNLIKE**-2, np.float32))
        return float(0.7 * same_edges + 0.3 * np.vdot(bell(unlike), self._body))

    def refined(self, pose: Pose) -> tuple[float, Pose]:
        """Search near a pose for the best one, and return its likeness and the pose."""
        best = (self.likeness(pose), pose)
        for step in (1.5, 1.5, 0.8, 0.8, 0.4):
            if step < 1 and best[0] < _LEAST_WORTH_REFINING:
                break
            shift = step * pose.scale / self._view.scale.max()
            for name, change in (("x", shift), ("y", shift), ("scale", 0.04 * step * pose.scale), ("angle", 4 * step)):
                for sign in (1, -1):
                    tried = replace(best[1], **{name: getattr(best[1], name) + sign * change})
                    if (likeness := self.likeness(tried)) > best[0]:
                        best = (likeness, tried)
                        break
        return best
