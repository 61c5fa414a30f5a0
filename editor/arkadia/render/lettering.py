"""Text as outlines that fit a box, the same at every zoom and on every machine."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTextLayout, QTextOption, QTransform

from arkadia.render.fonts import DESIGN_SIZE, PACKAGED, Face, load_fonts, scalable_font
from arkadia.work.threads import private_thread

LINE_HEIGHT = 1.15
_BASELINE = 0.9
_SHRINK_STEP = 0.95
# In a thread that has drawn text, FreeType shifts outlines by its last offset, and pictures would vary.
_OUTLINER = private_thread()


class Line(NamedTuple):
    words: str
    width: float
    baseline: float
    """How far it lies below the lettering's middle."""


@dataclass(frozen=True, eq=False)
class Lettering:
    path: QPainterPath
    """The glyphs' outlines, centred on the origin."""
    width: float
    height: float
    overflows: bool
    """Whether the text did not fit at the least size, and so ends in an ellipsis."""
    size: float
    lines: tuple[Line, ...]
    is_right_to_left: bool


def _font(face: Face, bold: bool) -> QFont:
    """Make a new font each time, because copies of a QFont share data that belongs to one thread."""
    return scalable_font(face, QFont.Weight.Bold if bold else QFont.Weight.DemiBold)


def _wrapped(text: str, font: QFont, width: float) -> list[tuple[str, float]]:
    """Wrap the text at the design size, and return each line with its width."""
    text = text.replace("\n", "\N{LINE SEPARATOR}")
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt's positions count UTF-16 units.
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        words = units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())].decode("utf-16-le").strip()
        lines.append((words, line.naturalTextWidth()))
    layout.endLayout()
    return lines


def wrapped_lines(text: str, width: float, size: float, bold: bool, face: Face) -> list[tuple[str, float]]:
    """Each line with its width. A line is wider than asked only if one word is."""
    lines = _wrapped(text.strip(), _font(face, bold), width * DESIGN_SIZE / size)
    return [(words, line_width * size / DESIGN_SIZE) for words, line_width in lines]


def _largest_fit(
    text: str, width: float, height: float, largest: float, least: float, font: QFont
) -> tuple[float, list[tuple[str, float]], bool]:
    """Shrink the text until it fits or is at the least size. Return the size, the lines, and whether they fit."""
    size = max(least, min(largest, height / LINE_HEIGHT))
    while True:
        room = width * DESIGN_SIZE / size
        lines = _wrapped(text.strip(), font, room)
        fits = len(lines) <= _most_lines(height, size) and all(line_width <= room for _, line_width in lines)
        if fits or size <= least:
            return size, lines, fits
        size = max(least, size * _SHRINK_STEP)


def _most_lines(height: float, size: float) -> int:
    return int(height / (size * LINE_HEIGHT) + 1e-6)


@lru_cache(maxsize=32768)
def fitted_size(text: str, width: float, height: float, largest: float, least: float, bold: bool, face: Face) -> float:
    """The size at which `fit_text` sets the text, or 0 if it is cut short. This is quicker, as it makes no outlines."""
    size, _, fits = _largest_fit(text, width, height, largest, least, _font(face, bold))
    return size if fits else 0


def _evened(text: str, font: QFont, lines: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """As many lines, but as narrow as they can be, so that no word stands alone under a full line."""
    while len(lines) > 1:
        room = max(line_width for _, line_width in lines) - 1
        narrower = _wrapped(text.strip(), font, room)
        if len(narrower) > len(lines) or any(line_width > room for _, line_width in narrower):
            break
        lines = narrower
    return lines


def _direction_mark(text: str, face: Face) -> str:
    """The mark that keeps a line right-to-left though it begins with a Latin name. English fallback gets none."""
    is_mirrored = face.is_right_to_left and any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return "\N{RIGHT-TO-LEFT MARK}" if is_mirrored else ""


@lru_cache(maxsize=1024)
def fit_text(
    text: str,
    width: float,
    height: float,
    largest: float,
    least: float,
    bold: bool = True,
    face: Face = PACKAGED,
    *,
    even: bool = False,
) -> Lettering:
    """Centred lines at the largest size that fits, but no smaller than `least`. `even` makes them alike in width."""
    load_fonts()
    return _OUTLINER.submit(_outlined, text, width, height, largest, least, bold, face, even).result()


def _outlined(
    text: str, width: float, height: float, largest: float, least: float, bold: bool, face: Face, even: bool
) -> Lettering:
    font, mark = _font(face, bold), _direction_mark(text, face)
    size, lines, fits = _largest_fit(text, width, height, largest, least, font)
    scale = size / DESIGN_SIZE
    room, most_lines = width / scale, _most_lines(height, size)
    if not fits:
        metrics, last = QFontMetricsF(font), max(1, most_lines) - 1
        kept = [words for words, _ in lines[:last]] + [" ".join(words for words, _ in lines[last:])]
        elided = (metrics.elidedText(words, Qt.TextElideMode.ElideRight, room) for words in kept)
        lines = [(words, metrics.horizontalAdvance(words)) for words in elided]
    elif even:
        lines = _evened(text, font, lines)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    total_height, placed = len(lines) * LINE_HEIGHT * DESIGN_SIZE, []
    for number, (words, line_width) in enumerate(lines):
        baseline = (number * LINE_HEIGHT + _BASELINE) * DESIGN_SIZE - total_height / 2
        path.addText(QPointF(-line_width / 2, baseline), font, mark + words)
        placed.append(Line(words, line_width * scale, baseline * scale))
    widest = max(line_width for _, line_width in lines)
    path = QTransform.fromScale(scale, scale).map(path)
    return Lettering(path, widest * scale, total_height * scale, not fits, size, tuple(placed), bool(mark))
