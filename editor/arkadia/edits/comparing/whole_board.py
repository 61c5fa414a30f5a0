"""Changes that carry everything on a board with them, and so count as one: mirroring, turning and stretching."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from arkadia.edits.arrange import set_art, with_box
from arkadia.edits.carrying import move_between, turn_of, with_items_carried
from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.figures import ROUNDING, are_near, is_same_figure
from arkadia.edits.comparing.parts import BoardChange
from arkadia.edits.comparing.wording import joined, number, shift_words, size_words
from arkadia.geometry.affine import Affine
from arkadia.model.artwork import picture_to_board
from arkadia.model.board import Board, Fixture, Item, Level, Part, Ref, Stage

_PICTURE_SLACK = 0.25
"""A picture's turn is rounded, which moves its corners further than a coordinate's rounding does."""


class Carrying(NamedTuple):
    expected: Board
    """The old board after this change alone. All other changes are measured from it."""
    change: BoardChange


def carrying_between(old: Board, new: Board) -> Carrying | None:
    if old.moved != new.moved:
        return _moving(old, new)
    return _stretching(old, new) if old.rect != new.rect else None


def _moving(old: Board, new: Board) -> Carrying:
    move = move_between(old, new)
    expected = replace(with_items_carried(old, move), moved=new.moved, width=new.width, height=new.height)
    laid = picture_to_board(old).then(move)
    has_art_along = are_near(laid, picture_to_board(new), _PICTURE_SLACK)
    if has_art_along:
        expected = replace(expected, art_place=replace(new.art_place, crop=old.art_place.crop))
    boxes = [ref for ref in _boxes(old) if ref in _boxes(new) and old.box(ref) != new.box(ref)]
    # Lettering in the artwork can't be read once it is mirrored, so a painted coin is then drawn again.
    drawn = {item.id for item in new.items if not item.badge.painted}
    coins = [Ref(Part.BADGE, item.id) for item in old.items if item.badge.painted and item.id in drawn]
    for ref in (*boxes, *coins):
        expected = with_box(expected, ref, new.box(ref))
    sentence = _move_words(move, "the whole board" if has_art_along else "all that is on the board")
    if old.rect != new.rect:
        sentence += f"; its size went from {size_words(*old.rect[2:])} to {size_words(*new.rect[2:])}"
    if names := dict.fromkeys(ref.id if ref.part is Part.FIXTURE else f"{ref.part}s" for ref in boxes):
        sentence += f"; its {joined(list(names))} moved too"
    if coins:
        sentence += "; its painted coins are drawn over the artwork"
    change = Change(Subject.LEVEL, Action.MOVED, f"{sentence}.")
    undo = _undo(old, expected, lambda board: with_items_carried(board, move.inverse))
    return Carrying(expected, BoardChange(change, undo))


def _stretching(old: Board, new: Board) -> Carrying:
    """New artwork of other proportions stretches what is on the board. A size that was only typed does not."""
    resized = replace(old, width=new.width, height=new.height)
    stretched = replace(set_art(old, old.art, new.rect[2:]), width=new.width, height=new.height)
    figures = {item.id: item.figure for item in new.items}

    def likeness(board: Board) -> int:
        return sum(
            is_same_figure(item.figure, figures[item.id], ROUNDING) for item in board.items if item.id in figures
        )

    def carry_back(board: Board) -> Board:
        return set_art(board, board.art, old.rect[2:]) if expected is stretched else board

    expected = stretched if likeness(stretched) > likeness(resized) else resized
    sentence = f"Changed the board's size from {size_words(*old.rect[2:])} to {size_words(*new.rect[2:])}"
    sentence += ", and stretched all that is on it." if expected is stretched else "."
    change = Change(Subject.VALUE, Action.CHANGED, sentence)
    return Carrying(expected, BoardChange(change, _undo(old, expected, carry_back)))


def _boxes(board: Board) -> list[Ref]:
    """The boxes that belong to no item."""
    refs = [Ref(Part.FIXTURE, name.value) for name in Fixture]
    if isinstance(board, Level):
        refs += [Ref(Part.MISSION, each.id) for each in board.missions]
        refs += [Ref(Part.ADVENTURE, each.id) for each in board.adventures]
    return refs


def _undo(old: Board, expected: Board, carry_back: Callable[[Board], Board]) -> Callable[[Board], Board]:
    """What only went along gets its old values, to the digit. What was also edited is carried back with its edits."""
    pairs = {was.id: (was, along) for was, along in zip(old.items, expected.items, strict=True)}

    def restored(item: Item, carried: Item) -> Item:
        if item.id not in pairs:
            return carried
        was, along = pairs[item.id]
        figure = was.figure if is_same_figure(along.figure, item.figure, ROUNDING) else carried.figure
        badge = was.badge if along.badge == item.badge else carried.badge
        return replace(item, figure=figure, badge=badge, crop=was.crop if along.crop == item.crop else carried.crop)

    def undo(board: Board) -> Board:
        back = carry_back(board)
        names = ("art_place", "imported", "start") if isinstance(board, Stage) else ("art_place", "imported")
        values: dict[str, Any] = {n: getattr(old, n) for n in names if getattr(board, n) == getattr(expected, n)}
        items = tuple(map(restored, board.items, back.items))
        back = replace(back, items=items, moved=old.moved, width=old.width, height=old.height, **values)
        for ref in set(_boxes(old)).intersection(_boxes(board)):
            back = with_box(back, ref, old.box(ref)) if board.box(ref) == expected.box(ref) else back
        return back

    return undo


def _move_words(move: Affine, what: str) -> str:
    turn, is_mirrored = turn_of(move), move.determinant < 0
    deeds = []
    if is_mirrored:
        is_upside_down = abs(turn) == 180
        deeds.append("mirrored {} top to bottom" if is_upside_down else "mirrored {} left to right")
        turn = 0 if is_upside_down else turn
    if turn:
        deeds.append(f"turned {{}} {number(abs(turn))}° {'clockwise' if turn > 0 else 'anticlockwise'}")
    if move.scale != 1:
        deeds.append(f"scaled {{}} to {number(round(100 * move.scale, 1))}%")
    deeds = deeds or [f"moved {{}} {shift_words(move.e, move.f) or 'slightly'}"]
    words = joined([deed.format("it" if place else what) for place, deed in enumerate(deeds)])
    return words[0].upper() + words[1:]
