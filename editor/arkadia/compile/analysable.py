"""What all analysis of a board starts from: whether it is within the limit, and stand-ins for its heavy shapes."""

from collections.abc import Iterable

from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape
from arkadia.geometry.stand_ins import StandIns
from arkadia.model.playable import Playable, PlayLevel

MAX_BOARD_VERTICES = 500_000


def excess_of(shapes: Iterable[Shape]) -> str:
    """Words that say that the shapes have too many vertices to be analysed, or an empty string if they have not."""
    if (count := sum(shape.vertex_count for shape in shapes)) <= MAX_BOARD_VERTICES:
        return ""
    return f"has {count:,} vertices in all, and the limit for analysis is {MAX_BOARD_VERTICES:,}"


def require_analysable(playable: Playable) -> None:
    if excess := excess_of(item.shape for item in playable.items):
        raise InputError(f"{playable.id} is not analysed: it {excess}")


def stand_ins_of(playable: Playable) -> StandIns:
    """Take an item's region from here, not from its shape, for any buffer, overlay or distance that is no verdict."""
    require_analysable(playable)
    reach = playable.pen / 2 if isinstance(playable, PlayLevel) else playable.token_radius
    return StandIns([item.shape for item in playable.items], Rect(0, 0, playable.width, playable.height), reach)
