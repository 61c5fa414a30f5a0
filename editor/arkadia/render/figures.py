"""A board's artwork, sprites, and the symbols that the artwork does not show."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import WHOLE_PICTURE, art_rect, is_placed, picture_to_board
from arkadia.model.board import BOARD_SIDE, Board, Item, Placement, meaning_of
from arkadia.model.project import Sprite
from arkadia.model.theme import is_stamp, recolors
from arkadia.render import colors
from arkadia.render.drawing import draw_text, fill_striped, path_of, path_through, round_pen
from arkadia.render.elements import ElementPainter
from arkadia.render.pictures import Picture, PictureRequest, PictureSource
from arkadia.render.veil import draw_veiled
from arkadia.text.language import BoardText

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


def is_drawn(board: Board, item: Item) -> bool:
    """Whether the item needs drawing: it is a sprite, or the artwork does not show it."""
    if isinstance(item.figure, Placement):
        return True
    return not board.art if item.role.has_family else not item.painted


class FigurePainter:
    def __init__(self, compiled: Compiled, pictures: PictureSource, text: BoardText | None = None) -> None:
        """Without the board's `text`, symbols are drawn in the classic theme."""
        self.elements = ElementPainter(text or BoardText(), pictures)
        self._compiled, self._board, self._pictures = compiled, compiled.source, pictures
        self._unit = layout_unit(self._board)

    def draw_art(self, painter: QPainter) -> None:
        art = self._pictures(art_request(self._compiled)) if self._board.art else None
        if is_placed(self._board) or not (isinstance(art, Picture) and art.is_opaque):
            painter.fillRect(QRectF(*self._board.rect), colors.BLANK_BOARD)
        if isinstance(art, Picture):
            draw_placed_art(painter, art, self._board)
            self._draw_patches(painter)
        elif isinstance(art, InputError):
            whole = QPainterPath()
            whole.addRect(QRectF(*self._board.rect))
            fill_striped(painter, whole, colors.faded(colors.MISSING, 0.12), 60, 60)
            notice = Rect.around(self._board.rect.centre, self._board.width * 0.8, 30 * self._unit)
            draw_text(painter, f"Artwork missing or unreadable: {self._board.art[-60:]}", notice, colors.MISSING)

    def _draw_patches(self, painter: QPainter) -> None:
        painter.save()
        if self._board.patches and (crop := self._board.art_place.crop):
            corners = picture_to_board(self._board).points(np.array(crop.corners))
            painter.setClipPath(path_through([corners], closed=True), Qt.ClipOperation.IntersectClip)
        for patch in self._board.patches:
            self.draw_item(painter, patch)
        painter.restore()

    def draw_item(self, painter: QPainter, item: Item) -> None:
        if isinstance(item.figure, Placement) and not self._replaces_stamp(item):
            self._draw_sprite(painter, item, item.figure)
        elif self.draws(item):
            meaning, shape = meaning_of(self._board, item), self._compiled.shapes[item.id]
            self.elements.draw_symbol(painter, meaning, item.color, shape, self._unit)

    def _replaces_stamp(self, item: Item) -> bool:
        theme = self.elements.theme
        return is_stamp(item) and (recolors(theme, item) or self.elements.picture(theme[item.role]) is not None)

    def draws(self, item: Item) -> bool:
        return is_drawn(self._board, item)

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
        painter.strokePath(
            path, round_pen(colors.of(self.elements.theme.general.ink), max(shown.width, shown.height) / 40)
        )

    def _draw_sprite(self, painter: QPainter, item: Item, placement: Placement) -> None:
        sprite = self._compiled.sprite(placement)
        request = sprite_request(sprite, placement.scale, _side_of(self._board))
        picture = self._pictures(request) if sprite.art else InputError("is missing")
        if isinstance(picture, Picture):
            painter.save()
            painter.translate(*placement.at)
            painter.rotate(placement.turn)
            painter.scale(-placement.scale if placement.flip else placement.scale, placement.scale)
            box, veil = Rect.around((0, 0), sprite.width, sprite.height), self.elements.theme.veil
            # A patch lies beneath the veil itself.
            if veil.opacity and item.scenery and not item.patch:
                draw_veiled(painter, picture, box, veil)
            else:
                picture.draw(painter, box)
            painter.restore()
        elif picture is not None:
            path = path_of(self._compiled.shapes[item.id])
            fill_striped(painter, path, colors.faded(colors.MISSING, 0.5), 8, 8)
            painter.strokePath(path, round_pen(colors.MISSING, 2))
