"""The elements of a theme, each drawn in its colours or as the studio's picture."""

import math
from typing import assert_never

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape
from arkadia.model.roles import Look, Meaning
from arkadia.model.theme import COLOR_ELEMENTS, ELEMENTS, NONE, SQUARE, Style
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc, draw_glyph, draw_text, fill_striped, path_of, round_pen
from arkadia.render.fonts import Face, face_for_caption, face_for_digits
from arkadia.render.pictures import Picture, PictureRequest, PictureSource
from arkadia.render.theme_pictures import draw_fitted, draw_stretched, draw_tiled
from arkadia.text.language import BoardText

# The units that a picture's longer side is drawn for. They are fixed, so that no change of a box draws an SVG anew.
_STRETCHED_SIDE, _SYMBOL_SIDE = 640, 320
_TILE_SIDE = 80
_LEANS = {"orange": 1, "blue": -1}
_TURNS = {"orange": 0, "blue": 90}
"""Beams lean or turn by colour, for players who can't tell the colours apart."""


def clock_text(seconds: float) -> str:
    """A time limit as a stopwatch shows it, which needs no translation."""
    minutes, rest = divmod(round(seconds, 2), 60)
    return f"{minutes:.0f}:{'0' * (rest < 10)}{round(rest, 2):g}"


def _edge_pen(style: Style, usual_width: float) -> QPen:
    if style.edge == NONE:
        return QPen(Qt.PenStyle.NoPen)
    return round_pen(colors.of(style.edge), usual_width * (style.line / 100))


def picture_request(style: Style) -> PictureRequest:
    return PictureRequest(style.picture, _STRETCHED_SIDE if style.ends >= 0 else _SYMBOL_SIDE)


