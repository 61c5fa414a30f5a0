"""A picture cut along its edges into small patches of one colour, which are then judged whole."""

from dataclasses import dataclass

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Indices, Mask, Picture, Values
from arkadia.art.tracing.graph import Graph

_CELL = 14
"""Even ground is cut into squares of this side, so that a gap in an edge lets little through."""
_MOST_PATCHES = 2000
_SLOPE_NOISE = 1.0
"""Slopes that differ by less, in colour steps a pixel, are noise."""


@dataclass(frozen=True, eq=False)
class Patches:
    labels: Indices
    """The patch of each pixel."""
    areas: Values
    colours: Values
    centres: Values
    slopes: Values
    """How fast the colour changes in each patch's calmest part."""
    graph: Graph
    lengths: Values
    """The length, in pixels, of the border that each link of the graph crosses."""
    sharpness: Values
    """The step in colour across each border, less the slopes on either side: a soft shadow has none."""

    def __len__(self) -> int:
        return len(self.areas)

    @property
    def steps(self) -> Values:
        """The length of each link, from one patch's centre to the other's."""
        return np.asarray(np.linalg.norm(self.centres[self.graph.first] - self.centres[self.graph.second], axis=1))

    def mean_of(self, layer: Values) -> Values:
        return np.asarray(np.bincount(self.labels.ravel(), layer.ravel()) / self.areas)

    def share_in(self, mask: Mask) -> Values:
        return np.asarray(np.bincount(self.labels[mask], minlength=len(self)) / self.areas)


def cut_into_patches(pixels: Picture) -> Patches:
    smooth = cv2.bilateralFilter(pixels, 5, 14, 2)
    slope = _slope(smooth)
    seeds = _seeds(slope)
    labels = _watershed(seeds, smooth)
    count = int(labels.max()) + 1
    flat = labels.ravel()
    # Pixels on an edge are a blend, so the calm ones, where the slope is low, count most for their patch.
    calm = 1 / (1 + slope.ravel()) ** 2
    calm_total = np.bincount(flat, calm)

    def calm_mean(values: Values) -> Values:
        return np.asarray(np.bincount(flat, values.ravel() * calm) / calm_total, np.float32)

    areas = np.bincount(flat).astype(np.float32)
    colours = np.stack([calm_mean(smooth[..., channel]) for channel in range(3)], axis=1)
    rows, columns = np.indices(labels.shape)
    centres = np.stack([np.bincount(flat, axis.ravel()) / areas + 0.5 for axis in (columns, rows)], axis=1)
    slopes = calm_mean(slope)
    graph, lengths, steepness = _borders(labels, count, slope)
    step = np.linalg.norm(colours[graph.first] - colours[graph.second], axis=1)
    beside = np.minimum(np.maximum(slopes[graph.first], slopes[graph.second]), 5)
    sharpness = np.minimum(step, 3 * np.maximum(0, steepness - beside))
    return Patches(labels, areas, colours, centres.astype(np.float32), slopes, graph, lengths, sharpness)


def _slope(pixels: Values) -> Values:
    across, down = (cv2.Sobel(pixels, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    return np.asarray(np.sqrt(cv2.transform(across * across + down * down, np.ones((1, 3), np.float32))))


def _seeds(slope: Values) -> Indices:
    """The watershed's seeds: the slope's local minima, labelled from 1. On busy pictures only the wider ones count."""
    for side in (3, 5, 7, 11):
        floors = slope <= cv2.erode(slope, np.ones((side, side), np.uint8)) + _SLOPE_NOISE
        floors[_CELL::_CELL] = floors[:, _CELL::_CELL] = False
        count, seeds = cv2.connectedComponents(floors.astype(np.uint8), connectivity=8)
        if count <= _MOST_PATCHES:
            break
    if count == 1:
        seeds[0, 0] = 1
    return seeds


def _watershed(seeds: Indices, pixels: Values) -> Indices:
    # OpenCV leaves out the outermost pixels and those where patches meet. Each joins its most similar neighbour.
    colours = cv2.copyMakeBorder(pixels, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    labels = cv2.watershed(colours, np.pad(seeds, 1))
    flat, flat_colours, width = labels.ravel(), colours.reshape(-1, 3).astype(np.int16), labels.shape[1]
    rows, columns = np.nonzero(labels[1:-1, 1:-1] <= 0)
    pending = (rows + 1) * width + columns + 1
    while len(pending):
        beside = pending[:, None] + (-1, 1, -width, width)
        unlike = np.abs(flat_colours[beside] - flat_colours[pending, None]).sum(axis=2) + 1000 * (flat[beside] <= 0)
        flat[pending] = flat[beside[np.arange(len(pending)), unlike.argmin(axis=1)]]
        pending = pending[flat[pending] <= 0]
    return np.asarray(labels[1:-1, 1:-1] - 1, np.intp)


def _borders(labels: Indices, count: int, slope: Values) -> tuple[Graph, Values, Values]:
    """Which patches touch, along how many pixels, and the mean slope there."""
    pairs, slopes = [], []
    for here, there in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1], np.s_[1:])):
        differs = labels[here] != labels[there]
        one, other = labels[here][differs], labels[there][differs]
        pairs.append(np.minimum(one, other) * count + np.maximum(one, other))
        slopes.append(np.maximum(slope[here][differs], slope[there][differs]))
    links, link_of, lengths = np.unique(np.concatenate(pairs), return_inverse=True, return_counts=True)
    return Graph(count, links // count, links % count), lengths, np.bincount(link_of, np.concatenate(slopes)) / lengths
