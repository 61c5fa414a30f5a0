"""The plays that are tried for each item, mission and rule, the likeliest first. The rules say which of them work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, islice, permutations
from typing import TYPE_CHECKING, assert_never

from arkadia.analysis.coverage.changes import Kind, Rule, Subject, meaning_on
from arkadia.analysis.coverage.sketching import Path, Sketcher, Tip
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.geometry.timing import positions_of
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem, PlayLevel, PlayStage
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind
from arkadia.rules.validity import allowed_drawings

if TYPE_CHECKING:
    from arkadia.analysis.solver.plans import PlanDrawer

MISSES = "just misses"

_KINDS = (DrawingKind.DOT, DrawingKind.LINE, DrawingKind.LOOP)
_MOST_PARTNERS = 3
_MOST_OF_ALL = 8
_EFFORT = 0.3


@dataclass(frozen=True, eq=False)
class Probe:
    deed: str
    """What the play does, such as "just misses". The ids of its items follow."""
    items: tuple[PlayItem, ...]
    paths: Sequence[Path]
    """A token's place is a path of one point."""
    kind: DrawingKind | None = None
    """The kind of its one drawing, if it may share a screen with others."""
    shields: int = 0
    times: Sequence[float] = ()
    """When each path is drawn, in milliseconds, if that matters."""


class StageProbes:
    def __init__(self, stage: PlayStage, sketcher: Sketcher) -> None:
        self._stage, self._sketcher = stage, sketcher

    def of(self, subject: Subject) -> Iterator[Probe]:
        stage, sketcher = self._stage, self._sketcher
        if subject.kind is Kind.ITEM:
            area = next(each for each in stage.items if each.id == subject.id)
            for tip in sketcher.tips(area):
                yield Probe("touches", (area,), [[tip.at]])
            yield Probe("touches", (area,), [[sketcher.middle(area)]])
            for tip in sketcher.tips(area):
                yield Probe(MISSES, (area,), [[sketcher.beside(tip)]])
        elif subject.id == Rule.OFF_BOARD:
            yield Probe("just leaves the board", (), [[complex(stage.width / 2, -stage.token_radius - 2)]])
        else:
            for tip in (tip for area in stage.items for tip in sketcher.tips(area)):
                yield Probe("touches several areas", (), [[tip.at]])


