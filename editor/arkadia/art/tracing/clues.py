"""What speaks for a patch being part of the figure, or against it. A clue gives each patch a number, about 0 to 1."""

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Mask, Picture, Values
from arkadia.art.tracing.colours import bell, shadow_pairs, shadow_table, squared_distances, tones
from arkadia.art.tracing.crop import Crop, on_white, pixel_box
from arkadia.art.tracing.patches import Patches, cut_into_patches
from arkadia.geometry.rect import Rect

Clues = dict[str, Values]

_FAINT_BORDER = 6
"""A cluster is a group of patches that are joined by borders less sharp than this."""
_CLEAR_BARRIER = 0.55
_SAME, _ALIKE = 5, 18
"""Two tones count as the same, or as alike, at about these distances."""
_NEARBY = 45
"""Ground at this distance from a patch, in pixels, counts half as much as ground beside it."""
_MARGIN, _BOX_GROWTH = 0.13, 0.035
"""Both are shares of the box's size. The box is grown because a quick drag often clips the figure."""
_WORKING_SIZE = 230
"""The box is scaled to the area of a square with this side, in pixels."""
_LONGEST_SIDE = 600
_MOST_ENLARGEMENT = 3
_USUAL_SHARE = 0.15
_ALIKE_ON_RIM = 30


def _ramp(values: Values, low: float, high: float) -> Values:
    return np.asarray(np.clip((values - low) / (high - low), 0, 1))


def _log_ramp(values: Values, unit: float, high: float) -> Values:
    return np.asarray(np.log1p(np.minimum(values, high) / unit) / np.log1p(high / unit))


