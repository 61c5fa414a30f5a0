"""A board's artwork, sprites, and the symbols that the artwork does not show."""

import math
from typing import assert_never

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPaintEngine, QPainter, QPainterPath, QTransform

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import WHOLE_PICTURE, art_rect, is_placed, picture_to_board
from arkadia.model.board import BOARD_SIDE, Board, Item, Placement, meaning_of
from arkadia.model.project import Sprite
from arkadia.model.roles import Look
from arkadia.render import colors
from arkadia.render.drawing import draw_glyph, draw_text, path_of, round_pen
from arkadia.render.pictures import Picture, PictureRequest, PictureSource

# A sprite is resampled when it is turned or scaled, and would blur without pixels to spare.
_SPRITE_OVERSAMPLING = 1.8
_ART_STEPS = (1, 1.5, 2, 3, 4, 6)


def art_request(compiled: Compiled) -> PictureRequest:
    board = compiled.source
    # An SVG that is enlarged is drawn finer, in steps, so that scaling it by hand does not draw it anew every time.
    enlargement = max(art_rect(board)[2:]) / _side_of(board)
    return PictureRequest(board.art, _side_of(board) * next((step for step in _ART_STEPS if enlargement <= step), 8))


def _side_of(board: Board) -> float:
    # A small board, such as an open sprite, fills as much of the screen as any other.
    return max(board.width, board.height, BOARD_SIDE / 2)


def draw_placed_art(painter: QPainter, picture: Picture, board: Board) -> None:
    """Draw the picture as it lies on the board."""
    if not is_placed(board):
        picture.draw(painter, board.rect)
        return
    whole = Rect(0, 0, *art_rect(board)[2:])
    painter.save()
    painter.setTransform(QTransform(*Affine.between(whole, WHOLE_PICTURE).then(picture_to_board(board))), True)
    if crop := board.art_place.crop:
        painter.setClipRect(QRectF(*crop.scaled(whole.width, whole.height)), Qt.ClipOperation.IntersectClip)
    picture.draw(painter, whole)
    painter.restore()


def sprite_request(sprite: Sprite, scale: float = 1, board_side: float = BOARD_SIDE) -> PictureRequest:
    # Sizes come in steps, so that scaling a sprite by hand does not draw it anew for every frame.
    step = next((step for step in (1, 2, 4, 8) if scale <= step * 1.25), 16)
    # A sprite that dwarfs the board lies mostly outside it, and would take seconds and 340 MiB to draw.
    return PictureRequest(
        sprite.art, min(max(sprite.width, sprite.height) * step * _SPRITE_OVERSAMPLING, 2 * board_side)
    )


