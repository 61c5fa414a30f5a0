"""The widget that shows a board and hands the pointer to a tool."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPointingDevice,
    QResizeEvent,
    QShowEvent,
    QSinglePointEvent,
    QTabletEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from arkadia.compile import Compiled, compile_board
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.backing import BackingStore
from arkadia.gui.core.canvas.damage import damage_between
from arkadia.gui.core.canvas.outlines import reach_radius
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.viewport import Viewport
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Board
from arkadia.render.board import paint_board, paint_cover
from arkadia.render.captions import caption_rooms
from arkadia.text.language import BoardText, source_text

ZOOM_STEP = 1.25
_FIT_MARGIN = 16
_DECORATION_PIXELS = 24
"""How far outlines and tags reach beyond what they mark."""

Layer = Callable[[QPainter, Compiled, Rect], None]
"""Paints over a region of the board, in board units. What it paints is kept until `Canvas.invalidate`."""


class Canvas(QWidget):
    view_changed = Signal()
    tool_acted = Signal()
    escaped = Signal()
    """Esc was pressed, and the tool had no use for it."""
    pointed = Signal(float, float)
    menu_wanted = Signal(object, object)
    """Asks for a context menu. It carries the `Pointer` and its position on the screen."""
    shows_artwork = True

    def __init__(
        self,
        document: Document,
        pictures: PictureCache,
        layer: Layer = lambda *_: None,
        hidden: Callable[[], Collection[str]] = tuple,
    ) -> None:
        super().__init__()
        self.compiled: Compiled | None = None
        """What is shown: the document's board, or a drag's preview of it."""
        self.viewport = Viewport()
        self.tool = Tool()
        self.paint_pins: Callable[[QPainter], None] = lambda _: None
        """Paints the pins of team notes over all else, in pixels."""
        self._document, self._pictures, self._layer = document, pictures, layer
        self._hidden = hidden
        self._pinned: Compiled | None = None
        self._is_covered = False
        self._text: BoardText | None = None
        self._backing = BackingStore()
        self._is_fitted = True
        self._is_space_down = self._is_tool_down = False
        self._pan_from: QPointF | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 200)
        self._document.changed.connect(self.end_preview)
        self._document.settling.connect(lambda: self.tool.settle())
        pictures.arrived.connect(self.invalidate)
        self.end_preview()

    def use(self, tool: Tool) -> None:
        self.tool.settle()
        self.tool, self._is_tool_down = tool, False
        self.acted()

    def acted(self) -> None:
        """Repaint, and tell listeners that the tool's state may have changed."""
        self.update()
        self.tool_acted.emit()

    def preview(self, board: Board) -> None:
        # A drag changes no text, so the text is reused. Building it would take a sixth of a frame.
        self._show(compile_board(board, self._document.project.sprites), self._text)

    def end_preview(self) -> None:
        compiled = self._pinned or self._document.compiled
        self._show(compiled, self.text_of(compiled.source) if compiled else None)

    def pin(self, compiled: Compiled | None) -> None:
        """Show this board, whatever the document's focus. With None, the canvas follows the focus again."""
        self._pinned = compiled
        self.end_preview()

    def turn_to(self, turns: int) -> None:
        self.viewport = Viewport(turns=turns % 4)
        self.fit()

    def set_covered(self, is_covered: bool) -> None:
        self._is_covered = is_covered
        self.invalidate()

    def invalidate(self, rects: Iterable[Rect] | None = None) -> None:
        """Have these parts of the board, or all of it, painted again."""
        if rects is None:
            self._backing.invalidate()
            self.update()
        for area in self._areas(rects or ()):
            self._backing.invalidate(area)
            self.update(area.toAlignedRect())

    def repaint_over(self, rects: Iterable[Rect]) -> None:
        """Have the tool paint these parts of the board again."""
        for area in self._areas(rects):
            self.update(area.toAlignedRect())

    @property
    def _margin(self) -> float:
        """How far, in units, the layer may paint beyond what it marks."""
        return max(
            _DECORATION_PIXELS / self.viewport.zoom, reach_radius(self.compiled.source) + 1 if self.compiled else 0
        )

    def _areas(self, rects: Iterable[Rect]) -> list[QRectF]:
        margin, whole = self._margin, QRectF(self.rect())
        return [self.viewport.widget_rect(rect.grown(margin)).intersected(whole) for rect in rects]

    def text_of(self, board: Board) -> BoardText:
        return source_text(self._document.project, board)

    def _show(self, compiled: Compiled | None, text: BoardText | None) -> None:
        old, old_text = self.compiled, self._text
        self.compiled, self._text = compiled, text
        if not (old and compiled and old.source.id == compiled.source.id and old.source.rect == compiled.source.rect):
            self.tool.cancel()
            self._pictures.trim()
            self.fit()
        elif self._text != old_text:
            captions = list(caption_rooms(compiled).values())
            is_same_theme = text and old_text and text.theme == old_text.theme
            self.invalidate(captions if old is compiled and is_same_theme else None)
        elif old is not compiled:
            self.invalidate(damage_between(old, compiled))
        self.update()

    def fit(self) -> None:
        if self.compiled is not None:
            fitted = Viewport.showing(self.compiled.source.rect, self.size(), _FIT_MARGIN, self.viewport.turns)
            self.set_viewport(fitted, is_fitted=True)
        self.invalidate()

    def set_viewport(self, viewport: Viewport, *, is_fitted: bool = False) -> None:
        self.viewport, self._is_fitted = viewport, is_fitted
        self.invalidate()
        self.view_changed.emit()

    def copy_viewport(self, other: "Canvas") -> None:
        if other.viewport.turns == self.viewport.turns and not other._is_fitted:
            self.set_viewport(other.viewport)
        else:
            self.fit()

    def zoom_to(self, zoom: float, anchor: QPointF | None = None) -> None:
        self.set_viewport(self.viewport.zoomed_to(zoom, QRectF(self.rect()).center() if anchor is None else anchor))

    def reveal(self, rect: Rect) -> None:
        """Pan to the rectangle if its centre is out of view."""
        target = self.viewport.to_widget(rect.centre)
        if not self.rect().contains(target.toPoint()):
            self.pan(self.width() / 2 - target.x(), self.height() / 2 - target.y())

    def pan(self, dx: float, dy: float) -> None:
        ratio = self.devicePixelRatioF()
        steps = round(dx * ratio), round(dy * ratio)
        self.viewport, self._is_fitted = self.viewport.panned(steps[0] / ratio, steps[1] / ratio), False
        self._backing.scroll(*steps)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backing.repaint(self.size(), self.devicePixelRatioF(), self._paint_board)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backing.pixmap)
            if self.shows_artwork and self._pictures.is_loading:
                notice = QRect(0, self.height() - 26, 130, 26)
                painter.fillRect(notice, QColor(skin().backdrop))
                painter.setPen(QColor(skin().muted))
                painter.drawText(notice, Qt.AlignmentFlag.AlignCenter, "Loading artwork…")
            if self.compiled is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self.viewport.transform)
                clip = self.viewport.board_rect(event.rect())
                self.paint_over(painter, self.compiled, clip)
                self.tool.paint(painter, 1 / self.viewport.zoom, clip)
                painter.resetTransform()
                self.paint_pins(painter)

    def paint_ground(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        """Paint the board itself. What is painted here is kept between frames."""
        if self._is_covered or self._text is None:
            paint_cover(painter, compiled.source.rect, self._text or BoardText(), self._pictures.get)
        else:
            paint_board(painter, compiled, self._text, self._pictures.get, clip, self._hidden(), self.lights())

    def lights(self) -> Mapping[str, QColor]:
        """The items to light, by id."""
        return {}

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        """Paint what changes often. This is called for every frame, before the tool paints."""

    def _paint_board(self, painter: QPainter, area: QRect) -> None:
        painter.fillRect(area, QColor(skin().backdrop))
        if self.compiled is not None:
            clip = self.viewport.board_rect(area)
            painter.setTransform(self.viewport.transform)
            self.paint_ground(painter, self.compiled, clip)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._layer(painter, self.compiled, clip.grown(self._margin))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_fitted:
            self.fit()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_fitted:
            self.fit()

    def pointer_at(self, position: QPointF, keys: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> Pointer:
        x, y = (min(max(each, -MAX_COORDINATE), MAX_COORDINATE) for each in self.viewport.to_board(position))
        modifier = Qt.KeyboardModifier
        # Coordinates are rounded to just under a pixel, so that the numbers in files stay short.
        digits = 1 if self.viewport.zoom < 8 else 2
        held = (each in keys for each in (modifier.ShiftModifier, modifier.AltModifier, modifier.ControlModifier))
        return Pointer((round(x, digits), round(y, digits)), 1 / self.viewport.zoom, *held)

    def _pointer(self, event: QSinglePointEvent) -> Pointer:
        is_eraser = event.pointerType() == QPointingDevice.PointerType.Eraser
        return self.pointer_at(event.position(), event.modifiers())._replace(is_eraser=is_eraser)

    def _pressed(self, event: QSinglePointEvent, action: Callable[[Pointer], None]) -> None:
        button = event.button()
        if button == Qt.MouseButton.MiddleButton or (button == Qt.MouseButton.LeftButton and self._is_space_down):
            self._pan_from = event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self.compiled is not None and button == Qt.MouseButton.LeftButton:
            self.setFocus()
            self._is_tool_down = True
            action(self._pointer(event))
            self.acted()
        elif self.compiled is not None and button == Qt.MouseButton.RightButton:
            if self.tool.is_busy:
                self.tool.step_back()
                self.acted()
            else:
                self.menu_wanted.emit(self._pointer(event), event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QSinglePointEvent) -> None:
        if self._pan_from is not None:
            before, offset = self.viewport, event.position() - self._pan_from
            self.pan(offset.x(), offset.y())
            self._pan_from += QPointF(self.viewport.x - before.x, self.viewport.y - before.y)
        elif self.compiled is not None:
            pointer = self._pointer(event)
            self.tool.move(pointer, self._is_tool_down)
            if not self._is_tool_down:
                self.setCursor(Qt.CursorShape.OpenHandCursor if self._is_space_down else self.tool.cursor(pointer))
            self.pointed.emit(*pointer.at)

    def mouseReleaseEvent(self, event: QSinglePointEvent) -> None:
        self._pan_from = None
        if self._is_tool_down and event.button() == Qt.MouseButton.LeftButton:
            self._is_tool_down = False
            self.tool.release(self._pointer(event))
            self.acted()
        self.mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed(event, self.tool.press)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed(event, self.tool.double_click)

    def tabletEvent(self, event: QTabletEvent) -> None:
        if not self.tool.takes_pen:
            event.ignore()
            return
        event.accept()
        if event.type() == QEvent.Type.TabletPress:
            self._pressed(event, self.tool.press)
        elif event.type() == QEvent.Type.TabletRelease:
            self.mouseReleaseEvent(event)
        else:
            self.mouseMoveEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier in event.modifiers():
            self.zoom_to(self.viewport.zoom * ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
            return
        delta = event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta()
        is_sideways = Qt.KeyboardModifier.ShiftModifier in event.modifiers() and not delta.x()
        if is_sideways:
            self.pan(delta.y(), 0)
        else:
            self.pan(delta.x(), delta.y())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_to(self.viewport.zoom * (1 + event.value()), event.position())
            return True
        try:
            return super().event(event)
        except Exception:
            # PySide can crash if an exception is still pending when it calls the next widget.
            sys.excepthook(*sys.exc_info())
            return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._is_space_down = True
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif event.key() == Qt.Key.Key_Escape and self.tool.is_busy:
            self.tool.cancel()
        elif self.compiled is None or not self.tool.key(event):
            event.ignore()
            if event.key() == Qt.Key.Key_Escape:
                self.escaped.emit()
        self.acted()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._is_space_down = False
            self.unsetCursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._is_space_down = False
