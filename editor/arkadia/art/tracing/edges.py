"""Placing a figure's edge between pixels."""

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Flags, Picture, Values
from arkadia.art.tracing.patches import Patches
from arkadia.art.tracing.window import Window, opaque
from arkadia.geometry.regions import Region

_FINEST_SIDE = 700
_DOUBT = 10
"""Where the two sides differ by less than this many colour steps, the patches' own border stands."""


def outline(picture: Picture, window: Window, patches: Patches, figure: Flags) -> Region:
    """The region of these patches, with each pixel near its edge given to the side that it has more colour of."""
    mask = figure[patches.labels].astype(np.float32)
    # The smallest patches are themselves blends of the two sides.
    trust = (1 / (2 + patches.slopes) ** 2)[patches.labels]
    colours = np.take(patches.colours, patches.labels, axis=0)
    inner, outer = _spread(colours, trust * mask), _spread(colours, trust * (1 - mask))
    rough: Values = cv2.GaussianBlur(mask, (0, 0), 1.2)
    scale = min(1, _FINEST_SIDE / max(window.area[2:]))
    if scale > window.scale.max():
        window = Window.onto(picture, window.area, scale)
        inner, outer, rough = (cv2.resize(layer, window.shape[::-1]) for layer in (inner, outer, rough))
    band = np.nonzero((rough > 0.04) & (rough < 0.96))
    across = inner[band] - outer[band]
    along = ((opaque(window.pixels)[band] - outer[band]) * across).sum(axis=1)
    blend = (along + _DOUBT**2 * rough[band]) / ((across**2).sum(axis=1) + _DOUBT**2)
    coverage = rough.round()
    coverage[band] = 0.65 * blend.clip(0, 1) + 0.35 * rough[band]
    return window.region((255 * coverage).astype(np.uint8))


def _spread(colours: Values, weights: Values) -> Values:
    """At each pixel, the weighted mean of the colours near it."""
    weighted = cv2.merge([*(channel * weights for channel in cv2.split(colours)), weights])
    *sums, total = cv2.split(cv2.GaussianBlur(weighted, (0, 0), 1.5))
    return cv2.merge([channel / (total + np.float32(1e-12)) for channel in sums])
