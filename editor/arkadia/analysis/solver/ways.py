"""For each gain, cage, reward and goblin, the safe play changed so that it takes that one thing too."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arkadia import rules
from arkadia.analysis.pace import timed_to_fit
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.plans import Plan, Route
from arkadia.analysis.solver.routing import Router
from arkadia.analysis.solver.search import Candidate, Search
from arkadia.analysis.solver.smoothing import Smoother
from arkadia.geometry.timing import positions_of
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import Effect, Role
from arkadia.model.solution import Solution, Way
from arkadia.model.verdict import EntrySource, LevelVerdict, ReasonCode, Verdict

_MOST_SOUGHT = 40
_WORK_TO_IMPROVE, _WORK_TO_FIND, _WORK_FOR_A_LEVEL = 12, 120, 1500
_PRIZES = (Effect.GAIN, Role.CAGE)


def find_ways(level: PlayLevel, solution: Solution, effort: float, tick: Callable[[], None]) -> dict[str, Way | None]:
    """The ways by item id. An item has None if no way was found, and is absent if there were too many to look for."""
    # The terrain makes sure of nodes on goblins, and ink takes a reward just as it takes a goblin.
    items = tuple(replace(item, role=Role.GOBLIN) if item.role is Role.REWARD else item for item in level.items)
    values = ItemValues(replace(level, items=items))
    wanted = [*values.goblins, *(item for item in items if item.role is Role.CAGE), *values.gains]
    if not wanted:
        return {}
    router = Router(values)
    search, smoother = _WaySearch(router, solution, tick), Smoother(router)
    ways: dict[str, Way | None] = {}
    for item in wanted[:_MOST_SOUGHT]:
        if router.work > _WORK_FOR_A_LEVEL * effort:
            break
        ways[item.id] = None
        if (item.role is Role.CAGE and item not in values.prizes) or not (routes := search.taking(item, effort)):
            continue
        for paths in (smoother.smooth(routes, finished=search.safe), [route.path for route in routes]):
            strokes = timed_to_fit(level, paths)
            if (verdict := rules.score_level(level, strokes)).counts(item.id):
                ways[item.id] = Way(strokes, verdict.total)
                break
    return ways


def _without_prizes(verdict: Verdict) -> int:
    return sum(entry.points for entry in verdict.entries if entry.source not in _PRIZES)


class _WaySearch(Search):
    """A search to which one item is worth more than all the missions, and every other prize nothing."""

    def __init__(self, router: Router, solution: Solution, tick: Callable[[], None]) -> None:
        super().__init__(router, router.values.level, 0, tick, keeps_gains=False)
        values = router.values
        self.safe, self._safe_total = _safe_routes(solution, router), _without_prizes(solution.safe_verdict)
        missions = sum(each.times * each.points for each in values.missions)
        self._bonus = 1 + missions + sum(values.allowed.values()) * sum(values.traps.values())
        self._item: PlayItem | None = None

    def taking(self, item: PlayItem, effort: float) -> list[Route]:
        """The best routes found that take the item, in the safe play's order, or none."""
        self._item, self.best = item, Candidate()
        self._offer(self.safe, even_if_worse=True)
        goal = self._safe_total + self._bonus
        if item.id not in self.run(goal, _WORK_TO_IMPROVE * effort, {item: 1}).paid:
            self.run(goal, _WORK_TO_FIND * effort, {item: 1})
        if item.id not in self.best.paid:
            return []
        new = [route for route in self.best.routes if route not in self.safe]
        kept = [route if route in self.best.routes else new.pop(0) if new else None for route in self.safe]
        return [*filter(None, kept), *new]

    def _appraised(self, routes: Sequence[Route], verdict: LevelVerdict) -> Candidate:
        item, total = self._item, _without_prizes(verdict)
        # A route that merely grazes the item does not go for it.
        if item and verdict.counts(item.id) and any(item in route.plan.stops for route in routes):
            return Candidate(tuple(routes), total + self._bonus, frozenset([item.id]))
        return Candidate(tuple(routes), total)


def _safe_routes(solution: Solution, router: Router) -> list[Route]:
    """The safe play's drawings, as routes that a search can go on from."""
    level, verdict, routes = router.values.level, solution.safe_verdict, []
    assert isinstance(verdict, LevelVerdict)
    items, missions = {item.id: item for item in level.items}, {each.id: each for each in level.missions}
    entries = (entry for entry in verdict.entries if entry.source is EntrySource.MISSION)
    for stroke, drawing in zip(solution.safe.strokes, verdict.drawings, strict=True):
        if drawing.has_reason(ReasonCode.FULFILLED):
            entry, path = next(entries), positions_of(stroke)
            start, *end = (items[name] for name in entry.items)
            plan = Plan(drawing.kind, missions[entry.mission], (start,), tuple(end))
            routes.append(Route(plan, path, router.terrain.distances_to_ink(path), 0))
    return routes
