"""Cheapest paths over the terrain. Avoiding skulls comes first, then losing few points, then clearance and length."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.terrain import Floats, Indices, Terrain
from arkadia.model.playable import PlayItem

_CROWDING = 9
"""A step beside a trap costs this many times its length extra."""
_USUAL_EDGES = 45_000


class Style(NamedTuple):
    """The settings with which a drawing is routed. The search varies them to find different routes."""

    room: float = 1
    """The weight given to clearance. A drawing that takes little room leaves more to the others."""
    side: int = 0
    """With 1 or -1, the route keeps to one wall of narrow gaps, so that a second line fits beside it."""
    noise: tuple[float, float, float] | None = None
    """A wave (x and y frequency, and phase) that makes some ground dearer, so that other routes are found."""
    pushes: bool = False
    """The route may cross other drawings, which are then drawn again."""
    crosses_skulls: bool = False
    """The route may cross skulls at a high price, to find out which of them block the way."""


class Spots(NamedTuple):
    """The nodes where a leg may begin or end, and the price of each."""

    nodes: Indices
    prices: Floats

    @staticmethod
    def at(node: int) -> "Spots":
        return Spots(np.array([node]), np.zeros(1))


class ShortestPaths(NamedTuple):
    prices: Floats
    previous: Indices

    def cheapest(self, spots: Spots) -> list[int]:
        """The nodes of the path to the cheapest spot, or an empty list if no spot was reached."""
        prices = self.prices[spots.nodes] + spots.prices
        if not np.isfinite(prices).any():
            return []
        nodes, source = [int(spots.nodes[prices.argmin()])], len(self.prices) - 1
        while (before := int(self.previous[nodes[-1]])) != source:
            nodes.append(before)
        return nodes[::-1]


class Router:
    def __init__(self, values: ItemValues) -> None:
        terrain = Terrain(values)
        self.values, self.terrain = values, terrain
        self.work = 0.0
        """The work done so far, in searches of a usual board. It stands in for time, which varies by machine."""
        self.point_price = 40 * (values.level.width + values.level.height)
        self.skull_price = self.point_price * (1000 + sum(values.traps.values()))
        self.to_skulls, radius = terrain.distances_to(values.skulls), terrain.radius
        self._skull_edges = terrain.edges_within(self.to_skulls, radius)
        self._trap_edges = {trap: terrain.edges_into(trap) for trap in values.traps}
        self._trap_prices, self.loss = np.zeros(len(terrain.tails)), np.zeros(len(terrain.points))
        """`loss` is the price of the traps at each node."""
        for trap, points in values.traps.items():
            self._trap_prices[self._trap_edges[trap]] += points * self.point_price
            self.loss[terrain.touching(trap).nodes] += points * self.point_price
        self.danger = _CROWDING * (
            terrain.crowding(terrain.distances_to(values.traps), radius)
            + 1.5 * terrain.crowding(self.to_skulls, radius)
            + 0.5 * terrain.crowding(terrain.distances_to(values.penalties), radius, 0.5)
        )
        self._lasers = {
            color: terrain.distances_to(zone for zone in values.zones if zone.color == color)
            for color in dict.fromkeys(zone.color for zone in values.zones)
        }
        self._indices, self._rows = terrain.heads.astype(np.int32), terrain.rows.astype(np.int32)

    def weights(self, style: Style, ink: Floats, own: Iterable[PlayItem]) -> Floats:
        """The weight of each edge for a drawing that aims at its `own` items. `ink` is the distance to other ink."""
        terrain, mine = self.terrain, set(own)
        # Other drawings will need room at their items, whatever room this one takes.
        others = terrain.distances_to(item for item in self.values.mission_items if item not in mine)
        factor = 1 + style.room * (self.danger + 4 * terrain.crowding(ink, terrain.pen, 0.7))
        factor += 3 * terrain.crowding(others, terrain.radius)
        if style.noise:
            factor *= np.exp(0.9 * np.sin(terrain.points @ style.noise[:2] + style.noise[2]))
        weights = terrain.base_prices * factor[terrain.heads]
        if style.side:
            along = (terrain.steps * terrain.headings[terrain.heads].conj()).real * style.side
            is_in_lane = (along > 0.8 * terrain.lengths) & (terrain.headings[terrain.tails] != 0)
            weights[is_in_lane] = 0.2 * terrain.base_prices[is_in_lane]
        weights += self._trap_prices
        weights[self._skull_edges] += self.skull_price if style.crosses_skulls else np.inf
        weights[terrain.edges_within(ink, terrain.pen)] += 2 * terrain.comfort if style.pushes else np.inf
        return weights

    def refund_trap(self, weights: Floats, trap: PlayItem) -> None:
        """Take a trap's price off the weights, because a drawing pays for each trap only once."""
        weights[self._trap_edges[trap]] -= self.values.traps[trap] * self.point_price

    def block(self, weights: Floats, distances: Floats, reach: float, crowding: float) -> None:
        terrain = self.terrain
        if crowding:
            weights += terrain.lengths * (crowding * terrain.crowding(distances, reach, 0.7))[terrain.heads]
        weights[terrain.edges_within(distances, reach)] = np.inf

    def block_lasers(self, weights: Floats, pressed: set[str], style: Style) -> None:
        for color, distances in self._lasers.items():
            if color not in pressed:
                self.block(weights, distances, self.terrain.radius, style.room * _CROWDING)

    def spots_on(self, items: Iterable[PlayItem], style: Style) -> Spots:
        """The nodes that touch these items. A node deeper inside is cheaper."""
        terrain = self.terrain
        found = [terrain.touching(item) for item in items]
        nodes, distances = (np.concatenate(column) for column in zip(*found, strict=True))
        return Spots(nodes, 6 * style.room * terrain.comfort * np.sqrt(terrain.crowding(-distances, -terrain.radius)))

    def search(self, weights: Floats, sources: Spots) -> ShortestPaths:
        count = len(self.terrain.points)
        self.work += 0.25 + 0.75 * len(weights) / _USUAL_EDGES
        # One more node leads to all the sources, each at its price.
        indices = np.concatenate([self._indices, sources.nodes.astype(np.int32)])
        rows = np.append(self._rows, np.int32(len(indices)))
        graph = csr_array((np.concatenate([weights, sources.prices + 1]), indices, rows), shape=(count + 1,) * 2)
        return ShortestPaths(*dijkstra(graph, indices=count, return_predecessors=True, limit=1e300))
