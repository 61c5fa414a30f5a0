"""The pins of team notes on a canvas, and the count on a level's card."""

import textwrap
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QPainter, QPainterPath, QPen, QSinglePointEvent
from PySide6.QtWidgets import QToolTip

from arkadia.gui.core.canvas.tool import Pointer
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.icons import icon
from arkadia.gui.core.widgets.layouts import paint_text
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.notes.state import NotesState
from arkadia.model.board import Part
from arkadia.model.team_notes import TeamNote

PIN_COLOR = "#ff8ad8"
_LOST_COLOR, _INK = "#b9bdcc", "#10131c"
_SIDE, _LONGEST_TIP = 22, 300
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TabletPress)


class Pins(QObject):
    """Pins keep their size at any zoom. They are painted by the window alone, so no picture or print has them."""

    clicked = Signal(str)
    picking_ended = Signal()

    def __init__(self, canvas: Canvas, document: Document, state: NotesState, takes_clicks: Callable[[], bool]) -> None:
        """`takes_clicks` says whether a click on a pin is meant for it, and not for the tool."""
        super().__init__(canvas)
        self.canvas, self._state, self._takes_clicks = canvas, state, takes_clicks
        self._document = document
        self._on_pick: Callable[[Pointer], None] | None = None
        self._has_painted = False
        canvas.paint_pins = self._paint
        canvas.installEventFilter(self)
        state.changed.connect(lambda: canvas.update() if self._has_painted or self.shown() else None)

    def pick(self, on_pick: Callable[[Pointer], None]) -> None:
        """Hand the next click on the board to `on_pick`, and not to the tool."""
        self._on_pick = on_pick
        self.canvas.setFocus()
        self.canvas.setCursor(Qt.CursorShape.CrossCursor)

    def shown(self) -> list[tuple[TeamNote, QRectF]]:
        """Each pin's note and box, whose bottom left corner points at the place. Pins on one place stand in a row."""
        compiled, state = self.canvas.compiled, self._state
        chosen = state.chosen if state.is_listed else None
        pins: list[tuple[TeamNote, QRectF]] = []
        taken: set[tuple[int, int]] = set()
        for note in state.on_board(compiled.source.id) if compiled and not self._document.sprite else ():
            if note is not chosen and not (note.is_open and state.shows_pins):
                continue
            place = state.place(note)
            at = place.spot
            if compiled and place.ref and (bounds := compiled.bounds(place.ref)):
                at = bounds.centre if place.ref.part is Part.ITEM else (bounds.x + bounds.width, bounds.centre[1])
            if at:
                x, y = self.canvas.viewport.to_widget(at).toPoint().toTuple()
                while (x, y) in taken:
                    x += _SIDE + 2
                taken.add((x, y))
                pins.append((note, QRectF(x, y - _SIDE, _SIDE, _SIDE)))
        return sorted(pins, key=lambda pin: pin[0] is chosen)

    def _paint(self, painter: QPainter) -> None:
        pins, state = self.shown(), self._state
        self._has_painted = bool(pins)
        for note, box in pins:
            outline, corner = QPainterPath(), QPainterPath()
            outline.addEllipse(box)
            corner.addRect(QRectF(box.left(), box.center().y(), _SIDE / 2, _SIDE / 2))
            outline = outline.united(corner)
            if state.is_listed and note is state.chosen:
                painter.strokePath(outline, QPen(QColor(_INK), 9, j=Qt.PenJoinStyle.RoundJoin))
                painter.strokePath(outline, QPen(QColor(skin().accent), 7, j=Qt.PenJoinStyle.RoundJoin))
            painter.setPen(QPen(QColor(_INK), 1.5))
            painter.setBrush(QColor(PIN_COLOR if note.is_open and not state.place(note).loss else _LOST_COLOR))
            painter.drawPath(outline)
            paint_text(painter, box, note.author[0].upper(), _INK, 12, Qt.AlignmentFlag.AlignCenter, is_bold=True)

    def _note_at(self, position: QPointF) -> TeamNote | None:
        """The pin's tip does not count, so that the item under it can still be grabbed by its middle."""
        hits = (note for note, box in reversed(self.shown()) if QLineF(box.center(), position).length() <= _SIDE / 2)
        return next(hits, None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and isinstance(event, QSinglePointEvent) and event.button() == Qt.MouseButton.LeftButton:
            return self._press(event)
        if kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            if note := self._note_at(QPointF(event.pos())):
                text = note.text if len(note.text) <= _LONGEST_TIP else f"{note.text[:_LONGEST_TIP]}…"
                lines = textwrap.wrap(f"{note.author}: {text}", 60)
                QToolTip.showText(
                    event.globalPos(), "\n".join([*lines, self._state.place(note).loss]).strip(), self.canvas
                )
            return note is not None
        if self._on_pick is None:
            return False
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            if kind == QEvent.Type.KeyPress:
                self._stop_picking()
            return True
        if kind in (QEvent.Type.Hide, QEvent.Type.FocusOut):
            self._stop_picking()
        return isinstance(event, QSinglePointEvent) and kind == QEvent.Type.MouseMove and not event.buttons()

    def _stop_picking(self) -> None:
        self._on_pick = None
        self.canvas.unsetCursor()
        self.picking_ended.emit()

    def _press(self, event: QSinglePointEvent) -> bool:
        if on_pick := self._on_pick:
            self._stop_picking()
            # A dialog that opened inside the press would never let the canvas see the release.
            QTimer.singleShot(0, self, partial(on_pick, self.canvas.pointer_at(event.position(), event.modifiers())))
        elif self._takes_clicks() and not self.canvas.tool.is_busy and (note := self._note_at(event.position())):
            self.clicked.emit(note.id)
        else:
            return False
        event.accept()
        return True


def paint_count(painter: QPainter, count: int, picture: QRect) -> None:
    """Paint the number of a board's open notes in the corner of its picture."""
    if count:
        pill = QRect(0, 0, 28 + 8 * len(str(count)), 20)
        pill.moveTopRight(picture.topRight() + QPoint(-3, 3))
        painter.setPen(QPen(QColor(_INK), 1))
        painter.setBrush(QColor(PIN_COLOR))
        painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        icon("team-note", _INK).paint(painter, QRect(pill.x() + 5, pill.y() + 3, 14, 14))
        paint_text(painter, pill.adjusted(22, 0, 0, 0), str(count), _INK, 12, is_bold=True)
