"""Short strokes that barely touch an item, or barely miss it. Places are complex numbers, and a path is a list."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely

from arkadia.analysis.coverage.changes import MOVE, meaning_on, reach_on
from arkadia.compile.analysable import stand_ins_of
from arkadia.geometry.polyline import Points, as_complex, as_geometry, from_complex
from arkadia.geometry.regions import Region, grown, polygons_of
from arkadia.model.board import Scoring
from arkadia.model.playable import Playable, PlayItem, PlayStage
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind

Path = list[complex]

_OUTLINE_POINTS, _MOST_TIPS = 72, 14
_MOVES = MOVE * np.exp(1j * np.linspace(0, math.tau, 24, endpoint=False))
_LOOP_CORNERS = 10
_GRID = 9


class Tip(NamedTuple):
    """A place where ink only just touches an item."""

    at: complex
    outward: complex
    """The direction away from the item, of length 1."""


def _along(ring: shapely.Geometry, shares: Sequence[float]) -> Path:
    points = shapely.line_interpolate_point(ring, shares, normalized=True)
    return list(as_complex(shapely.get_coordinates(points)).tolist())


def _point(at: complex) -> shapely.Geometry:
    return shapely.Point(at.real, at.imag)


class Sketcher:
    def __init__(self, board: Playable) -> None:
        self.board, self.reach = board, reach_on(board)
        self.pen = 2 * self.reach
        self._margin = min(self.reach / 2, 1.5)
        """How far ink stays from the very edge of touching, so that rounding decides nothing."""
        self._stand_ins = stand_ins_of(board)
        self._box = shapely.box(0, 0, board.width, board.height)
        self._tree = shapely.STRtree([self._stand_ins.region(item.shape) for item in board.items])
        self.tips, self.middle = cache(self._tips), cache(self._middle)
        self._own_ground, self._hull = cache(self._own_ground_of), cache(self._hull_of)

    def _hides(self, other: PlayItem, item: PlayItem) -> bool:
        """Whether a verdict may be the same with or without the item, as long as the other is touched too."""
        if isinstance(self.board, PlayStage):
            is_outbid = self.board.scoring is Scoring.HIGHEST and other.points >= item.points and not item.deadly
            return other.deadly or is_outbid
        meaning = meaning_on(self.board, item)
        if meaning in (Effect.SKULL, Role.ZONE):
            return meaning_on(self.board, other) is meaning
        is_alike = (other.role, other.family, other.color) == (item.role, item.family, item.color)
        return is_alike and meaning in (Role.ITEM, Role.KEY, Role.BUTTON)

    def _own_ground_of(self, item: PlayItem) -> Region:
        """Where ink touches the item, and if possible nothing that hides it."""
        ground = self._stand_ins.surely_within(item.shape, self.reach - self._margin, 4)
        ground = ground if not ground.is_empty else self._stand_ins.region(item.shape)
        near = sorted(self._tree.query(ground, "dwithin", self.reach + self._margin).tolist())
        hiding = [each for each in near if self.board.items[each] is not item]
        hiding = [each for each in hiding if self._hides(self.board.items[each], item)]
        hidden = shapely.union_all([grown(self._tree.geometries[each], self.reach + self._margin) for each in hiding])
        # A token may rest beside the board, but ink is moved on to it.
        box = self._box.buffer(self.reach - self._margin) if isinstance(self.board, PlayStage) else self._box
        ground = shapely.MultiPolygon(polygons_of(ground.intersection(box)))
        return shapely.MultiPolygon(polygons_of(ground.difference(hidden))) or ground

    def _middle(self, item: PlayItem) -> complex:
        ground = self._own_ground(item)
        if ground.is_empty:
            return complex(*item.shape.bounds.centre)
        return complex(*shapely.get_coordinates(shapely.point_on_surface(ground))[0])

    def _tips(self, item: PlayItem) -> list[Tip]:
        """Tips, in an order in which each loses the item in most of the moves that the earlier ones do not."""
        if (ground := self._own_ground(item)).is_empty:
            return []
        edge = shapely.orient_polygons(ground).boundary
        shares = (np.arange(_OUTLINE_POINTS) + 0.5) / _OUTLINE_POINTS
        places = np.array(_along(edge, shares.tolist()))
        headings = np.array(_along(edge, (shares + 1e-4).tolist())) - places
        outward = -1j * headings / np.maximum(np.abs(headings), 1e-12)
        whole = grown(self._stand_ins.region(item.shape), self.reach + self._margin, 4)
        shapely.prepare(whole)
        before = places[:, None] - _MOVES
        is_lost = ~shapely.contains_xy(whole, before.real, before.imag)
        chosen: list[int] = []
        is_open, apart = np.ones(len(_MOVES), dtype=bool), np.zeros(len(places))
        for _ in range(_MOST_TIPS):
            # When no move is left, tips are spread out, in case the earlier ones can't be used.
            gain = (is_lost & is_open).sum(axis=1)
            best = int((gain + is_lost.mean(axis=1) / 2 if gain.any() else apart.round(3)).argmax())
            is_open &= ~is_lost[best]
            chosen.append(best)
            apart = np.abs(places[:, None] - places[chosen]).min(axis=1)
        return [Tip(complex(places[each]), complex(outward[each])) for each in dict.fromkeys(chosen)]

    def drawing(self, kind: DrawingKind, at: complex, heading: complex) -> Path:
        """The smallest drawing of this kind that starts at the place, and lies on one side of it."""
        if kind is DrawingKind.DOT:
            return [at]
        if kind is DrawingKind.LINE:
            return [at, at + 5 * self.pen * heading]
        radius = 2 * self.pen * heading
        turns = (cmath.rect(1, math.tau * corner / _LOOP_CORNERS) for corner in range(_LOOP_CORNERS + 1))
        return [at + radius - radius * turn for turn in turns]

    def beside(self, tip: Tip) -> complex:
        """The place just past a tip, where the item is missed."""
        return tip.at + 2 * self._margin * tip.outward

    def _hull_of(self, item: PlayItem, gap: float) -> shapely.Geometry:
        hull = self._stand_ins.region(item.shape).convex_hull
        outline = hull.buffer(self.reach + 2 * self._margin + gap, quad_segs=4)
        return shapely.simplify(outline, self._margin).exterior

    def loops_round(self, item: PlayItem) -> Iterator[Path]:
        """Loops that pass close to the item all the way round: first its hull, then closer, then wider ones."""
        region = self._stand_ins.region(item.shape)
        if region.is_empty:
            return
        rings = [self._hull(item, 0)]
        for closing in (3 * self.pen, self.pen):
            close = grown(region, self.reach + self._margin + closing, 8).buffer(-closing, quad_segs=8)
            rings += [shapely.simplify(part, self._margin / 3).exterior for part in polygons_of(close)[:1]]
        for ring in (*rings, self._hull(item, self.pen), self._hull(item, 2 * self.pen)):
            yield list(as_complex(shapely.get_coordinates(ring)).tolist())

    def arc(self, item: PlayItem, start: complex, share: float, gap: float = 0) -> Path:
        """A line round this share of the item's hull, from near `start`. A negative share goes the other way."""
        ring = self._hull(item, gap)
        corners = np.array(as_complex(shapely.get_coordinates(ring)))
        first, way = ring.project(_point(start), normalized=True), math.copysign(1, share)
        offsets = (way * (np.cumsum(np.abs(np.diff(corners))) / ring.length - first)) % 1
        between = sorted(each for each in offsets.tolist() if 0.01 < each < abs(share) - 0.01)
        return _along(ring, [(first + way * each) % 1 for each in (0, *between, abs(share))])

    def leaving(self, item: PlayItem, tip: Tip, goal: complex) -> Path:
        """A line from the tip to the goal, which goes round the item if that is in the way."""
        region, outside = self._stand_ins.region(item.shape), tip.at + 2 * self.pen * tip.outward
        if not shapely.dwithin(region, shapely.linestrings(from_complex([outside, goal])), self.pen):
            return [tip.at, outside, goal]
        ring = self._hull(item, 1.5 * self.pen)
        first, last = (ring.project(_point(at), normalized=True) for at in (outside, goal))
        return [tip.at, *self.arc(item, outside, (last - first + 0.5) % 1 - 0.5, 1.5 * self.pen), goal]

    def free_places(self) -> list[complex]:
        """Places for small drawings that are clear of each other. Those that are far from all items come first."""
        room, board = 7 * self.pen, self.board
        counts = [max(1, min(_GRID, int(side / room))) for side in (board.width, board.height)]
        xs, ys = (
            np.linspace(0, side, 2 * n + 1)[1::2] for side, n in zip((board.width, board.height), counts, strict=True)
        )
        places = [complex(x, y) for y in ys.tolist() for x in xs.tolist()]
        places.sort(key=lambda at: abs(at - complex(board.width, board.height) / 2))
        return sorted(places, key=lambda at: len(self._tree.query(_point(at), "dwithin", room / 2 + self.reach)))

    def stroke(self, path: Path) -> list[list[float]]:
        """The path as it is stored: on the board, rounded, and with no point twice in a row."""
        width, height = self.board.width, self.board.height
        points = [[round(min(max(at.real, 0.0), width), 1), round(min(max(at.imag, 0.0), height), 1)] for at in path]
        return [[x + 0.0, y + 0.0] for (x, y), _ in groupby(points)]

    def simplified(self, points: Points) -> Path:
        line = shapely.simplify(as_geometry(points), self._margin)
        return list(as_complex(shapely.get_coordinates(line)).tolist())
