"""Sprites: placing them, and changing them for every level at once."""

from dataclasses import replace

import shapely

from arkadia.edits import challenge
from arkadia.edits.items import ItemTemplate, add_item
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point
from arkadia.geometry.regions import contour_of
from arkadia.model.board import Board, Item, Level, Placement, Stage
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import AreaEffect, Role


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
    uses = [(other, item) for other, item in uses_of(project, sprite.id) if type(other) is type(board)]
    model = next((item for other, item in uses if other.id == board.id), uses[0][1] if uses else None)
    if isinstance(board, Stage):
        return add_item(board, placement, ItemTemplate(AreaEffect.DEADLY if model and model.deadly else Role.AREA))
    family = model.family if model and model.family and not sprite.family else sprite.usual_family
    is_new_here = not board.members(family)
    board = add_item(board, placement, ItemTemplate(sprite.role, family, sprite.color))
    if isinstance(board, Level) and sprite.role.has_family and is_new_here and not board.adventure_of(family):
        elsewhere = (each.adventure_of(family) for each in project.boards_in_order if isinstance(each, Level))
        if adventure := next(filter(None, elsewhere), None):
            return challenge.set_effect(board, family, adventure.effect, adventure.points)
    return board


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
