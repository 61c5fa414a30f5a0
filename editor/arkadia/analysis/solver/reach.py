"""Finding the missions and items that the solver can't reach, even with no other drawing in the way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from arkadia.analysis.solver.bound import UpperBound
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.plans import Plan
from arkadia.analysis.solver.routing import Router, Style
from arkadia.analysis.solver.search import Search, valid_verdict
from arkadia.model.board import Mission
from arkadia.model.names import listed
from arkadia.model.playable import PlayItem
from arkadia.model.roles import Effect, Role
from arkadia.model.solution import Unreached
from arkadia.model.verdict import DrawingKind, LevelVerdict, ReasonCode

_WORK_FOR_A_MISSION = 250
_WORK_FOR_ALL_ITEMS = 600
_STYLES = (Style(), Style(0), Style(0, 1), Style(0, -1), Style(0.3), Style(0, 1), Style(0, -1), Style(0))
_THROUGH_SKULLS = Style(0, crosses_skulls=True)


class ReachCheck:
    def __init__(self, router: Router, bound: UpperBound, tick: Callable[[], None]) -> None:
        self._router, self._bound, self._tick = router, bound, tick
        self._values, self._level = router.values, router.values.level
        self._search = Search(router, self._level, 0, tick)

    def unreached(self, known: LevelVerdict | None = None) -> Iterator[Unreached]:
        """Yield what can't be reached. Whatever the `known` verdict has achieved is not searched for again."""
        full_points = sum(each.times * each.points for each in self._level.missions)
        is_complete = known and known.figures()["missions"] == full_points
        possible = []
        for mission in self._values.missions:
            is_done = is_complete and mission.points
            times, used = (mission.times, set[PlayItem]()) if is_done else self._times_done(mission)
            if times:
                possible.append(mission)
            if times < mission.times:
                yield self._mission_unreached(mission, times, used)
        paid = {name for entry in known.entries for name in entry.items} if known else set()
        limit = self._router.work + _WORK_FOR_ALL_ITEMS
        for item in (*self._values.gains, *self._values.cages, *self._values.goblins):
            if possible and item.id not in paid and self._router.work < limit and not self._can_touch(item, possible):
                yield self._item_unreached(item, possible)

    def _times_done(self, mission: Mission) -> tuple[int, set[PlayItem]]:
        if not mission.points:
            # The search goes by points, so it is given a copy of the level in which this mission pays 1.
            paying = replace(mission, points=1)
            values = ItemValues(replace(self._level, missions=(paying,)), self._values.stand_ins)
            return ReachCheck(Router(values), UpperBound(values), self._tick)._times_done(paying)
        skulls = tuple(each for each in self._level.adventures if each.effect is Effect.SKULL)
        alone = replace(self._values.without_prizes(), missions=(mission,), adventures=skulls)
        goal = self._bound.times[mission] * mission.points
        candidate = Search(self._router, alone, 0, self._tick).run(goal, _WORK_FOR_A_MISSION)
        return candidate.total // mission.points, {item for route in candidate.routes for item in route.items}

    def _mission_unreached(self, mission: Mission, times: int, used: set[PlayItem]) -> Unreached:
        families = [self._values.members(name) for name in mission.families]
        left = [tuple(item for item in members if item not in used or len(members) == 1) for members in families]
        plan = self._search.plan_for(mission, ())
        assert plan is not None
        plan = plan._replace(starts=left[0], ends=left[1] if plan.ends else ())
        skulls = self._skulls_on_the_way([plan]) if all(left) else ()
        what = f"the {mission.type} mission ({' to '.join(mission.families)})"
        how_often = f" more than {times} of {mission.times} times" if times else ""
        missed = tuple(item.id for members in left for item in members if times and item not in used)
        return _unreached("mission", mission.id, f"fulfil {what}{how_often}", skulls, missed)

    def _plans_for(self, item: PlayItem, missions: list[Mission], *, is_first: bool) -> Iterator[Plan]:
        for mission in missions:
            plan = self._search.plan_for(mission, (), at_random=not is_first)
            if plan and (plan.kind is DrawingKind.LINE or item.role is not Role.CAGE):
                # A dot can't make a detour, so it is spent on the item instead of on the mission.
                plan = Plan(DrawingKind.DOT) if plan.kind is DrawingKind.DOT else plan
                yield self._search.with_stop(plan, item, 0 if is_first else 2 * self._level.width)[1]

    def _verdict(self, plan: Plan, style: Style) -> LevelVerdict | None:
        self._tick()
        route = self._search.drawer.draw(plan, (), style)
        return valid_verdict(self._level, [route.path], [plan.kind]) if route else None

    def _can_touch(self, item: PlayItem, missions: list[Mission]) -> bool:
        for style in _STYLES:
            for plan in self._plans_for(item, missions, is_first=style is _STYLES[0]):
                if (verdict := self._verdict(plan, style)) and not _skulls_in(verdict):
                    is_fulfilled = verdict.drawings[0].has_reason(ReasonCode.FULFILLED)
                    if (is_fulfilled or not plan.mission) and any(item.id in each.items for each in verdict.entries):
                        return True
        return False

    def _skulls_on_the_way(self, plans: list[Plan]) -> tuple[str, ...]:
        verdicts = (self._verdict(plan, _THROUGH_SKULLS) for plan in plans if self._values.skulls)
        return min((found for each in verdicts if each and (found := _skulls_in(each))), key=len, default=())

    def _item_unreached(self, item: PlayItem, missions: list[Mission]) -> Unreached:
        skulls = self._skulls_on_the_way(list(self._plans_for(item, missions, is_first=True)))
        deed = f"open {item.id}" if item.role is Role.CAGE else f"touch {item.name}"
        kind = "gain" if item.role.has_family else item.role.value
        return _unreached(kind, item.id, f"{deed} during a mission", skulls)


def _skulls_in(verdict: LevelVerdict) -> tuple[str, ...]:
    return next((entry.items for entry in verdict.entries if entry.source is Effect.SKULL), ())


def _unreached(kind: str, name: str, deed: str, skulls: tuple[str, ...], missed: tuple[str, ...] = ()) -> Unreached:
    text = f"No way was found to {deed}" + (f" without touching the skull {listed(skulls)}" if skulls else "")
    return Unreached(kind, name, text + (f"; it left out {listed(missed)}." if missed else "."), skulls)
