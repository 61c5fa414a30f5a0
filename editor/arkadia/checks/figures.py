"""Which items score, and what shows each of them to a player."""

import shapely

from arkadia.compile import Compiled
from arkadia.geometry.regions import Region
from arkadia.model.board import Board, Item, Level, Part, Placement, Ref, Stage
from arkadia.model.roles import Role

START = Ref(Part.START)


def scoring_items(board: Board) -> list[Item]:
    """The items that can change a verdict: all but neutral scenery, and areas that are worth nothing."""
    if not isinstance(board, Level):
        return [item for item in board.items if item.points or item.deadly]
    named = {family for each in board.missions for family in each.families} | {each.family for each in board.adventures}
    return [item for item in board.items if item.role is not Role.ITEM or (item.family and item.family in named)]


def is_drawn(board: Board, item: Item) -> bool:
    """Whether the painter draws the item. If it does not, only the artwork can show it."""
    if isinstance(item.figure, Placement):
        return True
    return not board.art if item.role.has_family else not item.painted


def is_alike(first: Region, second: Region, least: float) -> bool:
    """Whether the regions have more than this share of the larger one in common."""
    small, large = sorted((first.area, second.area))
    return bool(small > least * large and shapely.intersection(first, second).area > least * large)


def region_of(compiled: Compiled, ref: Ref) -> Region:
    """The region of an item or of a stage's start, as light as painting needs it."""
    if ref == START and isinstance(stage := compiled.source, Stage):
        return shapely.Point(stage.start).buffer(stage.token_radius)
    return compiled.shapes[ref.id].painted.region
