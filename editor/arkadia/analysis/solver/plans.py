"""Plans, which say what a drawing is to touch, and how one is drawn leg by leg, clear of other ink."""

import cmath
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from arkadia.analysis.solver.routing import Router, Spots, Style
from arkadia.analysis.solver.terrain import Floats, Indices, deepest_point
from arkadia.geometry.polyline import Points, as_complex, from_complex, lengths_along
from arkadia.geometry.regions import polygons_of
from arkadia.model.board import MAX_TIMES, Mission
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import DrawingKind

Items = tuple[PlayItem, ...]
_FREE_END = 3
"""Ink may meet itself within this many pen widths behind the pen, which lets a line turn sharply."""
_SHORTEST_LINE = 3.2
"""The least extent of a line, in pen widths. A shorter one would read as a dot."""


class Plan(NamedTuple):
    kind: DrawingKind
    mission: Mission | None = None
    """A plan without a mission only collects its stops."""
    starts: Items = ()
    """The drawing starts on, rings or marks any one of these items."""
    ends: Items = ()
    stops: Items = ()
    """The drawing touches all of these items on its way, in this order."""


@dataclass(frozen=True, eq=False)
class Route:
    plan: Plan
    """The plan as it was carried out: with the one start and end taken, and any buttons needed among its stops."""
    path: Points
    """A loop's last point is its first."""
    distances: Floats
    """The distance of each node from the route's ink."""
    price: float
    """The price is lower for more clearance and shorter ink."""

    @property
    def items(self) -> Items:
        return (*self.plan.starts, *self.plan.ends)


