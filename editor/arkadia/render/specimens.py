"""One element of a theme by itself, on the ground that it has on a board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.missions import MissionType
from arkadia.model.roles import MEANING_BY_WORD, Effect, Look, Role
from arkadia.model.theme import CAPTION_ELEMENTS, COLOR_ELEMENTS
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc, draw_text
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import DIGITS

SPECIMEN = Rect(0, 0, 300, 110)
"""The board units that a specimen covers."""
_PLATE, _SQUARE = SPECIMEN.grown(-12), Rect.around(SPECIMEN.centre, 70, 70)
_WORDS = Rect.around(SPECIMEN.centre, 190, 40)
_BESIDE_FIELD = Rect.around((SPECIMEN.centre[0] + 70, SPECIMEN.centre[1]), 50, 70)
_BAND, _TILE = (Contour.from_rect(rect).shape for rect in (SPECIMEN.grown(-20), _SQUARE))
_ON_MISSION_PLATE = ("mission_plate", "sole_field", "several_field", "coin", *MissionType)
_ON_ADVENTURE_PLATE = ("adventure_plate", "gain_field", "trap_field", "skull_field", "skull")


def paint_ground(painter: QPainter, elements: ElementPainter, element: str) -> Rect:
    """Paint all of the element but its ink, and return where that goes. What lies on the artwork is left clear."""
    theme, style = elements.theme, elements.theme[element]
    if element in (*_ON_MISSION_PLATE, "light_ground"):
        elements.draw_strip(painter, SPECIMEN, SPECIMEN.right)
    elif element in (*_ON_ADVENTURE_PLATE, "dark_ground"):
        elements.draw_strip(painter, SPECIMEN, SPECIMEN.x)
    if element in (*_ON_MISSION_PLATE, *_ON_ADVENTURE_PLATE):
        elements.draw_frame(
            painter, theme.mission_plate if element in _ON_MISSION_PLATE else theme.adventure_plate, _PLATE
        )
    if element.endswith("_field"):
        elements.draw_field(painter, style, _SQUARE)
        return _BESIDE_FIELD if style.ink else _SQUARE
    if element == "coin":
        elements.draw_coin(painter, _SQUARE, None)
        return _SQUARE.grown(-20)
    if element in (*CAPTION_ELEMENTS, "clock", "clock_symbol"):
        elements.draw_plate(painter, theme.clock if element == "clock_symbol" else style, SPECIMEN.grown(-24), 17, 2.5)
        return _WORDS
    if style.fill and style.ink and style.opacity < 0 and element not in _ON_MISSION_PLATE:
        painter.fillRect(QRectF(*SPECIMEN), colors.of(style.fill))
    return _SQUARE.grown(-8)


def paint_specimen(painter: QPainter, elements: ElementPainter, element: str) -> None:
    style, meaning = elements.theme[element], MEANING_BY_WORD.get(element)
    if element == "hourglass":
        elements.draw_hourglass(painter, _SQUARE)
    elif element in ("clock", "clock_symbol"):
        elements.draw_clock(painter, Rect.around(SPECIMEN.centre, 170, 70), 45)
    elif element == "start":
        elements.draw_start(painter, SPECIMEN.centre, 40)
    elif element == "token":
        draw_disc(painter, SPECIMEN.centre, 45, colors.of(style.fill))
        elements.draw_sign(painter, style, GLYPHS["goblin"], _SQUARE.grown(-4))
    elif element in COLOR_ELEMENTS:
        elements.draw_symbol(painter, Role.ZONE, element, _BAND, 1)
    elif meaning and meaning is not Effect.SKULL:
        shape = _TILE if meaning.facts.look is Look.SYMBOL else _BAND
        elements.draw_symbol(painter, meaning, meaning.fitting_color(""), shape, 1)
    elif element == "veil":
        painter.fillRect(QRectF(*SPECIMEN), colors.NAMED["blue"])
        painter.fillRect(QRectF(*SPECIMEN), colors.faded(colors.of(style.fill), style.opacity / 100))
        draw_disc(painter, SPECIMEN.centre, 35, colors.NAMED["blue"])
    else:
        _paint_ink(painter, elements, element, paint_ground(painter, elements, element))


def _paint_ink(painter: QPainter, elements: ElementPainter, element: str, box: Rect) -> None:
    style = elements.theme[element]
    if element in ("general", *CAPTION_ELEMENTS):
        words = "Sphinx of quartz"
        draw_text(painter, words, _WORDS, colors.of(style.ink), elements.face_for(words, style))
    elif element == "digits":
        elements.draw_digits(painter, DIGITS, _WORDS, elements.theme.general.ink)
    elif element == "coin":
        elements.draw_coin(painter, _SQUARE, 3)
    elif element in GLYPHS:
        elements.draw_sign(painter, style, GLYPHS[element], box)
    elif style.ink:
        elements.draw_digits(painter, {"gain_field": "+2", "trap_field": "−1"}.get(element, "3×"), box, style.ink)
