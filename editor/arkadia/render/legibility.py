"""Measuring how well a theme's ink stands out, by painting what it lies on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.model.board import Ref
from arkadia.render import colors, pictures
from arkadia.render.captions import captions_of
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import load_fonts
from arkadia.render.image import render_image
from arkadia.render.specimens import SPECIMEN, paint_ground
from arkadia.text.language import BoardText

_SCALE = 0.3
_BOARD_PIXELS = 300
_FAINT_PERCENT = 25
"""Text is hard to read once this much of its ground lacks contrast."""

Pixels = NDArray[np.float64]
"""Red, green, blue and alpha, each from 0 to 1, in one row a pixel."""


class Legibility:
    """Contrasts are WCAG's ratios, from 1 to 21."""

    def __init__(self, text: BoardText, assets: Path) -> None:
        load_fonts()
        self._text, self._assets = text, assets
        self._elements = ElementPainter(text, cache(partial(pictures.load, assets, pixels_per_unit=_SCALE)))

    def contrast(self, element: str) -> float | None:
        """The contrast of the element's ink. It is None if the artwork shows through, since it then depends on that."""
        ground = self._ground(element)
        return _contrast(self._text.theme[element].ink, ground) if ground[:, 3].mean() >= 0.9 else None

    def difference_in_grey(self, first: str, second: str) -> float:
        """How much two fields differ without colour, from 0 to 1."""
        one, other = (_luminance(self._ground(element)) ** (1 / 2.2) for element in (first, second))
        return float(np.abs(one - other).mean())

    def contrasts_on_art(self, compiled: Compiled) -> Iterator[tuple[Ref, float]]:
        """The contrast of each caption whose plate lets the artwork show through."""
        board, text = compiled.source, self._text
        captions = {
            ref: caption
            for ref, caption in captions_of(compiled, text).items()
            if text.theme[ref.id].picture_file and self.contrast(ref.id) is None
        }
        if not captions:
            return
        image = render_image(replace(compiled, boxes={}), text, self._assets, _BOARD_PIXELS)
        scale = _BOARD_PIXELS / max(board.width, board.height)
        for ref, (lettering, plaque, _) in captions.items():
            style = text.theme[ref.id]
            with QPainter(image) as painter:
                painter.scale(scale, scale)
                self._elements.draw_plate(painter, style, plaque, 0, 0)
            if len(ground := _pixels(image, Rect.around(plaque.centre, lettering.width, lettering.height), scale)):
                yield ref, _contrast(style.ink, ground)

    def _ground(self, element: str) -> Pixels:
        size = round(SPECIMEN.width * _SCALE), round(SPECIMEN.height * _SCALE)
        image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(_SCALE, _SCALE)
            box = paint_ground(painter, self._elements, element)
        return _pixels(image, box, _SCALE)


def _pixels(image: QImage, box: Rect, scale: float) -> Pixels:
    area = QRectF(*box.scaled(scale, scale)).toAlignedRect().intersected(image.rect())
    if area.isEmpty():
        return np.empty((0, 4))
    part = image.copy(area).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(part.constBits(), np.uint8).reshape(-1, 4) / 255


def _luminance(pixels: Pixels) -> Pixels:
    rgb = pixels[:, :3]
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    luminance: Pixels = linear @ (0.2126, 0.7152, 0.0722)
    return luminance


def _contrast(ink: str, ground: Pixels) -> float:
    ratios = (_luminance(ground) + 0.05) / (_luminance(np.array([colors.of(ink).getRgbF()])) + 0.05)
    return float(np.percentile(np.maximum(ratios, 1 / ratios), _FAINT_PERCENT))
