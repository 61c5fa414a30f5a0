"""What the score track and the rules card share: their size, colours, banner and way of setting text."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.rect import Rect
from arkadia.render import colors
from arkadia.render.cartoon import disc, draw_cartoon, line, shape
from arkadia.render.drawing import round_pen
from arkadia.render.fonts import DESIGN_SIZE, Face
from arkadia.render.lettering import fit_text, wrapped_lines
from arkadia.render.printing.paper_layout import PaperLayout
from arkadia.text.piece_words import PIECE_PREFIX
from arkadia.text.sources import CAMPAIGN_TITLE_KEY

CARD = Rect(0, 0, 180, 236)
"""It fits on A4 and on Letter."""
BANNER_HEIGHT = 24
NIGHT = QColor("#3b3050")
SHRINK_STEP = 0.97
_LEADING = 1.22
_CROWN = (
    shape("M20 72 12 32 34 50 50 22 66 50 88 32 80 72Z", "#ffd43b")
    + line("M27 63 24 50", 3, "#fff0a8")
    + shape("M19 70H81V82H19Z", "#f2b01e")
    + shape(disc(12, 30, 5.5) + disc(88, 30, 5.5), "#3f8fe0")
    + shape(disc(50, 20, 6) + "M50 50 56 58 50 66 44 58Z", "#e5484d")
)


CardPainting = Callable[[float, QPainter], None]
"""It is given the bleed, and paints a card whose top left corner is the origin."""


class Edition(NamedTuple):
    """The language and the look in which the pieces are printed."""

    strings: Mapping[str, str]
    face: Face
    is_pale: bool
    """Whether grounds are left white, to save ink."""

    def words(self, name: str) -> str:
        return self.strings[PIECE_PREFIX + name]

    def in_reading_order(self, rect: Rect) -> Rect:
        """Where a part of a card lies in this language, given its place in a language that runs from left to right."""
        return rect._replace(x=CARD.width - rect.right) if self.face.is_right_to_left else rect


class Paragraph(NamedTuple):
    lines: list[tuple[str, float]]
    size: float
    is_bold: bool
    face: Face

    @classmethod
    def wrapped(cls, text: str, width: float, size: float, is_bold: bool, face: Face) -> "Paragraph":
        return cls(wrapped_lines(text, width, size, is_bold, face), size, is_bold, face)

    @classmethod
    def fitted(cls, text: str, box: Rect, size: float, is_bold: bool, face: Face) -> "Paragraph":
        """The text shrinks as far as it must, and is never cut short."""
        while (
            found := cls.wrapped(text, box.width, size, is_bold, face)
        ).height > box.height or found.width > box.width:
            size *= SHRINK_STEP
        return found

    @property
    def width(self) -> float:
        return max((width for _, width in self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING

    def paint(self, painter: QPainter, box: Rect, color: QColor) -> None:
        """The lines begin at the side where the language does, and are in the middle of the box's height."""
        scale = self.size / DESIGN_SIZE
        for number, (words, _) in enumerate(self.lines):
            lettering = fit_text(words, 1e6, 2 * DESIGN_SIZE, DESIGN_SIZE, DESIGN_SIZE, self.is_bold, self.face)
            half = lettering.width * scale / 2
            painter.save()
            painter.translate(
                box.right - half if self.face.is_right_to_left else box.x + half,
                box.centre[1] - self.height / 2 + (number + 0.5) * self.size * _LEADING,
            )
            painter.scale(scale, scale)
            painter.fillPath(lettering.path, color)
            painter.restore()


def paint_card(layout: PaperLayout, paint: CardPainting, painter: QPainter) -> None:
    painter.translate(*layout.trim[:2])
    paint(layout.bleed, painter)


def paint_ground(painter: QPainter, edition: Edition, heading: str, ground: QColor, bleed: float) -> None:
    """Paint a card's ground, and its banner with a crown, the heading and the game's title."""
    whole, title = CARD.grown(bleed), edition.strings.get(CAMPAIGN_TITLE_KEY, "")
    if not edition.is_pale:
        painter.fillRect(QRectF(*whole), ground)
        painter.fillRect(QRectF(*whole._replace(height=BANNER_HEIGHT + bleed)), NIGHT)
    painter.setPen(round_pen(colors.COIN, 1))
    painter.drawLine(QLineF(whole.x + 0.5, BANNER_HEIGHT, whole.right - 0.5, BANNER_HEIGHT))
    draw_cartoon(painter, _CROWN, edition.in_reading_order(Rect(6, 2.5, 20, 20)))
    small, large = (NIGHT, NIGHT) if edition.is_pale else (colors.COIN, colors.WHITE)
    for text, place, size, color in (
        (title, Rect(29, 4, 143, 5.6), 4.4, small),
        (heading, Rect(29, 9 if title else 6.5, 143, 11.5), 9.2, large),
    ):
        box = edition.in_reading_order(place)
        Paragraph.fitted(text, box, size, True, edition.face).paint(painter, box, color)
