"""The board as a graph: a lattice over open ground, and lanes along the walls of gaps too narrow for it."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import KDTree

from arkadia.analysis.solver.item_values import ItemValues
from arkadia.geometry import polyline
from arkadia.geometry.polyline import Points, as_complex, from_complex
from arkadia.geometry.regions import Region, grown, polygons_of
from arkadia.model.playable import PlayItem

Floats = NDArray[np.float64]
"""An array with a number for each node, or for each edge."""
Indices = NDArray[np.intp]

_LATTICE_NODES = 7000
_MOST_LANE_NODES = 30_000
_LANE_OVERRUN = 4
_MOST_UNINDEXED_VERTICES = 400
_COMFORT = 0.065
"""The clearance past which more is worth nothing, in lengths of the board's longer side."""


class Near(NamedTuple):
    nodes: Indices
    distances: Floats
    """Each node's distance from the item's edge, which is negative inside the item."""


def deepest_point(region: Region) -> Points:
    """The point inside the region that is farthest from its edge."""
    x0, y0, x1, y1 = region.bounds
    circle = shapely.maximum_inscribed_circle(region, max(x1 - x0, y1 - y0) / 50)
    return np.asarray(shapely.get_coordinates(circle)[0])


def signed_distances(region: Region, points: Points, places: NDArray[np.object_] | None = None) -> Floats:
    """Each point's distance from the region's edge, which is negative inside. `places` are the points as geometry."""
    edge, places = region.boundary, shapely.points(points) if places is None else places
    if shapely.get_num_coordinates(edge) > _MOST_UNINDEXED_VERTICES:
        # Shapely uses its index for the shortest line, but not for the distance.
        shapely.prepare(edge)
        distances = shapely.length(shapely.shortest_line(edge, places))
    else:
        distances = shapely.distance(edge, places)
    return np.asarray(np.where(shapely.contains_xy(region, points), -distances, distances))


def outlines_of(region: Region, spacing: float) -> list[Points]:
    """Evenly spaced points on each ring, at most `spacing` apart. The region lies on the same side of every ring."""
    rings = shapely.get_rings(shapely.orient_polygons(polygons_of(region)))
    paths = (shapely.get_coordinates(ring) for ring in rings)
    lengths = shapely.length(rings)
    return [
        polyline.sample(path, length / math.ceil(length / spacing))[:-1]
        for path, length in zip(paths, lengths, strict=True)
    ]


