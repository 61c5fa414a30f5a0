"""The board on which a theme is tried, and the specimen of one element."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import STRIP_REF, Level, Part, Placement, Ref, meaning_of
from arkadia.model.theme import ELEMENTS, is_stamp
from arkadia.render import colors
from arkadia.render.challenge import strip_element_at
from arkadia.render.elements import ElementPainter
from arkadia.render.specimens import SPECIMEN, paint_specimen
from arkadia.text.language import BoardText


def element_at(compiled: Compiled, at: Point) -> str:
    """The element that is painted at a place on the board. Bare artwork has only the veil."""
    board = compiled.source
    for ref, box in reversed(list(compiled.boxes.items())):
        if box.contains(at) and not board.box(ref).painted:
            if isinstance(board, Level) and (ref == STRIP_REF or ref.part in (Part.MISSION, Part.ADVENTURE)):
                return strip_element_at(compiled, board, ref, at)
            return "coin" if ref.part is Part.BADGE else ref.id
    if (start := compiled.bounds(Ref(Part.START))) and start.contains(at):
        return "start"
    for item in reversed(board.items_in_play):
        is_themed = is_stamp(item) if isinstance(item.figure, Placement) else not (item.painted or item.role.has_family)
        if is_themed and (meaning := meaning_of(board, item)) in ELEMENTS and compiled.shapes[item.id].contains(at):
            return meaning.value
    return "veil" if board.rect.contains(at) else ""


class _PickElementTool(Tool):
    def __init__(self, canvas: Canvas, pick: Callable[[str], None]) -> None:
        self._canvas, self._pick = canvas, pick

    def hint(self) -> str:
        return "Click anything on the board to change how it is painted. Pick a level on the left to see it there."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, pointer: Pointer) -> None:
        if self._canvas.compiled and (element := element_at(self._canvas.compiled, pointer.at)):
            self._pick(element)


def theme_canvas(document: Document, pictures: PictureCache, pick: Callable[[str], None]) -> Canvas:
    canvas = Canvas(document, pictures)
    canvas.use(_PickElementTool(canvas, pick))
    return canvas


class Specimen(QWidget):
    """Shows an element that the board in view may lack."""

    def __init__(self, pictures: PictureCache, read: Callable[[], tuple[BoardText, str]]) -> None:
        super().__init__()
        self._pictures, self._read = pictures, read
        self.setFixedHeight(64)
        pictures.arrived.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, element = self._read()
        scale = min(self.width() / SPECIMEN.width, self.height() / SPECIMEN.height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - SPECIMEN.width * scale) / 2, 0)
            painter.scale(scale, scale)
            painter.setClipRect(QRectF(*SPECIMEN))
            painter.fillRect(QRectF(*SPECIMEN), colors.BLANK_BOARD)
            paint_specimen(painter, ElementPainter(text, self._pictures.get), element)