class FigurePainter:
    def __init__(self, compiled: Compiled, pictures: PictureSource) -> None:
        self._compiled, self._board, self._pictures = compiled, compiled.source, pictures
        self._unit = layout_unit(self._board)

    def draw_art(self, painter: QPainter) -> None:
        art = self._pictures(art_request(self._compiled)) if self._board.art else None
        if is_placed(self._board) or not (isinstance(art, Picture) and art.is_opaque):
            painter.fillRect(QRectF(*self._board.rect), colors.BLANK_BOARD)
        if isinstance(art, Picture):
            draw_placed_art(painter, art, self._board)
            for patch in self._board.patches:
                self.draw_item(painter, patch)
        elif isinstance(art, InputError):
            whole = QPainterPath()
            whole.addRect(QRectF(*self._board.rect))
            _fill_striped(painter, whole, colors.faded(colors.MISSING, 0.12), 60, 60)
            notice = Rect.around(self._board.rect.centre, self._board.width * 0.8, 30 * self._unit)
            draw_text(painter, f"Artwork missing or unreadable: {self._board.art[-60:]}", notice, colors.MISSING)

    def draw_item(self, painter: QPainter, item: Item) -> None:
        if isinstance(item.figure, Placement):
            self._draw_sprite(painter, item, item.figure)
        elif self.draws(item):
            self._draw_symbol(painter, item)

    def draws(self, item: Item) -> bool:
        """Whether the item needs drawing: it is a sprite, or the artwork does not show it."""
        if isinstance(item.figure, Placement):
            return True
        return not self._board.art if item.role.has_family else not item.painted

    def draw_cut_out(self, painter: QPainter, item: Item, shown: Rect) -> None:
        """Draw the item's figure with no background, as a field on the strip shows it."""
        if self.draws(item):
            self.draw_item(painter, item)
            return
        path = path_of(self._compiled.shapes[item.id])
        painter.save()
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        self.draw_art(painter)
        painter.restore()
        # A clip has hard edges, which the outline hides.
        painter.strokePath(path, round_pen(colors.OUTLINE, max(shown.width, shown.height) / 40))

    def _draw_sprite(self, painter: QPainter, item: Item, placement: Placement) -> None:
        sprite = self._compiled.sprite(placement)
        request = sprite_request(sprite, placement.scale, _side_of(self._board))
        picture = self._pictures(request) if sprite.art else InputError("is missing")
        if isinstance(picture, Picture):
            painter.save()
            painter.translate(*placement.at)
            painter.rotate(placement.turn)
            painter.scale(-placement.scale if placement.flip else placement.scale, placement.scale)
            picture.draw(painter, Rect.around((0, 0), sprite.width, sprite.height))
            painter.restore()
        elif picture is not None:
            path = path_of(self._compiled.shapes[item.id])
            _fill_striped(painter, path, colors.faded(colors.MISSING, 0.5), 8, 8)
            painter.strokePath(path, round_pen(colors.MISSING, 2))

    def _draw_symbol(self, painter: QPainter, item: Item) -> None:
        """The symbol fills its contour, so that players see exactly what counts."""
        shape, meaning = self._compiled.shapes[item.id], meaning_of(self._board, item)
        path = path_of(shape)
        color = colors.named(item.color) if item.color else colors.BY_MEANING[meaning]
        match look := meaning.facts.look:
            case Look.SYMBOL:
                painter.setPen(round_pen(colors.OUTLINE, 3.5 * self._unit))
                painter.setBrush(color)
                painter.drawPath(path)
            case Look.STRIPES | Look.TINT | Look.TINT_WITH_GLYPH:
                painter.fillPath(path, colors.faded(color, 0.34))
                if look is Look.STRIPES:
                    # Stripes lean by colour, for players who can't tell the colours apart.
                    lean = {"orange": 1, "blue": -1}.get(item.color, 0)
                    stripe = colors.faded(color.lighter(125), 0.6)
                    _fill_striped(painter, path, stripe, 14 * self._unit, 14 * self._unit * lean)
                painter.strokePath(path, round_pen(color, 3 * self._unit))
            case _:
                assert_never(look)
        if look in (Look.SYMBOL, Look.TINT_WITH_GLYPH):
            side = min(shape.bounds.width * 0.66, shape.bounds.height * 0.66, 90 * self._unit)
            draw_glyph(painter, meaning.facts.glyph, Rect.around(shape.middle, side, side), colors.WHITE)


def _fill_striped(painter: QPainter, path: QPainterPath, color: QColor, dx: float, dy: float) -> None:
    """Fill the path with stripes that repeat at the offset (dx, dy)."""
    if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
        _fill_striped_for_pdf(painter, path, color, dx, dy)
        return
    gradient = QLinearGradient(0, 0, dx, dy)
    gradient.setSpread(QGradient.Spread.RepeatSpread)
    clear = colors.faded(color, 0)
    gradient.setStops([(0, clear), (0.08, color), (0.42, color), (0.5, clear), (1, clear)])
    painter.fillPath(path, QBrush(gradient))


def _fill_striped_for_pdf(painter: QPainter, path: QPainterPath, color: QColor, dx: float, dy: float) -> None:
    """Draw the stripes as plain shapes, because PDF viewers lose a translucent gradient that repeats."""
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setTransform(QTransform(dx, dy, -dy, dx, 0, 0), True)
    area, bands = painter.clipBoundingRect(), QPainterPath()
    for number in range(math.floor(area.left()), math.ceil(area.right())):
        bands.addRect(number + 0.04, area.top(), 0.42, area.height())
    painter.fillPath(bands, color)
    painter.restore()
