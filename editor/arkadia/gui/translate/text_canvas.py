"""A board in the translator's language, with what the string speaks of lit."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.outlines import GUIDE, HALO
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.translate.state import TranslationState
from arkadia.model.board import Board, Ref
from arkadia.render.captions import caption_rooms, captions_of
from arkadia.render.drawing import screen_pen
from arkadia.render.verdict import paint_light
from arkadia.text.language import BoardText, Language
from arkadia.text.source_string import SourceString
from arkadia.text.sources import board_sources, family_key

_FRAME_GAP = 5


class _PickStringTool(Tool):
    def __init__(self, key_at: Callable[[Pointer], str], go_to: Callable[[str], None]) -> None:
        self._key_at, self._go_to = key_at, go_to

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._key_at(pointer) else Qt.CursorShape.ArrowCursor

    def press(self, pointer: Pointer) -> None:
        if key := self._key_at(pointer):
            self._go_to(key)


class TextCanvas(Canvas):
    def __init__(
        self, document: Document, pictures: PictureCache, translation: TranslationState, go_to: Callable[[str], None]
    ) -> None:
        self._translation = translation
        self._lit: SourceString | None = None
        super().__init__(document, pictures)
        self.use(_PickStringTool(self._key_at, go_to))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._translation.changed.connect(self.end_preview)

    def text_of(self, board: Board) -> BoardText:
        return Language(self._document.project, self._translation.locale, self._translation.source).board_text(board)

    def light(self, source: SourceString | None) -> None:
        self._lit = source
        self.update()

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        if (source := self._lit) is None or source.board != compiled.source.id:
            return
        for item in compiled.items_near(clip):
            if item.family in source.families:
                paint_light(painter, compiled.shapes[item.id], GUIDE)
        if source.ref and (box := self._boxes(compiled).get(source.ref)):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for pen in (screen_pen(painter, HALO, 5), screen_pen(painter, GUIDE, 2.5)):
                painter.setPen(pen)
                painter.drawRoundedRect(QRectF(*box.grown(_FRAME_GAP)), 2 * _FRAME_GAP, 2 * _FRAME_GAP)

    def _boxes(self, compiled: Compiled) -> dict[Ref, Rect]:
        """The board's boxes, where a brief that has wrapped has a taller one."""
        captions = captions_of(compiled, self._text) if self._text else {}
        wrapped = [ref for ref, each in captions.items() if each.plaque.height > compiled.boxes[ref].height]
        return {**compiled.boxes, **{ref: caption_rooms(compiled)[ref] for ref in wrapped}}

    def _key_at(self, pointer: Pointer) -> str:
        compiled, project, spot = self.compiled, self._document.project, Rect.around(pointer.at, 0.01, 0.01)
        if compiled is None:
            return ""
        boxes = self._boxes(compiled)
        for source in board_sources(project, compiled.source):
            if source.ref and (box := boxes.get(source.ref)) and box.overlaps(spot):
                return source.key
        items = (item for item in reversed(compiled.items_near(spot)) if compiled.shapes[item.id].bounds.overlaps(spot))
        keys = (family_key(project.campaign, item.family) for item in items if item.family)
        return next((key for key in keys if key in self._translation.language.sources), "")
