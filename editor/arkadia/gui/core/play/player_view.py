"""Drawing as a player does: on a blank screen beside the board, against the clock."""

import math
import time
from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QProgressBar, QPushButton, QWidget

from arkadia.compile import Compiled
from arkadia.edits.strokes import clamped, erase
from arkadia.geometry.timing import Stroke
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.play.blank_screen import BlankScreen
from arkadia.gui.core.play.pen import EraserTool, PenTool
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, bar, column, halves, label, pages, stack
from arkadia.model.board import Level
from arkadia.model.match import Handicaps, Token

_TICK_MS = 50
_NO_HANDICAPS = Handicaps((), 0, ())


class TurnStep(Enum):
    WAITING = auto()
    STUDYING = auto()
    DRAWING = auto()


class PlayerView(QWidget):
    finished = Signal(object)
    """The turn is over. The signal carries its strokes."""
    stepped = Signal()

    def __init__(self, document: Document, pictures: PictureCache) -> None:
        super().__init__()
        self.step, self._began = TurnStep.WAITING, 0.0
        self._level, self._handicaps = Level(""), _NO_HANDICAPS
        self.strokes: Sequence[Stroke] = ()
        self._earlier: list[Sequence[Stroke]] = []
        self.board, self.screen_canvas = Canvas(document, pictures), BlankScreen(document, pictures)
        self._tools = [PenTool(self, self.screen_canvas, ""), EraserTool(self, self.screen_canvas)]
        self.pen, self.eraser = icon_button("pen", "Pen  (P)", 20), icon_button("eraser", "Eraser  (E)", 20)
        self._tool_buttons = QButtonGroup(self)
        for number, button in enumerate((self.pen, self.eraser)):
            button.setCheckable(True)
            self._tool_buttons.addButton(button, number)
        self._tool_buttons.idClicked.connect(lambda number: self.screen_canvas.use(self._tools[number]))
        self._cover_note = label(name="note", wrap=True, centred=True)
        cover = column(STRETCH, self._cover_note, STRETCH, name="welcome", margins=(30, 0, 30, 0))
        self._board_or_cover = pages(self.board, cover)
        self.advance_button, self._clock = QPushButton(), QProgressBar()
        self.advance_button.setObjectName("primary")
        self.advance_button.setFixedWidth(110)
        self.advance_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.advance_button.clicked.connect(self._advance)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        sides = halves(self._board_or_cover, self.screen_canvas)
        stack(self, sides, bar(self.advance_button, self._clock, self.pen, self.eraser, spacing=8), growing=sides)

    def prepare(self, compiled: Compiled, turns: int, handicaps: Handicaps = _NO_HANDICAPS) -> None:
        """Set up a blank screen for the board, and wait for the player to start."""
        assert isinstance(compiled.source, Level)
        self.stop()
        self._earlier.clear()
        self._level, self._handicaps, self.strokes = compiled.source, handicaps, ()
        for canvas in (self.board, self.screen_canvas):
            canvas.pin(compiled)
            canvas.turn_to(turns)
        self.screen_canvas.bananas = handicaps.bananas
        self.screen_canvas.show_strokes(())
        self.pen.click()
        self._enter(TurnStep.WAITING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if button := {Qt.Key.Key_P: self.pen, Qt.Key.Key_E: self.eraser}.get(Qt.Key(event.key())):
            button.click()
        else:
            event.ignore()

    def undo(self) -> None:
        """Take back the last stroke. The clock runs on."""
        self.screen_canvas.tool.cancel()
        self.strokes = self._earlier.pop() if self._earlier else self.strokes
        self.drop_preview()

    def stop(self) -> None:
        self.screen_canvas.tool.cancel()
        self._enter(TurnStep.WAITING)

    def hint(self) -> str:
        if self.step is TurnStep.DRAWING:
            return "Draw on the blank screen. The board is laid under it when you are done, or time is up."
        if self.step is TurnStep.STUDYING:
            return "Study the board: it is hidden while you draw."
        if self._level.memory:
            return "The clock starts with Start."
        return "The clock starts with Start, or your first stroke."

    def _enter(self, step: TurnStep) -> None:
        self.step, self._began = step, time.monotonic()
        if step is TurnStep.WAITING:
            self._timer.stop()
        else:
            self._timer.start()
        is_hidden = self._level.memory and step is not TurnStep.STUDYING
        waiting = f"A memory level. You get {self._level.seconds:g} seconds to study it, and then draw it unseen."
        self._cover_note.setText(waiting if step is TurnStep.WAITING else "The board is hidden.")
        self._board_or_cover.setCurrentIndex(int(is_hidden))
        self.advance_button.setText(
            {TurnStep.WAITING: "Start", TurnStep.STUDYING: "Draw now", TurnStep.DRAWING: "Done"}[step]
        )
        self.screen_canvas.set_swirling(step is TurnStep.DRAWING and Token.VORTEX in self._handicaps.penalties)
        self._show_clock(1000 * self._level.seconds)
        self.stepped.emit()

    def _advance(self) -> None:
        if self.step is TurnStep.DRAWING:
            self.screen_canvas.tool.settle()
            self._enter(TurnStep.WAITING)
            self.finished.emit(self.strokes)
        else:
            self._enter(TurnStep.STUDYING if self.step is TurnStep.WAITING and self._level.memory else TurnStep.DRAWING)

    def _show_clock(self, left: float) -> None:
        self._clock.setRange(0, 1000)
        self._clock.setValue(round(left / self._level.seconds))
        self._clock.setFormat(f"{math.ceil(left / 1000)} s")

    def _tick(self) -> None:
        left = 1000 * self._level.seconds - self.now()
        self._show_clock(max(0, left))
        if left <= 0:
            screen = self.screen_canvas
            if self._tools[0].is_inking and screen.strokes:
                # One late point records that time ran out with the pen down.
                *earlier, last = screen.strokes
                screen.show_strokes([*earlier, [*last, (*last[-1][:2], math.ceil(self.now()) + 1)]])
            self._advance()

    def pen_down(self) -> bool:
        if self.step is TurnStep.WAITING and not self._level.memory:
            self._enter(TurnStep.DRAWING)
        return self.step is TurnStep.DRAWING

    def now(self) -> float:
        return 1000 * (time.monotonic() - self._began)

    def preview(self, strokes: Sequence[Stroke]) -> None:
        for banana in self._handicaps.bananas:
            # Ink off the screen counts as on its edge, where a banana may lie.
            strokes = [clamped(stroke, self._level.width, self._level.height) for stroke in strokes]
            strokes = erase(strokes, [banana.centre], banana.radius)
        self.screen_canvas.show_strokes(strokes)

    def keep_preview(self) -> None:
        self._earlier.append(self.strokes)
        self.strokes = self.screen_canvas.strokes

    def drop_preview(self) -> None:
        self.screen_canvas.show_strokes(self.strokes)
