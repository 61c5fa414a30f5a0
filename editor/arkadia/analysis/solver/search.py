"""Improving a screen by rubbing drawings out and trying them in other ways."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import assert_never

from arkadia import rules
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.plans import Items, Plan, PlanDrawer, Route
from arkadia.analysis.solver.routing import Router, Style
from arkadia.geometry.polyline import Points
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind, EntrySource, LevelVerdict

_ROOMY = Style()
_PATIENCE = 14
"""After this many tries without a better total, the search accepts a worse screen and goes on from there."""
_ORDERS_TRIED, _ORDERS_KEPT = 6, 3
_MOST_REORDERED = 24


@dataclass(frozen=True)
class Candidate:
    routes: tuple[Route, ...] = ()
    total: int = 0
    paid: frozenset[str] = frozenset()
    """The ids of the items that the verdict's sum names."""

    @property
    def rank(self) -> tuple[int, int, float]:
        missions = sum(route.plan.mission is not None for route in self.routes)
        return self.total, missions, -sum(route.price for route in self.routes)


def valid_verdict(level: PlayLevel, paths: Sequence[Points], kinds: Sequence[DrawingKind]) -> LevelVerdict | None:
    """The verdict on the paths, or None unless every drawing is valid, uncut and of the intended kind."""
    verdict = rules.score_level(level, [path.tolist() for path in paths])
    pairs = zip(verdict.drawings, kinds, strict=True)
    return verdict if all(each.valid and not each.cut and each.kind is kind for each, kind in pairs) else None


