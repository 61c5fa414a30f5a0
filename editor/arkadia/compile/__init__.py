"""From a board as designers keep it to the one that is checked, painted, played and exported."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np

from arkadia.compile.analysable import excess_of
from arkadia.compile.layout import place_boxes
from arkadia.geometry.contour import Contour
from arkadia.geometry.deferred import DeferredShape
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape, rotation_matrix
from arkadia.model.board import Board, Item, Level, Part, Placement, Ref, Stage
from arkadia.model.playable import Playable, PlayItem, PlayLevel, PlayStage
from arkadia.model.project import Sprite

_OUTLINE_MARGIN = 3
"""How far a symbol's outline reaches beyond its contour."""
_FEW_VERTICES = 200
_MISSING_SPRITE = Sprite("", "", 60, 60, Contour.from_rect(Rect(0, 0, 60, 60)))


@dataclass(frozen=True, eq=False)
class Compiled:
    source: Board
    sprites: Mapping[str, Sprite]
    shapes: Mapping[str, Shape]
    """Each item's shape, by its id. A missing sprite is a small square, so that it can be seen and selected."""
    boxes: Mapping[Ref, Rect]
    """Every box that the board shows, from bottom to top."""
    excess: str = ""
    """If the board has too many vertices to be analysed, words that say so."""

    def sprite(self, placement: Placement) -> Sprite:
        return self.sprites.get(placement.sprite, _MISSING_SPRITE)

    def bounds(self, ref: Ref) -> Rect | None:
        """The bounds of something on the board, or None if the board does not show it."""
        if ref.part is Part.ITEM:
            return self.shapes[ref.id].bounds if ref.id in self.shapes else None
        if ref.part is Part.START and isinstance(self.source, Stage):
            return Rect.around(self.source.start, 2 * self.source.token_radius, 2 * self.source.token_radius)
        return self.boxes.get(ref)

    def painted_bounds(self, item: Item) -> Rect:
        """A rectangle that holds the item's shape and, if it is a sprite, its whole picture."""
        if isinstance(item.figure, Placement):
            sprite = self.sprite(item.figure)
            side = math.hypot(sprite.width, sprite.height) * item.figure.scale
            return Rect.enclosing([Rect.around(item.figure.at, side, side), self.shapes[item.id].bounds])
        return self.shapes[item.id].bounds

    @cached_property
    def _painted_edges(self) -> Points:
        """The items' painted bounds, as four rows: lefts, tops, rights and bottoms."""
        numbers = np.fromiter(chain.from_iterable(map(self.painted_bounds, self.source.items)), np.float64)
        corners, sizes = numbers.reshape(-1, 2, 2).transpose(1, 2, 0)
        return np.concatenate([corners, corners + sizes])

    def items_near(self, region: Rect) -> list[Item]:
        """The items that may show in the region, from bottom to top. Patches count as artwork, and are left out."""
        (lefts, tops, rights, bottoms), region = self._painted_edges, region.grown(_OUTLINE_MARGIN)
        is_near = (lefts < region.right) & (rights > region.x) & (tops < region.bottom) & (bottoms > region.y)
        near = (self.source.items[number] for number in np.flatnonzero(is_near).tolist())
        return [item for item in near if not item.patch]

    @cached_property
    def without_scenery(self) -> "Compiled":
        board = self.source
        if len(board.items_in_play) == len(board.items):
            return self
        shapes = {item.id: self.shapes[item.id] for item in board.items_in_play}
        return replace(self, source=replace(board, items=board.items_in_play), shapes=shapes)

    def extent(self, refs: Iterable[Ref]) -> Rect | None:
        rects = [rect for ref in refs if (rect := self.bounds(ref))]
        return Rect.enclosing(rects) if rects else None

    @cached_property
    def playable(self) -> Playable:
        board = self.source
        items = tuple(
            PlayItem(item.id, item.role, self.shapes[item.id], item.family, item.color, item.points, item.deadly)
            for item in board.items_in_play
        )
        common = (board.id, board.width, board.height, items)
        if isinstance(board, Stage):
            return PlayStage(*common, board.scoring, board.start, board.token_radius)
        assert isinstance(board, Level)
        return PlayLevel(*common, board.pen, board.seconds, board.memory, board.missions, board.adventures)


def compile_board(board: Board, sprites: Mapping[str, Sprite]) -> Compiled:
    """Compile any board, however unfinished. Unchanged figures keep their shapes, so repeating this is cheap."""

    def excess_among(items: Iterable[Item]) -> str:
        figures = (item.figure for item in items)
        return excess_of(
            (each if isinstance(each, Contour) else sprites.get(each.sprite, _MISSING_SPRITE).contour).shape
            for each in figures
        )

    is_heavy = bool(excess_among(board.items))
    excess = excess_among(board.items_in_play) if is_heavy else ""
    shapes = {
        item.id: item.figure.shape
        if isinstance(item.figure, Contour)
        else _placed(sprites.get(item.figure.sprite, _MISSING_SPRITE), item.figure, is_deferred=is_heavy)
        for item in board.items
    }
    return Compiled(board, sprites, shapes, place_boxes(board, shapes), excess)


@lru_cache(maxsize=8192)
def _placed(sprite: Sprite, placement: Placement, *, is_deferred: bool) -> Shape:
    across = -placement.scale if placement.flip else placement.scale
    matrix = rotation_matrix(placement.turn) * (across, placement.scale)
    x, y = placement.at - matrix @ (sprite.width / 2, sprite.height / 2)
    # A short file can place a heavy sprite so often that its copies would not fit in memory.
    if is_deferred and sprite.contour.shape.vertex_count > _FEW_VERTICES:
        return DeferredShape(sprite.contour.shape, matrix, (x, y))
    return sprite.contour.shape.transformed(matrix, (x, y))
