"""Corrections: brush marks that say "this too" or "not this", and the patches that they mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from arkadia.art.tracing.arrays import Mask, Values
from arkadia.art.tracing.clues import Evidence
from arkadia.art.tracing.colours import squared_distances
from arkadia.art.tracing.crop import Crop
from arkadia.art.tracing.judgement import MAX_LOG_ODDS, Judgement, cut
from arkadia.art.tracing.patches import Patches
from arkadia.geometry.polyline import Points, as_geometry
from arkadia.geometry.regions import Region

_LEAST_RADIUS = 0.5
_CERTAIN = 1000
_GRAZED_SHARE = 0.15
"""A cluster is ignored if its length of a correction is less than this share of the longest in any cluster."""
_TOUCH_UP = 3
"""A correction within this many pixels of the contour only touches it up, and does not spread."""
_REACH = 9
"""A correction spreads until it has spent this much effort, in colour steps."""
_EFFORT_PER_PIXEL = 0.03
_WALL = 100
_LOOSE_SHARE = 0.25
"""A part that a correction cuts loose goes too if it is smaller than this share of what was removed."""


@dataclass(frozen=True, eq=False)
class Correction:
    points: Points
    """A polyline, or one point."""
    is_figure: bool
    """True for "this too", false for "not this"."""
    radius: float

    @property
    def footprint(self) -> Region:
        return shapely.buffer(as_geometry(self.points), max(_LEAST_RADIUS, self.radius))


def with_footprints(region: Region, corrections: Sequence[Correction]) -> Region:
    """The region with exactly the area under each correction added or taken away, in their order."""
    for correction in corrections:
        region = (shapely.union if correction.is_figure else shapely.difference)(region, correction.footprint)
    return region


def corrected(judgement: Judgement, evidence: Evidence, crop: Crop, corrections: Sequence[Correction]) -> Mask:
    """The figure's patches after the corrections. Each only adds or only removes, and only what is joined to it."""
    figure = judgement.figure
    touched = np.zeros(len(figure), bool)
    for correction in corrections:
        under = _patches_under(evidence, crop, correction, figure)
        agreeing = figure == correction.is_figure
        if (seeds := under & ~agreeing).any():
            odds = judgement.odds if correction.is_figure else -judgement.odds
            rivals = ~agreeing & ~seeds & (touched | evidence.outside)
            changed = _spread(evidence, seeds, rivals, agreeing, odds)
            figure = figure ^ changed
            if not correction.is_figure:
                figure &= ~_loose_parts(evidence.patches, figure, changed, rivals)
        touched |= under
    return figure


def _patches_under(evidence: Evidence, crop: Crop, correction: Correction, figure: Mask) -> Mask:
    patches = evidence.patches
    line = crop.line_mask(correction.points)
    # A correction along the contour only touches it up, unless the part that it lies on is itself that thin.
    depths = cv2.distanceTransform((figure != correction.is_figure)[patches.labels].astype(np.uint8), cv2.DIST_L2, 3)
    deepest = np.zeros(len(patches), np.float32)
    np.maximum.at(deepest, patches.labels.ravel(), depths.ravel())
    line &= depths >= np.minimum(_TOUCH_UP, deepest / 2)[patches.labels]
    lengths = np.bincount(patches.labels[line], minlength=len(patches))
    in_cluster = np.bincount(evidence.clusters, lengths)[evidence.clusters]
    return np.asarray((lengths > 0) & (in_cluster >= _GRAZED_SHARE * in_cluster.max()) & ~evidence.outside)


def _spread(evidence: Evidence, seeds: Mask, rivals: Mask, agreeing: Mask, odds: Values) -> Mask:
    """The patches that change sides with the seeds: up to an edge, or halfway to the rivals, which stay as they are."""
    patches, graph = evidence.patches, evidence.patches.graph
    costs = patches.sharpness + _EFFORT_PER_PIXEL * patches.steps + _WALL * ~graph.links_within(~agreeing)

    def effort(start: Mask) -> Values:
        # The sharpest edge on the way counts most, because a plain sum would grow too fast over grain and gradients.
        blend = 0.7 * graph.distances(start, costs, np.maximum) + 0.3 * graph.distances(start, costs)
        return np.asarray(np.minimum(blend, 3 * _WALL))

    own = effort(seeds)
    unlike = np.sqrt(squared_distances(evidence.tones, evidence.tones[seeds]).min(axis=1))
    # The correction spreads further where the judgement was less sure than it was under the correction.
    spare = _REACH - own - 0.1 * unlike + 1.5 * (odds - odds[seeds].mean())
    new_odds = np.minimum(0.3 * spare, effort(rivals) - own).clip(-MAX_LOG_ODDS, MAX_LOG_ODDS)
    wanted = cut(evidence, np.select([agreeing | seeds, rivals], [_CERTAIN, -_CERTAIN], new_odds))
    return graph.joined_to(seeds, (wanted | seeds) & ~agreeing & ~rivals)


def _loose_parts(patches: Patches, figure: Mask, removed: Mask, kept: Mask) -> Mask:
    """The small parts that a removal has cut loose, like the eyes of a face."""
    graph = patches.graph
    parts = graph.components(graph.links_within(figure))
    sizes = np.bincount(parts, patches.areas * figure)[parts]
    small = sizes < min(_LOOSE_SHARE * (patches.areas @ removed), sizes.max())
    beside = graph.total(removed[graph.second], removed[graph.first]) > 0
    return np.asarray(small & graph.joined_to(beside, figure) & ~graph.joined_to(kept, figure))
