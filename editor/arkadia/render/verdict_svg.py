"""A verdict's lights and ink as SVG, so that a page can lay many verdicts over one picture of their board.

The painters of `render.verdict` draw them. A picture is measured in pixels, with `_SIDE` on its longer side.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from arkadia.compile import Compiled
from arkadia.geometry.polyline import Points, thin
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import Shape
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.render import pictures
from arkadia.render.image import as_png, render_image
from arkadia.render.verdict import Ink, inks_of, paint_ink, paint_light, paint_token
from arkadia.text.language import BoardText

_SIDE = 440
_BITMAP_SIDE = 800
_MOST_POINTS = 5_000
"""A picture's ink is thinned if it has more points, so that huge screens do not make a huge page."""
_NEEDLESS = re.compile(r'<g [^>]*>\s*</g>\s*|\s+font-[a-z]+="[^"]*"')
"""Qt writes a group for each change of pen, used or not, and names the machine's font in each."""


def scale_of(playable: Playable) -> float:
    return _SIDE / max(playable.width, playable.height)


def board_and_mask(
    compiled: Compiled, text: BoardText, assets: Path, source: pictures.PictureSource | None = None
) -> tuple[bytes, bytes]:
    """Return two PNGs: the board, and a mask for its lights that is black on the boxes, which they shine beneath."""
    scale = _BITMAP_SIDE / max(compiled.source.width, compiled.source.height)
    source = source or cache(partial(pictures.load, assets, pixels_per_unit=scale))
    board = render_image(compiled, text, assets, _BITMAP_SIDE, source=source)
    boxes = render_image(replace(compiled, boxes={}), text, assets, _BITMAP_SIDE, source=source)
    with QPainter(boxes) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, board)
    mask = boxes.createMaskFromColor(QColor("black").rgb(), Qt.MaskMode.MaskInColor)
    return as_png(board), as_png(mask.convertToFormat(QImage.Format.Format_RGB32))


def light_svg(playable: Playable, shape: Shape, color: QColor) -> str:
    return _as_svg(playable, lambda painter: paint_light(painter, shape, color))


def play_svg(playable: Playable, verdict: Verdict, token: Point | None) -> str:
    """Draw the ink on a level, or the token on a stage."""
    if isinstance(verdict, LevelVerdict) and isinstance(playable, PlayLevel):
        inks, board = _thinned(inks_of(verdict), playable.pen), Rect(0, 0, playable.width, playable.height)
        return _as_svg(playable, lambda painter: paint_ink(painter, inks, playable.pen, board))
    if token and isinstance(playable, PlayStage):
        return _as_svg(playable, lambda painter: paint_token(painter, token, playable.token_radius))
    return ""


def _thinned(inks: list[Ink], pen: float) -> list[Ink]:
    excess = sum(len(path) for ink in inks for path in (*ink.paths, ink.cut_off) if path is not None) / _MOST_POINTS

    def thinned(path: Points) -> Points:
        return (thin(path[:, 0].tolist(), path[:, 1].tolist(), pen / 2 * excess) if excess > 1 else path).round(1)

    return [
        ink._replace(paths=list(map(thinned, ink.paths)), cut_off=None if ink.cut_off is None else thinned(ink.cut_off))
        for ink in inks
    ]


def _as_svg(playable: Playable, paint: Callable[[QPainter], None]) -> str:
    """Return what is painted in board units, as one group with no document round it."""
    generator, buffer = QSvgGenerator(), QBuffer()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        painter.scale(scale_of(playable), scale_of(playable))
        paint(painter)
    document = bytes(buffer.data().data()).decode()
    return _NEEDLESS.sub("", document[document.index("<g ") : document.rindex("</svg>")])
