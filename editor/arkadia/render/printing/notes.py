"""Small print outside the board, as text that can be searched for."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from arkadia.geometry.rect import Point
from arkadia.render.fonts import DESIGN_SIZE, PACKAGED, Face, lacking_characters, scalable_font

BLACK = QColor(Qt.GlobalColor.black)
_NOTE_SIZE = 2.9


@cache
def _font(face: Face) -> QFont:
    font = scalable_font(face)
    # Ligatures are off, or a search for "fish" would miss the word.
    for ligatures in ("liga", "clig"):
        font.setFeature(QFont.Tag.fromString(ligatures), 0)
    return font


def note_width(text: str, size: float = _NOTE_SIZE, face: Face = PACKAGED) -> float:
    return QFontMetricsF(_font(face)).horizontalAdvance(text) * size / DESIGN_SIZE


def write_note(
    painter: QPainter, text: str, at: Point, size: float = _NOTE_SIZE, room: float = 1000, face: Face = PACKAGED
) -> None:
    """`at` is the middle of the note's left edge. It shrinks to fit the room. `face` sets what our font lacks."""
    is_foreign = bool(lacking_characters(text, PACKAGED))
    face = face if is_foreign else PACKAGED
    size *= min(1, room / max(note_width(text, size, face), 1))
    painter.save()
    painter.translate(at[0], at[1] + size * 0.32)
    painter.scale(size / DESIGN_SIZE, size / DESIGN_SIZE)
    if is_foreign:
        # Qt writes several embedded fonts in an order that differs from run to run.
        path = QPainterPath(QPointF())
        path.addText(QPointF(), _font(face), text)
        path.setFillRule(Qt.FillRule.WindingFill)
        painter.fillPath(path, BLACK)
    else:
        painter.setFont(_font(face))
        painter.setPen(BLACK)
        painter.drawText(QPointF(), text)
    painter.restore()
