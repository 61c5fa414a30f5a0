"""Tracing the figure in a box: by its alpha if it stands on transparency, and otherwise by its patches' clues."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import shapely

from arkadia.art.silhouette import SOLID_ALPHA
from arkadia.art.tracing.arrays import Mask, Picture, Values
from arkadia.art.tracing.clues import crop_round, gather_evidence
from arkadia.art.tracing.corrections import Correction, corrected, with_footprints
from arkadia.art.tracing.crop import Crop, clipped, extent, on_white, pixel_box
from arkadia.art.tracing.judgement import Judgement, judge
from arkadia.art.tracing.patches import Patches
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, polygons_of

_WIDENING = 0.4
"""The room that is added round a correction that leaves the box, as a share of the box's longer side."""
_LEAST_WIDENING = 30
_FINEST_ALPHA_SIDE = 1200
_LEAST_TRANSPARENT_SHARE = 0.005
_MOST_IN_MARGIN = 0.25
"""An opaque part that fills a larger share of the margin round the box is ground, and not a figure."""
_LEAST_SHARE_IN_BOX = 0.95
_FAINTEST_ALPHA = 12
_FINEST_EDGE_SIDE = 700
_LEAST_CONTRAST = 10
"""Where the two sides differ by less than this many colour steps, the figure's edge stays on the patches' border."""


def trace(picture: Picture, box: Rect, corrections: Sequence[Correction] = ()) -> Region:
    """The figure in a loosely dragged box, without its shadow, and without what only pokes into the box."""
    usable = (replace(each, points=each.points[np.isfinite(each.points).all(axis=1)]) for each in corrections)
    corrections = [each for each in usable if len(each.points)]
    region = _in_box(picture, box, corrections)
    beyond = clipped(_added_outside(pixel_box(picture, box), corrections), picture)
    if not beyond.is_empty:
        region = shapely.union(region, _gained_by_widening(picture, box, corrections, region, beyond))
    return clipped(with_footprints(region, corrections), picture)


def trace_expecting(picture: Picture, box: Rect, expected: Region) -> Region:
    """The figure in a box, where its shape is roughly known."""
    return clipped(_in_box(picture, box, (), expected), picture)


def _in_box(picture: Picture, box: Rect, corrections: Sequence[Correction], expected: Region | None = None) -> Region:
    pixels = pixel_box(picture, box)
    if pixels is None:
        return shapely.MultiPolygon()
    if (region := _trace_by_alpha(picture, pixels, corrections)) is not None:
        return region
    crop = crop_round(picture, pixels)
    evidence = gather_evidence(crop, pixels)
    judgement = judge(evidence, None if expected is None else crop.region_mask(expected))
    figure = corrected(judgement, evidence, crop, corrections)
    return _refined_outline(picture, crop, evidence.patches, figure)


def _added_outside(box: Rect | None, corrections: Sequence[Correction]) -> Region:
    """The area outside the box that the corrections add to the figure."""
    adding = (each for each in corrections if each.is_figure)
    leaving = [each.footprint for each in adding if not (box and all(map(box.contains, each.points)))]
    return shapely.difference(shapely.union_all(leaving), shapely.Polygon(box.corners if box else None))


def _gained_by_widening(
    picture: Picture, box: Rect, corrections: Sequence[Correction], region: Region, beyond: Region
) -> Region:
    """Trace again in a wider box, and take only what joins the corrections, so the rest of the figure is unchanged."""
    pixels = pixel_box(picture, box)
    wider = extent(beyond).grown(max(_LEAST_WIDENING, _WIDENING * max(pixels[2:]) if pixels else 0))
    if pixels:
        wider = extent(shapely.multipoints([*wider.corners, *pixels.corners]))
    again = _in_box(picture, wider, corrections)
    gained = polygons_of(shapely.difference(again, shapely.buffer(region, 1.5)))
    wanted = shapely.union_all([part for part in gained if part.intersects(beyond)])
    return clipped(shapely.intersection(again, shapely.buffer(wanted, 3)), picture)


