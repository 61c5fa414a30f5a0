"""A board as a picture file."""

import io
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter

from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.geometry.rect import Point
from arkadia.model.board import Board, Level, Stage
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.render import colors, pictures
from arkadia.render.board import paint_board
from arkadia.render.fonts import load_fonts
from arkadia.render.verdict import inks_of, lit_items, paint_ink, paint_token
from arkadia.text.language import BoardText

_WEBP_QUALITY = 92


def render_image(
    compiled: Compiled,
    text: BoardText,
    assets: Path,
    side: int,
    verdict: Verdict | None = None,
    token: Point | None = None,
    source: pictures.PictureSource | None = None,
) -> QImage:
    """Paint a board with `side` pixels on its longer side. A `source` can cache the artwork between calls."""
    load_fonts()
    board = compiled.source
    scale = side / max(board.width, board.height)
    size = size_of(board, side)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(colors.BLANK_BOARD)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size[0] / board.width, size[1] / board.height)
        source = source or cache(partial(pictures.load, assets, pixels_per_unit=scale))
        paint_board(painter, compiled, text, source, lit=lit_items(verdict) if verdict else None)
        if isinstance(verdict, LevelVerdict) and isinstance(board, Level):
            paint_ink(painter, inks_of(verdict), board.pen, board.rect)
        elif token and isinstance(board, Stage):
            paint_token(painter, token, board.token_radius)
    return image


def finished_pictures(board: Board, assets: Path, side: int) -> pictures.PictureSource:
    """The pictures for painting a board at this size. It raises InputError for one that can't be used."""
    scale = side / max(board.width, board.height)

    @cache
    def source(request: pictures.PictureRequest) -> pictures.Picture:
        picture = (pictures.load if request.name == board.art else pictures.load_cached)(assets, request, scale)
        # The checks draw pictures small and may miss a failure. A placeholder must never pass for a finished board.
        if isinstance(picture, InputError):
            raise picture
        return picture

    return source


def render_sizes(
    compiled: Compiled,
    assets: Path,
    side: int,
    texts_and_sides: Iterable[tuple[BoardText, Iterable[int]]],
    picture_format: str = "png",
    source: pictures.PictureSource | None = None,
) -> Iterator[bytes]:
    """A file's content for each text at each of its sizes, scaled down from one painting at `side`."""
    board = compiled.source
    source = source or finished_pictures(board, assets, side)
    for text, sides in texts_and_sides:
        full = _as_pillow(render_image(compiled, text, assets, side, source=source))
        for each in sides:
            yield encoded(full.resize(size_of(board, each), Image.Resampling.LANCZOS, reducing_gap=1.5), picture_format)


def size_of(board: Board, side: int) -> tuple[int, int]:
    scale = side / max(board.width, board.height)
    return max(1, round(board.width * scale)), max(1, round(board.height * scale))


def _as_pillow(image: QImage) -> Image.Image:
    return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")


def encoded(image: Image.Image, picture_format: str = "png", *, lossless: bool = False) -> bytes:
    """The content of a PNG or WebP file. Both keep the alpha exactly, and the colour under clear pixels."""
    file = io.BytesIO()
    if picture_format == "png":
        image.save(file, "PNG", compress_level=4)
    elif lossless:
        # Without loss, `quality` is the effort, and more of it saves little.
        image.save(file, "WEBP", lossless=True, quality=25, method=1, exact=True)
    else:
        image.save(file, "WEBP", quality=_WEBP_QUALITY, exact=True)
    return file.getvalue()


def as_png(image: QImage) -> bytes:
    """Encode the image as PNG. The same image always gives the same bytes."""
    return encoded(_as_pillow(image))
