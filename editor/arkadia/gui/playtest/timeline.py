"""Plays a replay back: a bar with its strokes and events, and the buttons that move along it."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolTip, QWidget

from arkadia.analysis.timeline import Event, EventKind
from arkadia.geometry.timing import times_of
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.icons import ERROR, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import label, line_up
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.playtest.attempt import Attempt
from arkadia.model.roles import Meaning, Role
from arkadia.render.drawing import draw_disc

_FRAME_MS = 25
_SPEEDS = (0.25, 0.5, 1, 2, 4)
_INSET, _MARK = 10, 14
_GLYPHS = {
    EventKind.RING: ("ring", OK),
    EventKind.PRESS: ("button", ""),
    EventKind.CUT: ("zone", WARNING),
    EventKind.OVERLAP: ("cross", ERROR),
    EventKind.TIME_UP: ("hourglass", ERROR),
}


class _EventBar(QWidget):
    def __init__(self, timeline: "Timeline") -> None:
        super().__init__()
        self._timeline = timeline
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def x_of(self, moment: float) -> float:
        return _INSET + (self.width() - 2 * _INSET) * moment / max(self._timeline.duration, 1)

    def _event_at(self, position: QPointF) -> Event | None:
        events = self._timeline.events if position.y() < _MARK + 6 else ()
        near = (event for event in events if abs(self.x_of(event.moment) - position.x()) <= _MARK / 2)
        return min(near, key=lambda event: abs(self.x_of(event.moment) - position.x()), default=None)

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline, y = self._timeline, _MARK + 12
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for color, height, spans in (
                (skin().line, 4, [(0, max(timeline.duration, 1))]),
                (skin().muted, 8, timeline.spans),
            ):
                painter.setBrush(QColor(color))
                for start, end in spans:
                    left = self.x_of(start)
                    painter.drawRoundedRect(QRectF(left, y - height / 2, max(3, self.x_of(end) - left), height), 2, 2)
            for each in timeline.events:
                glyph, color = _GLYPHS.get(each.kind) or (timeline.meanings.get(each.items[0], Role.ITEM), "")
                icon(glyph, color).paint(painter, QRect(round(self.x_of(each.moment) - _MARK / 2), 4, _MARK, _MARK))
            if timeline.spans:
                knob = self.x_of(timeline.moment), y
                draw_disc(painter, knob, 7, QColor(skin().accent), QPen(QColor(skin().panel), 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._event_at(event.position()):
            self._timeline.go_to(found)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._timeline.pause()
        self._timeline.seek((event.position().x() - _INSET) / (self.width() - 2 * _INSET) * self._timeline.duration)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (found := self._event_at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), f"{found.moment / 1000:.1f} s: {found.text}", self)
            return True
        return super().event(event)


class Timeline(QFrame):
    reached = Signal(object)
    """Carries the event that the user has stepped to."""
    toggled = Signal()

    def __init__(self, attempt: Attempt, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("timeline")
        self.setFixedHeight(42)
        self._attempt, self._last_tick, self._speed = attempt, 0.0, 1.0
        self.events: Sequence[Event] = ()
        self.meanings: dict[str, Meaning] = {}
        self.spans: list[tuple[float, float]] = []
        self.duration = 0.0
        self.bar, self._clock, self.speed = _EventBar(self), label(name="note", centred=True), ChoiceField()
        self._clock.setFixedWidth(84)
        self.speed.setFixedWidth(76)
        self.speed.setToolTip("Speed")
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.show_options([Option(speed, f"{speed:g}×") for speed in _SPEEDS])
        self.speed.show_value(1)
        self.speed.entered.connect(lambda speed: setattr(self, "_speed", speed))
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._tick)
        buttons = commands.buttons("step-back play-pause step-on", side=18)
        line_up(self, *buttons, self.bar, self._clock, self.speed, spacing=2, margins=(8, 0, 8, 0))
        attempt.changed.connect(self._follow)

    @property
    def moment(self) -> float:
        return self.duration if self._attempt.moment is None else self._attempt.moment

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def show_events(self, events: Sequence[Event], meanings: dict[str, Meaning]) -> None:
        self.events, self.meanings = events, meanings
        self.spans = [(float(times[0]), float(times[-1])) for times in times_of(self._attempt.strokes) if len(times)]
        self.duration = max([0.0, *(end for _, end in self.spans), *(event.moment for event in events)])
        self._follow()

    def _follow(self) -> None:
        if self._attempt.moment is None:
            self.pause()
        if not self._attempt.is_previewing:
            self._clock.setText(f"{self.moment / 1000:.1f} / {self.duration / 1000:.1f} s")
            self.bar.update()

    def seek(self, moment: float) -> None:
        self._attempt.seek(None if moment >= self.duration else max(0.0, moment))

    def go_to(self, event: Event) -> None:
        self.pause()
        self.seek(event.moment)
        self.reached.emit(event)

    def step(self, direction: int) -> None:
        """Go to the next or the previous event, or to that end of the play if there is none."""
        beyond = [event for event in self.events if (event.moment - self.moment) * direction > 0]
        if beyond:
            self.go_to(beyond[0 if direction > 0 else -1])
        else:
            self.pause()
            self.seek(self.duration if direction > 0 else 0)

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.toggled.emit()

    def play_or_pause(self) -> None:
        if self.is_playing:
            self.pause()
            return
        self._attempt.seek(self._attempt.moment or 0)
        self._last_tick = time.monotonic()
        self._timer.start()
        self.toggled.emit()

    def _tick(self) -> None:
        now = time.monotonic()
        elapsed, self._last_tick = now - self._last_tick, now
        self.seek(self.moment + 1000 * elapsed * self._speed)
