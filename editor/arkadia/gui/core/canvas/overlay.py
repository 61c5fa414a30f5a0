"""How another feature shows something over the board in Design."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.gui.core.widgets.commands import Command


class Overlay(QObject):
    changed = Signal()
    """The overlay looks different, so the board must be painted again."""

    def commands(self) -> list[Command]:
        return []

    def paint(self, painter: QPainter, compiled: Compiled) -> None:
        """Paint in board units, over the artwork and under the contours."""
