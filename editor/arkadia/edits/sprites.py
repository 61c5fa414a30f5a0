"""Sprites: placing them, and changing them for every level at once."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath

import shapely

from arkadia.edits import challenge
from arkadia.edits.items import ItemIds, ItemTemplate, add_item, as_scenery
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point
from arkadia.geometry.regions import contour_of
from arkadia.model.board import Adventure, Board, Item, Level, Placement, Stage
from arkadia.model.names import is_new_file_id
from arkadia.model.project import PATCH_FOLDER, Project, Sprite
from arkadia.model.roles import AreaEffect, Role

LEAST_SCALE, MOST_SCALE = 0.01, 100
_LONGEST_ID = 200


def with_sprite(project: Project, sprite: Sprite) -> Project:
    if project.sprites.get(sprite.id) == sprite:
        return project
    return replace(project, sprites={**project.sprites, sprite.id: sprite})


def without_sprite(project: Project, sprite_id: str) -> Project:
    return replace(project, sprites={name: each for name, each in project.sprites.items() if name != sprite_id})


def uses_of(project: Project, sprite_id: str) -> list[tuple[Board, Item]]:
    return [
        (board, item)
        for board in project.boards_in_order
        for item in board.items
        if isinstance(item.figure, Placement) and item.figure.sprite == sprite_id
    ]


def place_sprite(project: Project, board: Board, sprite: Sprite, at: Point) -> Board:
    """Append the sprite as an item. It gets the meaning that the sprite has elsewhere, so a bat arrives as a trap."""
    placement = Placement(sprite.id, (round(at[0], 1), round(at[1], 1)))
    if sprite.scenery:
        return replace(board, items=(*board.items, as_scenery(board, ItemIds(board).like(sprite.name), placement)))
    if isinstance(board, Stage):
        model = _model_for(project, board, sprite)
        return add_item(board, placement, ItemTemplate(AreaEffect.DEADLY if model and model.deadly else Role.AREA))
    family = family_for(project, board, sprite)
    is_new_here = not board.members(family)
    board = add_item(board, placement, ItemTemplate(sprite.role, family, sprite.color))
    adventure = usual_adventure(project, family) if sprite.role.has_family and is_new_here else None
    if isinstance(board, Level) and adventure and not board.adventure_of(family):
        return challenge.set_effect(board, family, adventure.effect, adventure.points)
    return board


def _model_for(project: Project, board: Board, sprite: Sprite) -> Item | None:
    """A placement of the sprite that is in play, on this board if there is one."""
    uses = [use for use in uses_of(project, sprite.id) if type(use[0]) is type(board) and not use[1].scenery]
    return next((item for other, item in uses if other.id == board.id), uses[0][1] if uses else None)


def family_for(project: Project, board: Board, sprite: Sprite) -> str:
    """The family that a new placement of the sprite joins."""
    model = None if sprite.family else _model_for(project, board, sprite)
    return model.family if model and model.family else sprite.usual_family


def usual_adventure(project: Project, family: str) -> Adventure | None:
    adventures = (each.adventure_of(family) for each in project.boards_in_order if isinstance(each, Level))
    return next(filter(None, adventures), None)


def _with_placements(project: Project, sprite_id: str, change: Callable[[Placement], Placement]) -> Project:
    def changed(item: Item) -> Item:
        figure = item.figure
        if isinstance(figure, Placement) and figure.sprite == sprite_id:
            return replace(item, figure=change(figure))
        return item

    boards = {
        name: replace(board, items=tuple(map(changed, board.items))) if sprite_id in board.placed_sprites else board
        for name, board in project.boards.items()
    }
    return replace(project, boards=boards)


def taken_ids(project: Project) -> set[str]:
    """The ids that a new sprite can't have: those of sprites, of unreadable sprites, and of missing ones."""
    files = (PurePosixPath(error.file) for error in project.unreadable if error.file.startswith("assets/sprites/"))
    placed = {name for board in project.boards.values() for name in board.placed_sprites}
    return {*project.sprites, *placed, *("/".join(file.with_suffix("").parts[2:]) for file in files)}


def sprite_id_from(typed: str) -> str:
    """What was typed, as a sprite's id. Raises InputError if it can't be one."""
    parts = ["-".join(part.split()) for part in typed.strip().replace("\\", "/").strip("/").split("/")]
    name = "/".join(parts)
    if not all(map(is_new_file_id, parts)) or len(name) > _LONGEST_ID:
        raise InputError(
            f"“{typed}” can't be a sprite's name, which is also its file's. Use up to 64 letters from a to z, digits, "
            "hyphens or underscores, with a folder and a slash before them if you like, as in ice/bat-a."
        )
    if parts[0].casefold() == PATCH_FOLDER and parts[1:]:
        raise InputError(f"The folder {PATCH_FOLDER} is kept for the ground behind lifted figures.")
    return name


def rename_sprite(project: Project, old: str, new: str) -> Project:
    """Give the sprite another id on every board. Its picture's file keeps its name."""
    if new.casefold() in {name.casefold() for name in taken_ids(project) - {old}}:
        raise InputError(f"The name {new} is taken. To put that sprite in the place of {old}, swap them.")
    sprite = project.sprites[old]
    # A family that only repeats the name, as a sheet's piece has, follows the name until a board uses it.
    follows = sprite.family == sprite.name and not any(each.members(sprite.family) for each in project.boards.values())
    sprite = replace(sprite, id=new, family=new.rpartition("/")[2] if follows else sprite.family)
    project = with_sprite(without_sprite(project, old), sprite)
    return _with_placements(project, old, lambda placement: replace(placement, sprite=new))


def resize_sprite(project: Project, sprite_id: str, factor: float, *, with_placed: bool) -> Project:
    """Change the size at which the sprite is put down. Unless `with_placed`, what is on the boards keeps its size."""
    sprite = project.sprites[sprite_id]
    factor = max(factor, 1 / min(sprite.width, sprite.height))
    if not with_placed:
        scales = [item.figure.scale for _, item in uses_of(project, sprite_id) if isinstance(item.figure, Placement)]
        # The factor stops where a placement's scale would leave the range that a file can hold.
        if scales:
            factor = min(max(factor, max(scales) / MOST_SCALE), min(scales) / LEAST_SCALE)
        project = _with_placements(project, sprite_id, lambda each: with_scale(each, each.scale / factor))
    width, height = (max(1, round(side * factor, 2)) for side in (sprite.width, sprite.height))
    contour = sprite.contour.scaled(width / sprite.width, height / sprite.height)
    return with_sprite(project, replace(sprite, width=width, height=height, contour=contour))


def with_scale(placement: Placement, scale: float) -> Placement:
    return replace(placement, scale=min(max(float(f"{scale:.5g}"), LEAST_SCALE), MOST_SCALE))


def as_board(sprite: Sprite) -> Board:
    """The sprite as a bare board with one item, on which every shape tool works."""
    item = Item(sprite.name, sprite.contour, family=sprite.name)
    return Board(sprite.id, sprite.name, art=sprite.art, width=sprite.width, height=sprite.height, items=(item,))


def from_board(sprite: Sprite, board: Board) -> Sprite:
    """The sprite with the union of the board's contours. It keeps its own contour if the board has none."""
    contours = [item.figure for item in board.items if isinstance(item.figure, Contour)]
    if len(contours) == 1:
        return replace(sprite, contour=contours[0])
    united = contour_of(shapely.union_all([contour.shape.region for contour in contours]))
    return replace(sprite, contour=united or sprite.contour)
