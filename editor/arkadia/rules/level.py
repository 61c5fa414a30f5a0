"""Scoring a level: the steps in order."""

from collections.abc import Sequence

from arkadia.errors import InputError
from arkadia.geometry.timing import Stroke
from arkadia.model.board import MAX_TIMES
from arkadia.model.playable import PlayLevel
from arkadia.model.verdict import DrawingKind, LevelVerdict
from arkadia.rules.adventures import score_touches
from arkadia.rules.index import index_of
from arkadia.rules.lasers import run_through_lasers
from arkadia.rules.missions import score_missions
from arkadia.rules.strokes import read_strokes
from arkadia.rules.validity import find_overlaps, find_own_faults, find_void


def score_level(level: PlayLevel, strokes: Sequence[Stroke], shields: int = 0) -> LevelVerdict:
    """The verdict on one screen. Raises InputError for a screen or level past the limits."""
    if (times := sum(mission.times for mission in level.missions)) > MAX_TIMES:
        raise InputError(f"the missions of {level.id} ask for {times} drawings; the limit is {MAX_TIMES}")
    index = index_of(level)
    traces = read_strokes(level, index, strokes)
    for trace in traces:
        if trace.kind is DrawingKind.LINE:
            run_through_lasers(trace, index)
    drawings = [trace for trace in traces if trace.kind is not DrawingKind.NONE]
    for drawing in drawings:
        find_own_faults(drawing, level.pen)
        drawing.touched = index.everything.along(drawing.path)
        if (closing := drawing.closing) is not None:
            drawing.touched = list(dict.fromkeys(drawing.touched + index.everything.along(closing)))
    find_overlaps(drawings, level.pen)
    void = find_void(drawings, index)
    entries = score_missions(drawings, index)
    entries += score_touches(level, drawings, shields, sum(entry.points for entry in entries))
    return LevelVerdict(tuple(trace.as_drawing() for trace in traces), void, tuple(entries))
