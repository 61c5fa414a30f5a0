"""The small changes to a board, or to its rules, that some replay should notice."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from arkadia import rules
from arkadia.geometry.deferred import DeferredShape
from arkadia.geometry.polyline import bounds_of
from arkadia.geometry.rect import Rect
from arkadia.geometry.timing import positions_of
from arkadia.model.board import MAX_TIMES, Scoring
from arkadia.model.playable import Playable, PlayItem, PlayLevel, PlayStage
from arkadia.model.replay import Replay
from arkadia.model.roles import LASER_ROLES, AreaEffect, Effect, Meaning, Role
from arkadia.model.verdict import DrawingKind, LevelVerdict, ReasonCode, Verdict, Void
from arkadia.rules.validity import allowed_drawings

MOVE = 40
"""How far an item is moved, in the board's units."""
DIRECTIONS = ("right", "down right", "down", "down left", "left", "up left", "up", "up right")
_MOMENT = 0.1
"""By how many seconds the time limit is changed."""

Figures = Mapping[str, Any]
T = TypeVar("T")


class Kind(StrEnum):
    ITEM = "item"
    MISSION = "mission"
    ADVENTURE = "adventure"
    RULE = "rule"


class Aspect(StrEnum):
    PRESENCE = "presence"
    PLACE = "place"
    POINTS = "points"
    TIMES = "times"
    RULE = "rule"


class Rule(StrEnum):
    SHIELD = "shield"
    TIME_LIMIT = "time-limit"
    WRONG_KIND = "wrong-kind"
    TOO_MANY = "too-many"
    INVALID_STROKE = "invalid-stroke"
    LOCKED_CAGE = "locked-cage"
    OFF_BOARD = "off-board"
    SCORING = "scoring"


class Subject(NamedTuple):
    kind: Kind
    id: str

    @staticmethod
    def of(item: PlayItem) -> "Subject":
        return Subject(Kind.ITEM, item.id)


@dataclass(frozen=True, eq=False)
class Play:
    replay: Replay
    verdict: Verdict

    @cached_property
    def figures(self) -> Figures:
        return self.verdict.figures()

    @cached_property
    def extents(self) -> list[Rect]:
        """The bounds of the token's centre, or of each drawing with what a laser has cut off."""
        if self.replay.token:
            return [Rect.around(self.replay.token, 0, 0)]
        return [bounds_of(positions_of(stroke)) for stroke in self.replay.strokes if len(stroke)]


@dataclass(frozen=True, eq=False)
class Change:
    subject: Subject
    aspect: Aspect
    figures_after: Callable[[Play], Figures]
    """What a play would get after the change."""
    direction: str = ""

    def alters(self, play: Play) -> bool:
        return self.figures_after(play) != play.figures


def by_subject(changes: Iterable[Change]) -> dict[Subject, list[Change]]:
    grouped: dict[Subject, list[Change]] = {}
    for change in changes:
        grouped.setdefault(change.subject, []).append(change)
    return grouped


def meaning_on(board: Playable, item: PlayItem) -> Meaning:
    if isinstance(board, PlayStage):
        return AreaEffect.DEADLY if item.deadly else item.role
    effects = (each.effect for each in board.adventures if item.role.has_family and each.family == item.family != "")
    return next(effects, item.role)


def is_scenery(board: Playable, item: PlayItem) -> bool:
    """Whether no mission or adventure names the item's family, so that it bears on no verdict."""
    if isinstance(board, PlayStage) or meaning_on(board, item) is not Role.ITEM:
        return False
    return not any(item.family in mission.families for mission in board.missions)


def reach_on(board: Playable) -> float:
    return board.pen / 2 if isinstance(board, PlayLevel) else board.token_radius


def changes_of(board: Playable) -> list[Change]:
    changes = [each for item in board.items if not is_scenery(board, item) for each in _of_item(board, item)]
    return [*changes, *(_of_level(board) if isinstance(board, PlayLevel) else _of_stage(board))]


def _scored_on(make: Callable[[], Playable], concerns: Callable[[Play], bool]) -> Callable[[Play], Figures]:
    """Score plays on a changed board, which is made when first needed.

    Scoring is slow, so a play that the change plainly does not concern keeps its figures. A wrong "no" only makes a
    replay count for less than it could.
    """
    changed = cache(make)
    return lambda play: rules.score(changed(), play.replay).figures() if concerns(play) else play.figures


def _swapped(things: tuple[T, ...], old: T, *new: T) -> tuple[T, ...]:
    return tuple(each for thing in things for each in (new if thing is old else (thing,)))


def _steps(value: int) -> list[int]:
    return [value + 1, value - 1] if value else [1]


def _is_touched_otherwise(level: PlayLevel, item: PlayItem, step: complex | None, play: Play) -> bool:
    """Whether some drawing would gain or lose its touch if the item were moved by this step, or deleted."""
    assert isinstance(play.verdict, LevelVerdict)
    for drawing in play.verdict.drawings:
        inks = (ink for ink in (drawing.ink, drawing.closing) if ink is not None)
        is_touched = step is not None and any(
            item.shape.is_near_path(ink - (step.real, step.imag), level.pen / 2) for ink in inks
        )
        if is_touched != (item.id in drawing.touched):
            return True
    return False


