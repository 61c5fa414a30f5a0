"""The edits that the artwork's handles, numbers and commands share."""

import math
from typing import NamedTuple

from arkadia.compile import Compiled
from arkadia.edits.artwork import cropped, filling_move, moved_art
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.gui.core.document import Document
from arkadia.model.artwork import WHOLE_PICTURE, art_bounds, art_rect, picture_to_board
from arkadia.model.board import Board
from arkadia.pipeline.artwork import resizing

_NO_BOARD = Board("")


class _Run(NamedTuple):
    """Moves in a row. Each is made on the board as it was before the first, so that rounding does not add up."""

    start: Compiled
    move: Affine
    result: Board
    items_follow: bool


class Placing:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.items_follow = True
        self._run: _Run | None = None

    @property
    def board(self) -> Board:
        return self._document.level or _NO_BOARD

    @property
    def _compiled(self) -> Compiled:
        assert self._document.compiled is not None
        return self._document.compiled

    def _continued(self, move: Affine) -> _Run:
        run, follow = self._run, self.items_follow
        if run and run.result is self.board and run.items_follow == follow:
            start, move = run.start, run.move.then(move)
        else:
            start = self._compiled
        return _Run(start, move, moved_art(start.source, move, start.boxes, items_follow=follow), follow)

    def moved(self, move: Affine) -> Board:
        return self._continued(move).result

    def move(self, label: str, move: Affine, *, merge: bool = False) -> None:
        self._run = self._continued(move)
        self._document.edit_board(label, self._run.result, merge=label if merge else None)

    def about_middle(self, pose: Affine) -> Affine:
        """The map about the middle of what shows of the picture."""
        return pose.about(picture_to_board(self.board).point((self.board.art_place.crop or WHOLE_PICTURE).centre))

    def fill_board(self) -> None:
        """Set the picture upright and whole, on the board or above its strip, whichever it fills better."""
        board, strip, picture = self.board, resizing.strip_of(self.board), art_rect(self.board)
        areas = [board.rect, *([board.rect._replace(height=strip.y)] if strip and strip.y > 1 else [])]
        area = min(areas, key=lambda each: abs(math.log(each.width / each.height * picture.height / picture.width)))
        moved = self.moved(filling_move(board, area))
        self._document.edit_board("Fit artwork", cropped(moved, WHOLE_PICTURE))

    def crop(self, part: Rect, *, merge: bool = False) -> None:
        self._document.edit_board("Crop artwork", cropped(self.board, part), merge="crop-art" if merge else None)

    def resize(self, area: Rect, *, merge: bool = False) -> None:
        board = resizing.resized(self._compiled, area)
        self._document.edit_board("Resize board", board, merge="resize-board" if merge else None)

    def fit_board(self) -> None:
        is_below = resizing.is_strip_below(self.board)
        self._document.edit_board("Fit board", resizing.fitted_to_art(self._compiled, is_strip_wanted_below=is_below))

    def can_put_strip_below(self) -> bool:
        board = self.board
        is_drawn = resizing.strip_of(board) is not None and not board.layout.strip.painted
        return is_drawn and bool(board.art) and art_bounds(board).bottom > 0 and not resizing.is_strip_below(board)

    def put_strip_below(self) -> None:
        self._document.edit_board("Put strip below", resizing.with_strip_below(self._compiled))
