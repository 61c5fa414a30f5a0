"""What is printed beside a board: searchable notes, crop marks, the slug, a blank screen's marks and the token."""

from functools import cache
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from arkadia.geometry.rect import Point, Rect
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import DESIGN_SIZE, PACKAGED, Face, lacking_characters, scalable_font
from arkadia.render.printing.paper_layout import PaperLayout, Size, in_mm

BLACK = QColor(Qt.GlobalColor.black)
_NOTE_SIZE = 2.9
HAIRLINE = 0.15

_RULER = 100
_LONG_TICKS = {0: 2.4, 5: 1.7}
_TOKEN_BLEED = 1.5
_TOKEN_CAPTION = 6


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


def plain_pen(width: float) -> QPen:
    return QPen(BLACK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)


def _corners(trim: Rect) -> list[tuple[float, float, int, int]]:
    """Each corner's x and y, and the signs of the direction that leads outward from it."""
    edges = product(((trim.x, -1), (trim.right, 1)), ((trim.y, -1), (trim.bottom, 1)))
    return [(x, y, dx, dy) for (x, dx), (y, dy) in edges]


def paint_crop_marks(painter: QPainter, layout: PaperLayout) -> None:
    start, end = layout.mark_reach
    painter.setPen(plain_pen(HAIRLINE))
    for x, y, dx, dy in _corners(layout.trim):
        painter.drawLine(QLineF(x + dx * start, y, x + dx * end, y))
        painter.drawLine(QLineF(x, y + dy * start, x, y + dy * end))


def paint_slug(painter: QPainter, box: Rect, words: str, face: Face) -> None:
    write_note(painter, words, (box.x, box.y + 2.8), room=box.width, face=face)
    base = box.bottom - 0.3
    painter.setPen(plain_pen(HAIRLINE))
    painter.drawLine(QLineF(box.x, base, box.x + _RULER, base))
    for mm in range(_RULER + 1):
        length = _LONG_TICKS.get(mm % 10, 1)
        painter.drawLine(QLineF(box.x + mm, base, box.x + mm, base - length))
        if mm % 10 == 0:
            write_note(painter, str(mm), (box.x + mm - note_width(str(mm), 2.1) / 2, base - 3.7), 2.1)
    advice = f"If this is not {_RULER} mm long, print again at actual size (100%)."
    write_note(painter, advice, (box.x + _RULER + 4, base - 1.3), 2.6, box.width - _RULER - 4)


def paint_screen(painter: QPainter, trim: Rect) -> None:
    """The screen is not filled, so that it stays clear on film. One corner differs, to show a turn or a flip."""
    arm, weight = min(8, trim.width / 5, trim.height / 5), 0.5
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(plain_pen(HAIRLINE))
    painter.drawRect(QRectF(*trim))
    painter.setPen(plain_pen(weight))
    for x, y, dx, dy in _corners(trim.grown(-weight / 2)):
        painter.drawPolyline([QPointF(x - dx * arm, y), QPointF(x, y), QPointF(x, y - dy * arm)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(BLACK)
    (left, top), middle, side = trim[:2], trim.centre[0], arm * 0.6
    painter.drawPolygon([QPointF(left, top), QPointF(left + side, top), QPointF(left, top + side)])
    arrow = ((0, 0.3), (side / 2, 0.3 + side / 2), (-side / 2, 0.3 + side / 2))
    painter.drawPolygon([QPointF(middle + x, top + y) for x, y in arrow])


def token_extent(diameter: float) -> Size:
    side = diameter + 2 * _TOKEN_BLEED
    return side, side + _TOKEN_CAPTION


def paint_token(painter: QPainter, corner: Point, diameter: float, elements: ElementPainter) -> None:
    side, _ = token_extent(diameter)
    disc = Rect(corner[0], corner[1] + _TOKEN_CAPTION, side, side)
    words = f"The token, {in_mm(diameter)} mm across. Cut along the line, and glue it to thick card."
    write_note(painter, words, (corner[0], corner[1] + 2))
    style = elements.theme.token
    draw_disc(painter, disc.centre, disc.width / 2, colors.of(style.fill))
    draw_disc(painter, disc.centre, diameter / 2, colors.of(style.fill), plain_pen(HAIRLINE))
    elements.draw_sign(painter, style, GLYPHS["goblin"], Rect.around(disc.centre, diameter * 0.7, diameter * 0.7))
