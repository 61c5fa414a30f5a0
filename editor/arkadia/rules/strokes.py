"""Steps 1 and 2: clean the strokes, join them, and read their kind."""

from collections.abc import Sequence

import numpy as np
import shapely

from arkadia.errors import InputError
from arkadia.geometry import polyline
from arkadia.geometry.polyline import EPSILON, Points
from arkadia.geometry.proximity import closest_pair
from arkadia.model.playable import PlayLevel
from arkadia.model.replay import Stroke
from arkadia.model.verdict import Code, Kind
from arkadia.rules.index import LevelIndex
from arkadia.rules.trace import KNOT, Trace

MAX_STROKES = 1_000
MAX_SAMPLES = 100_000


def read_strokes(level: PlayLevel, index: LevelIndex, strokes: Sequence[Stroke]) -> list[Trace]:
    if len(strokes) > MAX_STROKES:
        raise InputError(f"the screen has {len(strokes):,} strokes; the limit is {MAX_STROKES:,}")
    traces = [_clean(level, number, stroke) for number, stroke in enumerate(strokes, 1)]
    # Joining makes no path shorter, and saves at most two samples a stroke: an oversized screen is refused before it.
    _check_samples(traces, index, slack=2 * len(traces))
    _join([trace for trace in traces if len(trace.path)], index)
    _check_samples(traces, index, slack=0)
    for trace in traces:
        if len(trace.path):
            _read_kind(trace, index)
    return traces


def _check_samples(traces: list[Trace], index: LevelIndex, slack: int) -> None:
    lengths = (polyline.lengths_along(trace.path)[-1] for trace in traces if len(trace.path))
    count = sum(polyline.count_samples(length, index.radius) for length in lengths)
    if count > MAX_SAMPLES + slack:
        raise InputError(f"the screen has {count:,} samples of ink; the limit is {MAX_SAMPLES:,}")


def _clean(level: PlayLevel, number: int, stroke: Stroke) -> Trace:
    trace = Trace(number)
    deadline, width, height = level.seconds * 1000 + EPSILON, level.width, level.height
    in_time = [
        (0 if p[0] < 0 else width if p[0] > width else p[0], 0 if p[1] < 0 else height if p[1] > height else p[1])
        for p in stroke
        if len(p) < 3 or p[2] <= deadline
    ]
    if in_time:
        trace.path = np.array(polyline.thin(in_time, level.pen / 2), dtype=np.float64)
        if len(in_time) < len(stroke):
            trace.note(Code.LATE, f"The {level.seconds:g} seconds ran out; the rest does not count.", trace.path[-1])
    elif len(stroke):
        trace.note(Code.LATE, f"Drawn after the {level.seconds:g} seconds ran out.")
    else:
        trace.note(Code.EMPTY, "The stroke has no points.")
    return trace


def _join(traces: list[Trace], index: LevelIndex) -> None:
    ends = np.full((len(traces), 2, 2), np.inf)
    for position, trace in enumerate(traces):
        start = trace.path[0]
        to_ends = np.hypot(*(ends[:position] - start).T).T
        near = np.flatnonzero(to_ends.min(axis=1) <= 3 * index.pen + EPSILON).tolist()
        if near and index.line_ends.touched_by(trace.path[:1]):
            near = []
        host = next((n for n in reversed(near) if _is_on(traces[n].path, start, index.pen)), None)
        if host is None:
            ends[position] = trace.path[[0, -1]]
            continue
        earlier = traces[host]
        at_first = to_ends[host, 0] < to_ends[host, 1] - EPSILON
        earlier.path = np.vstack([earlier.path[::-1] if at_first else earlier.path, trace.path])
        ends[host] = earlier.path[[0, -1]]
        trace.note(Code.JOINED, f"Carries on from stroke {earlier.number}, and is scored as part of it.", start)
        trace.drop()


def _is_on(path: Points, point: Points, reach: float) -> bool:
    return bool(shapely.distance(polyline.as_geometry(path), shapely.points(point)) <= reach + EPSILON)


def _read_kind(trace: Trace, index: LevelIndex) -> None:
    low, high = trace.path.min(axis=0), trace.path.max(axis=0)
    if (high - low).max() <= 3 * index.pen + EPSILON:
        trace.kind, trace.path = Kind.DOT, ((low + high) / 2)[None]
        return
    trace.samples = polyline.sample(trace.path, index.radius)
    n = len(trace.samples) - 1
    gap = index.pen
    if index.has_ring_mission and not any(index.starts.touched_by(end) for end in (trace.path[:1], trace.path[-1:])):
        gap = min(max(n * index.radius / 10, index.pen), 8 * index.pen)
    pair = closest_pair(trace.samples, last_i=n // 4, first_j=-(-3 * n // 4), apart=KNOT, reach=gap)
    trace.kind = Kind.LOOP if pair else Kind.LINE
    trace.outline_range = pair or (0, 0)
