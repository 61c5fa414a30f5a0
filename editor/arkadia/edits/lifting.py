"""Turning traced figures into placed sprites, with patches over the places where they were painted."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import shapely

from arkadia.edits.items import ItemIds, as_scenery, change_items
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import Region
from arkadia.geometry.shape import DECIMALS, Shape
from arkadia.model.board import Board, Item, Part, Placement, Ref
from arkadia.model.names import file_id
from arkadia.model.project import PATCH_FOLDER, Project, Sprite
from arkadia.model.roles import Role

_MOSTLY = 0.6


def traced_figures(board: Board) -> dict[str, Contour]:
    """The contours of the items that only the artwork shows."""
    shown = (item for item in board.items if board.art and (item.role.has_family or item.painted))
    return {item.id: item.figure for item in shown if isinstance(item.figure, Contour)}


def _lies_on(upper: Region, lower: Region) -> bool:
    return bool(upper.area < lower.area and shapely.intersection(upper, lower).area > _MOSTLY * upper.area)


class TracedFigures:
    """How a board's traced figures lie among each other."""

    def __init__(self, board: Board) -> None:
        self.regions = {name: contour.shape.painted.region for name, contour in traced_figures(board).items()}
        # A zone or an area is a stretch of ground, on which figures may stand.
        self._solid = [name for name in self.regions if board.item(name).role not in (Role.ZONE, Role.AREA)]

    def in_lifting_order(self, ids: Collection[str]) -> list[str]:
        """These figures and those that are painted on them, which a sprite would hide. The topmost comes first."""
        regions = self.regions
        riders = (name for name in self._solid if any(_lies_on(regions[name], regions[each]) for each in ids))
        return sorted(dict.fromkeys([*ids, *riders]), key=lambda name: regions[name].area)

    def beside(self, region: Region, gone: Collection[str]) -> list[Region]:
        """The figures that are no ground for what lies in the region."""
        return [
            self.regions[name] for name in self._solid if name not in gone and not _lies_on(region, self.regions[name])
        ]


def figure_sprite(project: Project, board: Board, item: Item, rect: Rect) -> Sprite:
    """The sprite, still without a picture, that gives the item's very contour when it is placed in the rectangle."""
    assert isinstance(item.figure, Contour)
    world = project.campaign.world_of(board.id)
    name = f"{world.id if world else 'stages'}/{file_id(item.family or item.role.value, 'figure')}"
    role = Role.ITEM if item.role is Role.AREA else item.role
    return Sprite(name, "", rect.width, rect.height, item.figure.moved(-rect.x, -rect.y), role, item.family, item.color)


def patch_sprite(board: Board, name: str, rect: Rect, contour: Contour) -> Sprite:
    sprite_id = f"{PATCH_FOLDER}/{file_id(f'{board.id} {name}', 'patch')}"
    return Sprite(sprite_id, "", rect.width, rect.height, contour, scenery=True)


def placement_in(sprite: Sprite, rect: Rect) -> Placement:
    x, y = (round(each, DECIMALS) for each in rect.centre)
    return Placement(sprite.id, (x, y))


def with_figures_placed(board: Board, placements: Mapping[str, Placement], shown: Mapping[Ref, Rect]) -> Board:
    def placed(item: Item) -> Item:
        # A sprite's coin has another usual place than a contour's.
        badge = replace(item.badge, rect=shown.get(Ref(Part.BADGE, item.id)))
        return replace(item, figure=placements[item.id], painted=False, badge=badge)

    return change_items(board, placements, placed)


def tucked_under(board: Board, item_id: str, covers: Collection[str], shapes: Mapping[str, Shape]) -> Board:
    """The board with the item lowered beneath those of the `covers` that it overlaps. No other order changes."""
    items, region = list(board.items), shapes[item_id].painted.region
    own = items.index(board.item(item_id))
    for number, item in enumerate(items[:own]):
        if item.id in covers and shapes[item.id].painted.region.intersects(region):
            items.insert(number, items.pop(own))
            return replace(board, items=tuple(items))
    return board


def with_patch(board: Board, name: str, placement: Placement, digest: str) -> Board:
    """The board with a patch over the earlier ones, for the figure with this id."""
    ids = ItemIds(board)
    wanted = f"{name[:50]}-patch"
    patch_id = wanted if ids.claim(wanted) else ids.numbered(wanted)
    patch = replace(as_scenery(board, patch_id, placement), patch=digest)
    after = board.items.index(board.patches[-1]) + 1 if board.patches else 0
    return replace(board, items=(*board.items[:after], patch, *board.items[after:]))


def shift_between(original: Contour, copy: Contour) -> Point | None:
    """How far the copy has been moved from the original, or None if it has been reshaped."""
    old, new = original.shape.bounds, copy.shape.bounds
    shift = round(new.x - old.x, DECIMALS), round(new.y - old.y, DECIMALS)
    return shift if original.moved(*shift) == copy.moved(0, 0) else None