def _trace_by_alpha(picture: Picture, box: Rect, corrections: Sequence[Correction]) -> Region | None:
    """The figure in the box by its alpha alone, or None if the picture is not transparent round it."""
    if picture.shape[2] < 4:
        return None
    crop = crop_round(picture, box)
    if (crop.pixels[..., 3] < SOLID_ALPHA).mean() < _LEAST_TRANSPARENT_SHARE:
        return None
    fine = Crop.onto(picture, crop.area, min(1, _FINEST_ALPHA_SIDE / max(crop.area[2:])))
    alpha = fine.pixels[..., 3]
    count, labels = cv2.connectedComponents((alpha >= SOLID_ALPHA).astype(np.uint8))
    parts = labels.astype(np.intp)
    in_box = fine.box_mask(box)
    inside, beyond = (np.bincount(parts[where], minlength=count) for where in (in_box, ~in_box))
    inside[0] = 0
    within = inside / np.maximum(1, inside + beyond)
    main = (inside * within**2).argmax()
    if main and beyond[main] > _MOST_IN_MARGIN * beyond.sum():
        return None
    chosen = within >= _LEAST_SHARE_IN_BOX
    chosen[main] = True
    for correction in corrections:
        chosen[parts[fine.line_mask(correction.points)]] = correction.is_figure
        chosen[main] = True
    chosen[0] = False
    coverage = np.where((parts > 0) & ~chosen[parts], np.uint8(0), alpha)
    if corrections:
        coverage = _corrected_by_colour(coverage, alpha, crop, box, corrections)
    return fine.region(coverage, SOLID_ALPHA)


def _corrected_by_colour(
    coverage: Values, alpha: Values, crop: Crop, box: Rect, corrections: Sequence[Correction]
) -> Values:
    """Apply corrections by colour. Alpha can't say where one should stop within a part, or on a translucent part."""
    evidence = gather_evidence(crop, box)
    patches = evidence.patches
    before = patches.share_in(cv2.resize(coverage, crop.shape[::-1]) >= SOLID_ALPHA) > 0.5
    after = corrected(Judgement(np.where(before, 4.0, -4.0), before), evidence, crop, corrections)
    added, removed = (
        cv2.resize(cv2.dilate(changed[patches.labels].astype(np.uint8), np.ones((3, 3))), alpha.shape[::-1]) > 0
        for changed in (after & ~before, before & ~after)
    )
    return np.select([added & (alpha >= _FAINTEST_ALPHA), removed], [np.uint8(255), np.uint8(0)], coverage)


def _refined_outline(picture: Picture, crop: Crop, patches: Patches, figure: Mask) -> Region:
    """The region of the figure's patches. Each pixel near its edge goes to the side whose colour it is closer to."""
    mask = figure[patches.labels].astype(np.float32)
    # The smallest patches are themselves blends of the two sides.
    trust = (1 / (2 + patches.slopes) ** 2)[patches.labels]
    colours = np.take(patches.colours, patches.labels, axis=0)
    inner, outer = _local_mean(colours, trust * mask), _local_mean(colours, trust * (1 - mask))
    rough: Values = cv2.GaussianBlur(mask, (0, 0), 1.2)
    scale = min(1, _FINEST_EDGE_SIDE / max(crop.area[2:]))
    if scale > crop.scale.max():
        crop = Crop.onto(picture, crop.area, scale)
        inner, outer, rough = (cv2.resize(layer, crop.shape[::-1]) for layer in (inner, outer, rough))
    band = np.nonzero((rough > 0.04) & (rough < 0.96))
    across = inner[band] - outer[band]
    along = ((on_white(crop.pixels)[band] - outer[band]) * across).sum(axis=1)
    blend = (along + _LEAST_CONTRAST**2 * rough[band]) / ((across**2).sum(axis=1) + _LEAST_CONTRAST**2)
    coverage = rough.round()
    coverage[band] = 0.65 * blend.clip(0, 1) + 0.35 * rough[band]
    return crop.region((255 * coverage).astype(np.uint8))


def _local_mean(colours: Values, weights: Values) -> Values:
    """The weighted mean of the colours near each pixel."""
    weighted = cv2.merge([*(channel * weights for channel in cv2.split(colours)), weights])
    *sums, total = cv2.split(cv2.GaussianBlur(weighted, (0, 0), 1.5))
    return cv2.merge([channel / (total + np.float32(1e-12)) for channel in sums])
