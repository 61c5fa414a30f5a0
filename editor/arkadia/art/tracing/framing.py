"""What surrounds a box: the sample of ground against which its figure is told."""

import numpy as np

from arkadia.art.tracing.arrays import Flags, Picture
from arkadia.art.tracing.clues import Evidence
from arkadia.art.tracing.patches import Patches, cut_into_patches
from arkadia.art.tracing.window import Window, on_picture, opaque
from arkadia.geometry.rect import Rect

_MARGIN, _EASING = 0.13, 0.035
"""As shares of the box's size. The box is eased outwards because a quick drag often clips the figure."""
_WORKING_SIZE = 230
"""Pixels, for the side of a square as large as the box."""
_LONGEST_SIDE = 600
_MOST_ENLARGEMENT = 3
_USUAL_SHARE = 0.15
_ALIKE = 30


def frame(picture: Picture, box: Rect) -> Window:
    """The box, which must be on the picture, with a margin."""
    size = (box.width * box.height) ** 0.5
    scale = min(_WORKING_SIZE / size, _LONGEST_SIDE / max(box.width, box.height), _MOST_ENLARGEMENT)
    return Window.onto(picture, on_picture(picture, box.grown(max(2, _MARGIN * size))) or box, scale)


def examine(window: Window, box: Rect) -> Evidence:
    patches = cut_into_patches(opaque(window.pixels))
    box = box.grown(_EASING * (box.width * box.height) ** 0.5)
    outside = patches.share_in(window.under_box(box)) < 0.4
    return Evidence(patches, window.place(box), outside | _ground_on_the_rim(patches))


def _ground_on_the_rim(patches: Patches) -> Flags:
    """Where the box leaves no margin, the usual colours on the picture's rim stand for the ground.

    Corners count most, because a figure that touches the rim seldom fills them.
    """
    sides = (patches.labels[0], patches.labels[-1], patches.labels[:, 0], patches.labels[:, -1])
    towards_corners = np.concatenate([0.05 + np.linspace(-1, 1, len(side)) ** 4 for side in sides])
    lengths = np.bincount(np.concatenate(sides), towards_corners, len(patches))
    on_rim = lengths > 0
    colours = patches.colours[on_rim]
    shares = (np.linalg.norm(colours[:, None] - colours, axis=2) < _ALIKE) @ lengths[on_rim] / lengths.sum()
    usual = np.zeros(len(patches), bool)
    usual[on_rim] = shares >= min(_USUAL_SHARE, shares.max() / 2)
    return usual
