"""The main window: menus, status bar, and never closing on unsaved work."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from arkadia import __version__
from arkadia.errors import InputError
from arkadia.gui.shell.blank_pages import welcome_page
from arkadia.gui.shell.campaign_actions import CampaignActions
from arkadia.gui.shell.editor_page import EditorPage
from arkadia.gui.shell.project_actions import ProjectActions
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.commands import Command, Commands
from arkadia.gui.widgets.dialogs import Dialogs, QtDialogs
from arkadia.gui.widgets.icons import WARNING, icon, redraw_icons
from arkadia.gui.widgets.layouts import ElidedLabel, label
from arkadia.gui.widgets.theme import DARK, LIGHT, apply_theme, theme

_MENUS = {
    "&File": "new-project open-project reload | save export | quit",
    "&Edit": "undo redo | duplicate remove select-all | to-front to-back crop tidy-strip",
    "&Level": "add-level add-world add-stage | load-art | duplicate-entry move-up move-down delete-entry",
    "&Draw": "tool-select tool-polygon tool-box | tool-mission tool-adventure tool-start",
    "&Play": "switch | clear-screen save-replay",
    "&View": "design playtest | zoom-in zoom-out actual-size fit | outlines problems light-theme",
    "&Help": "about",
}
_MESSAGE_MS = 6000
_USUAL_SIZE = QSize(1440, 900)


class MainWindow(QMainWindow):
    def __init__(self, services: Services, settings: QSettings, dialogs: Dialogs | None = None) -> None:
        apply_theme(LIGHT if settings.value("theme") == "light" else DARK)
        super().__init__()
        services.setParent(self)
        self.services, self.document, self._settings = services, services.document, settings
        self.dialogs = dialogs or QtDialogs(self)
        self.commands = Commands(self, self.report)
        self._project_actions = ProjectActions(self, services, self.dialogs)
        self.commands.add([*self._project_actions.commands(), *CampaignActions(self.document, self.dialogs).commands()])
        self.editor = EditorPage(services, self.commands, self.dialogs)
        self.commands.add(self._make_commands())
        self._pages, self._welcome = QStackedWidget(), welcome_page(self.commands)
        self._pages.addWidget(self._welcome)
        self._pages.addWidget(self.editor)
        self.setCentralWidget(self._pages)
        for title, names in _MENUS.items():
            self.commands.fill(self.menuBar().addMenu(title), names)
        self._build_status_bar()
        self.setAcceptDrops(True)
        self.setWindowIcon(icon("crown", WARNING))
        self.resize(self.screen().availableSize().boundedTo(_USUAL_SIZE))
        self.document.changed.connect(self._refresh)
        self.editor.status_changed.connect(self._refresh)
        self._project_actions.export_refused.connect(lambda: self.editor.problems.set_open(True))
        self._refresh()
        self.editor.design.canvas.setFocus()

    def _make_commands(self) -> list[Command]:
        problems = self.editor.problems
        about = f"Arkadia {__version__}\n\nAn independent level editor with its own art, under the MIT licence."
        return [
            Command("quit", "Quit", self.close, ("Ctrl+Q",)),
            Command(
                "problems",
                "Show problems",
                lambda: problems.set_open(problems.list.isHidden()),
                ("F8",),
                checked=lambda: not problems.list.isHidden(),
            ),
            Command("light-theme", "Light theme", self._toggle_theme, checked=lambda: theme() is LIGHT),
            Command("about", "About Arkadia", lambda: self.dialogs.tell("About Arkadia", about)),
        ]

    def _build_status_bar(self) -> None:
        self.hint, self._position, self._zoom = ElidedLabel(), label(), label()
        self.hint.setContentsMargins(8, 0, 0, 0)
        self._position.setFixedWidth(84)
        self._zoom.setFixedWidth(48)
        status = self.statusBar()
        status.setSizeGripEnabled(False)
        status.addWidget(self.hint, 1)
        status.addPermanentWidget(self._position)
        status.addPermanentWidget(self._zoom)
        self.services.said.connect(lambda message: status.showMessage(message, _MESSAGE_MS))
        for workspace in (self.editor.design, self.editor.playtest):
            workspace.canvas.pointed.connect(lambda x, y: self._position.setText(f"{x:.0f}, {y:.0f}"))

    def appear(self) -> None:
        """On a screen with no room to spare, the title bar would push the status bar out of view."""
        if self.screen().availableSize().height() < _USUAL_SIZE.height() + 40:
            self.showMaximized()
        else:
            self.show()

    def report(self, error: InputError) -> None:
        self.dialogs.tell("Arkadia", str(error), failed=True)

    def _refresh(self) -> None:
        document, canvas = self.document, self.editor.workspace.canvas
        self._pages.setCurrentWidget(self.editor if document.store else self._welcome)
        names = (document.board.title or document.board.id if document.board else "", document.project.root.name)
        self.setWindowTitle(" · ".join(name for name in (*names, "Arkadia[*]") if name))
        self.setWindowModified(document.is_modified)
        hint = canvas.tool.hint() if document.board else ""
        if hint != self.hint.text():
            self.hint.setText(hint)
            self.statusBar().clearMessage()
        self._position.setVisible(document.board is not None)
        self._zoom.setText(f"{canvas.viewport.zoom:.0%}" if document.board else "")
        self.commands.refresh()

    def _toggle_theme(self) -> None:
        apply_theme(DARK if theme() is LIGHT else LIGHT)
        self._settings.setValue("theme", "light" if theme() is LIGHT else "dark")
        redraw_icons(self)
        self.editor.workspace.canvas.spoil()
        self.editor.playtest.verdict_panel.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """A picture becomes the board's artwork, and a folder is opened."""
        for path in [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()][:1]:
            event.acceptProposedAction()
            action = self._project_actions.open_folder if path.is_dir() else self._project_actions.load_art
            # A dialog opened inside the drop would hang the program that the file came from.
            QTimer.singleShot(0, self, partial(self.commands.guarded, partial(action, path)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.services.pictures.drop_changed()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._project_actions.may_leave():
            self.services.jobs.close()
        else:
            event.ignore()
