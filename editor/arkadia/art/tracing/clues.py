"""What speaks for a patch being part of the figure, or against it. A clue gives each patch a number, about 0 to 1."""

import cv2
import numpy as np

from arkadia.art.tracing.arrays import Flags, Values
from arkadia.art.tracing.colours import bell, shadow_pairs, shadow_table, squared_distances, tones
from arkadia.art.tracing.patches import Patches
from arkadia.geometry.rect import Rect

Clues = dict[str, Values]

_FAINT = 6
"""A zone is a group of patches with no sharper border between them than this."""
_CLEAR_BARRIER = 0.55
_SAME, _ALIKE = 5, 18
"""Distances between tones."""
_NEARBY = 45
"""Pixels."""


def _ramp(values: Values, low: float, high: float) -> Values:
    return np.asarray(np.clip((values - low) / (high - low), 0, 1))


def _log_ramp(values: Values, unit: float, high: float) -> Values:
    return np.asarray(np.log1p(np.minimum(values, high) / unit) / np.log1p(high / unit))


class Evidence:
    """The patches in and round a box. Those `outside` it are known not to be the figure."""

    def __init__(self, patches: Patches, box: Rect, outside: Flags) -> None:
        self.patches, self.box, self.outside = patches, box, outside
        graph = patches.graph
        self.tones = tones(patches.colours)
        self.zones = graph.groups(patches.sharpness < _FAINT)
        self._zone_areas = self._zone_total(patches.areas)
        self._rims = patches.lengths * (self.zones[graph.first] != self.zones[graph.second])
        self._rim_lengths = 1 + self._zone_total(graph.total(self._rims))
        first, second = patches.colours[graph.first], patches.colours[graph.second]
        self._first_black, self._first_shaded = shadow_pairs(first, second)
        self._second_black, self._second_shaded = shadow_pairs(second, first)
        self.edges = patches.sharpness * (1 - np.maximum(self._first_shaded, self._second_shaded)) ** 2
        """The sharpness of each border, unless it may be a shadow's."""
        self.clues = self._place() | self._look() | self._enclosure()
        self.clues |= self._likeness_to_ground() | self._inking()

    def given(self, figure: Flags, belief: Values) -> Clues:
        """All the clues, with those that follow from an earlier guess: its figure, and its belief in each patch."""
        patches, graph = self.patches, self.patches.graph
        first, second = graph.first, graph.second
        steps = patches.steps
        ground = graph.joined_to(self.outside, ~figure)
        span = np.ptp(patches.centres[figure], axis=0) / self.box[2:] if figure.any() else np.zeros(2)
        core = figure & (self.clues["depth"] >= 0.7 * self.clues["depth"][figure].max(initial=0))
        strides = steps + patches.sharpness.clip(0, 40) + 30 * ~graph.within(figure)
        return self.clues | {
            "belief": belief,
            "in figure": figure * 1.0,
            "beside figure": graph.total(patches.lengths * belief[second], patches.lengths * belief[first])
            / (1 + graph.total(patches.lengths)),
            "zone belief": self.zone_mean(belief),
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

    def islands(self) -> Flags:
        """The zones that a clear edge parts from the ground round them, whatever their colour. No hole is one."""
        graph, open_ground = self.patches.graph, self.clues["barrier"] < _CLEAR_BARRIER
        return np.asarray(~open_ground & (self._rim_mean(open_ground[graph.second], open_ground[graph.first]) > 0.3))

    def _place(self) -> Clues:
        off_centre = (self.patches.centres - self.box.centre) / (self.box.width / 2, self.box.height / 2)
        depth = np.clip(1 - np.abs(off_centre).max(axis=1), 0, 1)
        return {
            "depth": depth,
            "clear of box": _ramp(depth, 0, 0.2),
            "central": np.exp(-2 * (off_centre**2).sum(axis=1)),
            "low": _ramp(self.zone_mean(off_centre[:, 1]), 0, 0.8),
            "zone depth": self.zone_mean(depth),
            "zone outside": np.sqrt(self.zone_mean(self.outside)),
            "zone leaves box": (self._zone_total(self.outside) > 0) * 1.0,
        }

    def _look(self) -> Clues:
        patches = self.patches
        sloping = _ramp(patches.slopes, 0.2, 1.2)
        rim = _log_ramp(patches.sharpness, 10, 200)
        in_ground = patches.lengths * patches.graph.within(self.outside)
        clutter = (in_ground * _ramp(patches.sharpness, 0, 20)).sum() / (in_ground.sum() + 1)
        return {
            "clutter": np.full(len(patches), clutter),
            "sloping": sloping,
            "zone sloping": self.zone_mean(sloping),
            "steep": _log_ramp(patches.slopes, 2, 30),
            "ink": 1 - _ramp(patches.colours.max(axis=1), 50, 110),
            "bright": _ramp(patches.colours.max(axis=1), 100, 255),
            "vivid": np.ptp(patches.colours, axis=1) / 255,
            "zone size": _log_ramp(self._zone_areas, 30, 10_000),
            "zone width": _log_ramp(self._zone_areas / self._rim_lengths, 1, 20),
            "sharp rim": self._rim_mean(rim, rim),
            "shaded rim": self._rim_mean(self._first_shaded, self._second_shaded),
            "lit rim": self._rim_mean(self._second_shaded, self._first_shaded),
        }

    def _enclosure(self) -> Clues:
        """The barrier is the sharpest edge that even the easiest way in from outside must cross."""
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
        flat_shadow = self.zone_mean(tinted) * self.clues["any barrier"] * (1 - self.clues["zone sloping"])
        return {
            "soft light": soft_light,
            "hard shadow": flat_shadow * (1 - soft_light),
            "flat grey": flat_shadow * soft_light,
            "lighter": _ramp(lighter, 0, 25),
            "unlike ground": _log_ramp(np.sqrt(apart.min(axis=1, initial=np.inf)), 3, 150),
            "like ground": support(alike),
            "same as ground": same,
            "zone same as ground": self.zone_mean(same),
            "common outside": _log_ramp(alike @ (amounts * self.outside[ground]) / (amounts.sum() + 1), 0.002, 1),
            "colour mostly inside": self._colour_vote(~self.outside),
            "black shadow": self.zone_mean(black),
            "shadow": tinted,
            "zone shadow": self.zone_mean(tinted),
            "casts shadow": self._rim_mean(soft_shadow[patches.graph.second], soft_shadow[patches.graph.first]),
        }

    def _inking(self) -> Clues:
        """A figure drawn with a dark outline ends at it."""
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
        """For each patch, the mean vote of all that has about its colour."""
        _, examples, swatch_of = np.unique(
            np.round(self.tones / _SAME) @ (1, 1e3, 1e6), return_index=True, return_inverse=True
        )
        alike = bell(squared_distances(self.tones[examples], self.tones[examples]) / (0.7 * _ALIKE) ** 2)
        votes, areas = (np.bincount(swatch_of, self.patches.areas * part).astype(np.float32) for part in (votes, 1))
        return np.asarray((alike @ votes / (alike @ areas))[swatch_of])

    def _in_hull(self, figure: Flags) -> Values:
        hull = np.zeros(self.patches.labels.shape, np.uint8)
        if figure.any():
            cv2.fillConvexPoly(hull, cv2.convexHull(self.patches.centres[figure].astype(np.int32)), 1)
        return self.zone_mean(self.patches.share_in(hull > 0))

    def _zone_total(self, values: Values) -> Values:
        return np.bincount(self.zones, values, len(self.patches))[self.zones]

    def zone_mean(self, values: Values) -> Values:
        return np.asarray(self._zone_total(values * self.patches.areas) / self._zone_areas)

    def _rim_mean(self, for_first: Values, for_second: Values) -> Values:
        """The mean along the rim of each patch's zone, of what each border says to the patches on its two sides."""
        totals = self.patches.graph.total(self._rims * for_first, self._rims * for_second)
        return np.asarray(self._zone_total(totals) / self._rim_lengths)
