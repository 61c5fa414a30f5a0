"""The figure in a box."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from arkadia.art.tracing.arrays import Picture
from arkadia.art.tracing.corrections import Correction, corrected, obeying
from arkadia.art.tracing.edges import outline
from arkadia.art.tracing.framing import examine, frame
from arkadia.art.tracing.judgement import judge
from arkadia.art.tracing.transparency import trace_by_alpha
from arkadia.art.tracing.window import clipped, extent, on_picture
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, polygons_of

_WIDENING = 0.4
"""Room round a stroke that leaves the box, as a share of the box's longer side."""
_LEAST_WIDENING = 30


def trace(picture: Picture, box: Rect, corrections: Sequence[Correction] = ()) -> Region:
    """The figure in a loosely dragged box, without its shadow, and without what only pokes into the box."""
    usable = (replace(stroke, points=stroke.points[np.isfinite(stroke.points).all(axis=1)]) for stroke in corrections)
    corrections = [stroke for stroke in usable if len(stroke.points)]
    region = _in_box(picture, box, corrections)
    beyond = clipped(_beyond(on_picture(picture, box), corrections), picture)
    if not beyond.is_empty:
        region = shapely.union(region, _gained_by_widening(picture, box, corrections, region, beyond))
    return clipped(obeying(region, corrections), picture)


def trace_expecting(picture: Picture, box: Rect, expected: Region) -> Region:
    """The figure in a box, where its shape is roughly known."""
    return clipped(_in_box(picture, box, (), expected), picture)


def _in_box(picture: Picture, box: Rect, corrections: Sequence[Correction], expected: Region | None = None) -> Region:
    pixels = on_picture(picture, box)
    if pixels is None:
        return shapely.MultiPolygon()
    if (region := trace_by_alpha(picture, pixels, corrections)) is not None:
        return region
    window = frame(picture, pixels)
    evidence = examine(window, pixels)
    judgement = judge(evidence, None if expected is None else window.under_region(expected))
    return outline(picture, window, evidence.patches, corrected(judgement, evidence, window, corrections))


def _beyond(box: Rect | None, corrections: Sequence[Correction]) -> Region:
    """What the strokes that leave the box add outside it."""
    leaving = [
        stroke.footprint
        for stroke in corrections
        if stroke.is_figure and not (box and all(map(box.contains, stroke.points)))
    ]
    return shapely.difference(shapely.union_all(leaving), shapely.Polygon(box.corners if box else None))


def _gained_by_widening(
    picture: Picture, box: Rect, corrections: Sequence[Correction], region: Region, beyond: Region
) -> Region:
    """Only what joins the strokes is taken from the wider box, so that the rest of the figure stays as it was."""
    pixels = on_picture(picture, box)
    wider = extent(beyond).grown(max(_LEAST_WIDENING, _WIDENING * max(pixels[2:]) if pixels else 0))
    if pixels:
        wider = extent(shapely.multipoints([*wider.corners, *pixels.corners]))
    again = _in_box(picture, wider, corrections)
    gained = polygons_of(shapely.difference(again, shapely.buffer(region, 1.5)))
    wanted = shapely.union_all([part for part in gained if part.intersects(beyond)])
    return clipped(shapely.intersection(again, shapely.buffer(wanted, 3)), picture)
