"""Placing a board's artwork. The picture's file is never changed."""

import math
from collections.abc import Mapping
from dataclasses import replace

from arkadia.edits.arrange import set_art, with_box
from arkadia.edits.carrying import carried, carried_box, carried_item, turn_of, with_items_carried
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import WHOLE_PICTURE, art_rect, board_to_picture, fits_its_place, is_placed, picture_to_board
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Box, Part, Ref

_MOST_READABLE_TURN = 30
_CROP_DECIMALS = 5
_LEAST_CROP = 0.01


def with_picture_at(board: Board, to_board: Affine) -> Board:
    """The board with its picture laid so, and nothing else changed. Raises InputError if no file could hold that."""
    sides = math.hypot(to_board.a, to_board.b), math.hypot(to_board.c, to_board.d)
    rect = Rect.around(to_board.point(WHOLE_PICTURE.centre), *sides).rounded()
    if min(rect[2:]) < 1 or max(map(abs, rect)) > MAX_COORDINATE:
        raise InputError(f"The artwork must be 1 to {MAX_COORDINATE:,} units wide and high, and lie no further off.")
    place = replace(board.art_place, turn=turn_of(to_board), flip=to_board.determinant < 0)
    return replace(board, art_place=replace(place, rect=None if rect == board.rect else rect))


def cropped(board: Board, part: Rect) -> Board:
    """The board showing only this part of its picture, as far as that lies within the picture."""
    left, top = (min(max(each, 0), 1 - _LEAST_CROP) for each in part[:2])
    right, bottom = min(max(part.right, left + _LEAST_CROP), 1), min(max(part.bottom, top + _LEAST_CROP), 1)
    crop = Rect.between((left, top), (right, bottom)).rounded(_CROP_DECIMALS)
    return replace(board, art_place=replace(board.art_place, crop=None if crop == WHOLE_PICTURE else crop))


def is_readable_after(move: Affine) -> bool:
    return move.determinant > 0 and abs(turn_of(move)) <= _MOST_READABLE_TURN


def with_painted_boxes_carried(board: Board, move: Affine, shown: Mapping[Ref, Rect]) -> Board:
    """Boxes that the artwork shows go with it. One that can't be read there any more is drawn by the painter again."""
    for ref, rect in shown.items():
        if not (box := board.box(ref)).painted:
            continue
        if is_readable_after(move):
            board = with_box(board, ref, replace(box, rect=move.bounds(rect).rounded()))
        elif ref == STRIP_REF or ref.part in ON_THE_STRIP:
            board = with_box(board, ref, replace(box, painted=False))
        else:
            board = with_box(board, ref, Box(box.rect if ref.part is Part.BADGE else carried_box(rect, move)))
    return board


def moved_art(board: Board, move: Affine, shown: Mapping[Ref, Rect], *, items_follow: bool) -> Board:
    """Move, scale, flip or turn the artwork. Ground patches and painted boxes always follow, being parts of it."""
    placed = with_picture_at(board, picture_to_board(board).then(move))
    if placed == board:
        return board
    if items_follow:
        placed = carried(placed, move)
    else:
        placed = replace(placed, items=tuple(carried_item(item, move) if item.patch else item for item in board.items))
    return with_painted_boxes_carried(placed, move, shown)


def filling_move(board: Board, area: Rect) -> Affine:
    """The move that sets the picture upright in the middle of the area, as large as fits."""
    rect = art_rect(board)
    scale = min(area.width / rect.width, area.height / rect.height)
    target = Rect.around(area.centre, rect.width * scale, rect.height * scale)
    return board_to_picture(board).then(Affine.between(WHOLE_PICTURE, target)).rounded()


def unstretched(board: Board, size: tuple[float, float]) -> Board:
    """The board with a picture of this size in the middle of the present one's place, as large as fits."""
    rect = art_rect(board)
    scale = min(rect.width / size[0], rect.height / size[1])
    inner = Rect.around(WHOLE_PICTURE.centre, size[0] * scale / rect.width, size[1] * scale / rect.height)
    return with_picture_at(board, Affine.between(WHOLE_PICTURE, inner).then(picture_to_board(board)))


def with_art_named(board: Board, art: str) -> Board:
    return set_art(board, art, (board.width, board.height))


def with_next_picture(board: Board, art: str, size: tuple[float, float]) -> Board:
    """Replace the picture. If its proportions are other, all that is on the board stretches with it."""
    if not is_placed(board):
        return set_art(board, art, size)
    board = with_art_named(board, art)
    if fits_its_place(board, size):
        return board
    placed = unstretched(board, size)
    return with_items_carried(placed, board_to_picture(board).then(picture_to_board(placed)))
