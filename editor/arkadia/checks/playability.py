"""Warnings about a level that is legal, but would not play as its designer thinks."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import assert_never

import numpy as np
import shapely

from arkadia import rules
from arkadia.compile import Compiled
from arkadia.compile.analysable import stand_ins_of
from arkadia.errors import InputError
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import Region, as_region, grown
from arkadia.geometry.stand_ins import StandIns
from arkadia.model.board import STRIP_REF, Item, Level, Mission, Part, Ref, meaning_of
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayLevel
from arkadia.model.problem import Problem, counted, warning
from arkadia.model.roles import DANGERS, Effect, Meaning, Role
from arkadia.model.verdict import DrawingKind, EntrySource

# Lengths are in pen widths.
_SMALLEST_TARGET = 2.5
_RING_ROOM = 2.5
_LARGEST_DOT = 3
_THIN_LANE = 3
_FRAME_INSETS = (0, 1, 2, 3)
MOST_HIDDEN = 0.15
_MOSTLY = 0.9


def check_playability(compiled: Compiled) -> Iterator[Problem]:
    if compiled.excess:
        return
    stand_ins = stand_ins_of(compiled.playable)
    yield from _hidden_items(compiled)
    yield from _duplicate_figures(compiled, stand_ins)
    if isinstance(level := compiled.source, Level):
        check = _LevelCheck(compiled, level, stand_ins)
        yield from check.small_targets()
        for mission in level.missions:
            match mission.type:
                case MissionType.LINK:
                    yield from check.short_links(mission)
                case MissionType.RING:
                    yield from check.cramped_rings(mission)
                    yield from check.winning_frame(mission)
                case MissionType.MOVE | MissionType.MARK:
                    pass
                case _:
                    assert_never(mission.type)
        yield from check.edge_lanes()
        yield from check.gains_in_skulls()


def _item_warning(compiled: Compiled, code: str, message: str, item: Item, at: Point | None = None) -> Problem:
    return warning(code, message, compiled.source.id, Ref(Part.ITEM, item.id), at)


def _between(first: Region, second: Region) -> Point:
    return as_point(shapely.get_coordinates(shapely.shortest_line(first, second)).mean(axis=0))


def _hidden_items(compiled: Compiled) -> Iterator[Problem]:
    board, strip = compiled.source, compiled.boxes.get(STRIP_REF)
    for item in board.items:
        shape = compiled.shapes[item.id]
        if strip and meaning_of(board, item).is_harmful and _bars_the_strip(shape.bounds, strip, board.rect):
            continue
        if board.rect.contains_rect(shape.bounds) and not (strip and strip.overlaps(shape.bounds)):
            continue
        # A stand-in ends near the board, and this needs all of the shape.
        region = shape.painted.region
        if shapely.difference(region, as_region(board.rect)).area > MOST_HIDDEN * region.area:
            extent = "partly" if board.rect.overlaps(shape.bounds) else "wholly"
            yield _item_warning(compiled, "item-off-board", f"{item.name} is {extent} off the board.", item)
        elif strip and shapely.intersection(region, as_region(strip)).area > MOST_HIDDEN * region.area:
            message = f"{item.name} lies under the challenge strip, where players can't see it."
            yield _item_warning(compiled, "item-under-strip", message, item)


def _bars_the_strip(wall: Rect, strip: Rect, board: Rect) -> bool:
    """Whether a wall that is mostly in view runs on to the board's edge, so that no line gets round it."""
    return board.grown(1).contains_rect(wall) and wall.bottom >= board.bottom - 1 and wall.centre[1] < strip.y


def _duplicate_figures(compiled: Compiled, stand_ins: StandIns) -> Iterator[Problem]:
    """Warn of a figure that was traced or stamped twice. It looks like one item, but pays or costs twice."""
    items = [item for item in compiled.source.items if compiled.shapes[item.id].parts]
    if len(items) < 2:
        return
    bounds = np.array([compiled.shapes[item.id].bounds for item in items])
    sizes = bounds[:, 2:].max(axis=1)
    corners = shapely.points(bounds[:, :2])
    tree = shapely.STRtree(corners)
    for over, item in enumerate(items):
        # An item that is alike in size to this one is at most a ninth larger.
        near = np.sort(tree.query(corners[over], "dwithin", sizes[over] / 9))
        if not len(near := near[near < over]):
            continue
        apart = np.abs(bounds[near] - bounds[over]).max(axis=1)
        is_alike = np.maximum(apart, shapely.distance(corners[near], corners[over])) <= sizes[near] / 10
        # The likeliest is tried first, so that a heap of copies is not compared pair by pair.
        for under in near[is_alike][apart[is_alike].argsort(kind="stable")].tolist():
            first, second = (stand_ins.region(compiled.shapes[each.id]) for each in (items[under], item))
            if shapely.intersection(first, second).area > _MOSTLY * max(first.area, second.area):
                message = f"{item.name} lies exactly on {items[under].name}, so the figure counts twice."
                yield _item_warning(compiled, "same-figure", message, item)
                break