class Evidence:
    """The clues for the patches in and round a box. The patches `outside` it are known not to be the figure."""

    def __init__(self, patches: Patches, box: Rect, outside: Mask) -> None:
        self.patches, self.box, self.outside = patches, box, outside
        graph = patches.graph
        self.tones = tones(patches.colours)
        self.clusters = graph.components(patches.sharpness < _FAINT_BORDER)
        self._cluster_areas = self._cluster_total(patches.areas)
        self._rims = patches.lengths * (self.clusters[graph.first] != self.clusters[graph.second])
        self._rim_lengths = 1 + self._cluster_total(graph.total(self._rims))
        first, second = patches.colours[graph.first], patches.colours[graph.second]
        self._first_black, self._first_shaded = shadow_pairs(first, second)
        self._second_black, self._second_shaded = shadow_pairs(second, first)
        self.edges = patches.sharpness * (1 - np.maximum(self._first_shaded, self._second_shaded)) ** 2
        """The sharpness of each border, lessened where it may be the edge of a shadow."""
        self.clues = self._position() | self._appearance() | self._enclosure()
        self.clues |= self._likeness_to_ground() | self._inking()

    def clues_after(self, figure: Mask, belief: Values) -> Clues:
        """All the clues, including those that follow from an earlier pass's figure and its belief in each patch."""
        patches, graph = self.patches, self.patches.graph
        first, second = graph.first, graph.second
        steps = patches.steps
        ground = graph.joined_to(self.outside, ~figure)
        span = np.ptp(patches.centres[figure], axis=0) / self.box[2:] if figure.any() else np.zeros(2)
        core = figure & (self.clues["depth"] >= 0.7 * self.clues["depth"][figure].max(initial=0))
        strides = steps + patches.sharpness.clip(0, 40) + 30 * ~graph.links_within(figure)
        return self.clues | {
            "belief": belief,
            "in figure": figure * 1.0,
            "beside figure": graph.total(patches.lengths * belief[second], patches.lengths * belief[first])
            / (1 + graph.total(patches.lengths)),
            "cluster belief": self.cluster_mean(belief),
            "gap": _log_ramp(graph.distances(figure, steps * (1 - np.minimum(belief[first], belief[second]))), 5, 60),
            "far from core": _ramp(graph.distances(core, strides), 0, 600),
            "in hull": self._in_hull(figure),
            "enclosed": ~ground * 1.0,
            "behind an edge": _log_ramp(graph.distances(ground, self.edges, np.maximum), 3, 200),
            "faces ground": self._rim_mean(ground[second], ground[first]),
            "faces figure": self._rim_mean(belief[second], belief[first]),
            "shades ground": self._rim_mean(self._first_shaded * ground[second], self._second_shaded * ground[first]),
            "blackens ground": self._rim_mean(self._first_black * ground[second], self._second_black * ground[first]),
            "figure too small": np.full(len(patches), np.clip(0.7 - span, 0, 0.5).sum()),
            "figure colour": self._colour_vote(belief),
        }

    def islands(self) -> Mask:
        """The clusters that a clear edge parts from the open ground, whatever their colour. Holes are left out."""
        graph, open_ground = self.patches.graph, self.clues["barrier"] < _CLEAR_BARRIER
        return np.asarray(~open_ground & (self._rim_mean(open_ground[graph.second], open_ground[graph.first]) > 0.3))

    def _position(self) -> Clues:
        off_centre = (self.patches.centres - self.box.centre) / (self.box.width / 2, self.box.height / 2)
        depth = np.clip(1 - np.abs(off_centre).max(axis=1), 0, 1)
        return {
            "depth": depth,
            "clear of box": _ramp(depth, 0, 0.2),
            "central": np.exp(-2 * (off_centre**2).sum(axis=1)),
            "low": _ramp(self.cluster_mean(off_centre[:, 1]), 0, 0.8),
            "cluster depth": self.cluster_mean(depth),
            "cluster outside": np.sqrt(self.cluster_mean(self.outside)),
            "cluster leaves box": (self._cluster_total(self.outside) > 0) * 1.0,
        }

    def _appearance(self) -> Clues:
        patches = self.patches
        sloping = _ramp(patches.slopes, 0.2, 1.2)
        rim = _log_ramp(patches.sharpness, 10, 200)
        in_ground = patches.lengths * patches.graph.links_within(self.outside)
        clutter = (in_ground * _ramp(patches.sharpness, 0, 20)).sum() / (in_ground.sum() + 1)
        return {
            "clutter": np.full(len(patches), clutter),
            "sloping": sloping,
            "cluster sloping": self.cluster_mean(sloping),
            "steep": _log_ramp(patches.slopes, 2, 30),
            "ink": 1 - _ramp(patches.colours.max(axis=1), 50, 110),
            "bright": _ramp(patches.colours.max(axis=1), 100, 255),
            "vivid": np.ptp(patches.colours, axis=1) / 255,
            "cluster size": _log_ramp(self._cluster_areas, 30, 10_000),
            "cluster width": _log_ramp(self._cluster_areas / self._rim_lengths, 1, 20),
            "sharp rim": self._rim_mean(rim, rim),
            "shaded rim": self._rim_mean(self._first_shaded, self._second_shaded),
            "lit rim": self._rim_mean(self._second_shaded, self._first_shaded),
        }

    def _enclosure(self) -> Clues:
        """Clues from each patch's barrier: the sharpest edge that even the easiest way in from outside must cross."""
        graph, sharpness = self.patches.graph, self.patches.sharpness
        barrier = graph.distances(self.outside, sharpness, np.maximum)
        return {
            "barrier": _log_ramp(barrier, 3, 200),
            "any barrier": _ramp(barrier, 2, 10),
            "barrier but shadows": _log_ramp(graph.distances(self.outside, self.edges, np.maximum), 3, 200),
            "climb": _log_ramp(graph.distances(self.outside, np.maximum(0, sharpness - 3)), 10, 600),
        }

    def _likeness_to_ground(self) -> Clues:
        patches = self.patches
        # Ground runs on into the box until it meets an edge, but may have leaked into the figure.
        trust = np.maximum(self.outside, 0.3 * (1 - self.clues["any barrier"]))
        ground = trust > 0.15
        amounts = (patches.areas * trust)[ground].astype(np.float32)
        apart = squared_distances(self.tones, self.tones[ground])
        nearby = 1 / (1 + squared_distances(patches.centres / _NEARBY, patches.centres[ground] / _NEARBY))
        total = nearby @ amounts + 1

        def support(table: Values) -> Values:
            share = (table * nearby) @ amounts / total
            return np.asarray(share / (share + 0.08))

        alike = bell(apart / _ALIKE**2)
        same = support(bell(apart / _SAME**2))
        black, tinted = map(support, shadow_table(patches.colours, patches.colours[ground]))
        soft_shadow = tinted * self.clues["sloping"] * (1 - self.clues["any barrier"])
        # One picture has one kind of shadow: where there are soft ones, a flat grey shape is no shadow.
        lightness = patches.colours.mean(axis=1)
        lighter = lightness - nearby @ (amounts * lightness[ground]) / total
        softness = (soft_shadow * patches.areas * ~self.outside) @ _ramp(-lighter, 5, 40)
        soft_light = np.full(len(patches), softness / (softness + 0.01 * self.box.width * self.box.height))
        flat_shadow = self.cluster_mean(tinted) * self.clues["any barrier"] * (1 - self.clues["cluster sloping"])
        return {
            "soft light": soft_light,
            "hard shadow": flat_shadow * (1 - soft_light),
            "flat grey": flat_shadow * soft_light,
            "lighter": _ramp(lighter, 0, 25),
            "unlike ground": _log_ramp(np.sqrt(apart.min(axis=1, initial=np.inf)), 3, 150),
            "like ground": support(alike),
            "same as ground": same,
            "cluster same as ground": self.cluster_mean(same),
            "common outside": _log_ramp(alike @ (amounts * self.outside[ground]) / (amounts.sum() + 1), 0.002, 1),
            "colour mostly inside": self._colour_vote(~self.outside),
            "black shadow": self.cluster_mean(black),
            "shadow": tinted,
            "cluster shadow": self.cluster_mean(tinted),
            "casts shadow": self._rim_mean(soft_shadow[patches.graph.second], soft_shadow[patches.graph.first]),
        }

    def _inking(self) -> Clues:
        """Clues from dark outlines. A figure that is drawn with one ends there."""
        patches, graph = self.patches, self.patches.graph
        ink = self.clues["ink"] > 0.4
        beyond = graph.joined_to(self.outside, ~ink)
        within = ~beyond & ~ink
        inked = _ramp(patches.areas @ (within * self.clues["central"]) / (self.box.width * self.box.height), 0.01, 0.08)
        lining = graph.total(patches.lengths * within[graph.second], patches.lengths * within[graph.first])
        return {
            "beyond ink": beyond * inked,
            "within ink": within * inked,
            "ink line": ink * _ramp(lining / (1 + graph.total(patches.lengths)), 0, 0.2),
        }

    def _colour_vote(self, votes: Values) -> Values:
        """For each patch, the mean vote of the patches that have about its colour, weighted by area."""
        _, examples, swatch_of = np.unique(
            np.round(self.tones / _SAME) @ (1, 1e3, 1e6), return_index=True, return_inverse=True
        )
        alike = bell(squared_distances(self.tones[examples], self.tones[examples]) / (0.7 * _ALIKE) ** 2)
        votes, areas = (np.bincount(swatch_of, self.patches.areas * part).astype(np.float32) for part in (votes, 1))
        return np.asarray((alike @ votes / (alike @ areas))[swatch_of])

    def _in_hull(self, figure: Mask) -> Values:
        hull = np.zeros(self.patches.labels.shape, np.uint8)
        if figure.any():
            cv2.fillConvexPoly(hull, cv2.convexHull(self.patches.centres[figure].astype(np.int32)), 1)
        return self.cluster_mean(self.patches.share_in(hull > 0))

    def _cluster_total(self, values: Values) -> Values:
        return np.bincount(self.clusters, values, len(self.patches))[self.clusters]

    def cluster_mean(self, values: Values) -> Values:
        return np.asarray(self._cluster_total(values * self.patches.areas) / self._cluster_areas)

    def _rim_mean(self, for_first: Values, for_second: Values) -> Values:
        """The mean of a value along the rim of each patch's cluster. A border has one value for each of its sides."""
        totals = self.patches.graph.total(self._rims * for_first, self._rims * for_second)
        return np.asarray(self._cluster_total(totals) / self._rim_lengths)


