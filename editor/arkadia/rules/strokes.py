"""Steps 1 and 2: clean the strokes, join them, and read their kind."""

from collections.abc import Sequence
from math import ceil, dist

import numpy as np
import shapely

from arkadia.errors import InputError
from arkadia.geometry import polyline
from arkadia.geometry.polyline import EPSILON, Points
from arkadia.geometry.proximity import closest_pair
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, points_in_time
from arkadia.model.playable import PlayLevel
from arkadia.model.verdict import DrawingKind, ReasonCode
from arkadia.rules.index import LevelIndex
from arkadia.rules.scored_stroke import KNOT, ScoredStroke

MAX_STROKES = 1_000
MAX_SAMPLES = 100_000


def read_strokes(level: PlayLevel, index: LevelIndex, strokes: Sequence[Stroke]) -> list[ScoredStroke]:
    if len(strokes) > MAX_STROKES:
        raise InputError(f"the screen has {len(strokes):,} strokes; the limit is {MAX_STROKES:,}")
    screen = [_clean(level, number, stroke) for number, stroke in enumerate(strokes, 1)]
    inked = [scored for scored in screen if len(scored.path)]
    # Joining makes no path shorter, and saves at most two samples a stroke: an oversized screen is refused before it.
    _check_samples(inked, index, slack=2 * len(inked))
    _join(inked, index)
    inked = [scored for scored in inked if len(scored.path)]
    _check_samples(inked, index, slack=0)
    for scored in inked:
        _read_kind(scored, index)
    return screen


def _check_samples(screen: list[ScoredStroke], index: LevelIndex, slack: int) -> None:
    count = sum(polyline.count_samples(polyline.lengths_along(scored.path)[-1], index.radius) for scored in screen)
    if count > MAX_SAMPLES + slack:
        raise InputError(f"the screen has {count:,} samples of ink; the limit is {MAX_SAMPLES:,}")


def _clamped(values: Sequence[float], limit: float) -> Sequence[float]:
    return values if min(values) >= 0 and max(values) <= limit else [min(max(value, 0), limit) for value in values]


def _clean(level: PlayLevel, number: int, stroke: Stroke) -> ScoredStroke:
    scored = ScoredStroke(number)
    if in_time := points_in_time(stroke, level.seconds):
        xs, ys, *_ = zip(*in_time, strict=False)
        scored.path = polyline.thin(_clamped(xs, level.width), _clamped(ys, level.height), level.pen / 2)
        if len(in_time) < len(stroke):
            text = f"The {level.seconds:g} seconds ran out; the rest does not count."
            scored.note(ReasonCode.LATE, text, scored.path[-1])
    elif len(stroke):
        scored.note(ReasonCode.LATE, f"Drawn after the {level.seconds:g} seconds ran out.")
    else:
        scored.note(ReasonCode.EMPTY, "The stroke has no points.")
    return scored


def _join(screen: list[ScoredStroke], index: LevelIndex) -> None:
    reach = 3 * index.pen + EPSILON
    ends: dict[ScoredStroke, list[Point]] = {}
    for scored in screen:
        start = scored.path[0].tolist()
        near = [each for each, (a, b) in ends.items() if dist(start, a) <= reach or dist(start, b) <= reach]
        if near and index.line_ends.at(scored.path[0]):
            near = []
        host = next((each for each in reversed(near) if _is_on(each.path, scored.path[0], index.pen)), None)
        if host is None:
            ends[scored] = [start, scored.path[-1].tolist()]
            continue
        at_first = dist(start, ends[host][0]) < dist(start, ends[host][1]) - EPSILON
        host.path = np.vstack([host.path[::-1] if at_first else host.path, scored.path])
        host.joined.append(scored.number)
        ends[host] = host.path[[0, -1]].tolist()
        text = f"Carries on from stroke {host.number}, and is scored as part of it."
        scored.note(ReasonCode.JOINED, text, scored.path[0])
        scored.drop()


def _is_on(path: Points, point: Points, reach: float) -> bool:
    return bool(shapely.distance(polyline.as_geometry(path), shapely.points(point)) <= reach + EPSILON)


def _read_kind(scored: ScoredStroke, index: LevelIndex) -> None:
    scored.bounds = polyline.bounds_of(scored.path)
    if max(scored.bounds.width, scored.bounds.height) <= 3 * index.pen + EPSILON:
        scored.kind, scored.path = DrawingKind.DOT, np.array([scored.bounds.centre])
        return
    scored.at_ends = index.line_ends.at(scored.path[0]), index.line_ends.at(scored.path[-1])
    scored.samples = polyline.sample(scored.path, index.radius)
    n = len(scored.samples) - 1
    gap = index.pen
    if index.has_ring_mission and not any(map(index.has_start, scored.at_ends)):
        gap = min(max(n * index.radius / 10, index.pen), 8 * index.pen)
    pair = closest_pair(scored.samples, last_i=n // 4, first_j=ceil(3 * n / 4), apart=KNOT, reach=gap)
    scored.kind = DrawingKind.LOOP if pair else DrawingKind.LINE
    scored.outline_range = pair or (0, 0)