class Search:
    def __init__(
        self, router: Router, level: PlayLevel, seed: int, tick: Callable[[], None], *, keeps_gains: bool = True
    ) -> None:
        """Screens are scored on `level`, which may lack some missions and adventures of the router's level."""
        self._router, self._values, self._level, self._tick = router, router.values, level, tick
        self._rng = Random(seed)
        self.drawer = PlanDrawer(
            router, self._rng, ItemValues(level, router.values.stand_ins).gains if keeps_gains else ()
        )
        self._missions = [each for each in self._values.missions if each in level.missions]
        self._prizes: dict[PlayItem, int] = {}
        self.best = self._current = Candidate()

    def start_from(self, candidate: Candidate) -> None:
        self._offer(candidate.routes)

    def run(self, goal: int, work: float, prizes: dict[PlayItem, int] | None = None) -> Candidate:
        """Search until the total reaches `goal`, or until this much more work is done."""
        self._prizes, limit = prizes or {}, self._router.work + work
        self._current, idle = self.best, 0
        self._fill(is_first=True)
        for prize in sorted(self._prizes, key=lambda prize: -self._prizes[prize]):
            if prize.id not in self._current.paid and self._router.work < limit + work:
                self._collect(prize, is_first=True)
        while self.best.total < goal and self._router.work < limit and (self._missions or self._prizes):
            before = self._current.total
            self._router.work += 0.1
            self._try_something()
            idle = 0 if self._current.total > before else idle + 1
            if idle > _PATIENCE:
                idle = 0
                self._start_over()
        return self.best

    def tidy(self, work: float) -> Candidate:
        """Redraw the best screen with more clearance and less ink, without lowering its total."""
        limit, tried = self._router.work + work, set[Plan]()
        for is_shortening in (False, True, True):
            for route in self.best.routes:
                others = [each for each in self.best.routes if each is not route]
                for plan in self._shorter(route.plan, others) if is_shortening else [route.plan]:
                    if plan not in tried and route in self.best.routes and self._router.work < limit:
                        tried.add(plan)
                        self._current = self.best
                        self._place(plan, others, _ROOMY)
        return self.best

    def _shorter(self, plan: Plan, others: Sequence[Route]) -> Iterator[Plan]:
        """Variants of the plan that may need less ink: with reordered stops, any free ends, or no buttons."""
        free = (plan.mission and self.plan_for(plan.mission, others)) or plan
        stops = tuple(stop for stop in plan.stops if stop.role is not Role.BUTTON)
        if plan.kind is DrawingKind.LINE:
            starts, ends = [[self.drawer.centre_of(item) for item in each] for each in (free.starts, free.ends)]
            for each in dict.fromkeys([plan.stops, stops]):
                places = [self.drawer.centre_of(stop) for stop in each]
                for order in _short_orders(places, starts, ends, self._rng):
                    yield free._replace(stops=tuple(each[number] for number in order))
        yield free._replace(stops=stops if plan.mission else plan.stops)

    def _offer(self, routes: Sequence[Route], *, even_if_worse: bool = False) -> bool:
        """Make these routes the current screen, and return True, unless they are faulty or score less."""
        self._tick()
        self._router.work += 0.1 + 0.2 * len(routes)
        verdict = valid_verdict(self._level, [each.path for each in routes], [each.plan.kind for each in routes])
        if verdict is None:
            return False
        counts = Counter(entry.source for entry in verdict.entries)
        planned = sum(route.plan.mission is not None for route in routes)
        if counts[Effect.SKULL] or counts[EntrySource.MISSION] < planned:
            return False
        candidate = self._appraised(routes, verdict)
        if candidate.rank > self.best.rank:
            self.best = candidate
        if is_taken := candidate.total >= self._current.total or even_if_worse:
            self._current = candidate
        return is_taken

    def _appraised(self, routes: Sequence[Route], verdict: LevelVerdict) -> Candidate:
        paid = frozenset(name for each in verdict.entries for name in each.items)
        return Candidate(tuple(routes), verdict.total, paid)

    def _any_style(self) -> Style:
        rng, level = self._rng, self._level
        angle, wave = rng.uniform(0, math.tau), rng.uniform(4, 12) / max(level.width, level.height)
        noise = (wave * math.cos(angle), wave * math.sin(angle), rng.uniform(0, math.tau))
        side = rng.choice([0, 0, 0, 1, -1]) * self._router.terrain.has_lanes
        return Style(rng.choice([1, 1, 0.3, 0]), side, noise if rng.random() < 0.4 else None)

    def plan_for(self, mission: Mission, others: Sequence[Route], *, at_random: bool = False) -> Plan | None:
        """A plan with the items that the other routes leave free. `at_random` may narrow each end to one item."""
        used = {item for route in others if route.plan.mission is mission for item in route.items}
        ends: list[Items] = []
        for members in map(self._values.members, mission.families):
            if not (free := [item for item in members if item not in used or len(members) == 1]):
                return None
            ends.append((self._rng.choice(free),) if at_random and self._rng.random() < 0.6 else tuple(free))
        match mission.type:
            case MissionType.LINK:
                return Plan(DrawingKind.LINE, mission, starts=ends[0], ends=ends[1])
            case MissionType.MOVE | MissionType.RING | MissionType.MARK:
                return Plan(mission.type.facts.drawing, mission, starts=ends[0])
            case _:
                assert_never(mission.type)

    def _open_missions(self, routes: Sequence[Route]) -> list[Mission]:
        """The missions, each listed once for every time that it is still to be done."""
        done = [route.plan.mission for route in routes]
        return [each for each in self._missions for _ in range(each.times - sum(other is each for other in done))]

    def _make_room_for(self, kind: DrawingKind, routes: Sequence[Route]) -> list[Route]:
        """The routes, with one of this kind dropped if one more would be too many."""
        alike = [route for route in routes if route.plan.kind is kind]
        spare = [route for route in alike if not route.plan.mission]
        gone = self._rng.choice(spare or alike) if len(alike) >= self._values.allowed[kind] else None
        return [route for route in routes if route is not gone]

    def _fill(self, *, is_first: bool) -> None:
        missions = self._open_missions(self._current.routes)
        self._rng.shuffle(missions)
        if is_first:
            # Dots and rings go before lines of equal points, because they have no choice of where to be.
            missions.sort(key=lambda each: (-each.points, each.type.facts.drawing is DrawingKind.LINE))
        style = _ROOMY if is_first else self._any_style()
        for mission in missions:
            others = self._make_room_for(mission.type.facts.drawing, self._current.routes)
            if plan := self.plan_for(mission, others, at_random=not is_first):
                self._place(plan, others, style)

    def _place(self, plan: Plan, others: Sequence[Route], style: Style) -> bool:
        route = self.drawer.draw(plan, others, style)
        if route is None:
            return False
        pushed = [each for each in others if style.pushes and self._collide(route, each)]
        kept = [*(each for each in others if each not in pushed), route]
        return self._offer(self._redrawn([each.plan for each in pushed], kept, style))

    def _collide(self, first: Route, second: Route) -> bool:
        return valid_verdict(self._level, [first.path, second.path], [first.plan.kind, second.plan.kind]) is None

    def _redrawn(self, plans: list[Plan], routes: list[Route], style: Style) -> list[Route]:
        """The routes, and a new one for each plan, or for as much of the plan as still fits."""
        self._rng.shuffle(plans)
        for plan in plans:
            manner = Style(style.room, self._rng.choice([style.side, -style.side]))
            for each in dict.fromkeys(self._fallbacks(plan, routes)):
                if route := self.drawer.draw(each, routes, manner):
                    routes = [*routes, route]
                    break
        return routes

    def _fallbacks(self, plan: Plan, others: Sequence[Route]) -> Iterator[Plan]:
        if plan.mission is None:
            yield plan
        elif free := self.plan_for(plan.mission, others):
            if {*plan.starts} <= {*free.starts} and {*plan.ends} <= {*free.ends}:
                yield plan
            yield free._replace(stops=plan.stops)
            yield free

    def with_stop(self, plan: Plan, prize: PlayItem, jitter: float = 0) -> tuple[float, Plan]:
        """The length of the least detour to the item, and the plan with that stop. A cage adds a key too."""
        detour, centre_of = 0.0, self.drawer.centre_of
        keys = self._values.keys_of(prize) if prize.role is Role.CAGE else []
        key = [] if {*keys} & {*plan.stops} else self._rng.sample(keys, min(1, len(keys)))
        for stop in (prize, *key):
            here = centre_of(stop)
            first, last = (
                [min(map(centre_of, each), key=lambda at: abs(at - here))] if each else []
                for each in (plan.starts, plan.ends)
            )
            finish = last or (first if plan.kind is DrawingKind.LOOP else []) or [here]
            legs = pairwise([*(first or [here]), *map(centre_of, plan.stops), *finish])
            extra = [abs(a - here) + abs(here - b) - abs(a - b) + jitter * self._rng.random() for a, b in legs]
            place = extra.index(min(extra))
            detour, plan = detour + extra[place], plan._replace(stops=(*plan.stops[:place], stop, *plan.stops[place:]))
        return detour, plan

    def _collect(self, prize: PlayItem, *, is_first: bool) -> None:
        """Try to collect the prize with the drawing that passes nearest, or with a new drawing."""
        rng, routes = self._rng, self._current.routes
        jitter = 0 if is_first else rng.choice([0.1, 0.5, 1.5]) * self._level.width
        kinds = [DrawingKind.LINE] if prize.role is Role.CAGE else list(self._values.allowed)
        options: list[tuple[float, Plan, list[Route]]] = []
        for route in routes:
            if route.plan.kind in kinds and prize not in route.plan.stops:
                others, plan = [each for each in routes if each is not route], route.plan
                if plan.mission and not is_first and rng.random() < 0.5:
                    plan = (self.plan_for(plan.mission, others, at_random=True) or plan)._replace(stops=plan.stops)
                detour, plan = self.with_stop(plan, prize, jitter)
                # A dot can't go out of its way.
                if plan.kind is not DrawingKind.DOT or (
                    plan.starts[:1]
                    and self._values.region(plan.starts[0]).distance(self._values.region(prize)) < self._level.pen
                ):
                    options.append((detour, plan, others))
        options.sort(key=lambda option: option[0])
        fresh = [self.plan_for(each, routes, at_random=True) for each in dict.fromkeys(self._open_missions(routes))]
        for plan in (*filter(None, fresh), *map(Plan, kinds)):
            has_place = sum(route.plan.kind is plan.kind for route in routes) < self._values.allowed[plan.kind]
            if plan.kind in kinds and (has_place or not options or rng.random() < 0.25):
                option = (0.0, self.with_stop(plan, prize, jitter)[1], self._make_room_for(plan.kind, routes))
                options.insert(len(options) if is_first else rng.randint(0, len(options)), option)
        for _, plan, others in options[: 3 if is_first else 1]:
            style = _ROOMY if is_first else self._any_style()._replace(pushes=rng.random() < 0.5)
            if self._place(plan, others, style) and prize.id in self._current.paid:
                return

    def _try_something(self) -> None:
        rng, routes = self._rng, list(self._current.routes)
        missions = self._open_missions(routes)
        prizes = [prize for prize in self._prizes if prize.id not in self._current.paid]
        roll = rng.random()
        if roll < 0.75 and prizes and rng.random() * (len(prizes) + len(missions)) < len(prizes):
            worth = [self._prizes[each] for each in prizes]
            self._collect(rng.choices(prizes, worth if any(worth) else None)[0], is_first=False)
        elif roll < 0.75 and missions:
            mission = rng.choice(missions)
            others = self._make_room_for(mission.type.facts.drawing, routes)
            if plan := self.plan_for(mission, others, at_random=True):
                self._place(plan, others, self._any_style()._replace(pushes=rng.random() < 0.7))
        elif routes:
            rng.shuffle(routes)
            count = rng.randint(1, 2)
            plans = [self._varied(route.plan, routes[count:]) for route in routes[:count]]
            self._offer(self._redrawn([plan for plan in plans if plan], routes[count:], self._any_style()))

    def _varied(self, plan: Plan, others: Sequence[Route]) -> Plan | None:
        """The plan with other ends, a button more, a stop less or a stop moved. None means that it is given up."""
        rng, stops, roll = self._rng, list(plan.stops), self._rng.random()
        if roll < 0.1:
            return None
        buttons = [each for each in self._values.buttons if each not in stops]
        if roll < 0.3 and plan.kind is DrawingKind.LINE and buttons:
            return self.with_stop(plan, rng.choice(buttons), self._level.width)[1]
        if roll < 0.4 and len(stops) > 2:
            return next(self._shorter(plan, others))
        fewest_stops = 0 if plan.mission else 1
        if roll < 0.65 and len(stops) > fewest_stops:
            moved = stops.pop(rng.randrange(len(stops)))
            if rng.random() < 0.5:
                stops.insert(rng.randint(0, len(stops)), moved)
        elif plan.mission:
            plan = self.plan_for(plan.mission, others, at_random=True) or plan
        return plan._replace(stops=tuple(stops))

    def _start_over(self) -> None:
        """Restart from an empty screen, or from a random part of the best one."""
        share = self._rng.choice([0, 0, 0.5])
        self._offer([route for route in self.best.routes if self._rng.random() < share], even_if_worse=True)
        self._fill(is_first=False)


def _short_orders(
    places: Sequence[complex], starts: Sequence[complex], ends: Sequence[complex], rng: Random
) -> list[tuple[int, ...]]:
    """A few short orders in which to visit the places, best first, from any start to any end if there are any."""
    if not 1 < len(places) <= _MOST_REORDERED:
        return [tuple(range(len(places)))]
    first, last = ([min((abs(at - each) for each in side), default=0) for at in places] for side in (starts, ends))

    def length(order: tuple[int, ...]) -> float:
        return first[order[0]] + sum(abs(places[a] - places[b]) for a, b in pairwise(order)) + last[order[-1]]

    found = set()
    for _ in range(_ORDERS_TRIED):
        order, is_better = tuple(rng.sample(range(len(places)), len(places))), True
        while is_better:
            is_better, least = False, length(order)
            for a, b in combinations(range(len(order) + 1), 2):
                if length(turned := order[:a] + order[a:b][::-1] + order[b:]) < least - 1e-6:
                    order, least, is_better = turned, length(turned), True
        found.add(order)
    return sorted(found, key=lambda order: (length(order), order))[:_ORDERS_KEPT]
