"""The cheapest way over the terrain: first no skull, then the fewest points lost, then room and short ink."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.terrain import Field, Numbers, Terrain
from arkadia.model.playable import PlayItem

_CROWDING = 9
"""How many times as dear a step is beside a trap as in the open."""
_USUAL_EDGES = 45_000


class Style(NamedTuple):
    """One of the manners in which a drawing can be tried."""

    room: float = 1
    """How much clearance counts. A drawing that takes little leaves more to the others."""
    side: int = 0
    """1 or -1 keeps to one wall of narrow gaps, so that a second line, or the way back, fits beside it."""
    whim: tuple[float, float, float] | None = None
    """A wave that makes some ground dearer, and so finds other ways round."""
    pushes: bool = False
    """Other drawings are only in the way, and will be drawn again."""
    is_reckless: bool = False
    """Skulls are only dear, to find out which of them bar the way."""


class Spots(NamedTuple):
    """Where a leg may begin or end, and the price of each place."""

    nodes: Numbers
    prices: Field


class Ways(NamedTuple):
    prices: Field
    previous: Numbers

    def cheapest(self, spots: Spots) -> list[int]:
        """The nodes from the source; none if no spot was reached."""
        prices = self.prices[spots.nodes] + spots.prices
        if not np.isfinite(prices).any():
            return []
        nodes, source = [int(spots.nodes[prices.argmin()])], len(self.prices) - 1
        while (before := int(self.previous[nodes[-1]])) != source:
            nodes.append(before)
        return nodes[::-1]


class Router:
    def __init__(self, stakes: ItemValues) -> None:
        terrain = Terrain(stakes)
        self.stakes, self.terrain = stakes, terrain
        self.work = 0.0
        """In searches of a usual board. It stands in for time, so that results do not depend on the machine."""
        self.point_price = 40 * (stakes.level.width + stakes.level.height)
        self.skull_price = self.point_price * (1000 + sum(stakes.traps.values()))
        self.to_skulls, radius = terrain.distances_to(stakes.skulls), terrain.radius
        self._skull_edges = terrain.edges_within(self.to_skulls, radius)
        self._trap_edges = {trap: self._entering(trap) for trap in stakes.traps}
        self._trap_prices, self.loss = np.zeros(len(terrain.tails)), np.zeros(len(terrain.points))
        """`loss` is the price of the traps at each node."""
        for trap, points in stakes.traps.items():
            self._trap_prices[self._trap_edges[trap]] += points * self.point_price
            self.loss[terrain.touching(trap).nodes] += points * self.point_price
        self.danger = _CROWDING * (
            terrain.crowding(terrain.distances_to(stakes.traps), radius)
            + 1.5 * terrain.crowding(self.to_skulls, radius)
            + 0.5 * terrain.crowding(terrain.distances_to(stakes.penalties), radius, 0.5)
        )
        self._lasers = {
            color: terrain.distances_to(zone for zone in stakes.zones if zone.color == color)
            for color in dict.fromkeys(zone.color for zone in stakes.zones)
        }
        self._indices, self._rows = terrain.heads.astype(np.int32), terrain.rows.astype(np.int32)

    def _entering(self, trap: PlayItem) -> Numbers:
        field = self.terrain.distances_to([trap])
        edges = self.terrain.edges_within(field, self.terrain.radius)
        return edges[field[self.terrain.tails[edges]] >= self.terrain.radius]

    def weights(self, style: Style, ink: Field, own: Iterable[PlayItem]) -> Field:
        """For each edge, for a drawing that is about its `own` items, beside the `ink` of the others."""
        terrain, mine = self.terrain, set(own)
        # Other drawings will need room at their items, whatever room this one takes.
        others = terrain.distances_to(item for item in self.stakes.mission_items if item not in mine)
        dear = 1 + style.room * (self.danger + 4 * terrain.crowding(ink, terrain.pen, 0.7))
        dear += 3 * terrain.crowding(others, terrain.radius)
        if style.whim:
            dear *= np.exp(0.9 * np.sin(terrain.points @ style.whim[:2] + style.whim[2]))
        weights = terrain.efforts * dear[terrain.heads]
        if style.side:
            along = (terrain.steps * terrain.headings[terrain.heads].conj()).real * style.side
            is_in_lane = (along > 0.8 * terrain.lengths) & (terrain.headings[terrain.tails] != 0)
            weights[is_in_lane] = 0.2 * terrain.efforts[is_in_lane]
        weights += self._trap_prices
        weights[self._skull_edges] += self.skull_price if style.is_reckless else np.inf
        weights[terrain.edges_within(ink, terrain.pen)] += 2 * terrain.comfort if style.pushes else np.inf
        return weights

    def forgive(self, weights: Field, trap: PlayItem) -> None:
        """A drawing pays for a trap once."""
        weights[self._trap_edges[trap]] -= self.stakes.traps[trap] * self.point_price

    def bar(self, weights: Field, field: Field, reach: float, crowding: float) -> None:
        terrain = self.terrain
        if crowding:
            weights += terrain.lengths * (crowding * terrain.crowding(field, reach, 0.7))[terrain.heads]
        weights[terrain.edges_within(field, reach)] = np.inf

    def bar_lasers(self, weights: Field, pressed: set[str], style: Style) -> None:
        for color, field in self._lasers.items():
            if color not in pressed:
                self.bar(weights, field, self.terrain.radius, style.room * _CROWDING)

    def spots_on(self, items: Iterable[PlayItem], style: Style) -> Spots:
        """The deeper inside, the cheaper."""
        terrain = self.terrain
        found = [terrain.touching(item) for item in items]
        nodes, distances = (np.concatenate(column) for column in zip(*found, strict=True))
        return Spots(nodes, 6 * style.room * terrain.comfort * np.sqrt(terrain.crowding(-distances, -terrain.radius)))

    def search(self, weights: Field, sources: Spots) -> Ways:
        count = len(self.terrain.points)
        self.work += 0.25 + 0.75 * len(weights) / _USUAL_EDGES
        # One more node leads to all the sources, each at its price.
        indices = np.concatenate([self._indices, sources.nodes.astype(np.int32)])
        rows = np.append(self._rows, np.int32(len(indices)))
        graph = csr_array((np.concatenate([weights, sources.prices + 1]), indices, rows), shape=(count + 1,) * 2)
        return Ways(*dijkstra(graph, indices=count, return_predecessors=True, limit=1e300))
