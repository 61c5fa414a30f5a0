"""Putting one sprite in the place of others, on any number of boards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from arkadia.edits import challenge
from arkadia.edits.items import change_items, make_scenery, set_role, without_emptied_adventures
from arkadia.edits.sprites import family_for, usual_adventure, with_scale, with_sprite
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.polyline import Points, as_point
from arkadia.geometry.shape import DECIMALS, rotation_matrix
from arkadia.model.board import Adventure, Board, Item, Level, Placement, Stage
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import Role


@dataclass(frozen=True)
class Keeping:
    """What a swapped item keeps. It takes the rest from the new sprite."""

    size: bool = True
    role: bool = True
    family: bool = True
    foot: bool = False
    """The figure stands where the old one stood. Otherwise the two have the same middle."""


class Swapped(NamedTuple):
    project: Project
    counts: dict[str, int]
    """How many items have changed on each board."""
    notes: list[tuple[str, str]]
    """A board's id, and what has become of its missions and adventures."""


def swap_sprites(project: Project, items: Mapping[str, Collection[str]], sprite: Sprite, keeping: Keeping) -> Swapped:
    """`items` has the ids of placed sprites, by their boards."""
    boards, counts, notes = dict(project.boards), {}, []
    sprites = with_sprite(project, sprite).sprites
    family = family_for(project, Level(""), sprite)
    for name, ids in items.items():
        before = boards[name]
        board = _with_figures(before, ids, sprites, sprite, keeping)
        if not keeping.role:
            board = _with_role_of(board, ids, sprite)
        if isinstance(board, Level) and isinstance(before, Level):
            wanted = family_for(project, before, sprite) if sprite.id in before.placed_sprites else family
            board, said = _with_families(project, before, board, ids, wanted, keeping)
            notes += [(name, note) for note in said]
        if count := sum(old != new for old, new in zip(before.items, board.items, strict=True)):
            boards[name], counts[name] = board, count
    return Swapped(replace(project, boards=boards, sprites=sprites) if counts else project, counts, notes)


def _extent(sprite: Sprite) -> float:
    return max(*sprite.contour.shape.bounds[2:], 1)


def _with_figures(
    board: Board, ids: Collection[str], sprites: Mapping[str, Sprite], sprite: Sprite, keeping: Keeping
) -> Board:
    def swapped(item: Item) -> Item:
        old = item.figure
        assert isinstance(old, Placement)
        # A missing sprite has no size to go by.
        earlier = sprites.get(old.sprite, sprite)
        scale = old.scale * (_extent(earlier) / _extent(sprite)) if keeping.size else 1
        placement = replace(old if scale == old.scale else with_scale(old, scale), sprite=sprite.id)
        if keeping.foot:
            at = old.at + _foot(earlier, old) - _foot(sprite, placement)
            placement = replace(placement, at=as_point(at.round(DECIMALS).clip(-MAX_COORDINATE, MAX_COORDINATE)))
        # A crop names a part of the old figure.
        return replace(item, figure=placement, crop=item.crop if old.sprite == sprite.id else None)

    return change_items(board, ids, swapped)


def _foot(sprite: Sprite, placement: Placement) -> Points:
    """The way from a placement's middle to the middle of its figure's lower edge."""
    bounds = sprite.contour.shape.bounds
    across, down = bounds.centre[0] - sprite.width / 2, bounds.bottom - sprite.height / 2
    return rotation_matrix(placement.turn) @ (-across if placement.flip else across, down) * placement.scale


def _with_role_of(board: Board, ids: Collection[str], sprite: Sprite) -> Board:
    if sprite.scenery:
        return make_scenery(board, ids)
    if isinstance(board, Stage):
        # A sprite has no role for stages, so areas stay as they are.
        return set_role(board, [name for name in ids if board.item(name).scenery], Role.AREA)
    color = sprite.role.fitting_color(sprite.color)
    return change_items(set_role(board, ids, sprite.role), ids, lambda item: replace(item, color=color))


def _with_families(
    project: Project, before: Level, level: Level, ids: Collection[str], family: str, keeping: Keeping
) -> tuple[Level, list[str]]:
    """Move the swapped items to the sprite's family, unless they keep one of their own."""
    moved = [name for name in ids if level.item(name).family and not (keeping.family and before.item(name).family)]
    left = [old for old in dict.fromkeys(before.item(name).family for name in moved) if old and old != family]
    level = change_items(level, moved, lambda item: replace(item, family=family))
    notes = []
    if moved and not before.members(family) and not level.adventure_of(family):
        own = next(filter(None, map(before.adventure_of, left)), None)
        if keeping.role and own and not level.members(own.family):
            level = challenge.with_adventure(level, replace(own, family=family))
        elif adventure := own if keeping.role else usual_adventure(project, family):
            level = challenge.set_effect(level, family, adventure.effect, adventure.points)
    for old in left:
        was, now = _effect_text(before.adventure_of(old)), _effect_text(level.adventure_of(family))
        if was != now:
            notes.append(f"{old} was {was}, but {family} is {now}.")
        if not any(old in mission.families for mission in level.missions):
            continue
        if level.members(old):
            notes.append(f"Missions still ask for {old}, which now has fewer members.")
        else:
            level = _with_missions_about(level, old, family)
            notes.append(f"Missions about {old} are now about {family}.")
    level = without_emptied_adventures(level, before)
    notes += [
        f"The {each.effect} box of {each.family} goes with its last member."
        for each in before.adventures
        if each.family and each.family not in left and not level.adventure_of(each.family)
    ]
    return level, notes


def _with_missions_about(level: Level, old: str, new: str) -> Level:
    names = {old: new}
    missions = (
        replace(each, family=names.get(each.family, each.family), to=names.get(each.to, each.to))
        for each in level.missions
    )
    return replace(level, missions=tuple(missions))


def _effect_text(adventure: Adventure | None) -> str:
    if adventure is None:
        return "harmless"
    return f"a {adventure.effect} of {adventure.points}" if adventure.effect.has_points else f"a {adventure.effect}"
