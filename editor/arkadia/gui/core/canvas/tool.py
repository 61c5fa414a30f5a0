"""What the canvas expects of a tool, and of an overlay."""

import math
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.widgets.commands import Command

_GRAB_PIXELS = 7
_DRAG_FROM_PIXELS = 3


class Pointer(NamedTuple):
    at: Point
    """The pointer's place, in board units."""
    pixel: float
    """The board units in one pixel."""
    shift: bool = False
    alt: bool = False
    ctrl: bool = False
    is_eraser: bool = False
    """Whether this is the eraser end of a pen."""

    @property
    def reach(self) -> float:
        """The distance, in board units, within which the pointer is on something."""
        return _GRAB_PIXELS * self.pixel

    def has_left(self, start: Point) -> bool:
        """Whether a press at `start` has become a drag."""
        return math.dist(self.at, start) >= _DRAG_FROM_PIXELS * self.pixel

    def rounded(self, x: float, y: float) -> Point:
        """Round a point to whole units, or more finely if the board is zoomed in."""
        places = 0 if self.pixel > 0.5 else 1 if self.pixel > 0.05 else 2
        return round(x, places), round(y, places)


class Tool:
    """The base of all tools. It does nothing, and a tool overrides what it needs."""

    takes_pen = False
    """Whether a tablet's events come straight here, instead of as a mouse's."""

    def hint(self) -> str:
        """What the tool does next, for the status bar."""
        return ""

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def press(self, pointer: Pointer) -> None:
        pass

    def move(self, pointer: Pointer, is_down: bool) -> None:
        pass

    def release(self, pointer: Pointer) -> None:
        pass

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def key(self, event: QKeyEvent) -> bool:
        """Whether the tool used the key."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether the tool holds a gesture that is not committed yet."""
        return False

    def step_back(self) -> None:
        """Undo the last step of the unfinished gesture."""
        self.cancel()

    def cancel(self) -> None:
        pass

    def settle(self) -> None:
        """End the gesture because the user is leaving, and commit whatever of it is worth keeping."""
        self.cancel()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        """Paint over the board, in board units."""


class Overlay(QObject):
    """Something that another feature shows over the board in Design."""

    changed = Signal()
    """The overlay looks different, so the board must be painted again."""

    def commands(self) -> list[Command]:
        return []

    def paint(self, painter: QPainter, compiled: Compiled) -> None:
        """Paint in board units, over the artwork and under the contours."""
