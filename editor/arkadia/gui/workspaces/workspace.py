"""What the window expects of a workspace."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from arkadia.gui.canvas.view import Canvas
from arkadia.gui.widgets.commands import Commands
from arkadia.gui.widgets.layouts import STRETCH, column, row


class Workspace(Protocol):
    canvas: Canvas
    centre: QWidget
    side: QWidget

    def set_active(self, is_active: bool) -> None: ...

    @property
    def undo_label(self) -> str:
        """Empty if there is nothing to undo."""

    @property
    def redo_label(self) -> str: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    @property
    def can_delete(self) -> bool: ...

    def delete(self) -> None: ...


def around_canvas(canvas: Canvas, options: QWidget, tools: list[QWidget], commands: Commands) -> QWidget:
    """The same frame in every workspace, so that the board stays where it is on a switch."""
    zoom = [commands.button(name, side=22) for name in ("zoom-in", "zoom-out", "fit")]
    strip = column(*tools, STRETCH, *zoom, name="strip", spacing=4, margins=(5, 6, 6, 6))
    strip.setFixedWidth(43)
    return column(options, row(strip, canvas, spacing=0))
