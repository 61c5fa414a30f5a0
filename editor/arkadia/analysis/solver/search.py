"""Improving a screen by rubbing drawings out and trying them in other ways."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import assert_never

from arkadia import rules
from arkadia.analysis.solver.drafting import Drafter
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.plans import Items, Plan, Route
from arkadia.analysis.solver.routing import Router, Style
from arkadia.analysis.solver.tours import short_orders
from arkadia.geometry.polyline import Points
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind, EntrySource, LevelVerdict

_ROOMY = Style()
_PATIENCE = 14
"""Tries without a gain, after which the search lets itself get worse."""


@dataclass(frozen=True)
class Candidate:
    routes: tuple[Route, ...] = ()
    total: int = 0
    paid: frozenset[str] = frozenset()
    """The ids of the items that the verdict's sum names."""

    @property
    def merit(self) -> tuple[int, int, float]:
        missions = sum(route.plan.mission is not None for route in self.routes)
        return self.total, missions, -sum(route.strain for route in self.routes)


def judge(level: PlayLevel, paths: Sequence[Points], kinds: Sequence[DrawingKind]) -> LevelVerdict | None:
    """None unless every drawing is valid, whole and of the kind that was meant."""
    verdict = rules.score_level(level, [path.tolist() for path in paths])
    pairs = zip(verdict.drawings, kinds, strict=True)
    return verdict if all(each.valid and not each.cut and each.kind is kind for each, kind in pairs) else None


