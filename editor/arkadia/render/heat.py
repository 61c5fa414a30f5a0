"""Where plays go wrong, as a glow over the board. The scale is the same for every level."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from arkadia.geometry.rect import Rect
from arkadia.model.balance import HEAT_CELLS, Tally

# The colours darken as more plays go wrong, so that the map reads without telling hues apart.
_SCALE = {
    0.002: (255, 244, 160, 0),
    0.01: (255, 226, 60, 130),
    0.03: (253, 145, 35, 170),
    0.1: (214, 40, 110, 195),
    0.3: (58, 8, 110, 215),
}
ISOLINE_SHARES = tuple(_SCALE)[1:]
"""A line is drawn at each of these shares of plays, to set the glow apart from artwork of the same colour."""

_BLUR_CELLS = 1.3
_SIDE = 600
_LINE_PIXELS = 1.2
_OUTER_LINE, _INNER_LINE = (43, 33, 53, 230), (255, 255, 255, 235)
_VEIL = QColor(255, 255, 255, 70)

_Floats = NDArray[np.float32]


def heat_color(share: float) -> QColor:
    """Return the colour of a place near which this share of the plays goes wrong."""
    return QColor(*_colors(np.log(np.array([max(share, min(_SCALE))], np.float32)))[0].round().astype(int).tolist())


def paint_heat(painter: QPainter, tally: Tally, board_rect: Rect) -> None:
    if not tally.heat or not tally.plays:
        return
    image = _heat_image(frozenset(tally.heat.items()), tally.plays, board_rect.width, board_rect.height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(*board_rect), image)
    painter.restore()


def with_heat(board: QImage, tally: Tally, board_rect: Rect) -> QImage:
    """Return a copy of a board's picture, in pale greys so that the heat stands out."""
    image = board.convertToFormat(QImage.Format.Format_Grayscale8).convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), _VEIL)
        painter.scale(image.width() / board_rect.width, image.height() / board_rect.height)
        paint_heat(painter, tally, board_rect)
    return image


@lru_cache(maxsize=8)
def _heat_image(heat: frozenset[tuple[tuple[int, int], int]], plays: int, width: float, height: float) -> QImage:
    counts = np.zeros((HEAT_CELLS, HEAT_CELLS), np.float32)
    for (column, row), count in heat:
        counts[row, column] = count
    across, down = (_blur_weights(length / max(width, height)) for length in (width, height))
    # The threads of `@` would take longer to start than `einsum` takes to finish.
    shares = np.einsum("yc,xc->yx", np.einsum("yr,rc->yc", down, counts / plays), across)
    logs = np.log(np.maximum(shares, min(_SCALE)))
    is_warm = shares > min(_SCALE)
    slopes = np.hypot(*np.gradient(logs))
    pixels = np.zeros((*shares.shape, 4), np.uint8)
    pixels[is_warm] = _colors_with_isolines(logs[is_warm], slopes[is_warm]).round()
    image = QImage(pixels.tobytes(), len(across), len(down), QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _blur_weights(extent: float) -> _Floats:
    """The weight of each cell at each pixel. It is 1 at the cell's centre, so a sum is still a share of plays."""
    count = max(2, round(_SIDE * extent))
    places = (np.arange(count) + 0.5) / count * extent * HEAT_CELLS
    distances = (places[:, None] - np.arange(HEAT_CELLS) - 0.5) / _BLUR_CELLS
    # Numbers that nearly vanish are slow to multiply.
    return np.where(abs(distances) < 6, np.exp(-(distances**2) / 2), 0).astype(np.float32)


def _colors(logs: _Floats) -> NDArray[np.float64]:
    stops = np.log(list(_SCALE))
    return np.stack([np.interp(logs, stops, channel) for channel in zip(*_SCALE.values(), strict=True)], axis=-1)


def _colors_with_isolines(logs: _Floats, slopes: _Floats) -> NDArray[np.float64]:
    """The outermost line is dark and the others white, so that one of them shows on any ground."""
    colors = _colors(logs)
    for share in ISOLINE_SHARES:
        pixels_away = abs(logs - np.log(share)) / np.maximum(slopes, 1e-6)
        on_line = pixels_away < _LINE_PIXELS
        cover = np.minimum(_LINE_PIXELS - pixels_away[on_line], 1)[:, None]
        line_color = np.array(_OUTER_LINE if share == ISOLINE_SHARES[0] else _INNER_LINE)
        colors[on_line] += cover * (line_color - colors[on_line])
    return colors