def crop_round(picture: Picture, box: Rect) -> Crop:
    """A crop onto the box and a margin round it, which is the sample of ground. The box must be on the picture."""
    size = (box.width * box.height) ** 0.5
    scale = min(_WORKING_SIZE / size, _LONGEST_SIDE / max(box.width, box.height), _MOST_ENLARGEMENT)
    return Crop.onto(picture, pixel_box(picture, box.grown(max(2, _MARGIN * size))) or box, scale)


def gather_evidence(crop: Crop, box: Rect) -> Evidence:
    patches = cut_into_patches(on_white(crop.pixels))
    box = box.grown(_BOX_GROWTH * (box.width * box.height) ** 0.5)
    outside = patches.share_in(crop.box_mask(box)) < 0.4
    return Evidence(patches, crop.from_picture(box), outside | _ground_on_the_rim(patches))


def _ground_on_the_rim(patches: Patches) -> Mask:
    """Where the box leaves no margin, the usual colours on the picture's rim stand for the ground.

    Corners count most, because a figure that touches the rim seldom fills them.
    """
    sides = (patches.labels[0], patches.labels[-1], patches.labels[:, 0], patches.labels[:, -1])
    towards_corners = np.concatenate([0.05 + np.linspace(-1, 1, len(side)) ** 4 for side in sides])
    lengths = np.bincount(np.concatenate(sides), towards_corners, len(patches))
    on_rim = lengths > 0
    colours = patches.colours[on_rim]
    shares = (np.linalg.norm(colours[:, None] - colours, axis=2) < _ALIKE_ON_RIM) @ lengths[on_rim] / lengths.sum()
    usual = np.zeros(len(patches), bool)
    usual[on_rim] = shares >= min(_USUAL_SHARE, shares.max() / 2)
    return usual
