"""Text as outlines that fit a box, the same at every zoom and on every machine."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTextLayout, QTextOption, QTransform

from arkadia.render.fonts import FAMILY, load_fonts

_DESIGN_SIZE = 100
_LINE_HEIGHT = 1.15
_BASELINE = 0.9
_SHRINK_STEP = 0.95


@dataclass(frozen=True, eq=False)
class Lettering:
    path: QPainterPath
    """Centred on the origin."""
    width: float
    height: float
    overflows: bool
    """It did not fit at the least size, and ends in an ellipsis."""


@cache
def _font(bold: bool) -> QFont:
    load_fonts()
    font = QFont(FAMILY)
    font.setPixelSize(_DESIGN_SIZE)
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _wrapped(text: str, font: QFont, width: float) -> list[tuple[str, float]]:
    """Each line with its width, at the design size."""
    text = text.replace("\n", "\N{LINE SEPARATOR}")
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt counts in these
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        words = units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())].decode("utf-16-le").strip()
        lines.append((words, line.naturalTextWidth()))
    layout.endLayout()
    return lines


@lru_cache(maxsize=1024)
def fit_text(text: str, width: float, height: float, largest: float, least: float, bold: bool = True) -> Lettering:
    """Centred lines at the largest size that fits, but no smaller than `least`."""
    font = QFont(_font(bold))
    size = max(least, min(largest, height / _LINE_HEIGHT))
    while True:
        scale = size / _DESIGN_SIZE
        room = width / scale
        lines = _wrapped(text.strip(), font, room)
        most_lines = int(height / (size * _LINE_HEIGHT) + 1e-6)
        fits = len(lines) <= most_lines and all(line_width <= room for _, line_width in lines)
        if fits or size <= least:
            break
        size = max(least, size * _SHRINK_STEP)
    if not fits:
        metrics, last = QFontMetricsF(font), max(1, most_lines) - 1
        kept = [words for words, _ in lines[:last]] + [" ".join(words for words, _ in lines[last:])]
        elided = (metrics.elidedText(words, Qt.TextElideMode.ElideRight, room) for words in kept)
        lines = [(words, metrics.horizontalAdvance(words)) for words in elided]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    total_height = len(lines) * _LINE_HEIGHT * _DESIGN_SIZE
    for number, (words, line_width) in enumerate(lines):
        baseline = (number * _LINE_HEIGHT + _BASELINE) * _DESIGN_SIZE - total_height / 2
        path.addText(QPointF(-line_width / 2, baseline), font, words)
    widest = max(line_width for _, line_width in lines)
    return Lettering(QTransform.fromScale(scale, scale).map(path), widest * scale, total_height * scale, not fits)