class Search:
    def __init__(self, router: Router, level: PlayLevel, seed: int, tick: Callable[[], None]) -> None:
        """`level` scores the screens. It may lack missions and adventures of the router's."""
        self._router, self._stakes, self._level, self._tick = router, router.stakes, level, tick
        self._chance = Random(seed)
        self.drafter = Drafter(router, self._chance, ItemValues(level).gains)
        self._missions = [each for each in self._stakes.missions if each in level.missions]
        self._prizes: dict[PlayItem, int] = {}
        self.best = self._current = Candidate()

    def start_from(self, screen: Candidate) -> None:
        self._offer(screen.routes)

    def run(self, goal: int, work: float, prizes: dict[PlayItem, int] | None = None) -> Candidate:
        """Until the total is `goal`, or this much more work is done."""
        self._prizes, limit = prizes or {}, self._router.work + work
        self._current, idle = self.best, 0
        self._fill(is_first=True)
        for prize in sorted(self._prizes, key=lambda prize: -self._prizes[prize]):
            if prize.id not in self._current.paid and self._router.work < limit + work:
                self._gather(prize, is_first=True)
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
        """For the same total: more room, and less ink."""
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
        """With its stops in better orders, with any ends, and with no button that it can do without."""
        free = (plan.mission and self.plan_for(plan.mission, others)) or plan
        stops = tuple(stop for stop in plan.stops if stop.role is not Role.BUTTON)
        if plan.kind is DrawingKind.LINE:
            starts, ends = [[self.drafter.centre_of(item) for item in each] for each in (free.starts, free.ends)]
            for each in dict.fromkeys([plan.stops, stops]):
                places = [self.drafter.centre_of(stop) for stop in each]
                for order in short_orders(places, starts, ends, self._chance):
                    yield free._replace(stops=tuple(each[number] for number in order))
        yield free._replace(stops=stops if plan.mission else plan.stops)

    def _offer(self, routes: Sequence[Route], *, at_any_price: bool = False) -> bool:
        """The screen becomes the current one unless it scores less."""
        self._tick()
        self._router.work += 0.1 + 0.2 * len(routes)
        verdict = judge(self._level, [each.path for each in routes], [each.plan.kind for each in routes])
        if verdict is None:
            return False
        counts = Counter(entry.source for entry in verdict.entries)
        if counts[Effect.SKULL] or counts[EntrySource.MISSION] < sum(
            route.plan.mission is not None for route in routes
        ):
            return False
        screen = Candidate(
            tuple(routes), verdict.total, frozenset(name for each in verdict.entries for name in each.items)
        )
        if screen.merit > self.best.merit:
            self.best = screen
        if is_taken := screen.total >= self._current.total or at_any_price:
            self._current = screen
        return is_taken

    def _any_style(self) -> Style:
        chance, level = self._chance, self._level
        angle, wave = chance.uniform(0, math.tau), chance.uniform(4, 12) / max(level.width, level.height)
        whim = (wave * math.cos(angle), wave * math.sin(angle), chance.uniform(0, math.tau))
        side = chance.choice([0, 0, 0, 1, -1]) * self._router.terrain.has_lanes
        return Style(chance.choice([1, 1, 0.3, 0]), side, whim if chance.random() < 0.4 else None)

    def plan_for(self, mission: Mission, others: Sequence[Route], *, is_picky: bool = False) -> Plan | None:
        """With the items that the others have left; if picky, with a random one of them."""
        used = {item for route in others if route.plan.mission is mission for item in route.items}
        ends: list[Items] = []
        for members in map(self._stakes.members, mission.families):
            if not (free := [item for item in members if item not in used or len(members) == 1]):
                return None
            ends.append((self._chance.choice(free),) if is_picky and self._chance.random() < 0.6 else tuple(free))
        match mission.type:
            case MissionType.LINK:
                return Plan(DrawingKind.LINE, mission, starts=ends[0], ends=ends[1])
            case MissionType.MOVE | MissionType.RING | MissionType.MARK:
                return Plan(mission.type.facts.drawing, mission, starts=ends[0])
            case _:
                assert_never(mission.type)

    def _open_missions(self, routes: Sequence[Route]) -> list[Mission]:
        """Once for each time that it is still to be done."""
        done = [route.plan.mission for route in routes]
        return [each for each in self._missions for _ in range(each.times - sum(other is each for other in done))]

    def _with_place_for(self, kind: DrawingKind, routes: Sequence[Route]) -> list[Route]:
        """Less one of this kind, if there would be too many."""
        alike = [route for route in routes if route.plan.kind is kind]
        spare = [route for route in alike if not route.plan.mission]
        gone = self._chance.choice(spare or alike) if len(alike) >= self._stakes.allowed[kind] else None
        return [route for route in routes if route is not gone]

    def _fill(self, *, is_first: bool) -> None:
        missions = self._open_missions(self._current.routes)
        self._chance.shuffle(missions)
        if is_first:
            # Dots and rings have no choice of where to be.
            missions.sort(key=lambda each: (-each.points, each.type.facts.drawing is DrawingKind.LINE))
        style = _ROOMY if is_first else self._any_style()
        for mission in missions:
            others = self._with_place_for(mission.type.facts.drawing, self._current.routes)
            if plan := self.plan_for(mission, others, is_picky=not is_first):
                self._place(plan, others, style)

    def _place(self, plan: Plan, others: Sequence[Route], style: Style) -> bool:
        route = self.drafter.draw(plan, others, style)
        if route is None:
            return False
        pushed = [each for each in others if style.pushes and self._clash(route, each)]
        kept = [*(each for each in others if each not in pushed), route]
        return self._offer(self._redrawn([each.plan for each in pushed], kept, style))

    def _clash(self, first: Route, second: Route) -> bool:
        return judge(self._level, [first.path, second.path], [first.plan.kind, second.plan.kind]) is None

    def _redrawn(self, plans: list[Plan], routes: list[Route], style: Style) -> list[Route]:
        """As much of each plan as still fits."""
        self._chance.shuffle(plans)
        for plan in plans:
            manner = Style(style.room, self._chance.choice([style.side, -style.side]))
            for each in dict.fromkeys(self._fallbacks(plan, routes)):
                if route := self.drafter.draw(each, routes, manner):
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

    def with_stop(self, plan: Plan, prize: PlayItem, blur: float = 0) -> tuple[float, Plan]:
        """Where it is the least out of the way, and how far that is. A cage brings a key along."""
        detour, centre_of = 0.0, self.drafter.centre_of
        keys = self._stakes.keys_of(prize) if prize.role is Role.CAGE else []
        key = [] if {*keys} & {*plan.stops} else self._chance.sample(keys, min(1, len(keys)))
        for stop in (prize, *key):
            here = centre_of(stop)
            first, last = (
                [min(map(centre_of, each), key=lambda at: abs(at - here))] if each else []
                for each in (plan.starts, plan.ends)
            )
            way = [
                *(first or [here]),
                *map(centre_of, plan.stops),
                *(last or (first if plan.kind is DrawingKind.LOOP else []) or [here]),
            ]
            extra = [
                abs(a - here) + abs(here - b) - abs(a - b) + blur * self._chance.random() for a, b in pairwise(way)
            ]
            place = extra.index(min(extra))
            detour, plan = detour + extra[place], plan._replace(stops=(*plan.stops[:place], stop, *plan.stops[place:]))
        return detour, plan

    def _gather(self, prize: PlayItem, *, is_first: bool) -> None:
        """With the drawing that passes nearest, or with a new one."""
        chance, routes = self._chance, self._current.routes
        blur = 0 if is_first else chance.choice([0.1, 0.5, 1.5]) * self._level.width
        kinds = [DrawingKind.LINE] if prize.role is Role.CAGE else list(self._stakes.allowed)
        options: list[tuple[float, Plan, list[Route]]] = []
        for route in routes:
            if route.plan.kind in kinds and prize not in route.plan.stops:
                others, plan = [each for each in routes if each is not route], route.plan
                if plan.mission and not is_first and chance.random() < 0.5:
                    plan = (self.plan_for(plan.mission, others, is_picky=True) or plan)._replace(stops=plan.stops)
                detour, plan = self.with_stop(plan, prize, blur)
                # A dot can't go out of its way.
                if plan.kind is not DrawingKind.DOT or (
                    plan.starts[:1] and plan.starts[0].shape.region.distance(prize.shape.region) < self._level.pen
                ):
                    options.append((detour, plan, others))
        options.sort(key=lambda option: option[0])
        fresh = [self.plan_for(each, routes, is_picky=True) for each in dict.fromkeys(self._open_missions(routes))]
        for plan in (*filter(None, fresh), *map(Plan, kinds)):
            has_place = sum(route.plan.kind is plan.kind for route in routes) < self._stakes.allowed[plan.kind]
            if plan.kind in kinds and (has_place or not options or chance.random() < 0.25):
                option = (0.0, self.with_stop(plan, prize, blur)[1], self._with_place_for(plan.kind, routes))
                options.insert(len(options) if is_first else chance.randint(0, len(options)), option)
        for _, plan, others in options[: 3 if is_first else 1]:
            style = _ROOMY if is_first else self._any_style()._replace(pushes=chance.random() < 0.5)
            if self._place(plan, others, style) and prize.id in self._current.paid:
                return

    def _try_something(self) -> None:
        chance, routes = self._chance, list(self._current.routes)
        missions = self._open_missions(routes)
        prizes = [prize for prize in self._prizes if prize.id not in self._current.paid]
        luck = chance.random()
        if luck < 0.75 and prizes and chance.random() * (len(prizes) + len(missions)) < len(prizes):
            self._gather(chance.choices(prizes, [self._prizes[each] for each in prizes])[0], is_first=False)
        elif luck < 0.75 and missions:
            mission = chance.choice(missions)
            others = self._with_place_for(mission.type.facts.drawing, routes)
            if plan := self.plan_for(mission, others, is_picky=True):
                self._place(plan, others, self._any_style()._replace(pushes=chance.random() < 0.7))
        elif routes:
            chance.shuffle(routes)
            count = chance.randint(1, 2)
            plans = [self._varied(route.plan, routes[count:]) for route in routes[:count]]
            self._offer(self._redrawn([plan for plan in plans if plan], routes[count:], self._any_style()))

    def _varied(self, plan: Plan, others: Sequence[Route]) -> Plan | None:
        """With other ends, a button more, a stop less or its stops in another order; or given up."""
        chance, stops, luck = self._chance, list(plan.stops), self._chance.random()
        if luck < 0.1:
            return None
        if (
            luck < 0.3
            and plan.kind is DrawingKind.LINE
            and (buttons := [each for each in self._stakes.buttons if each not in stops])
        ):
            return self.with_stop(plan, chance.choice(buttons), self._level.width)[1]
        if luck < 0.4 and len(stops) > 2:
            return next(self._shorter(plan, others))
        fewest_stops = 0 if plan.mission else 1
        if luck < 0.65 and len(stops) > fewest_stops:
            moved = stops.pop(chance.randrange(len(stops)))
            if chance.random() < 0.5:
                stops.insert(chance.randint(0, len(stops)), moved)
        elif plan.mission:
            plan = self.plan_for(plan.mission, others, is_picky=True) or plan
        return plan._replace(stops=tuple(stops))

    def _start_over(self) -> None:
        """From a part of the best screen."""
        share = self._chance.choice([0, 0, 0.5])
        self._offer([route for route in self.best.routes if self._chance.random() < share], at_any_price=True)
        self._fill(is_first=False)
