"""The Vortex backing, which lies under a screen and makes distances hard to judge."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.polyline import Points
from arkadia.render.drawing import path_through
from arkadia.render.printing.paper_layout import PaperLayout

_COLORS = ("#ff6b6b", "#ffa94d", "#ffe066", "#8ce07a", "#66b8f7", "#c08cf0")
"""They are light enough for a dark pen to show on them."""
_ARMS = 12
_TWIST = 7
"""The radians by which an arm turns on its way to a corner."""


def _arm(start: float, width: float, reach: float) -> Points:
    """An arm about the origin. Its start and its width are counted in arms."""
    along = np.linspace(0, 1, 240)
    turn = _TWIST * along + 0.11 * np.sin(along * 9 * math.pi)

    def edge(at: float) -> Points:
        angle = turn + at * 2 * math.pi / _ARMS
        radius = reach * along**1.6
        return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])

    return np.concatenate([edge(start), edge(start + width)[::-1]])


def paint_vortex(layout: PaperLayout, is_pale: bool, painter: QPainter) -> None:
    whole = layout.trim.grown(layout.bleed)
    reach = math.hypot(whole.width, whole.height) / 2 * 1.01
    painter.setClipRect(QRectF(*whole))
    painter.translate(*whole.centre)
    for number in range(_ARMS):
        color = QColor(_COLORS[number % len(_COLORS)])
        bands = ((0, 0.2, color),) if is_pale else ((0, 0.84, color), (0, 0.2, color.darker(122)))
        for start, width, fill in bands:
            painter.fillPath(path_through([_arm(number + start, width, reach)], closed=True), fill)
