"""A board as a PNG file."""

import io
from functools import cache, partial
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point
from arkadia.model.board import Level, Stage
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.render import colors, pictures
from arkadia.render.board import paint_board
from arkadia.render.fonts import load_fonts
from arkadia.render.verdict import inks_of, lit_items, paint_ink, paint_light, paint_token
from arkadia.text.language import BoardText


def render_image(
    compiled: Compiled,
    text: BoardText,
    assets: Path,
    side: int,
    verdict: Verdict | None = None,
    token: Point | None = None,
) -> QImage:
    """With `side` pixels on the longer side."""
    load_fonts()
    board = compiled.source
    scale = side / max(board.width, board.height)
    size = max(1, round(board.width * scale)), max(1, round(board.height * scale))
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(colors.BLANK_BOARD)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size[0] / board.width, size[1] / board.height)
        paint_board(painter, compiled, text, cache(partial(pictures.load, assets, pixels_per_unit=scale)))
        for item, color in lit_items(verdict).items() if verdict else ():
            paint_light(painter, compiled.shapes[item], color)
        if isinstance(verdict, LevelVerdict) and isinstance(board, Level):
            paint_ink(painter, inks_of(verdict), board.pen, board.rect)
        elif token and isinstance(board, Stage):
            paint_token(painter, token, board.token_radius)
    return image


def as_png(image: QImage) -> bytes:
    """The same picture gives the same bytes."""
    png, size = io.BytesIO(), (image.width(), image.height())
    Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX").save(png, "PNG", compress_level=4)
    return png.getvalue()
