"""Comparing colours: how alike two are, and whether one could be the other in shadow."""

import numpy as np

from arkadia.art.tracing.arrays import Values

# The axes are brightness and two of hue. Hue has twice the weight, since light and shade change it far less.
_TONE_AXES = np.array([[0.58, 1.41, 0.82], [0.58, -1.41, 0.82], [0.58, 0, -1.64]], np.float32)
_DARKEST_SHADOW = 0.3
"""The least share of the light that a shadow leaves. Anything darker is ink."""


def tones(colours: Values) -> Values:
    """Convert RGB colours to tones, whose distance from each other says how unlike they look."""
    return np.asarray((colours - np.float32(128)) @ _TONE_AXES)


def bell(squared: Values) -> Values:
    """A fast approximation of exp(-squared)."""
    heights = np.maximum(1 - squared * np.float32(1 / 5), np.float32(0))
    heights *= heights
    heights *= heights
    return np.asarray(heights)


def squared_distances(rows: Values, columns: Values) -> Values:
    table = rows @ (-2 * columns.T)
    table += (rows**2).sum(axis=1)[:, None]
    table += (columns**2).sum(axis=1)
    return np.asarray(np.abs(table, out=table))


def shadow_table(dark: Values, lit: Values) -> tuple[Values, Values]:
    """How well each dark colour passes for each lit one under a black shadow, and under a tinted one, from 0 to 1."""
    return _shadow_fit((dark**2).sum(axis=1)[:, None], (lit**2).sum(axis=1), dark @ lit.T)


def shadow_pairs(dark: Values, lit: Values) -> tuple[Values, Values]:
    """The values of `shadow_table` for each dark colour and only the lit one at the same index."""
    return _shadow_fit((dark**2).sum(axis=1), (lit**2).sum(axis=1), (dark * lit).sum(axis=1))


def _shadow_fit(dark_squared: Values, lit_squared: Values, product: Values) -> tuple[Values, Values]:
    # A black shadow only shortens a colour, so its miss is the distance from the line between that colour and black.
    kept = product / (lit_squared + 1)
    miss = np.abs(dark_squared - kept * product)
    strength = np.abs(1 - kept)
    plausible = np.clip(np.minimum((0.99 - kept) * 25, (kept - _DARKEST_SHADOW) * 10), 0, 1)
    return plausible * bell(miss / (2 + 3 * strength) ** 2), plausible * bell(miss / (3 + 36 * strength) ** 2)