def _of_item(board: Playable, item: PlayItem) -> Iterator[Change]:
    subject, near = Subject.of(item), item.shape.bounds.grown(reach_on(board) + 1)
    level = board if isinstance(board, PlayLevel) else None
    is_aimed_at = level and any(item.family in mission.families for mission in level.missions)

    def having(*items: PlayItem) -> Playable:
        return replace(board, items=_swapped(board.items, item, *items))

    def moved(step: complex) -> Playable:
        # The eight moved copies of a heavy shape share its index of edges.
        placed = partial(DeferredShape, item.shape) if item.shape.is_heavy else item.shape.transformed
        return having(replace(item, shape=placed(np.eye(2), (step.real, step.imag))))

    def concerns(step: complex | None, play: Play) -> bool:
        places = [near] if step is None else [near, near.moved(step.real, step.imag)]
        if not any(place.overlaps(extent) for place in places for extent in play.extents):
            return False
        if level is None or is_aimed_at or item.role in LASER_ROLES:
            return True
        return _is_touched_otherwise(level, item, step, play)

    is_near = partial(concerns, None)
    yield Change(subject, Aspect.PRESENCE, _scored_on(having, is_near))
    for points in _steps(item.points) if item.role.has_points and not item.deadly else ():
        yield Change(subject, Aspect.POINTS, _scored_on(partial(having, replace(item, points=points)), is_near))
    for number, direction in enumerate(DIRECTIONS):
        step = cmath.rect(MOVE, math.tau * number / len(DIRECTIONS))
        yield Change(subject, Aspect.PLACE, _scored_on(partial(moved, step), partial(concerns, step)), direction)


def _draws(kind: DrawingKind, least: int, play: Play) -> bool:
    return sum(drawing["kind"] == kind for drawing in play.figures["drawings"]) >= least


def _has_entry(source: Effect, play: Play) -> bool:
    return any(entry.source is source for entry in play.verdict.entries)


def _fulfils(kind: DrawingKind, play: Play) -> bool:
    assert isinstance(play.verdict, LevelVerdict)
    return any(each.kind is kind and each.has_reason(ReasonCode.FULFILLED) for each in play.verdict.drawings)


def _is_timed(play: Play) -> bool:
    return any(len(point) > 2 for stroke in play.replay.strokes for point in stroke)


def _of_level(level: PlayLevel) -> Iterator[Change]:
    def change(subject: Subject, aspect: Aspect, concerns: Callable[[Play], bool], **fields: Any) -> Change:
        return Change(subject, aspect, _scored_on(partial(replace, level, **fields), concerns))

    allowed = allowed_drawings(level.missions)
    for mission in level.missions:
        subject, kind = Subject(Kind.MISSION, mission.id), mission.type.facts.drawing
        pays = partial(_fulfils, kind) if mission.points else partial(_draws, kind, 1)
        for points in _steps(mission.points):
            missions = _swapped(level.missions, mission, replace(mission, points=points))
            yield change(subject, Aspect.POINTS, pays, missions=missions)
        for times in _steps(mission.times):
            if times and allowed.total() - mission.times + times <= MAX_TIMES:
                missions = _swapped(level.missions, mission, replace(mission, times=times))
                draws = partial(_draws, kind, max(times, mission.times))
                yield change(subject, Aspect.TIMES, draws, missions=missions)
    for adventure in level.adventures:
        subject, counts = Subject(Kind.ADVENTURE, adventure.id), partial(_has_entry, adventure.effect)
        for points in _steps(adventure.points) if adventure.effect is not Effect.SKULL else ():
            adventures = _swapped(level.adventures, adventure, replace(adventure, points=points))
            yield change(subject, Aspect.POINTS, counts, adventures=adventures)
    for seconds in (level.seconds + _MOMENT, level.seconds - _MOMENT):
        yield change(Subject(Kind.RULE, Rule.TIME_LIMIT), Aspect.RULE, _is_timed, seconds=seconds)
    meanings = {meaning_on(level, item) for item in level.items}
    if Effect.TRAP in meanings:
        yield _rule(Rule.SHIELD, partial(_without_shields, level))
    if Role.CAGE in meanings:
        yield _rule(Rule.LOCKED_CAGE, _with_cages_unlocked)
    if len(allowed) < len(DrawingKind) - 1:
        yield _rule(Rule.WRONG_KIND, partial(_not_void, Void.WRONG_KIND))
    if allowed:
        yield _rule(Rule.TOO_MANY, partial(_not_void, Void.TOO_MANY))
    # A lone dot can't overlap anything.
    if allowed.total() > min(allowed[DrawingKind.DOT], 1):
        yield _rule(Rule.INVALID_STROKE, _with_overlaps_forgiven)


def _of_stage(stage: PlayStage) -> Iterator[Change]:
    yield _rule(Rule.OFF_BOARD, lambda play: {**play.figures, "off_board": False})
    other = next(each for each in Scoring if each is not stage.scoring)
    yield _rule(
        Rule.SCORING, _scored_on(partial(replace, stage, scoring=other), lambda play: len(play.verdict.entries) > 1)
    )


def _rule(rule: Rule, figures_after: Callable[[Play], Figures]) -> Change:
    return Change(Subject(Kind.RULE, rule), Aspect.RULE, figures_after)


def _without_shields(level: PlayLevel, play: Play) -> Figures:
    return rules.score_level(level, play.replay.strokes).figures() if play.replay.shields else play.figures


def _not_void(void: Void, play: Play) -> Figures:
    return {**play.figures, "void": None} if play.figures["void"] == void else play.figures


def _with_cages_unlocked(play: Play) -> Figures:
    assert isinstance(play.verdict, LevelVerdict)
    is_locked = any(drawing.has_reason(ReasonCode.LOCKED) for drawing in play.verdict.drawings)
    return {**play.figures, "cages": play.figures["cages"] + is_locked}


def _with_overlaps_forgiven(play: Play) -> Figures:
    if play.figures["void"]:
        return play.figures
    drawings = [each | {"valid": each["kind"] != DrawingKind.NONE} for each in play.figures["drawings"]]
    return {**play.figures, "drawings": drawings}
