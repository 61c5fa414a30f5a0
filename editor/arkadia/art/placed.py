"""The artwork as it lies on the board, as pixels."""

import math
from pathlib import Path

from PIL import Image

from arkadia.art.assets import load_asset
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import art_rect, is_placed, picture_to_board, shown_part
from arkadia.model.board import Board

_LARGEST_DRAWING = 8192


def load_art(assets: Path, board: Board, pixels_per_unit: float) -> Image.Image:
    """The board's whole picture. An SVG is drawn so that it has this resolution where it lies."""
    side = math.ceil(max(art_rect(board)[2:]) * pixels_per_unit - 1e-6)
    return load_asset(assets, board.art, min(max(side, 16), _LARGEST_DRAWING))


def resolution_on(board: Board, picture_size: tuple[int, int]) -> float:
    """The picture's pixels to a board unit."""
    rect = art_rect(board)
    return max(picture_size[0] / rect.width, picture_size[1] / rect.height)


def art_on_board(picture: Image.Image, board: Board, size: tuple[int, int], region: Rect | None = None) -> Image.Image:
    """What the board shows of its picture in a region (by default all of it), with `size` pixels.

    The result is clear where the picture does not reach. It is RGB only if an RGB picture fills the board.
    """
    if not (is_placed(board) or region):
        return picture.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
    to_pixels = picture_to_board(board).then(Affine.between(region or board.rect, Rect(0, 0, *size)))
    part = shown_part(board)
    left, top = (max(0, min(round(at * side), side - 1)) for at, side in zip(part[:2], picture.size, strict=True))
    right = min(max(round(part.right * picture.width), left + 1), picture.width)
    bottom = min(max(round(part.bottom * picture.height), top + 1), picture.height)
    part = Rect.between((left, top), (right, bottom)).scaled(1 / picture.width, 1 / picture.height)
    # Pillow's transform does not average, so a finer picture is first reduced to the pixels that it will cover.
    across = min(right - left, max(1, round(math.hypot(to_pixels.a, to_pixels.b) * part.width)))
    down = min(bottom - top, max(1, round(math.hypot(to_pixels.c, to_pixels.d) * part.height)))
    reduced = picture.crop((left, top, right, bottom)).resize((across, down), Image.Resampling.BICUBIC, reducing_gap=3)
    a, b, c, d, e, f = to_pixels.inverse.then(Affine.between(part, Rect(0, 0, across, down)))
    return reduced.convert("RGBA").transform(size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BICUBIC)
