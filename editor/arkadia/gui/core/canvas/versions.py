"""Versions of a board that need not be the document's: one on a canvas, or two side by side."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.canvas.viewport import Viewport
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.layouts import ElidedLabel, column, line_up
from arkadia.gui.core.widgets.skin import DARK, skin
from arkadia.model.board import Board
from arkadia.model.project import Project
from arkadia.render.board import paint_board
from arkadia.render.pictures import Picture, PictureRequest
from arkadia.text.language import BoardText, source_text

_MARK_PIXELS = 4
_LEAST_VIEW = 0.45
"""The share of the board that stays in view when the canvas jumps to a small place."""


class BoardVersion:
    """A board with the project whose sprites, theme and pictures it is painted in."""

    def __init__(self, project: Project, board: Board, unchanged: Collection[str] = ()) -> None:
        """`unchanged` names the pictures that the open project has too, so that they are decoded only once."""
        self.project, self.board, self.unchanged = project, board, unchanged

    @cached_property
    def compiled(self) -> Compiled:
        return compile_board(self.board, self.project.sprites)

    @cached_property
    def text(self) -> BoardText:
        return source_text(self.project, self.board)

    def paint(self, painter: QPainter, pictures: PictureCache, clip: Rect) -> None:
        def picture(wanted: PictureRequest) -> Picture | InputError | None:
            return pictures.get(wanted, None if wanted.name in self.unchanged else self.project.assets)

        paint_board(painter, self.compiled, self.text, picture, clip)

    def paint_ghost(self, painter: QPainter, pictures: PictureCache, opacity: float) -> None:
        """The board is painted whole and then faded, or its artwork would show through its own figures."""
        transform, ratio = painter.transform(), painter.device().devicePixelRatioF()
        area = transform.mapRect(QRectF(*self.board.rect)).toAlignedRect() & painter.viewport()
        if painter.hasClipping():
            area &= transform.mapRect(painter.clipBoundingRect()).toAlignedRect()
        if area.isEmpty():
            return
        sheet = QImage(area.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        sheet.setDevicePixelRatio(ratio)
        sheet.fill(Qt.GlobalColor.transparent)
        with QPainter(sheet) as ghostly:
            ghostly.setRenderHints(painter.renderHints())
            ghostly.translate(-area.topLeft())
            ghostly.setTransform(transform, True)
            clip = transform.inverted()[0].mapRect(QRectF(area))
            self.paint(ghostly, pictures, Rect(clip.x(), clip.y(), clip.width(), clip.height()))
        painter.save()
        painter.resetTransform()
        painter.setOpacity(opacity)
        painter.drawImage(area.topLeft(), sheet)
        painter.restore()


class Mark(NamedTuple):
    rect: Rect
    key: object = None
    """What a click on the mark reports."""
    color: str = ""
    """The accent colour, unless another is given."""
    is_chosen: bool = False
    is_dashed: bool = False


class _PickMarkTool(Tool):
    def __init__(self, pick: Callable[[Pointer], None]) -> None:
        self._pick = pick

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def press(self, pointer: Pointer) -> None:
        self._pick(pointer)


class VersionCanvas(Canvas):
    """Shows the version that it is given, with places marked and perhaps another version as a ghost over it."""

    picked = Signal(object)
    """Carries the key of the mark that was clicked."""
    moved = Signal()
    """The view was zoomed or panned."""

    def __init__(self, document: Document, pictures: PictureCache) -> None:
        self.version: BoardVersion | None = None
        self.ghost: BoardVersion | None = None
        self.marks: Sequence[Mark] = ()
        self.notice = ""
        self.frame: Rect | None = None
        """What fitting shows, if that is more than the board."""
        self._ghost_opacity = 0.0
        super().__init__(document, pictures)
        self.tool = _PickMarkTool(self._pick)
        self.setMinimumSize(120, 120)
        self.view_changed.connect(self.moved)

    def show_version(self, version: BoardVersion | None, notice: str = "") -> None:
        """Show a version, or else the notice that says why there is none."""
        self.notice = notice
        if version is not self.version:
            self.version, self.compiled = version, version.compiled if version else None
            self.invalidate()
        self.update()

    def show_ghost(self, ghost: BoardVersion | None, opacity: float = 0.5) -> None:
        if (ghost, opacity) != (self.ghost, self._ghost_opacity):
            self.ghost, self._ghost_opacity = ghost, opacity
            self.invalidate()

    def mark(self, marks: Sequence[Mark]) -> None:
        self.marks = marks
        self.update()

    def end_preview(self) -> None:
        """The document's changes are not followed."""

    def fit(self) -> None:
        if area := self._whole:
            self.set_viewport(Viewport.showing(area, self.size(), 12), is_fitted=True)

    def jump_to(self, rect: Rect) -> None:
        """Bring a place into view, with enough of the board around it to tell where it is."""
        if whole := self._whole:
            size = max(rect.width * 1.3, whole.width * _LEAST_VIEW), max(rect.height * 1.3, whole.height * _LEAST_VIEW)
            if size[0] >= whole.width and size[1] >= whole.height:
                self.fit()
            else:
                # The view stays on the board as far as the place allows, so that no room goes to the backdrop.
                room = Rect.enclosing([whole, rect])
                x, y = (
                    min(max(at, start + side / 2), start + length - side / 2) if side < length else at
                    for at, start, length, side in zip(rect.centre, room[:2], room[2:], size, strict=True)
                )
                self.set_viewport(Viewport.showing(Rect.around((x, y), *size), self.size(), 12))

    def pan(self, dx: float, dy: float) -> None:
        super().pan(dx, dy)
        self.moved.emit()

    def follow(self, other: "VersionCanvas") -> None:
        if self.viewport != other.viewport:
            self.viewport = other.viewport
            self.invalidate()
        self._is_fitted = other._is_fitted

    @property
    def _whole(self) -> Rect | None:
        return self.frame or (self.version.board.rect if self.version else None)

    def _pick(self, pointer: Pointer) -> None:
        under = [mark for mark in self.marks if mark.rect.grown(pointer.reach).contains(pointer.at)]
        if under:
            self.picked.emit(min(under, key=lambda mark: mark.rect.width * mark.rect.height).key)

    def paint_ground(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        if self.version:
            self.version.paint(painter, self._pictures, clip)

    def _paint_board(self, painter: QPainter, area: QRect) -> None:
        super()._paint_board(painter, area)
        if self.ghost and self.version:
            painter.setTransform(self.viewport.transform)
            self.ghost.paint_ghost(painter, self._pictures, self._ghost_opacity)

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        gap = _MARK_PIXELS / self.viewport.zoom
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for mark in sorted(self.marks, key=lambda mark: mark.is_chosen):
            if (rect := mark.rect.grown(gap)).grown(gap).overlaps(clip):
                width = 3.5 if mark.is_chosen else 1.5
                # A dark edge keeps the mark visible on any artwork.
                edge, line = QPen(QColor(0, 0, 0, 170), width + 2), QPen(QColor(mark.color or DARK.accent), width)
                line.setStyle(Qt.PenStyle.DashLine if mark.is_dashed else Qt.PenStyle.SolidLine)
                for pen in (edge, line):
                    pen.setCosmetic(True)
                    painter.setPen(pen)
                    painter.drawRoundedRect(QRectF(*rect), gap, gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.version is None:
            with QPainter(self) as painter:
                painter.setPen(QColor(skin().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(20, 0, -20, 0), flags, self.notice)


class SideBySide(QWidget):
    """Two versions under their captions, with one zoom and pan."""

    picked = Signal(object)
    """Carries the key of the mark that was clicked on either side."""

    def __init__(self, document: Document, pictures: PictureCache) -> None:
        super().__init__()
        self.left, self.right = VersionCanvas(document, pictures), VersionCanvas(document, pictures)
        self.captions = ElidedLabel(), ElidedLabel()
        self._halves = []
        for canvas, other, caption in zip((self.left, self.right), (self.right, self.left), self.captions, strict=True):
            canvas.moved.connect(partial(other.follow, canvas))
            canvas.picked.connect(self.picked)
            caption.setContentsMargins(12, 0, 8, 0)
            caption.setFixedHeight(28)
            self._halves.append(column(caption, canvas))
        line_up(self, *self._halves, spacing=1, growing=self._halves)

    def set_captions(self, left: str, right: str) -> None:
        for caption, text in zip(self.captions, (left, right), strict=True):
            caption.setText(text)
            caption.setToolTip(text)

    def show_versions(self, left: BoardVersion | None, right: BoardVersion | None, notice: str = "") -> None:
        """Show two versions. The notice stands in for one that is missing. The view stays if their size does."""
        boards = [each.board for each in (left, right) if each]
        frame = Rect(0, 0, max(each.width for each in boards), max(each.height for each in boards)) if boards else None
        is_resized = frame != self.right.frame
        for canvas, version in ((self.left, left), (self.right, right)):
            canvas.frame = frame
            canvas.show_version(version, notice)
        if is_resized:
            self.right.fit()

    def mark(self, left: Sequence[Mark], right: Sequence[Mark]) -> None:
        self.left.mark(left)
        self.right.mark(right)

    def jump_to(self, rect: Rect) -> None:
        self.right.jump_to(rect)

    def show_left(self, is_shown: bool) -> None:
        self._halves[0].setVisible(is_shown)
