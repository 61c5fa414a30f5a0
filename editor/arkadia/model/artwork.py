"""Where a board's picture lies on it. A point of the picture is given in fractions of its width and height."""

from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.board import ArtPlace, Board

WHOLE_PICTURE = Rect(0, 0, 1, 1)


def art_rect(board: Board) -> Rect:
    """The whole picture's rectangle on the board, before it is turned."""
    return board.art_place.rect or board.rect


def shown_part(board: Board) -> Rect:
    """The part of the picture that is not cropped away."""
    return board.art_place.crop or WHOLE_PICTURE


def is_placed(board: Board) -> bool:
    """Whether the picture does anything but fill the board, upright and whole."""
    return board.art_place != ArtPlace()


def picture_to_board(board: Board) -> Affine:
    rect, place = art_rect(board), board.art_place
    pose = Affine.scaling(-1 if place.flip else 1, 1).then(Affine.turning(place.turn))
    return Affine.between(WHOLE_PICTURE, rect).then(pose.about(rect.centre))


def board_to_picture(board: Board) -> Affine:
    return picture_to_board(board).inverse


def art_bounds(board: Board) -> Rect:
    """The upright rectangle round the part of the picture that is not cropped away. It may reach off the board."""
    return picture_to_board(board).bounds(shown_part(board)).rounded()


def fits_its_place(board: Board, size: tuple[float, float]) -> bool:
    """Whether a picture of this size lies unstretched, allowing for its rounding at another resolution."""
    rect = art_rect(board)
    return abs(size[0] / size[1] * rect.height / rect.width - 1) < 0.005


def bare_board(board: Board) -> Board:
    """The board with nothing on it but its artwork, which is all that the artwork's pixels depend on."""
    return Board("", art=board.art, art_place=board.art_place, width=board.width, height=board.height)
