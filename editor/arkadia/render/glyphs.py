"""Every glyph that boards show, by name, and the drawing of one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from arkadia.geometry.rect import Rect
from arkadia.model.glyph import circle, filled, stroked
from arkadia.model.missions import MissionType
from arkadia.model.roles import MEANINGS

GLYPHS: dict[str, str] = {
    **{meaning: meaning.facts.glyph for meaning in MEANINGS},
    **{kind: kind.facts.glyph for kind in MissionType},
    "start": stroked(circle(12, 12, 9.3), 2) + filled("m12 6 5 6h-3.2v5.5h-3.6V12H7Z"),
    "hourglass": stroked("M5.5 3h13M5.5 21h13M7 3c0 5 2 6.5 4 9-2 2.5-4 4-4 9M17 3c0 5-2 6.5-4 9 2 2.5 4 4 4 9")
    + filled("M8.7 7.5h6.6L12 11.8ZM12 15.5c2.2 1.5 3.6 2.7 4 5H8c.4-2.3 1.8-3.5 4-5Z"),
    "banana": filled("M17 2.5h2.5c2.5 9-2 18-12 18-2.5 0-4.5-.8-5.5-2 9-.5 14.5-5 15-16Z"),
    "cross": stroked("M6 6l12 12M18 6 6 18", 3.4),
}


def draw_glyph(painter: QPainter, glyph: str, box: Rect, color: QColor) -> None:
    """Draw the SVG markup in `glyph` as large as fits, in the middle of the box."""
    side = min(box.width, box.height)
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{glyph}</svg>'
    renderer = QSvgRenderer(markup.replace("currentColor", color.name()).encode())
    renderer.render(painter, QRectF(*Rect.around(box.centre, side, side)))
