"""The rules engine, as docs/rules.md states it. It needs no Qt and no display."""

import math
from collections.abc import Sequence

from arkadia.errors import InputError
from arkadia.geometry.polyline import EPSILON
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke
from arkadia.model.board import MAX_TIMES, Scoring
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.model.replay import Replay
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind, Entry, LevelVerdict, StageVerdict, Verdict
from arkadia.rules.adventures import score_touches
from arkadia.rules.index import index_of
from arkadia.rules.lasers import run_through_lasers
from arkadia.rules.missions import score_missions
from arkadia.rules.strokes import read_strokes
from arkadia.rules.validity import find_overlaps, find_own_faults, find_void

RULES_VERSION = 1


def score(playable: Playable, replay: Replay) -> Verdict:
    if isinstance(playable, PlayLevel):
        if replay.token is not None:
            raise InputError(f"has a token, but {playable.id} is a level and is played with strokes")
        return score_level(playable, replay.strokes, replay.shields)
    if replay.token is None:
        raise InputError(f"has strokes, but {playable.id} is a special stage and is played with a token")
    return score_stage(playable, replay.token)


def score_level(level: PlayLevel, strokes: Sequence[Stroke], shields: int = 0) -> LevelVerdict:
    """The verdict on one screen. Raises InputError for a screen or level past the limits."""
    if (times := sum(mission.times for mission in level.missions)) > MAX_TIMES:
        raise InputError(f"the missions of {level.id} ask for {times} drawings; the limit is {MAX_TIMES}")
    index = index_of(level)
    scored = read_strokes(level, index, strokes)
    for each in scored:
        if each.kind is DrawingKind.LINE:
            run_through_lasers(each, index)
    drawings = [each for each in scored if each.kind is not DrawingKind.NONE]
    for drawing in drawings:
        find_own_faults(drawing, level.pen)
        drawing.touched = index.everything.along(drawing.path)
        if (closing := drawing.closing) is not None:
            drawing.touched = list(dict.fromkeys(drawing.touched + index.everything.along(closing)))
    find_overlaps(drawings, level.pen)
    void = find_void(drawings, index)
    entries = score_missions(drawings, index)
    entries += score_touches(level, drawings, shields, sum(entry.points for entry in entries))
    return LevelVerdict(tuple(each.as_drawing() for each in scored), void, tuple(entries))


def score_stage(stage: PlayStage, token: Point) -> StageVerdict:
    """The verdict on a token that has come to rest."""
    x, y = token
    reach = stage.token_radius + EPSILON
    if math.hypot(max(-x, 0, x - stage.width), max(-y, 0, y - stage.height)) > reach:
        return StageVerdict(off_board=True, deadly=False, entries=(Entry(Role.AREA, "The token is off the board"),))
    touched = [area for area in stage.items if area.shape.is_near(token, reach)]
    if deadly := [area.id for area in touched if area.deadly]:
        entry = Entry(Effect.SKULL, f"Deadly: {', '.join(deadly)} makes the total 0", 0, tuple(deadly))
        return StageVerdict(off_board=False, deadly=True, entries=(entry,))
    best = max(touched, key=lambda area: area.points, default=None)
    entries = tuple(
        Entry(Role.AREA, f"Area: {area.id}", area.points, (area.id,))
        if stage.scoring is Scoring.SUM or area is best
        else Entry(Role.AREA, f"Area: {area.id} is touched too, but only the best pays", 0, (area.id,))
        for area in touched
    )
    entries = entries or (Entry(Role.AREA, "The token touches no area"),)
    return StageVerdict(off_board=False, deadly=False, entries=entries)
