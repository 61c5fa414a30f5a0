"""A board taken apart into what `paint_board` draws one after another, each piece on a clear ground."""

from typing import Literal, NamedTuple

from PIL import Image
from PySide6.QtGui import QImage, QPainter

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item, Part, Placement, Ref, Stage
from arkadia.model.project import Sprite
from arkadia.model.theme import Style, Theme, is_stamp, recolors
from arkadia.render.board import draw_box, paint_cover
from arkadia.render.captions import is_caption
from arkadia.render.figures import FigurePainter, is_drawn
from arkadia.render.fonts import load_fonts
from arkadia.render.image import size_of
from arkadia.render.pictures import Picture, PictureSource
from arkadia.render.veil import draw_veil, draw_veiled
from arkadia.text.language import BoardText

_OUTLINE_REACH = 7
"""How far the heaviest outline that a theme can give reaches beyond a contour, in layout units."""
_BOX_REACH = 0.1
"""The same for the edge of a disc in a box, and for tall digits, as a share of the box's shorter side."""
_GLYPH_SHARE = 0.66


class Piece(NamedTuple):
    shows: Ref | Literal["background", "veil", "cover"]
    bounds: Rect
    """Nothing of it lies outside these."""
    sprite: Sprite | None = None
    """Set if the piece is just a sprite's picture, which boards can share."""
    placement: Placement | None = None
    veil: Style | None = None
    """What pales that picture."""


def pieces_of(compiled: Compiled, theme: Theme) -> list[Piece]:
    """The pieces from bottom to top. Captions have their places among them, but can't be painted as pieces."""
    board = compiled.source
    pieces = [Piece("background", board.rect)]
    if theme.veil.opacity:
        pieces.append(Piece("veil", board.rect))
    pieces += [_item_piece(compiled, theme, item) for item in compiled.items_near(board.rect) if is_drawn(board, item)]
    boxes = {ref: box for ref, box in compiled.boxes.items() if not board.box(ref).painted}
    if isinstance(board, Stage) and not board.start_painted:
        boxes = {Ref(Part.START): Rect.around(board.start, 2 * board.token_radius, 2 * board.token_radius)} | boxes
    return pieces + [Piece(ref, box.grown(_BOX_REACH * min(box[2:]))) for ref, box in boxes.items()]


def _item_piece(compiled: Compiled, theme: Theme, item: Item) -> Piece:
    ref, shape = Ref(Part.ITEM, item.id), compiled.shapes[item.id]
    is_replaced = is_stamp(item) and (recolors(theme, item) or theme[item.role].picture_file)
    if isinstance(item.figure, Placement) and not is_replaced:
        veil = theme.veil if theme.veil.opacity and item.scenery else None
        return Piece(ref, compiled.painted_bounds(item), compiled.sprite(item.figure), item.figure, veil)
    # A thin figure's glyph can stick out of it.
    glyph_side = _GLYPH_SHARE * min(shape.bounds[2:])
    bounds = Rect.enclosing([shape.bounds, Rect.around(shape.middle, glyph_side, glyph_side)])
    return Piece(ref, bounds.grown(_OUTLINE_REACH * layout_unit(compiled.source)))


class PiecePainter:
    """Paints pieces on the very pixels that they have in the board's picture of this size."""

    def __init__(self, compiled: Compiled, wordless: BoardText, pictures: PictureSource, side: int) -> None:
        load_fonts()
        self._compiled, self._text, self._pictures = compiled, wordless, pictures
        self._figures, self._size = FigurePainter(compiled, pictures, wordless), size_of(compiled.source, side)

    def image(self, piece: Piece, pixels: Rect) -> Image.Image:
        """The piece within some whole pixels of the board's picture."""
        board, image = self._compiled.source, _clear_image(int(pixels.width), int(pixels.height))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-pixels.x, -pixels.y)
            painter.scale(self._size[0] / board.width, self._size[1] / board.height)
            self._draw(painter, piece)
        return as_rgba(image)

    def _draw(self, painter: QPainter, piece: Piece) -> None:
        compiled, board, figures = self._compiled, self._compiled.source, self._figures
        match piece.shows:
            case "background":
                figures.draw_art(painter)
            case "veil":
                draw_veil(painter, compiled, self._text.theme.veil, board.rect)
            case "cover":
                paint_cover(painter, board.rect, self._text, self._pictures)
            case Ref(Part.ITEM, name):
                figures.draw_item(painter, board.item(name))
            case Ref(Part.START):
                assert isinstance(board, Stage)
                figures.elements.draw_start(painter, board.start, board.token_radius)
            case Ref() as ref:
                assert not is_caption(ref)
                draw_box(painter, compiled, figures, ref)


def sprite_image(picture: Picture, size: tuple[int, int], veil: Style | None) -> Image.Image:
    """A sprite's picture, upright and with this many pixels."""
    image = _clear_image(*size)
    with QPainter(image) as painter:
        if veil:
            draw_veiled(painter, picture, Rect(0, 0, *size), veil)
        else:
            picture.draw(painter, Rect(0, 0, *size))
    return as_rgba(image)


def _clear_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def as_rgba(image: QImage) -> Image.Image:
    straight = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(straight.constBits()))
