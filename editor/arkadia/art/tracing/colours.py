"""How colours relate: alike, or one the other in shadow."""

import numpy as np

from arkadia.art.tracing.arrays import Values

# Brightness, and two axes of hue at twice its weight: light and shade change a surface's hue far less.
_TONE_AXES = np.array([[0.58, 1.41, 0.82], [0.58, -1.41, 0.82], [0.58, 0, -1.64]], np.float32)
_DARKEST_SHADOW = 0.3
"""The least share of the light that a shadow leaves. What is darker is ink."""


def tones(colours: Values) -> Values:
    """RGB colours on axes along which distance says how unlike they are."""
    return np.asarray((colours - np.float32(128)) @ _TONE_AXES)


def bell(squared: Values) -> Values:
    """Much like exp(-x), but faster."""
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
    """The same for each dark colour and its own lit one."""
    return _shadow_fit((dark**2).sum(axis=1), (lit**2).sum(axis=1), (dark * lit).sum(axis=1))


def _shadow_fit(dark_squared: Values, lit_squared: Values, product: Values) -> tuple[Values, Values]:
    # A black shadow only shortens a colour, so its miss is the distance from the line between that colour and black.
    kept = product / (lit_squared + 1)
    miss = np.abs(dark_squared - kept * product)
    strength = np.abs(1 - kept)
    plausible = np.clip(np.minimum((0.99 - kept) * 25, (kept - _DARKEST_SHADOW) * 10), 0, 1)
    return plausible * bell(miss / (2 + 3 * strength) ** 2), plausible * bell(miss / (3 + 36 * strength) ** 2)
