"""Weighing the clues, to tell which patches are the figure."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Mask, Values
from arkadia.art.tracing.clues import Clues, Evidence
from arkadia.art.tracing.weights import FIRST_PASS, LATER_PASS, Weights

_LATER_PASSES = 2
_CONTOUR_COST = 16
"""What a pixel of contour costs where it follows no edge, in log odds times pixels."""
_CONTOUR_COST_ON_AN_EDGE = 0.3
_WEAK_EDGE = 10
_LARGE_PART, _LEAST_PART = 0.25, 0.003
"""Another part is kept if it passes the first share of the main part's size, or is close and passes the second."""
_CLOSE = 25
"""Two parts are close if the centres of two of their patches are within this many pixels."""
_DEPTH_AT_BOX_EDGE = 0.04
_LEAST_SHARE_OF_ISLAND = 0.2
MAX_LOG_ODDS = 8
"""No patch's log odds go beyond this, so that its neighbours can still outvote it."""
_SHAPE_PRIOR = 7
"""What a roughly known shape adds to the log odds well inside it, and takes from them well outside."""


class Judgement(NamedTuple):
    odds: Values
    """The log odds of each patch, taken alone, being figure."""
    figure: Mask

    @property
    def belief(self) -> Values:
        return np.asarray(1 / (1 + np.exp(-self.odds)))


def judge(evidence: Evidence, expected: Mask | None = None) -> Judgement:
    """Decide which patches are the figure. `expected` is a mask of roughly where it is, if that is known."""
    patches = evidence.patches
    if expected is not None:
        blurred = cv2.GaussianBlur(expected.astype(np.float32), (0, 0), 3)
        return _judge_in_passes(evidence, _SHAPE_PRIOR * (2 * patches.mean_of(blurred) - 1))
    judgement = _judge_in_passes(evidence, 0)
    # The box was dragged round something, even if that has a neighbour's colour or lies far from the middle.
    islands = evidence.islands()
    island = _main_parts(evidence, islands)
    if patches.areas @ judgement.figure < _LEAST_SHARE_OF_ISLAND * (patches.areas @ island):
        return _judge_in_passes(evidence, 2 * MAX_LOG_ODDS * island)
    # An island that is mostly figure is taken whole, since it has no inner edge for the contour to follow.
    mostly_taken = evidence.cluster_mean(judgement.figure) > 0.5
    return judgement._replace(figure=judgement.figure | (islands & mostly_taken))


def _judge_in_passes(evidence: Evidence, prior: Values | float) -> Judgement:
    judgement = weigh(evidence, evidence.clues, FIRST_PASS, prior)
    for _ in range(_LATER_PASSES):
        judgement = weigh(evidence, evidence.clues_after(judgement.figure, judgement.belief), LATER_PASS, prior)
    return judgement


def weigh(evidence: Evidence, clues: Clues, weights: Weights, prior: Values | float = 0) -> Judgement:
    odds = prior + sum(weight * math.prod(clues[name] for name in names) for names, weight in weights.items())
    odds = np.where(evidence.outside, -MAX_LOG_ODDS, np.clip(odds, -MAX_LOG_ODDS, MAX_LOG_ODDS))
    return Judgement(odds, _main_parts(evidence, cut(evidence, odds) & ~evidence.outside))


def cut(evidence: Evidence, odds: Values) -> Mask:
    """The patches that the odds favour, with a contour that is short wherever it follows no edge."""
    patches = evidence.patches
    edge = (evidence.edges + patches.sharpness) / 2
    costs = patches.lengths * (_CONTOUR_COST_ON_AN_EDGE + _CONTOUR_COST / (1 + (edge / _WEAK_EDGE) ** 2))
    return patches.graph.min_cut(odds * patches.areas, costs)


def _main_parts(evidence: Evidence, figure: Mask) -> Mask:
    """The part that fills the middle of the box, and the large or close parts that do not reach the box's edge."""
    if not figure.any():
        return figure
    patches, graph = evidence.patches, evidence.patches.graph
    parts = graph.components(graph.links_within(figure))
    weights = np.bincount(parts, patches.areas * figure * (0.05 + evidence.clues["central"]))
    main = parts == weights.argmax()
    shares = weights[parts] / weights.max()
    gaps = np.linalg.norm(patches.centres[figure & ~main, None] - patches.centres[main], axis=2).min(axis=1)
    close = np.isin(parts, parts[figure & ~main][gaps < _CLOSE])
    poking_in = np.isin(parts, parts[figure & (evidence.clues["depth"] < _DEPTH_AT_BOX_EDGE)])
    return np.asarray(main | (~poking_in & ((shares > _LARGE_PART) | (close & (shares > _LEAST_PART)))))