class ElementPainter:
    """An element whose picture is still loading, or can't be used, is drawn in its colours."""

    def __init__(self, text: BoardText, pictures: PictureSource) -> None:
        self.theme, self._text, self._pictures = text.theme, text, pictures

    def picture(self, style: Style) -> Picture | None:
        if not style.picture_file:
            return None
        picture = self._pictures(picture_request(style))
        return picture if isinstance(picture, Picture) else None

    def draw_plate(self, painter: QPainter, style: Style, box: Rect, radius: float, edge: float) -> None:
        if picture := self.picture(style):
            draw_stretched(painter, picture, box, style.ends)
            return
        pen = _edge_pen(style, edge)
        inner = QRectF(*box.grown(0 if style.edge == NONE else -pen.widthF() / 2))
        painter.setBrush(colors.of(style.fill))
        if style.corners == SQUARE:
            pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
            painter.setPen(pen)
            painter.drawRect(inner)
        else:
            painter.setPen(pen)
            painter.drawRoundedRect(inner, radius, radius)

    def draw_frame(self, painter: QPainter, style: Style, box: Rect) -> None:
        """Draw the plate of a mission or an adventure."""
        side = min(box.width, box.height)
        self.draw_plate(painter, style, box, side * 0.18, side * 0.03)

    def draw_field(self, painter: QPainter, style: Style, cell: Rect) -> None:
        self.draw_plate(painter, style, cell, cell.height * 0.18, cell.height * 0.04)

    def draw_ground(self, painter: QPainter, style: Style, box: Rect) -> None:
        if picture := self.picture(style):
            draw_stretched(painter, picture, box, style.ends)
        else:
            painter.fillRect(QRectF(*box), colors.of(style.fill))

    def draw_strip(self, painter: QPainter, strip: Rect, split: float) -> None:
        """The ground is light to the left of `split`, and dark to its right."""
        light, dark = self.theme.light_ground, self.theme.dark_ground
        self.draw_ground(painter, light, strip)
        self.draw_ground(painter, dark, Rect(split, strip.y, strip.right - split, strip.height))
        if not self.picture(light):
            pen = _edge_pen(light, strip.height / 28)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            painter.drawLine(QLineF(strip.x, strip.y + pen.widthF() / 2, strip.right, strip.y + pen.widthF() / 2))

    def draw_sign(self, painter: QPainter, style: Style, glyph: str, box: Rect) -> None:
        """Draw a glyph that has no ground of its own."""
        if picture := self.picture(style):
            draw_fitted(painter, picture, box)
        else:
            draw_glyph(painter, glyph, box, colors.of(style.ink))

    def face_for(self, words: str, style: Style) -> Face:
        return face_for_caption(words, style, self._text.script)

    def draw_digits(self, painter: QPainter, digits: str, box: Rect, ink: str) -> None:
        draw_text(painter, digits, box, colors.of(ink), face_for_digits(self._text))

    def draw_coin(self, painter: QPainter, box: Rect, points: int | None) -> None:
        style, side = self.theme.coin, min(box.width, box.height)
        if picture := self.picture(style):
            draw_fitted(painter, picture, Rect.around(box.centre, side, side))
        else:
            draw_disc(painter, box.centre, side * 0.47, colors.of(style.rim), _edge_pen(style, side * 0.06))
            draw_disc(painter, box.centre, side * 0.36, colors.of(style.fill))
        if points is not None:
            digits = str(points).replace("-", "−")
            self.draw_digits(painter, digits, Rect.around(box.centre, side * 0.6, side * 0.64), style.ink)

    def draw_hourglass(self, painter: QPainter, box: Rect) -> None:
        style, side = self.theme.hourglass, min(box.width, box.height)
        if picture := self.picture(style):
            draw_fitted(painter, picture, box)
            return
        draw_disc(painter, box.centre, side * 0.47, colors.of(style.fill), _edge_pen(style, side * 0.05))
        draw_glyph(
            painter, GLYPHS["hourglass"], Rect.around(box.centre, side * 0.66, side * 0.66), colors.of(style.ink)
        )

    def draw_clock(self, painter: QPainter, box: Rect, seconds: float) -> None:
        side = min(box.height, box.width / 2)
        plate = Rect.around(box.centre, box.width, side)
        self.draw_plate(painter, self.theme.clock, plate, side / 2, side * 0.055)
        symbol = Rect.around((plate.x + side * 0.54, plate.centre[1]), side * 0.68, side * 0.68)
        self.draw_sign(painter, self.theme.clock_symbol, GLYPHS["clock"], symbol)
        digits = Rect(plate.x + side * 0.95, plate.y + side * 0.17, plate.width - side * 1.22, side * 0.66)
        self.draw_digits(painter, clock_text(seconds), digits, self.theme.clock.ink)

    def draw_start(self, painter: QPainter, centre: tuple[float, float], radius: float) -> None:
        style = self.theme.start
        if picture := self.picture(style):
            draw_fitted(painter, picture, Rect.around(centre, 2 * radius, 2 * radius))
            return
        draw_disc(painter, centre, radius * 0.96, colors.of(style.fill), _edge_pen(style, radius * 0.08))
        draw_glyph(painter, GLYPHS["start"], Rect.around(centre, radius * 1.7, radius * 1.7), colors.of(style.ink))

    def color_named(self, name: str) -> QColor:
        return colors.of(self.theme[name].fill) if name in COLOR_ELEMENTS else colors.named(name)

    def symbol_style(self, meaning: Meaning) -> Style:
        """A plain figure is drawn only for want of artwork, so a theme has no element for it."""
        if meaning.has_family or meaning not in ELEMENTS:
            return Style(meaning.facts.hue, ink=colors.WHITE.name(), edge=self.theme.general.edge, line=100)
        return self.theme[meaning]

    def draw_symbol(self, painter: QPainter, meaning: Meaning, color_name: str, shape: Shape, unit: float) -> None:
        """The symbol fills its contour, so that players see exactly what counts."""
        style, path, bounds = self.symbol_style(meaning), path_of(shape), shape.bounds
        color = self.color_named(color_name) if color_name else colors.of(style.fill or meaning.facts.hue)
        side = min(bounds.width * 0.66, bounds.height * 0.66, 90 * unit)
        middle = Rect.around(shape.middle, side, side) if meaning.facts.look is not Look.STRIPES else bounds
        match look := meaning.facts.look:
            case Look.SYMBOL:
                picture = self.picture(style)
                # A picture can't show an item's colour, so the contour is filled with it beneath.
                if color_name or not picture:
                    painter.setPen(_edge_pen(style, 3.5 * unit))
                    painter.setBrush(color)
                    painter.drawPath(path)
                if picture:
                    draw_fitted(painter, picture, bounds.grown(-0.14 * min(bounds[2:])) if color_name else bounds)
                else:
                    draw_glyph(painter, meaning.facts.glyph, middle, colors.of(style.ink))
            case Look.STRIPES | Look.TINT | Look.TINT_WITH_GLYPH:
                painter.fillPath(path, colors.faded(color, style.opacity / 100))
                is_beam = look is Look.STRIPES
                own = self.picture(self.theme[color_name]) if is_beam and color_name in COLOR_ELEMENTS else None
                if picture := own or self.picture(style):
                    turn = _TURNS.get(color_name, 45) if is_beam and not own else 0
                    draw_tiled(painter, picture, path, _TILE_SIDE * unit, turn)
                elif is_beam:
                    # On a faint tint the stripes are fainter too, but never so faint that they can't be seen.
                    stripe = colors.faded(color.lighter(125), min(0.6, math.sqrt(style.opacity / 50) + 0.1))
                    fill_striped(painter, path, stripe, 14 * unit, 14 * unit * _LEANS.get(color_name, 0))
                painter.strokePath(path, round_pen(color, 3 * unit * (style.line / 100)))
                if look is Look.TINT_WITH_GLYPH:
                    skull = Style(ink=style.ink, picture=self.theme.skull.picture)
                    self.draw_sign(painter, skull, meaning.facts.glyph, middle)
            case _:
                assert_never(look)
