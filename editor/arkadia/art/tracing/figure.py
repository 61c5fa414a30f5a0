"""The figure in a box."""

from collections.abc import Sequence

import numpy as np
import shapely

from arkadia.art.tracing.arrays import Picture
from arkadia.art.tracing.corrections import Correction, obeying
from arkadia.art.tracing.patches import cut_into_patches
from arkadia.art.tracing.window import Window, on_picture, opaque
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region


def trace(picture: Picture, box: Rect, corrections: Sequence[Correction] = ()) -> Region:
    """The figure in a loosely dragged box, without its shadow."""
    area = on_picture(picture, box.grown(0.1 * max(box.width, box.height)))
    if area is None:
        return shapely.MultiPolygon()
    window = Window.onto(picture, area, 256 / max(area.width, area.height))
    patches = cut_into_patches(opaque(window.pixels))
    outside = patches.share_in(window.under_region(shapely.Polygon(box.corners))) < 0.5
    enclosed = patches.graph.distances(outside, patches.sharpness, np.maximum) > 20
    return obeying(window.region(enclosed[patches.labels].astype(np.uint8) * 255), corrections)
