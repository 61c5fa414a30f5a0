"""The panels and workspaces of an open project."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from arkadia.geometry.rect import Rect
from arkadia.gui.canvas.view import ZOOM_STEP
from arkadia.gui.panels.item_list import ItemList
from arkadia.gui.panels.level_tree import LevelTree
from arkadia.gui.panels.problems import ProblemsPanel
from arkadia.gui.shell.blank_pages import no_board_page
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.commands import Command, Commands
from arkadia.gui.widgets.dialogs import Dialogs
from arkadia.gui.widgets.icons import icon_button
from arkadia.gui.widgets.layouts import STRETCH, bar, column, label, row, separator
from arkadia.gui.workspaces.design import DesignWorkspace
from arkadia.gui.workspaces.playtest import PlaytestWorkspace
from arkadia.gui.workspaces.workspace import Workspace
from arkadia.model.problem import Problem


def _splitter(orientation: Qt.Orientation, parts: list[QWidget], sizes: list[int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for part in parts:
        splitter.addWidget(part)
    splitter.setSizes(sizes)
    return splitter


class EditorPage(QWidget):
    status_changed = Signal()

    def __init__(self, services: Services, commands: Commands, dialogs: Dialogs) -> None:
        super().__init__()
        self._document, self._commands = services.document, commands
        self.design = DesignWorkspace(services, commands)
        self.playtest = PlaytestWorkspace(services, commands, dialogs)
        self.workspace: Workspace = self.design
        self.design.set_active(True)
        self.level_tree, self.item_list = LevelTree(services), ItemList(self._document)
        self.problems = ProblemsPanel(services)
        commands.add(self._make_commands())
        self._centre, self._side, self._no_board = QStackedWidget(), QStackedWidget(), no_board_page(commands)
        self._centre.addWidget(self._no_board)
        for workspace in (self.design, self.playtest):
            self._centre.addWidget(workspace.centre)
            self._side.addWidget(workspace.side)
            workspace.canvas.tool_acted.connect(self.status_changed)
            workspace.canvas.view_changed.connect(self.status_changed)
        self._lay_out()
        self.item_list.picked.connect(self._reveal_selection)
        self.problems.jumped.connect(self._show_problem)
        self._document.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        commands = self._commands
        tabs = [commands.button(name, with_text=True, side=18) for name in ("design", "playtest")]
        for tab in tabs:
            tab.setObjectName("tab")
        history = [commands.button(name) for name in ("undo", "redo")]
        files = [commands.button(name, with_text=True, side=18) for name in ("save", "export")]
        top = bar(label("Arkadia", "brand"), STRETCH, *tabs, STRETCH, *history, separator(), *files, spacing=6)
        self._side.setMinimumWidth(270)
        middle = column(self._centre, self.problems)
        body = _splitter(Qt.Orientation.Horizontal, [self._sidebar(), middle, self._side], [240, 750, 290])
        body.setStretchFactor(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(top)
        layout.addWidget(body, 1)

    def _sidebar(self) -> QWidget:
        commands = self._commands
        self.add_button = icon_button("add", "Add a level, a world or a special stage")
        self.add_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add_button.setMenu(commands.fill(QMenu(self.add_button), "add-level add-world add-stage"))
        names = ("duplicate-entry", "move-up", "move-down", "delete-entry")
        self.level_tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.level_tree.addActions([commands[name] for name in ("add-level", *names)])
        margins = (10, 6, 6, 4)
        buttons = [commands.button(name, side=16) for name in names]
        levels = row(label("LEVELS", "heading"), STRETCH, self.add_button, *buttons, spacing=0, margins=margins)
        buttons = [commands.button(name, side=16) for name in ("duplicate", "remove")]
        things = row(label("ON THE BOARD", "heading"), STRETCH, *buttons, spacing=0, margins=margins)
        parts: list[QWidget] = [
            column(levels, self.level_tree, name="sidebar"),
            column(things, self.item_list, name="sidebar"),
        ]
        return _splitter(Qt.Orientation.Vertical, parts, [380, 260])

    def _make_commands(self) -> list[Command]:
        def has_board() -> bool:
            return self._document.board is not None

        def has_focus() -> bool:
            return bool(self._document.focus.board or self._document.focus.world)

        def is_busy() -> bool:
            return self.workspace.canvas.tool.is_busy

        def zoom_by(factor: float) -> None:
            self.workspace.canvas.zoom_to(self.workspace.canvas.viewport.zoom * factor)

        def tab(name: str, keys: str, icon: str, workspace: Workspace) -> Command:
            return Command(
                name,
                name.title(),
                lambda: self.switch_to(workspace),
                (keys,),
                icon,
                has_board,
                lambda: self.workspace is workspace,
            )

        return [
            tab("design", "Ctrl+1", "pen", self.design),
            tab("playtest", "Ctrl+2", "play", self.playtest),
            Command("switch", "Switch between Design and Playtest", self._switch, ("F5",), enabled=has_board),
            Command(
                "undo",
                "Undo",
                lambda: self._unless_busy(self.workspace.undo),
                ("Ctrl+Z",),
                "undo",
                lambda: is_busy() or self.workspace.undo_label,
                detail=lambda: "" if is_busy() else self.workspace.undo_label.lower(),
            ),
            Command(
                "redo",
                "Redo",
                lambda: self.workspace.redo(),
                ("Ctrl+Shift+Z", "Ctrl+Y"),
                "redo",
                lambda: self.workspace.redo_label and not is_busy(),
                detail=lambda: self.workspace.redo_label.lower(),
            ),
            Command("delete", "Delete", self._delete, ("Del", "Backspace"), "delete", has_focus),
            Command("zoom-in", "Zoom in", lambda: zoom_by(ZOOM_STEP), ("Ctrl++", "Ctrl+="), "zoom-in", has_board),
            Command("zoom-out", "Zoom out", lambda: zoom_by(1 / ZOOM_STEP), ("Ctrl+-",), "zoom-out", has_board),
            Command(
                "actual-size", "Zoom to 100%", lambda: self.workspace.canvas.zoom_to(1), ("Ctrl+0",), enabled=has_board
            ),
            Command("fit", "Fit the board", lambda: self.workspace.canvas.fit(), ("Ctrl+/",), "fit", has_board),
        ]

    def _unless_busy(self, action: Callable[[], None]) -> None:
        """In the middle of a gesture, Undo and Delete take back a step of that."""
        canvas = self.workspace.canvas
        (canvas.tool.step_back if canvas.tool.is_busy else action)()
        canvas.acted()

    def _delete(self) -> None:
        if self.level_tree.hasFocus():
            self._commands.run("delete-entry")
        elif self.workspace.canvas.tool.is_busy or self.workspace.can_delete:
            self._unless_busy(self.workspace.delete)

    def _switch(self) -> None:
        self.switch_to(self.playtest if self.workspace is self.design else self.design)

    def switch_to(self, workspace: Workspace) -> None:
        if workspace is not self.workspace:
            self._document.settling.emit()
            workspace.canvas.look_like(self.workspace.canvas)
            self.workspace.set_active(False)
            self.workspace = workspace
            workspace.set_active(True)
        self._refresh()
        workspace.canvas.setFocus()
        self.status_changed.emit()

    def _refresh(self) -> None:
        has_board = self._document.board is not None
        if not has_board and self.workspace is not self.design:
            self.switch_to(self.design)
        self._centre.setCurrentWidget(self.workspace.centre if has_board else self._no_board)
        self._side.setCurrentWidget(self.workspace.side)

    def _reveal_selection(self) -> None:
        compiled, selection = self._document.compiled, self._document.selection
        if compiled and selection and (bounds := compiled.bounds(selection[-1])):
            self.workspace.canvas.reveal(bounds)

    def _show_problem(self, problem: Problem) -> None:
        self.switch_to(self.design)
        self.design.use("select")
        self._reveal_selection()
        if problem.at:
            self.design.canvas.reveal(Rect.around(problem.at, 0, 0))