class LevelProbes:
    def __init__(self, level: PlayLevel, sketcher: Sketcher) -> None:
        self._level, self._sketcher = level, sketcher
        self._allowed, self._past_lasers = allowed_drawings(level.missions), cache(self._way_past_lasers)
        # The kind that a screen holds most of goes first. A line counts double, as it has two ends.
        allowed = (kind for kind in _KINDS if self._allowed[kind])
        self._kinds = sorted(allowed, key=lambda kind: -self._allowed[kind] * (1 + (kind is DrawingKind.LINE)))

    def of(self, subject: Subject) -> Iterator[Probe]:
        level = self._level
        match subject.kind:
            case Kind.ITEM:
                return self._of_item(next(each for each in level.items if each.id == subject.id))
            case Kind.MISSION:
                return self._of_mission(next(each for each in level.missions if each.id == subject.id))
            case Kind.ADVENTURE:
                family = next(each.family for each in level.adventures if each.id == subject.id)
                return chain.from_iterable(map(self._touches, self._members(family)[:_MOST_OF_ALL]))
            case Kind.RULE:
                return self._of_rule(Rule(subject.id))
            case _:
                assert_never(subject.kind)

    def _members(self, family: str) -> list[PlayItem]:
        return [item for item in self._level.items if item.role.has_family and item.family == family]

    def _with_role(self, role: Role, color: str | None = None) -> list[PlayItem]:
        return [item for item in self._level.items if item.role is role and color in (None, item.color)]

    def _nearest(self, item: PlayItem, others: Sequence[PlayItem]) -> list[PlayItem]:
        middle = self._sketcher.middle
        by_distance = sorted(others, key=lambda other: abs(middle(other) - middle(item)))
        return [other for other in by_distance if other is not item][:_MOST_PARTNERS]

    @cached_property
    def _starts(self) -> tuple[PlayItem, ...]:
        lines = (each for each in self._level.missions if each.type.facts.drawing is DrawingKind.LINE)
        return tuple(item for mission in lines for item in self._members(mission.family))

    def _of_item(self, item: PlayItem) -> Iterator[Probe]:
        match item.role:
            case Role.ITEM:
                for mission in self._level.missions:
                    if item.family in mission.families:
                        yield from self._fulfilling(mission, item)
                if meaning_on(self._level, item) is not Role.ITEM:
                    yield from self._touches(item)
            case Role.REWARD | Role.PENALTY | Role.GOBLIN | Role.AREA:
                yield from self._touches(item)
            case Role.KEY | Role.CAGE:
                yield from self._opening(item)
            case Role.BUTTON:
                yield from self._pressing(item)
            case Role.ZONE:
                cut = self._grazing(f"cut by the {item.color} laser", item, [DrawingKind.LINE], is_inward=True)
                yield from chain(islice(cut, 2), self._misses(item, [DrawingKind.LINE]), cut)
            case _:
                assert_never(item.role)

    def _grazing(
        self, deed: str, item: PlayItem, kinds: Sequence[DrawingKind], *, is_inward: bool = False
    ) -> Iterator[Probe]:
        sketcher = self._sketcher
        middle = sketcher.middle(item)
        inside = [Tip(middle, heading) for heading in (1, -1, 1j, -1j)]
        for kind in kinds:
            for tip in (*sketcher.tips(item), *inside):
                path = sketcher.drawing(kind, *tip)
                yield Probe(deed, (item,), [path[::-1] if is_inward else path], kind)

    def _touches(self, item: PlayItem) -> Iterator[Probe]:
        touches = self._grazing("touches", item, self._kinds or [DrawingKind.DOT])
        return chain(islice(touches, 1), self._misses(item, self._kinds[:1]), touches)

    def _misses(self, item: PlayItem, kinds: Sequence[DrawingKind]) -> Iterator[Probe]:
        sketcher = self._sketcher
        for tip in sketcher.tips(item)[:1]:
            if DrawingKind.LINE in kinds:
                # The first tip notices the moves away from it, so the line hugs that side most.
                half = sketcher.arc(item, tip.at, -0.35)
                yield Probe(MISSES, (item,), [sketcher.arc(item, half[-1], 0.7)], DrawingKind.LINE)
            if DrawingKind.LOOP in kinds:
                for path in islice(sketcher.loops_round(item), 1):
                    yield Probe(MISSES, (item,), [path], DrawingKind.LOOP)

    def _fulfilling(self, mission: Mission, item: PlayItem) -> Iterator[Probe]:
        match mission.type:
            case MissionType.LINK:
                yield from self._linking(mission, item)
            case MissionType.MOVE:
                yield from self._grazing("moves from", item, [DrawingKind.LINE])
            case MissionType.RING:
                for path in self._sketcher.loops_round(item):
                    yield Probe("rings", (item,), [path], DrawingKind.LOOP)
            case MissionType.MARK:
                yield from self._grazing("marks", item, [DrawingKind.DOT])
            case _:
                assert_never(mission.type)

    def _linking(self, mission: Mission, item: PlayItem) -> Iterator[Probe]:
        sketcher, is_start = self._sketcher, item.family == mission.family
        own, others = self._members(item.family), self._members(mission.to if is_start else mission.family)
        # Each item has another first partner, so that few lines serve both families.
        first = [others[own.index(item) % len(others)]] if others else []
        partners = [each for each in dict.fromkeys([*first, *self._nearest(item, others)]) if each is not item]
        for partner in partners[:_MOST_PARTNERS]:
            pair = (item, partner) if is_start else (partner, item)
            tips = list(zip(sketcher.tips(pair[0]), sketcher.tips(pair[1]), strict=False))
            # Only the ends of a link count, so nothing but a laser is in its way.
            way = self._past_lasers(pair[:1], (), pair[1:]) if self._with_role(Role.ZONE) else []
            for start, end in tips:
                paths = [[start.at, end.at]]
                if abs(start.at - end.at) < 5 * sketcher.pen:
                    aside = 4 * sketcher.pen * (end.at - start.at or 1) / abs(end.at - start.at or 1)
                    paths = [
                        [start.at, start.at - aside + turn * aside, end.at + aside + turn * aside, end.at]
                        for turn in (1j, -1j)
                    ]
                if way:
                    paths.append(_from_tip(start.at, _from_tip(end.at, way[::-1])[::-1]))
                for path in paths:
                    yield Probe("links", pair, [path], DrawingKind.LINE)
            if way:
                yield Probe("links", pair, [way], DrawingKind.LINE)

    def _opening(self, item: PlayItem) -> Iterator[Probe]:
        sketcher, is_cage = self._sketcher, item.role is Role.CAGE
        for partner in self._nearest(item, self._with_role(Role.KEY if is_cage else Role.CAGE, item.color)):
            key, cage = (partner, item) if is_cage else (item, partner)
            for start, end in zip(sketcher.tips(key), sketcher.tips(cage), strict=False):
                between = (start.at + end.at) / 2
                there, back = sketcher.leaving(key, start, between), sketcher.leaving(cage, end, between)
                yield Probe("joins", (key, cage), [there[:-1] + back[-2::-1]], DrawingKind.LINE)
            for tip in sketcher.tips(item):
                path = sketcher.leaving(item, tip, sketcher.middle(partner))
                yield Probe("joins", (key, cage), [path], DrawingKind.LINE)
            yield Probe("joins", (key, cage), [[sketcher.middle(key), sketcher.middle(cage)]], DrawingKind.LINE)
            for stops in permutations((key, cage)) if self._with_role(Role.ZONE) else ():
                # A line need not begin on a start item, but one that does is sure to meet the lasers in its own order.
                for starts, ahead in ((stops[:1], stops[1:]), (self._starts, stops)):
                    if way := self._past_lasers(starts, ahead, ()):
                        tips = sketcher.tips(item) if item is stops[-1] else ()
                        for path in (*(_from_tip(tip.at, way[::-1])[::-1] for tip in tips), way):
                            yield Probe("joins", (key, cage), [path], DrawingKind.LINE)

    def _pressing(self, button: PlayItem) -> Iterator[Probe]:
        """Lines from a button into a laser of its colour. They must not end nearer to a start than they begin."""
        sketcher, zones = self._sketcher, self._nearest(button, self._with_role(Role.ZONE, button.color))
        for zone in zones:
            ends = sorted((tip.at for tip in sketcher.tips(zone)), key=lambda at: abs(at - sketcher.middle(button)))
            for end in (*ends[:1], *sorted(ends, key=self._distance_to_start)[-1:]):
                for tip in sketcher.tips(button)[:6]:
                    yield Probe("presses", (button,), [sketcher.leaving(button, tip, end)], DrawingKind.LINE)
        for zone in zones:
            for start in self._nearest(button, self._starts)[:1]:
                for tip in sketcher.tips(button):
                    side = 2j * sketcher.pen * tip.outward
                    for way in (side, -side):
                        come = sketcher.leaving(button, Tip(tip.at - way, tip.outward), sketcher.middle(start))
                        go = sketcher.leaving(button, Tip(tip.at + way, tip.outward), sketcher.middle(zone))
                        yield Probe("presses", (button,), [[*come[::-1], tip.at, *go]], DrawingKind.LINE)
            if path := self._past_lasers(self._starts, (button, zone), ()):
                yield Probe("presses", (button,), [path], DrawingKind.LINE)

    def _distance_to_start(self, at: complex) -> float:
        return min((abs(at - self._sketcher.middle(start)) for start in self._starts), default=0)

    @cached_property
    def _drawer(self) -> "PlanDrawer":
        # The solver is slow to import, and only lasers need it.
        from random import Random

        from arkadia.analysis.solver.plans import PlanDrawer
        from arkadia.analysis.solver.routing import Router

        return PlanDrawer(Router(ItemValues(replace(self._level, adventures=()))), Random(0), ())

    def _way_past_lasers(self, starts: Sequence[PlayItem], stops: Sequence[PlayItem], ends: Sequence[PlayItem]) -> Path:
        """A line that presses the buttons that it needs, and minds nothing else. It is empty if none is found."""
        from arkadia.analysis.solver.plans import Plan
        from arkadia.analysis.solver.routing import Style

        plan = Plan(DrawingKind.LINE, None, tuple(starts), tuple(ends), tuple(stops))
        is_possible = all(map(self._sketcher.tips, (*starts[:1], *stops, *ends))) and starts
        route = self._drawer.draw(plan, (), Style()) if is_possible else None
        return self._sketcher.simplified(route.path) if route else []

    def _of_mission(self, mission: Mission) -> Iterator[Probe]:
        kind = mission.type.facts.drawing
        most = self._allowed[kind]
        yield from self._filling(f"draws all the {kind}s allowed", kind, most)
        yield from self._filling(f"draws one {kind} too many", kind, most + 1)
        for item in self._members(mission.family)[:_MOST_OF_ALL]:
            yield from self._fulfilling(mission, item)
        # A mission that shares its items with a better one pays only on a full screen.
        from arkadia.analysis.solver.solving import solve

        bare = replace(ItemValues(self._level).without_prizes(), adventures=())
        paths = [self._sketcher.simplified(positions_of(stroke)) for stroke in solve(bare, _EFFORT).safe.strokes]
        yield Probe(f"fulfils {mission.id}", (), paths)

    def _small(self, kind: DrawingKind, at: complex) -> Path:
        return self._sketcher.drawing(kind, at - 2 * self._sketcher.pen * (kind is not DrawingKind.DOT), 1)

    def _filling(self, deed: str, kind: DrawingKind, count: int) -> Iterator[Probe]:
        yield Probe(deed, (), [self._small(kind, at) for at in self._sketcher.free_places()[:count]])
        # A wide pen leaves no room for so many. Drawings that overlap count too, if only they are not joined.
        steps = {DrawingKind.DOT: (1.2, 1.2), DrawingKind.LINE: (6.5, 1.2), DrawingKind.LOOP: (3.2, 3.2)}[kind]
        across, down = (step * self._sketcher.pen for step in steps)
        rows = int(self._level.height / down) + 1
        corners = (complex(number // rows * across, number % rows * down) for number in range(count))
        yield Probe(deed, (), [self._sketcher.drawing(kind, corner, 1) for corner in corners])

    def _of_rule(self, rule: Rule) -> Iterator[Probe]:
        level, pen, places = self._level, self._sketcher.pen, self._sketcher.free_places()
        match rule:
            case Rule.SHIELD:
                traps = [item for item in level.items if meaning_on(level, item) is Effect.TRAP]
                for trap in traps[:_MOST_OF_ALL]:
                    for probe in self._grazing("spends a Shield on", trap, self._kinds):
                        yield replace(probe, kind=None, shields=1)
            case Rule.LOCKED_CAGE:
                for cage in self._with_role(Role.CAGE)[:_MOST_OF_ALL]:
                    for probe in self._grazing("has no key for", cage, self._kinds):
                        yield replace(probe, kind=None)
            case Rule.TIME_LIMIT:
                paths = [self._small((*self._kinds, DrawingKind.DOT)[0], at) for at in (places[0], places[-1])]
                deadline = int(1000 * level.seconds)
                yield Probe("runs out of time", (), paths, times=(deadline, deadline + 1))
            case Rule.WRONG_KIND:
                for kind in _KINDS:
                    yield from self._filling(f"voids the screen with a {kind}", kind, 1)
            case Rule.TOO_MANY:
                for kind in self._kinds:
                    yield from self._filling(f"draws one {kind} too many", kind, self._allowed[kind] + 1)
            case Rule.INVALID_STROKE:
                # A line that crossed itself near both its ends would read as a loop.
                knot, eight = (-8, 4, 4 - 4j, -4j, 2j), (-4 - 3j, 3 + 2j, 3 - 3j, -4 + 2j, -4 - 3j)
                for at in places[:_MOST_OF_ALL]:
                    yield Probe("crosses its own line", (), [[at + pen * step for step in knot]])
                    yield Probe("crosses its own loop", (), [[at + pen * step for step in eight]])
                    yield Probe("overlaps two dots", (), [[at], [at + 1.5 * pen, at - 0.5 * pen]])
            case Rule.OFF_BOARD | Rule.SCORING:
                pass  # Only stages have these.
            case _:
                assert_never(rule)


def _from_tip(tip: complex, path: Path) -> Path:
    """The path, begun at the tip instead of at its own start."""
    nearest = min(range(max(1, len(path) // 3)), key=lambda number: abs(path[number] - tip))
    return [tip, *path[nearest + 1 :]]