class _LevelCheck:
    def __init__(self, compiled: Compiled, level: Level, stand_ins: StandIns) -> None:
        self._compiled, self._level, self._pen, self._stand_ins = compiled, level, level.pen, stand_ins
        self._meanings = {item.id: meaning_of(level, item) for item in level.items}

    def _region(self, item: Item) -> Region:
        return self._stand_ins.region(self._compiled.shapes[item.id])

    def _with_meaning(self, *meanings: Meaning) -> list[Item]:
        return [item for item in self._level.items if self._meanings[item.id] in meanings]

    def _close_pairs(self, items: Sequence[Item], others: Sequence[Item], reach: float) -> dict[str, list[Item]]:
        """For each item, the others within reach of it."""
        found: dict[str, list[Item]] = {}
        if items and others:
            tree = shapely.STRtree([self._region(other) for other in others])
            pairs = tree.query(np.array([self._region(item) for item in items]), "dwithin", reach)
            for first, second in sorted(pairs.T.tolist()):
                if items[first] is not others[second]:
                    found.setdefault(items[first].id, []).append(others[second])
        return found

    def small_targets(self) -> Iterator[Problem]:
        missions = (each for each in self._level.missions if each.type.facts.drawing is not DrawingKind.LOOP)
        aimed_at = {family for mission in missions for family in mission.families if family}
        least = _SMALLEST_TARGET * self._pen
        for item in self._level.items:
            if item.family in aimed_at and 0 < self._region(item).area < least**2:
                message = f"{item.name} is too small to hit blind: it covers less than {least:g} by {least:g} units."
                yield _item_warning(self._compiled, "small-target", message, item)

    def short_links(self, mission: Mission) -> Iterator[Problem]:
        starts, ends = map(self._level.members, mission.families)
        # Ink reaches half a pen beyond each end.
        for name, (end, *_) in self._close_pairs(starts, ends, (_LARGEST_DOT + 1) * self._pen).items():
            start = self._level.item(name)
            message = f"{start.name} is so close to {end.name} that a short line between them reads as a dot."
            at = _between(self._region(start), self._region(end))
            yield _item_warning(self._compiled, "short-link", message, start, at)

    def cramped_rings(self, mission: Mission) -> Iterator[Problem]:
        targets, room = self._level.members(mission.family), _RING_ROOM * self._pen
        # Two rings need room only if both are to be drawn.
        obstacles = self._with_meaning(*DANGERS) + (targets if mission.times > 1 else [])
        neighbours = self._close_pairs(targets, obstacles, room)
        for item in targets:
            if near := neighbours.get(item.id):
                what, at = near[0].name, _between(self._region(item), self._region(near[0]))
            elif not self._level.rect.grown(-self._pen).contains_rect(self._compiled.shapes[item.id].bounds):
                what, at = "the board's edge", None
            else:
                continue
            message = f"There is no room for a ring between {item.name} and {what}."
            yield _item_warning(self._compiled, "no-ring-room", message, item, at)

    def winning_frame(self, mission: Mission) -> Iterator[Problem]:
        """Warn if a loop along the board's edge scores. It pays once, so it matters only for one or two rings."""
        level, playable = self._level, self._compiled.playable
        if mission.times > 2:
            return
        assert isinstance(playable, PlayLevel)
        targets = {item.id for item in level.members(mission.family)}
        for inset in _FRAME_INSETS:
            corners = level.rect.grown(-inset * self._pen).corners
            try:
                verdict = rules.score_level(playable, [[*corners, corners[0]]])
            except InputError:
                return  # The level is past a limit, which another check reports.
            ringed = {name for each in verdict.entries if each.source is EntrySource.MISSION for name in each.items}
            if verdict.total > 0 and targets & ringed:
                message = (
                    f"A frame along the board's edge rings {mission.family} blind, for "
                    f"{counted(verdict.total, 'point')}. Put a trap or a skull against the edge, or ask for 3 rings."
                )
                yield warning("frame-wins", message, level.id, Ref(Part.MISSION, mission.id))
                return

    def edge_lanes(self) -> Iterator[Problem]:
        if {mission.type.facts.drawing for mission in self._level.missions} == {DrawingKind.DOT}:
            return
        for item in self._with_meaning(*DANGERS, Role.ZONE):
            if lane := thin_lane(self._level, self._compiled.shapes[item.id].bounds):
                side, (dx, dy) = lane
                width = counted(round(abs(dx + dy)), "unit")
                message = f"{item.name} leaves a lane of {width} at the {side} edge, easy to follow blind."
                yield _item_warning(self._compiled, "edge-lane", message, item)

    def gains_in_skulls(self) -> Iterator[Problem]:
        gains, skulls = self._with_meaning(Effect.GAIN), self._with_meaning(Effect.SKULL)

        @cache
        def reach_of(names: tuple[str, ...]) -> Region:
            regions = [self._stand_ins.region(self._compiled.shapes[name]) for name in names]
            return grown(shapely.union_all(regions), self._pen / 2, quad_segs=8)

        for name, near in self._close_pairs(gains, skulls, self._pen).items():
            gain = self._level.item(name)
            deadly = reach_of(tuple(skull.id for skull in near))
            if shapely.intersection(self._region(gain), deadly).area >= _MOSTLY * self._region(gain).area:
                message = f"{gain.name} lies inside the skull {near[0].name}, so it can never pay."
                yield _item_warning(self._compiled, "gain-in-skull", message, gain)


def thin_lane(level: Level, bounds: Rect) -> tuple[str, Point] | None:
    """The edge at which ink can just slip past, and the move that would close the gap."""
    right, bottom = level.width - bounds.right, level.height - bounds.bottom
    edges = (("left", bounds.x, -1, 0), ("top", bounds.y, 0, -1), ("right", right, 1, 0), ("bottom", bottom, 0, 1))
    for side, gap, dx, dy in edges:
        if level.pen / 2 < gap <= _THIN_LANE * level.pen:
            return side, (dx * gap, dy * gap)
    return None
