"""The solver's two questions: what is the best play, and what can't be reached."""

from collections.abc import Callable

import numpy as np

from arkadia.analysis.recording import recorded
from arkadia.analysis.solver.bound import Bound
from arkadia.analysis.solver.easing import Easer
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.reach import Reach
from arkadia.analysis.solver.routing import Router
from arkadia.analysis.solver.search import Search
from arkadia.analysis.solver.stage import RestingPlace, resting_places, stage_bound
from arkadia.geometry.polyline import Points, lengths_along
from arkadia.geometry.timing import Stroke
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution, Unreached
from arkadia.model.verdict import LevelVerdict

_WORK = 300
"""In searches of the board; about a second and a half."""
_SAFE_ROOM = 0.06
"""The room that a careful flick wants round its aim, in lengths of the board's longer side."""
_BEST, _SAFE = "The best that the solver found.", "The solver's safe play."
_MS_PER_UNIT, _PAUSE_MS = 3, 600


def solve(playable: Playable, effort: float = 1, progress: Callable[[int, int], None] | None = None) -> Solution:
    """The same level and effort give the same answer. `progress` may raise to cancel."""
    if isinstance(playable, PlayStage):
        return _solve_stage(playable)
    stakes, work = ItemValues(playable), _WORK * effort
    router, bound = Router(stakes), Bound(stakes)
    shown = -1

    def tick() -> None:
        nonlocal shown
        # Most levels need no more than `work`, and the rest creep on.
        if progress and (done := int(100 * (1 - 0.1 ** (router.work / work)))) > shown:
            shown = done
            progress(min(done, 99), 100)

    search = Search(router, stakes.without_prizes(), 0, tick)
    if search.run(bound.missions, work / 4).total < bound.missions:
        # Missions matter most, so a level that resists gets more time.
        search.run(bound.missions, work * (1 if stakes.traps else 3))
    safe = best = search.tidy(work / 4)
    if bound.prizes:
        search = Search(router, playable, 0, tick)
        search.start_from(safe)
        search.run(bound.total, work * 0.75, bound.prizes)
        best = search.tidy(work / 4)
    easer = Easer(router)
    best_play, verdict = recorded(playable, Replay(playable.id, _timed(playable, easer.ease(best.routes))), _BEST)
    safe_strokes = _timed(playable, easer.ease(safe.routes)) if safe.routes != best.routes else best_play.strokes
    assert isinstance(verdict, LevelVerdict)
    unreached = tuple(Reach(router, bound, tick).unreached(verdict))
    return Solution(
        best_play, verdict, bound.total, *recorded(playable, Replay(playable.id, safe_strokes), _SAFE), unreached
    )


def find_unreached(level: PlayLevel) -> tuple[Unreached, ...]:
    """Several times quicker than solving."""
    stakes = ItemValues(level)
    return tuple(Reach(Router(stakes), Bound(stakes), lambda: None).unreached())


def _timed(level: PlayLevel, paths: list[Points]) -> list[Stroke]:
    """At an easy pace, or as fast as the level's seconds demand."""
    times, now = [], 0.0
    for path in paths:
        times.append(now + _PAUSE_MS + _MS_PER_UNIT * lengths_along(path))
        now = times[-1][-1]
    haste = min(1, 950 * level.seconds / max(now, 1))
    return [
        [[x, y, int(at)] for (x, y), at in zip(path.tolist(), np.floor(own * haste), strict=True)]
        for path, own in zip(paths, times, strict=True)
    ]


def _solve_stage(stage: PlayStage) -> Solution:
    places = resting_places(stage) or [RestingPlace(0, 0.0, stage.start)]
    roomy = _SAFE_ROOM * max(stage.width, stage.height)
    best, safe = max(places), max(places, key=lambda place: (min(place.room, roomy), place.total))
    best_play, safe_play = Replay(stage.id, token=best.at), Replay(stage.id, token=safe.at)
    return Solution(*recorded(stage, best_play, _BEST), stage_bound(stage), *recorded(stage, safe_play, _SAFE))
