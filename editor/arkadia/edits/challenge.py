"""Missions, adventures, and the pictures in their fields."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from arkadia.geometry.rect import Rect
from arkadia.model.board import MAX_TIMES, Adventure, Box, Level, Mission, Part, Ref
from arkadia.model.missions import MissionType
from arkadia.model.names import numbered
from arkadia.model.roles import Effect

L = TypeVar("L", bound=Level)


def _likely_families(level: Level, selected: list[str]) -> list[str]:
    """The families that a new box most likely means: the selected ones, then those that no box names yet."""
    named = {family for mission in level.missions for family in mission.families}
    named |= {adventure.family for adventure in level.adventures}
    unused = [item.family for item in level.items if item.family not in named]
    # A family with an adventure is left out: the trap that was drawn last is still selected, but is seldom meant.
    return [family for family in dict.fromkeys([*selected, *unused]) if family and not level.adventure_of(family)]


def add_mission(level: Level, rect: Rect | None, selected: list[str]) -> Level:
    """Add a link mission, or a mark mission if only one family's members are selected or no second one is free."""
    family, to = [*_likely_families(level, selected), "", ""][:2]
    mission_id = numbered("mission", (mission.id for mission in level.missions))
    are_several_selected = len(selected) > 1 and set(selected) == {family}
    wanted = len(selected) if are_several_selected else len(level.members(family))
    times = max(1, min(MAX_TIMES - sum(each.times for each in level.missions), wanted))
    mission = Mission(mission_id, MissionType.LINK, family, to, times, points=2, box=Box(rect))
    if family and (not to or are_several_selected):
        mission = replace(mission, type=MissionType.MARK, to="")
    return replace(level, missions=(*level.missions, mission))


def add_mission_copies(level: Level, missions: Sequence[Mission]) -> tuple[Level, list[Ref]]:
    refs = []
    for mission in missions:
        refs.append(Ref(Part.MISSION, numbered("mission", (each.id for each in level.missions))))
        level = replace(level, missions=(*level.missions, replace(mission, id=refs[-1].id, box=Box())))
    return level, refs


def add_adventure(level: Level, effect: Effect, rect: Rect | None, selected: list[str]) -> Level:
    family = next(iter(_likely_families(level, selected)), "")
    return _with_new_adventure(level, family, effect, rect)


def _with_new_adventure(level: L, family: str, effect: Effect, rect: Rect | None) -> L:
    adventure_id = numbered("adventure", (adventure.id for adventure in level.adventures))
    return replace(level, adventures=(*level.adventures, Adventure(adventure_id, family, effect, box=Box(rect))))


def tidy_mission(mission: Mission) -> Mission:
    """The mission without a second family that its type has no use for."""
    return replace(mission, to="") if mission.to and len(mission.families) == 1 else mission


def tidy_adventure(adventure: Adventure) -> Adventure:
    """The adventure without points that its effect has no use for."""
    return adventure if adventure.effect.has_points else replace(adventure, points=Adventure.points)


def with_mission(level: Level, mission: Mission) -> Level:
    mission = tidy_mission(mission)
    return replace(level, missions=tuple(mission if each.id == mission.id else each for each in level.missions))


def with_adventure(level: L, adventure: Adventure) -> L:
    adventure = tidy_adventure(adventure)
    adventures = tuple(adventure if each.id == adventure.id else each for each in level.adventures)
    return replace(level, adventures=adventures)


def set_effect(level: L, family: str, effect: Effect | None, points: int = 1) -> L:
    """Set what touching the family does. An effect of None makes it harmless."""
    if effect is None:
        return replace(level, adventures=tuple(each for each in level.adventures if each.family != family))
    adventure = level.adventure_of(family)
    if adventure is None:
        level = _with_new_adventure(level, family, effect, None)
        adventure = replace(level.adventures[-1], points=points)
    return with_adventure(level, replace(adventure, effect=effect))


def tidy_strip(level: Level) -> Level:
    """Let every box that the painter draws find its own place on the strip."""
    return replace(
        level,
        missions=tuple(each if each.box.painted else replace(each, box=Box()) for each in level.missions),
        adventures=tuple(each if each.box.painted else replace(each, box=Box()) for each in level.adventures),
    )


def set_crop(level: Level, family: str, member: str = "", crop: Rect | None = None) -> Level:
    """Show this part of this member in the family's fields. With no member, they show the whole first one."""
    if crop is not None:
        crop = crop._replace(width=max(crop.width, 0.01), height=max(crop.height, 0.01)).rounded(3)
    items = (
        replace(item, crop=crop if item.id == member else None) if item.family == family else item
        for item in level.items
    )
    return replace(level, items=tuple(items))