class Terrain:
    def __init__(self, values: ItemValues) -> None:
        level = values.level
        self._values, self._size = values, np.array([level.width, level.height], dtype=np.float64)
        self.pen, self.radius = level.pen, level.pen / 2
        self.spacing = max(math.sqrt(level.width * level.height / _LATTICE_NODES / 0.866), 1.1 * self.radius)
        self.comfort = max(_COMFORT * max(self._size), 2 * level.pen)
        self.far = self.comfort + self.pen + self.spacing
        """Distances are measured only up to this limit."""
        self._lane_step = max(1.15 * self.radius, self.spacing / 3)
        lanes, headings = self._lanes()
        self.points = np.concatenate([lanes, self._lattice(), self._nodes_on_items()]).clip(0, self._size)
        self.headings = np.concatenate([headings, np.zeros(len(self.points) - len(lanes))])
        """The direction of the lane at each node, or 0 for a node that is not on a lane."""
        self.has_lanes = bool(len(lanes))
        self._link()
        self._places = shapely.points(self.points)
        self._near: dict[PlayItem, Near] = {}

    def _lattice(self) -> Points:
        columns, rows = (max(2, round(length) + 1) for length in self._size / (self.spacing, 0.866 * self.spacing))
        xs, ys = np.meshgrid(np.linspace(0, self._size[0], columns), np.linspace(0, self._size[1], rows))
        xs[1::2] += self._size[0] / (columns - 1) / 2
        return np.column_stack([xs.ravel(), ys.ravel()])

    def _lanes(self) -> tuple[Points, NDArray[np.complex128]]:
        values, step = self._values, self._lane_step
        # A lane keeps just so far from its wall that a step between two nodes can't touch the wall.
        offset, probe = 1.02 * math.hypot(self.radius, step / 2), 2 * self.spacing + self.pen
        walls = [values.region(item) for item in values.walls]
        rings = [as_complex(ring) for wall in walls for ring in outlines_of(grown(wall, offset), step) if len(ring) > 2]
        if not rings:
            return np.empty((0, 2)), np.empty(0, dtype=np.complex128)
        nodes = np.concatenate(rings)
        headings = np.concatenate([np.roll(ring, -1) - np.roll(ring, 1) for ring in rings])
        headings /= np.abs(headings) + 1e-12
        # A gap is narrow where a disc laid against the wall meets another wall, or the board's edge.
        is_open = self._are_open(from_complex(nodes))
        centres = from_complex(nodes - 1j * headings * probe)[is_open]
        tree = KDTree(from_complex(nodes[is_open]))
        room = np.minimum(tree.query(centres)[0], np.minimum(centres, self._size - centres).min(axis=1))
        across = tree.query_ball_point(tree.data, probe / 2, return_length=True)
        is_narrow = np.zeros(len(nodes), dtype=bool)
        is_narrow[is_open] = (room < 0.8 * probe) | (across > 1.3 * probe / step + 1)
        # A lane runs on a little, to where the lattice can reach it.
        by_ring = np.split(is_narrow, np.cumsum([len(ring) for ring in rings[:-1]]))
        shifts = range(-_LANE_OVERRUN, _LANE_OVERRUN + 1)
        is_narrow = np.concatenate([np.any([np.roll(each, shift) for shift in shifts], axis=0) for each in by_ring])
        is_narrow &= (np.abs(from_complex(nodes) - self._size / 2) <= self._size / 2 + offset - self.radius).all(axis=1)
        kept = is_narrow.nonzero()[0]
        skulls = shapely.STRtree([values.region(skull) for skull in values.skulls])
        kept = np.delete(kept, skulls.query(shapely.points(from_complex(nodes[kept])), "dwithin", self.radius)[0])
        kept = kept[:_MOST_LANE_NODES]
        return from_complex(nodes[kept]), headings[kept]

    def _are_open(self, nodes: Points) -> NDArray[np.bool_]:
        """Which nodes may be on a lane. If there are too many, those inside a hazard give way, as in a heap of them."""
        if len(nodes) <= _MOST_LANE_NODES // 3:
            return np.ones(len(nodes), dtype=bool)
        hazards = shapely.union_all([self._values.region(item) for item in self._values.hazards])
        shapely.prepare(hazards)
        return np.asarray(~shapely.contains_xy(hazards, nodes))

    def _nodes_on_items(self) -> Points:
        """Extra nodes on the wanted items, which the lattice may miss if they are small or mostly covered."""
        values, spots = self._values, [np.empty((0, 2))]
        hazards = shapely.STRtree([values.region(item) for item in values.hazards])
        board = shapely.box(0, 0, *self._size)
        margin_of = cache(lambda number: grown(hazards.geometries[number], 1.05 * self.radius, quad_segs=8))
        for item in values.wanted:
            region = values.region(item)
            close = hazards.query(region, "dwithin", self.pen).tolist()
            blocked = shapely.union_all([margin_of(each) for each in close])
            fringe = grown(region, 0.9 * self.radius)
            choices = (each.intersection(board).difference(blocked) for each in (region, fringe))
            parts = next((found for each in choices if (found := polygons_of(each))), [])
            spots += [deepest_point(part)[None] for part in parts[:8]]
            if item in values.mission_items and fringe.length < 30 * self.pen:
                spots += outlines_of(fringe, 0.6 * self.pen)
        return np.concatenate(spots)

    def _link(self) -> None:
        pairs = KDTree(self.points).query_pairs(1.08 * self.spacing, output_type="ndarray")
        both = np.concatenate([pairs, pairs[:, ::-1]])
        both = both[np.lexsort(both.T[::-1])]
        steps = as_complex(self.points[both[:, 1]] - self.points[both[:, 0]])
        is_kept = np.abs(steps) > 1e-6
        is_kept &= (self.headings[both] == 0).any(axis=1) | (np.abs(steps) < 2.1 * self._lane_step)
        self.tails, self.heads = (np.ascontiguousarray(column, dtype=np.intp) for column in both[is_kept].T)
        self.steps = steps[is_kept]
        self.lengths = np.abs(self.steps)
        # The engine drops a point that is nearer than the radius to the last, so such steps are a last resort.
        self.base_prices = np.where(self.lengths < self.radius, self.pen, self.lengths)
        self.rows = np.searchsorted(self.tails, np.arange(len(self.points) + 1))

    def _around(self, low: Points, high: Points) -> Indices:
        xs, ys = self.points.T
        low, high = low - self.far, high + self.far
        return np.flatnonzero((xs > low[0]) & (xs < high[0]) & (ys > low[1]) & (ys < high[1]))

    def near(self, item: PlayItem) -> Near:
        if item not in self._near:
            values = self._values
            region = values.region(item)
            nodes = self._around(np.array(region.bounds[:2]), np.array(region.bounds[2:]))
            distances = signed_distances(region, self.points[nodes], self._places[nodes])
            # A stand-in is a little too large, which is safe for a wall but not for something that must be touched.
            if (slack := values.stand_ins.slack(item.shape)) and item not in values.walls:
                distances += slack
            self._near[item] = Near(nodes[distances < self.far], distances[distances < self.far])
        return self._near[item]

    def touching(self, item: PlayItem) -> Near:
        nodes, distances = self.near(item)
        return Near(nodes[distances < self.radius], distances[distances < self.radius])

    def distances_to(self, items: Iterable[PlayItem]) -> Floats:
        field = np.full(len(self.points), self.far)
        for nodes, distances in map(self.near, items):
            field[nodes] = np.minimum(field[nodes], distances)
        return field

    def distances_to_ink(self, path: Points) -> Floats:
        """The distance of each node from the path. It may be too low, but never too high."""
        field, step = np.full(len(self.points), self.far), max(self.radius, self.spacing / 4)
        samples = np.concatenate([path, polyline.sample(path, step)])
        nodes = self._around(path.min(axis=0), path.max(axis=0))
        found = KDTree(samples).query(self.points[nodes], distance_upper_bound=self.far)[0]
        field[nodes] = np.minimum(np.sqrt(np.maximum(found**2 - (step / 2) ** 2 * (len(path) > 1), 0)), self.far)
        return field

    def edges_within(self, field: Floats, reach: float) -> Indices:
        """The edges that may come within `reach` of something, given only each node's distance from it."""
        is_close = field < reach + 0.6 * self.spacing
        return self._dipping(np.flatnonzero(is_close[self.tails] | is_close[self.heads]), field, reach)

    def edges_into(self, item: PlayItem) -> Indices:
        """The edges on which ink may come to touch the item. Items may be many, so only those beside it are tried."""
        (nodes, distances), field = self.near(item), self.distances_to([item])
        tails = nodes[(distances >= self.radius) & (distances < self.radius + 1.7 * self.spacing)]
        counts = self.rows[tails + 1] - self.rows[tails]
        edges = np.repeat(self.rows[tails + 1] - np.cumsum(counts), counts) + np.arange(counts.sum())
        nearer = np.minimum(field[self.tails[edges]], field[self.heads[edges]])
        return self._dipping(edges[nearer < self.radius + 0.6 * self.spacing], field, self.radius)

    def _dipping(self, edges: Indices, field: Floats, reach: float) -> Indices:
        first, second, length = field[self.tails[edges]], field[self.heads[edges]], self.lengths[edges]
        # The thing lies outside the discs round both ends, so it is no nearer than where their rims cross.
        along = (first**2 - second**2 + length**2) / (2 * length)
        dips = (along > 0) & (along < length) & (first**2 - along**2 <= reach**2)
        return np.compress(dips | (np.minimum(first, second) <= reach + 1e-6), edges)

    def crowding(self, field: Floats, reach: float, share: float = 1) -> Floats:
        """How crowded each node is: 1 where ink would touch, falling to 0 at this share of the comfortable distance."""
        crowding: Floats = (1 - (field - reach) / (share * self.comfort)).clip(0, 1) ** 2
        return crowding
