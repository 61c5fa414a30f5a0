"""Figures that stand on nothing, and whose alpha is therefore their shape."""

from collections.abc import Sequence

import cv2
import numpy as np

from arkadia.art.silhouette import SOLID_ALPHA
from arkadia.art.tracing.arrays import Picture, Values
from arkadia.art.tracing.corrections import Correction, corrected
from arkadia.art.tracing.framing import examine, frame
from arkadia.art.tracing.judgement import Judgement
from arkadia.art.tracing.window import Window
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region

_FINEST_SIDE = 1200
_LEAST_CLEAR = 0.005
_MOST_IN_MARGIN = 0.25
"""A part that fills more of the margin round the box is ground with something on it."""
_WITHIN = 0.95
_FAINTEST_ALPHA = 12


def trace_by_alpha(picture: Picture, box: Rect, corrections: Sequence[Correction]) -> Region | None:
    """None if the picture is not transparent round the figure."""
    if picture.shape[2] < 4:
        return None
    window = frame(picture, box)
    if (window.pixels[..., 3] < SOLID_ALPHA).mean() < _LEAST_CLEAR:
        return None
    fine = Window.onto(picture, window.area, min(1, _FINEST_SIDE / max(window.area[2:])))
    alpha = fine.pixels[..., 3]
    count, labels = cv2.connectedComponents((alpha >= SOLID_ALPHA).astype(np.uint8))
    parts = labels.astype(np.intp)
    in_box = fine.under_box(box)
    inside, beyond = (np.bincount(parts[where], minlength=count) for where in (in_box, ~in_box))
    inside[0] = 0
    within = inside / np.maximum(1, inside + beyond)
    main = (inside * within**2).argmax()
    if main and beyond[main] > _MOST_IN_MARGIN * beyond.sum():
        return None
    chosen = within >= _WITHIN
    chosen[main] = True
    for correction in corrections:
        chosen[parts[fine.under_line(correction.points)]] = correction.is_figure
        chosen[main] = True
    chosen[0] = False
    coverage = np.where((parts > 0) & ~chosen[parts], np.uint8(0), alpha)
    if corrections:
        coverage = _corrected_by_colour(coverage, alpha, window, box, corrections)
    return fine.region(coverage, SOLID_ALPHA)


def _corrected_by_colour(
    coverage: Values, alpha: Values, window: Window, box: Rect, corrections: Sequence[Correction]
) -> Values:
    """Alpha can't say where a stroke within one part, or on a translucent one, should stop."""
    evidence = examine(window, box)
    patches = evidence.patches
    before = patches.share_in(cv2.resize(coverage, window.shape[::-1]) >= SOLID_ALPHA) > 0.5
    after = corrected(Judgement(np.where(before, 4.0, -4.0), before), evidence, window, corrections)
    added, removed = (
        cv2.resize(cv2.dilate(changed[patches.labels].astype(np.uint8), np.ones((3, 3))), alpha.shape[::-1]) > 0
        for changed in (after & ~before, before & ~after)
    )
    return np.select([added & (alpha >= _FAINTEST_ALPHA), removed], [np.uint8(255), np.uint8(0)], coverage)
