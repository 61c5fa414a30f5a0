"""The solver's two questions: what is the best play, and what can't be reached."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from arkadia import rules
from arkadia.analysis.pace import seconds_to_draw, timed_to_fit
from arkadia.analysis.recording import recorded
from arkadia.analysis.solver.bound import UpperBound
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.reach import ReachCheck
from arkadia.analysis.solver.routing import Router
from arkadia.analysis.solver.search import Candidate, Search
from arkadia.analysis.solver.smoothing import Smoother
from arkadia.analysis.solver.terrain import deepest_point
from arkadia.compile.analysable import stand_ins_of
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point
from arkadia.geometry.regions import Region, grown, polygons_of
from arkadia.model.board import Scoring
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.model.replay import Replay
from arkadia.model.solution import BEST_NOTE, SAFE_NOTE, Overtime, Solution, Unreached
from arkadia.model.verdict import LevelVerdict

USUAL_WORK = 300
"""The usual amount of work, in searches of the board. It takes about a second and a half."""
_SAFE_ROOM = 0.06
"""The room that a careful flick wants round its aim, in lengths of the board's longer side."""
_CORNER_STEPS = 16
# Shapely draws a rounded corner with chords, which lie inside the true arc. This factor moves them outside it.
_OUTSIDE = 1.001 / math.cos(math.pi / 2 / _CORNER_STEPS)


def solve(playable: Playable, effort: float = 1, progress: Callable[[int, int], None] | None = None) -> Solution:
    """Find the best play. The same level and effort give the same answer. `progress` may raise to cancel."""
    if isinstance(playable, PlayStage):
        return _solve_stage(playable)
    values, work = ItemValues(playable), USUAL_WORK * effort
    router, bound = Router(values), UpperBound(values)
    shown = -1

    def tick() -> None:
        nonlocal shown
        # Progress is 90% after `work`, which is enough for most levels, and then creeps towards 100%.
        if progress and (done := int(100 * (1 - 0.1 ** (router.work / work)))) > shown:
            shown = done
            progress(min(done, 99), 100)

    safe, best = safe_and_best(router, bound, work, tick)
    smoother = Smoother(router)
    paths = smoother.smooth(best.routes)
    best_play, verdict = recorded(playable, Replay(playable.id, timed_to_fit(playable, paths)), BEST_NOTE)
    safe_paths = smoother.smooth(safe.routes) if safe.routes != best.routes else paths
    assert isinstance(verdict, LevelVerdict)
    unreached = tuple(ReachCheck(router, bound, tick).unreached(verdict))
    safe_play, safe_verdict = recorded(playable, Replay(playable.id, timed_to_fit(playable, safe_paths)), SAFE_NOTE)
    needed = seconds_to_draw(playable, paths)
    overtime = Overtime(needed, playable.seconds) if needed > playable.seconds else None
    return Solution(best_play, verdict, bound.total, safe_play, safe_verdict, unreached, overtime=overtime)


def safe_and_best(
    router: Router, bound: UpperBound, work: float, tick: Callable[[], None]
) -> tuple[Candidate, Candidate]:
    """The best screens found for the missions alone, and for all that pays."""
    values = router.values
    search = Search(router, values.without_prizes(), 0, tick)
    if search.run(bound.missions, work / 4).total < bound.missions:
        # Missions matter most, so a level that resists gets more time.
        search.run(bound.missions, work * (1 if values.traps else 3))
    safe = best = search.tidy(work / 4)
    if bound.prizes:
        search = Search(router, values.level, 0, tick)
        search.start_from(safe)
        search.run(bound.total, work * 0.75, bound.prizes)
        best = search.tidy(work / 4)
    return safe, best


def find_unreached(level: PlayLevel, router: Router | None = None) -> tuple[Unreached, ...]:
    """The missions and items that can't be reached. This is several times quicker than solving."""
    router = router or Router(ItemValues(level))
    return tuple(ReachCheck(router, UpperBound(router.values), lambda: None).unreached())


def _solve_stage(stage: PlayStage) -> Solution:
    places = _resting_places(stage) or [_RestingPlace(0, 0.0, stage.start)]
    roomy = _SAFE_ROOM * max(stage.width, stage.height)
    best, safe = max(places), max(places, key=lambda place: (min(place.room, roomy), place.total))
    best_play, safe_play = Replay(stage.id, token=best.at), Replay(stage.id, token=safe.at)
    return Solution(*recorded(stage, best_play, BEST_NOTE), _stage_bound(stage), *recorded(stage, safe_play, SAFE_NOTE))


class _RestingPlace(NamedTuple):
    total: int
    room: float
    """How far the token may stray from this place and still get the total."""
    at: Point


def _cells(stage: PlayStage, *, is_optimistic: bool) -> list[tuple[Region, int]]:
    """The regions in which the token touches the same areas, with their totals. An optimist rounds for the player."""
    stand_ins, outer, inner = stand_ins_of(stage), stage.token_radius * _OUTSIDE + 1e-6, stage.token_radius * 0.999
    board = shapely.box(0, 0, stage.width, stage.height).buffer(outer if is_optimistic else inner, _CORNER_STEPS)
    regions = [
        stand_ins.surely_within(area.shape, inner, _CORNER_STEPS)
        if area.deadly == is_optimistic
        else grown(stand_ins.region(area.shape), outer, _CORNER_STEPS)
        for area in stage.items
    ]
    if not is_optimistic:
        # A very coarse stand-in is sure of nothing. It serves as it is, since each place is then scored by the rules.
        pairs = zip(stage.items, regions, strict=True)
        regions = [stand_ins.region(area.shape) if region.is_empty else region for area, region in pairs]
    edges = shapely.union_all(shapely.boundary([board, *regions]))
    cells = polygons_of(shapely.polygonize([edges]))
    insides = shapely.STRtree(shapely.point_on_surface(cells))
    worths, is_deadly = np.zeros(len(cells), dtype=np.int64), np.zeros(len(cells), dtype=bool)
    combine = np.maximum if stage.scoring is Scoring.HIGHEST else np.add
    # Areas that overlap make far more cells than there are areas, so each area is asked about all cells at once.
    for area, region in zip(stage.items, regions, strict=True):
        touching = insides.query(region, "contains")
        worths[touching] = combine(worths[touching], area.points)
        is_deadly[touching] |= area.deadly
    worths[is_deadly] = 0
    return [(cells[each], int(worths[each])) for each in np.sort(insides.query(board, "contains")).tolist()]


def _stage_bound(stage: PlayStage) -> int:
    return max((worth for _, worth in _cells(stage, is_optimistic=True)), default=0)


def _resting_places(stage: PlayStage) -> list[_RestingPlace]:
    """For each total, from the highest down, the place with the most room."""
    cells, found = _cells(stage, is_optimistic=False), []
    for worth in sorted({each for _, each in cells} - {0}, reverse=True):
        region = shapely.union_all([cell for cell, each in cells if each >= worth])
        poles = [(deepest_point(part), part) for part in polygons_of(region)]
        room, pole = max((part.boundary.distance(shapely.points(at)), as_point(at)) for at, part in poles)
        # The rounder place wins a tie.
        choices = ((round(pole[0], 1), round(pole[1], 1)), pole)
        place = max(choices, key=lambda at: rules.score_stage(stage, at).total)
        found.append(_RestingPlace(rules.score_stage(stage, place).total, room, place))
    return found
