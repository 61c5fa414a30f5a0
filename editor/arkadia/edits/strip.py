"""Boxes on the challenge strip that change places."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from arkadia.edits.arrange import move, place
from arkadia.geometry.rect import Rect
from arkadia.model.board import ON_THE_STRIP, Board, Ref

_LEAST_COVER = 0.3
"""A dragged box is on another when they share this much of the smaller one."""


def move_or_swap(board: Board, refs: Collection[Ref], dx: float, dy: float, shown: Mapping[Ref, Rect]) -> Board:
    """Move things. Boxes of the strip that would come to cover another change places with it instead."""
    # A painted box must stay where the artwork shows it.
    loose = {ref: rect for ref, rect in shown.items() if ref.part in ON_THE_STRIP and not board.box(ref).painted}
    if refs and loose.keys() >= set(refs):
        landing = [loose[ref].moved(dx, dy) for ref in refs]
        covers = {ref: max(_cover(rect, each) for each in landing) for ref, rect in loose.items() if ref not in refs}
        if covers and covers[target := max(covers, key=covers.__getitem__)] >= _LEAST_COVER:
            return place(board, _swapped(loose, refs, target), shown)
    return move(board, refs, dx, dy, shown)


def _cover(first: Rect, second: Rect) -> float:
    width = min(first.right, second.right) - max(first.x, second.x)
    height = min(first.bottom, second.bottom) - max(first.y, second.y)
    smaller = min(first.width * first.height, second.width * second.height)
    return width * height / smaller if min(width, height, smaller) > 0 else 0


def _swapped(boxes: Mapping[Ref, Rect], dragged: Collection[Ref], target: Ref) -> dict[Ref, Rect]:
    """The new rectangles. The boxes between make room, so that the row keeps its ends and its gaps."""
    line = boxes[target]
    row = sorted((ref for ref, rect in boxes.items() if rect.y <= line.centre[1] <= rect.bottom), key=boxes.__getitem__)
    if not set(dragged) <= set(row):
        home = Rect.enclosing(boxes[ref] for ref in dragged)
        dx, dy = line.x - home.x, line.y - home.y
        return {ref: boxes[ref].moved(dx, dy) for ref in dragged} | {target: line.moved(-dx, -dy)}
    block = [ref for ref in row if ref in dragged]
    stand_ins: dict[Ref, list[Ref]] = {ref: [] for ref in block} | {block[0]: [target], target: block}
    order = [each for ref in row for each in stand_ins.get(ref, [ref])]
    gaps = [boxes[second].x - boxes[first].right for first, second in pairwise(row)]
    left, placed = boxes[row[0]].x, {}
    for ref, gap in zip(order, [*gaps, 0], strict=True):
        placed[ref] = boxes[ref]._replace(x=left)
        left += boxes[ref].width + gap
    return placed
