"""What the window expects of a workspace."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.layouts import STRETCH, column, row


class Workspace(QObject):
    """One way of working that fills the window. Undo goes to the document unless a subclass overrides it."""

    status_changed = Signal()
    activated = Signal(bool)

    centre: QWidget
    side: QWidget
    main: QWidget
    """The widget that gets the keyboard."""
    hides_sidebar = False
    hides_side = False
    is_play = False
    """Whether the workspace belongs under the Playtest tab."""

    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(commands)
        self._document, self._commands = document, commands
        self.is_active = False

    def set_active(self, is_active: bool) -> None:
        self.is_active = is_active
        self.activated.emit(is_active)

    @property
    def canvas_in_view(self) -> Canvas | None:
        return self.main if isinstance(self.main, Canvas) else None

    def hint(self) -> str:
        return self.main.tool.hint() if isinstance(self.main, Canvas) and self._document.board else ""

    @property
    def undo_label(self) -> str:
        """The name of what Undo would take back. It is empty if there is nothing to undo."""
        return self._document.undo_label

    @property
    def redo_label(self) -> str:
        return self._document.redo_label

    def undo(self) -> None:
        self._document.undo()

    def redo(self) -> None:
        self._document.redo()

    def delete(self) -> None:
        """Do what the Delete key means in this workspace."""


def beside_tools(canvas: Canvas, tools: list[QWidget]) -> QWidget:
    strip = column(*tools, STRETCH, name="strip", spacing=3, margins=(6, 6, 6, 6))
    strip.setFixedWidth(43)
    return row(strip, canvas, spacing=0)
