"""Put sprites on the board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from arkadia.edits.campaign import with_board
from arkadia.edits.sprites import place_sprite, with_sprite
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import SELECTED, paint_preview
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Part, Ref
from arkadia.model.project import Sprite
from arkadia.pipeline.importers.sprite_library import adopt_stamp, assets_of, bundled_stamps
from arkadia.render.drawing import path_of
from arkadia.render.figures import sprite_request
from arkadia.render.pictures import Picture


class StampTool(Tool):
    def __init__(self, document: Document, pictures: PictureCache, canvas: Canvas) -> None:
        self._document, self._pictures, self._canvas = document, pictures, canvas
        self.sprite_id = ""
        self.is_carried = False
        """Whether the sprite is being dragged here from the palette."""
        self._at: Point | None = None

    @property
    def sprite(self) -> Sprite | None:
        """The sprite in hand as it is now, or None if it has been renamed or deleted."""
        return self._document.project.sprites.get(self.sprite_id) or bundled_stamps().get(self.sprite_id)

    def hint(self) -> str:
        return f"Click to put down {self.sprite.name}, as often as you like. Esc stops." if self.sprite else ""

    def move(self, pointer: Pointer, is_down: bool) -> None:
        self._at = pointer.at
        self._canvas.update()

    def release(self, pointer: Pointer) -> None:
        project, board = self._document.project, self._document.board
        if self.sprite and board and board.rect.contains(pointer.at):
            sprite = adopt_stamp(project, self.sprite.id)
            board = place_sprite(project, board, sprite, pointer.rounded(*pointer.at))
            focus = Focus(board.id, selection=(Ref(Part.ITEM, board.items[-1].id),))
            self._document.edit(f"Place {sprite.name}", with_board(with_sprite(project, sprite), board), focus)
            self._at = None

    def cancel(self) -> None:
        self._at = None

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        sprite = self.sprite
        if sprite is None or self._at is None or not (self.is_carried or self._canvas.underMouse()):
            return
        picture = self._pictures.get(sprite_request(sprite), assets_of(self._document.project, sprite))
        painter.translate(QRectF(*Rect.around(self._at, sprite.width, sprite.height)).topLeft())
        if isinstance(picture, Picture):
            painter.setOpacity(0.8)
            picture.draw(painter, Rect(0, 0, sprite.width, sprite.height))
        if not sprite.scenery:
            paint_preview(painter, path_of(sprite.contour.shape), SELECTED)