class PlanDrawer:
    def __init__(self, router: Router, rng: Random, gains: Collection[PlayItem]) -> None:
        """A route that happens to touch one of the `gains` makes it a stop, so that a redrawing keeps it."""
        self._gains = gains
        self._router, self._terrain, self._values, self._rng = router, router.terrain, router.values, rng
        self._touching = cache(lambda item: frozenset(router.terrain.touching(item).nodes.tolist()))
        self._ring_tolls = lru_cache(MAX_TIMES)(self._ring_tolls_of)
        self.centre_of = cache(lambda item: complex(*deepest_point(self._values.region(item))))

    def draw(self, plan: Plan, others: Sequence[Route], style: Style) -> Route | None:
        terrain = self._terrain
        ink = np.minimum.reduce([terrain.distances_to(()), *(route.distances for route in others)])
        draw_kind = {DrawingKind.DOT: self._dot, DrawingKind.LOOP: self._loop, DrawingKind.LINE: self._line}[plan.kind]
        found = draw_kind(plan, ink, style)
        if found is None:
            return None
        plan, nodes = found
        firsts = {item: self._first_touch(item, nodes) for item in (*plan.stops, *self._gains)}
        stops = sorted((item for item, first in firsts.items() if first < len(nodes)), key=firsts.__getitem__)
        path = terrain.points[nodes]
        price = self._price(plan, nodes, ink)
        return Route(plan._replace(stops=tuple(stops)), path, terrain.distances_to_ink(path), price)

    def _price(self, plan: Plan, nodes: list[int], ink: Floats) -> float:
        terrain = self._terrain
        path, is_loop = terrain.points[nodes], plan.kind is DrawingKind.LOOP
        along = lengths_along(path)
        factor = 1 + self._router.danger[nodes] + 4 * terrain.crowding(ink[nodes], terrain.pen, 0.7)
        if is_loop:
            factor += 4 * terrain.crowding(terrain.distances_to(plan.starts)[nodes], terrain.radius)
        else:
            pairs = KDTree(path).query_pairs(0.7 * terrain.comfort, output_type="ndarray")
            factor[pairs[np.abs(np.diff(along[pairs]))[:, 0] > 3 * terrain.comfort]] += 2
        price = float(np.diff(along, prepend=-terrain.comfort) @ factor)
        for item in (*plan.stops, *plan.ends, *(() if is_loop else plan.starts)):
            spots = self._router.spots_on([item], Style())
            price += spots.prices[np.isin(spots.nodes, nodes)].min(initial=6 * terrain.comfort)
        return price

    def _first_touch(self, item: PlayItem, nodes: Sequence[int]) -> int:
        """The index of the first node that touches the item, or `len(nodes)` if none does."""
        touching = self._touching(item)
        return next((number for number, node in enumerate(nodes) if node in touching), len(nodes))

    def _touches(self, item: PlayItem, nodes: Sequence[int]) -> bool:
        return not self._touching(item).isdisjoint(nodes)

    def _item_at(self, items: Items, node: int) -> Items:
        return next(((item,) for item in items if self._touches(item, [node])), ())

    def _open_spots(self, items: Items, ink: Floats, style: Style) -> Spots:
        """The spots on these items where the pen may come down."""
        router, terrain = self._router, self._terrain
        nodes, prices = router.spots_on(items, style)
        prices = prices + router.loss[nodes]
        skull_price = router.skull_price if style.crosses_skulls else np.inf
        prices += np.where(router.to_skulls[nodes] > terrain.radius, 0, skull_price)
        prices += np.where(ink[nodes] > terrain.pen, 0, terrain.comfort if style.pushes else np.inf)
        return Spots(nodes, prices)

    def _dot(self, plan: Plan, ink: Floats, style: Style) -> tuple[Plan, list[int]] | None:
        router, terrain = self._router, self._terrain
        router.work += 0.2
        nodes, prices = self._open_spots(plan.starts or plan.stops, ink, style)
        factor = router.danger[nodes] + 4 * terrain.crowding(ink[nodes], terrain.pen, 0.7)
        prices += (style.room * factor + [0.01 * self._rng.random() for _ in nodes]) * terrain.comfort
        for stop in plan.stops:
            prices[~np.isin(nodes, terrain.touching(stop).nodes)] = np.inf
        if not np.isfinite(prices).any():
            return None
        node = int(nodes[prices.argmin()])
        return plan._replace(starts=self._item_at(plan.starts, node)), [node]

    def _leg_weights(self, weights: Floats, nodes: list[int], style: Style, *, is_closing: bool = False) -> Floats:
        """The edge weights for the next leg: the drawing's own ink blocks the way, and traps that it hit are free."""
        weights, terrain = weights.copy(), self._terrain
        for trap in self._values.traps if nodes else ():
            if self._touches(trap, nodes):
                self._router.refund_trap(weights, trap)
        path = terrain.points[nodes]
        along, free = lengths_along(path), _FREE_END * terrain.pen
        if len(old := path[(along < along[-1:] - free) & (along > (free if is_closing else -1))]):
            self._router.block(weights, terrain.distances_to_ink(old), terrain.pen, 4 * style.room)
        return weights

    def _towards(self, spots: Spots, following: Items) -> Spots:
        """The spots, each made dearer by its distance from the nearest of the `following` items."""
        places = as_complex(self._terrain.points[spots.nodes])
        onward = [np.abs(places - self.centre_of(item)) for item in following[:8]]
        return Spots(spots.nodes, spots.prices + np.min(onward, axis=0)) if onward else spots

    def _line(self, plan: Plan, ink: Floats, style: Style) -> tuple[Plan, list[int]] | None:
        if not set(plan.starts).isdisjoint(plan.ends):
            start = self._rng.choice(plan.starts)
            plan = plan._replace(starts=(start,), ends=tuple(end for end in plan.ends if end is not start))
            if not plan.ends:
                return None
        found = self._legs(plan, ink, style, must_stray=False)
        if found and self._reads_as_dot(found[1]):
            found = self._legs(found[0], ink, style, must_stray=True)
        return found

    def _reads_as_dot(self, nodes: list[int]) -> bool:
        return bool(np.ptp(self._terrain.points[nodes], axis=0).max() < _SHORTEST_LINE * self._terrain.pen)

    def _legs(self, plan: Plan, ink: Floats, style: Style, *, must_stray: bool) -> tuple[Plan, list[int]] | None:
        """Route a line from stop to stop. With `must_stray`, it first moves away, so as not to read as a dot."""
        router, values = self._router, self._values
        base = router.weights(style, ink, (*plan.starts, *plan.ends))
        sources, ahead = self._open_spots(plan.starts or plan.stops[:1], ink, style), list(plan.stops)
        nodes: list[int] = []
        stops: list[PlayItem] = []
        has_ended = False
        if len(sources.nodes) and (must_stray or not (plan.ends or ahead)):
            sources = Spots(sources.nodes[[sources.prices.argmin()]], sources.prices.min(keepdims=True))
        while not has_ended:
            weights = self._leg_weights(base, nodes, style)
            # The pen may come down on a button.
            pressed = {button.color for button in values.buttons if self._touches(button, nodes)}
            router.block_lasers(weights, pressed, style)
            paths = router.search(weights, sources)
            goal = tuple(ahead[:1]) or plan.ends
            is_straying = (must_stray and not nodes) or not goal
            if is_straying:
                leg = paths.cheapest(self._away_from(sources.nodes[:1], style, is_last=not goal))
            else:
                following = (tuple(ahead[1:2]) or plan.ends) if ahead else ()
                leg = paths.cheapest(self._towards(router.spots_on(goal, style), following))
            if leg:
                has_ended = not ahead and not (is_straying and goal)
            elif buttons := tuple(each for each in values.buttons if each.color not in pressed):
                leg = paths.cheapest(self._towards(router.spots_on(buttons, style), goal))
                stops += self._item_at(buttons, leg[-1]) if leg else ()
            if not leg:
                return None
            nodes += leg[1:] if nodes else leg
            stops += [stop for stop in ahead if self._touches(stop, leg) and stop not in stops]
            ahead = [stop for stop in ahead if stop not in stops]
            has_ended = has_ended or (bool(plan.stops) and not ahead and not plan.ends)
            sources = Spots.at(nodes[-1])
        ends = self._item_at(plan.ends, nodes[-1])
        return plan._replace(starts=self._item_at(plan.starts, nodes[0]), ends=ends, stops=tuple(stops)), nodes

    def _away_from(self, start: Indices, style: Style, *, is_last: bool) -> Spots:
        """The spots far enough from the start to make a line. Those that a shaky hand might not reach cost more."""
        terrain = self._terrain
        apart = np.abs(terrain.points - terrain.points[start][:1].sum(axis=0)).max(axis=1)
        nodes = (apart > _SHORTEST_LINE * terrain.pen).nonzero()[0]
        short = np.maximum(0, (3 if is_last else 1.5) * _SHORTEST_LINE * terrain.pen - apart[nodes])
        return Spots(nodes, 4 * style.room * short)

    def _loop(self, plan: Plan, ink: Floats, style: Style) -> tuple[Plan, list[int]] | None:
        """Find a closed path that crosses a ray from the target exactly once, and so goes round the target."""
        router, terrain, rng = self._router, self._terrain, self._rng
        plan = plan._replace(starts=(rng.choice(plan.starts),) if plan.starts else ())
        core = self._core(plan)
        centre = complex(*core[0])
        weights = router.weights(style, ink, plan.starts)
        router.block(weights, terrain.distances_to(plan.starts), terrain.radius, 9 * style.room)
        router.work += 1
        if plan.starts and self._values.allowed[DrawingKind.LOOP] > 1:
            weights += self._ring_tolls(plan.starts[0])
        # A tighter loop than this would read as a dot.
        router.block(weights, terrain.distances_to_ink(core[:1]), 1.6 * terrain.pen, 0)
        router.block(weights, terrain.distances_to_ink(core), 0.1 * terrain.pen, 0)
        angles = sorted(cmath.phase(self.centre_of(stop) - centre) for stop in plan.stops) or [rng.uniform(-4, 4)]
        gaps = zip(angles, np.diff([*angles, angles[0] + math.tau]), strict=True)
        start, width = max(gaps, key=lambda gap: gap[1])
        ray = cmath.rect(1, start + width * rng.uniform(0.3, 0.7))
        crosses = self._crossings(centre, ray)
        gates = ((crosses > 0) & np.isfinite(weights)).nonzero()[0]
        tolls = weights[gates]
        weights[crosses != 0] = np.inf
        round_trip = router.search(weights, Spots(terrain.heads[gates], tolls)).prices[terrain.tails[gates]] + tolls
        if not np.isfinite(round_trip).any():
            return None
        gate = gates[round_trip.argmin()]
        stops = sorted(plan.stops, key=lambda stop: cmath.phase((self.centre_of(stop) - centre) / ray) % math.tau)
        nodes = [int(terrain.heads[gate])]
        for stop in (*stops, None):
            if stop and self._touches(stop, nodes):
                continue
            goal = router.spots_on([stop], style) if stop else Spots.at(terrain.tails[gate])
            leg_weights = self._leg_weights(weights, nodes, style, is_closing=not stop)
            if not (leg := router.search(leg_weights, Spots.at(nodes[-1])).cheapest(goal)):
                return None
            nodes += leg[1:]
        return plan._replace(stops=tuple(stops)), [*nodes, nodes[0]]

    def _crossings(self, origin: complex, ray: complex) -> Floats:
        """For each edge, 1 or -1 if it crosses the ray, according to its direction, and otherwise 0."""
        terrain = self._terrain
        turned = (as_complex(terrain.points) - origin) / ray
        sides, is_ahead = (turned.imag >= 0) * 1.0, turned.real > 0
        heads, tails = terrain.heads, terrain.tails
        return np.asarray((sides[heads] - sides[tails]) * (is_ahead[heads] | is_ahead[tails]))

    def _ring_tolls_of(self, target: PlayItem) -> Floats:
        """The extra price of each edge for getting in the way of rings round the other targets."""
        terrain, centre = self._terrain, self.centre_of(target)
        others = [each for each in self._values.ring_targets if each is not target]
        # Half of the gap between two targets is left for the other target's ring.
        own, other = terrain.distances_to([target]), terrain.distances_to(others)
        beyond = (own + 1.3 * terrain.pen - other).clip(0, terrain.pen) * (other < terrain.comfort)
        prices: Floats = 40 / terrain.pen * terrain.base_prices * beyond[terrain.heads]
        # A ring that held another target too would have to pass behind it.
        for place in sorted(map(self.centre_of, others), key=lambda place: abs(place - centre))[:MAX_TIMES]:
            prices += np.abs(self._crossings(place, place - centre or 1)) * self._router.point_price / 2
        return prices

    def _core(self, plan: Plan) -> Points:
        """A path that the loop must go round: through all of the target's parts, or beside what it only touches."""
        if plan.starts:
            parts = polygons_of(self._values.region(plan.starts[0]))
            of_parts = [complex(*deepest_point(each)) for each in parts if len(parts) > 1]
            return from_complex([self.centre_of(plan.starts[0]), *of_parts])
        offset = cmath.rect(2 * self._terrain.pen, self._rng.uniform(0, math.tau))
        return from_complex([self.centre_of(plan.stops[0]) + offset])
