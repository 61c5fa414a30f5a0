"""Weighing the clues, to tell which patches are the figure."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Flags, Values
from arkadia.art.tracing.clues import Clues, Evidence
from arkadia.art.tracing.weights import FIRST_LOOK, SECOND_LOOK, Weights

_SECOND_LOOKS = 2
_TIE = 16
"""What a pixel of contour costs where it follows no edge, in log odds times pixels."""
_TIE_ON_AN_EDGE = 0.3
_WEAK_EDGE = 10
_LARGE_PART, _LEAST_PART = 0.25, 0.003
"""As shares of the main part."""
_CLOSE = 25
"""Pixels between the middles of two patches."""
_AT_THE_BOX = 0.04
_NEXT_TO_NOTHING = 0.2
SUREST = 8
"""No patch's log odds go beyond this, so that its neighbours can still outvote it."""
_EXPECTATION = 7
"""What a roughly known shape adds to the log odds well inside it, and takes from them well outside."""


class Judgement(NamedTuple):
    odds: Values
    """The log odds of each patch, taken alone, being figure."""
    figure: Flags

    @property
    def belief(self) -> Values:
        return np.asarray(1 / (1 + np.exp(-self.odds)))


def judge(evidence: Evidence, expected: Flags | None = None) -> Judgement:
    """`expected` is a mask of about where the figure is, if that is known."""
    patches = evidence.patches
    if expected is not None:
        blurred = cv2.GaussianBlur(expected.astype(np.float32), (0, 0), 3)
        return _looked_over(evidence, _EXPECTATION * (2 * patches.mean_of(blurred) - 1))
    judgement = _looked_over(evidence, 0)
    # The box was dragged round something, even if that has a neighbour's colour or lies far from the middle.
    islands = evidence.islands()
    island = _main_parts(evidence, islands)
    if patches.areas @ judgement.figure < _NEXT_TO_NOTHING * (patches.areas @ island):
        return _looked_over(evidence, 2 * SUREST * island)
    # There is no edge within an island for the contour to follow.
    mostly_taken = evidence.zone_mean(judgement.figure) > 0.5
    return judgement._replace(figure=judgement.figure | (islands & mostly_taken))


def _looked_over(evidence: Evidence, leaning: Values | float) -> Judgement:
    judgement = weigh(evidence, evidence.clues, FIRST_LOOK, leaning)
    for _ in range(_SECOND_LOOKS):
        judgement = weigh(evidence, evidence.given(judgement.figure, judgement.belief), SECOND_LOOK, leaning)
    return judgement


def weigh(evidence: Evidence, clues: Clues, weights: Weights, leaning: Values | float = 0) -> Judgement:
    odds = leaning + sum(weight * math.prod(clues[name] for name in names) for names, weight in weights.items())
    odds = np.where(evidence.outside, -SUREST, np.clip(odds, -SUREST, SUREST))
    return Judgement(odds, _main_parts(evidence, cut(evidence, odds) & ~evidence.outside))


def cut(evidence: Evidence, odds: Values) -> Flags:
    """The patches that the odds favour, with a contour that is short wherever it follows no edge."""
    patches = evidence.patches
    edge = (evidence.edges + patches.sharpness) / 2
    ties = patches.lengths * (_TIE_ON_AN_EDGE + _TIE / (1 + (edge / _WEAK_EDGE) ** 2))
    return patches.graph.cut(odds * patches.areas, ties)


def _main_parts(evidence: Evidence, figure: Flags) -> Flags:
    """The part that fills the middle of the box, and those that are large or close to it and clear of the box."""
    if not figure.any():
        return figure
    patches, graph = evidence.patches, evidence.patches.graph
    parts = graph.groups(graph.within(figure))
    weights = np.bincount(parts, patches.areas * figure * (0.05 + evidence.clues["central"]))
    main = parts == weights.argmax()
    shares = weights[parts] / weights.max()
    gaps = np.linalg.norm(patches.centres[figure & ~main, None] - patches.centres[main], axis=2).min(axis=1)
    close = np.isin(parts, parts[figure & ~main][gaps < _CLOSE])
    poking_in = np.isin(parts, parts[figure & (evidence.clues["depth"] < _AT_THE_BOX)])
    return np.asarray(main | (~poking_in & ((shares > _LARGE_PART) | (close & (shares > _LEAST_PART)))))
