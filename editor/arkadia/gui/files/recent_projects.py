"""The menu of recent projects. It also notes each project that is opened, and the board that the user is at."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.files.autosave import Autosave
from arkadia.storage.disk.files import is_project


class RecentProjects(QMenu):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        preferences: Preferences,
        autosave: Autosave,
        open_project: Callable[[Path], None],
    ) -> None:
        super().__init__("Open recent", parent)
        self._document, self._preferences, self._autosave = document, preferences, autosave
        self._open_project, self._noted_board = open_project, ""
        self.aboutToShow.connect(self._fill)
        document.opened.connect(self._note_project)
        document.changed.connect(lambda old, new: self._note_project() if old.root != new.root else None)
        document.changed.connect(self._note_board)
        self._note_project()
        self._note_board()

    def captions(self) -> dict[Path, str]:
        captions = {}
        for root in self._preferences.recent_projects:
            if root != self._document.project.root and is_project(root):
                captions[root] = f"{root.name}  ·  {root.parent}"
                if any(self._autosave.orphans(root)):
                    captions[root] += "  ·  has unsaved work"
        return captions

    def _fill(self) -> None:
        self.clear()
        for root, caption in self.captions().items():
            self.addAction(caption.replace("&", "&&"), partial(self._open_project, root))
        if self.isEmpty():
            self.addAction("No other project yet").setEnabled(False)

    def _note_project(self) -> None:
        if self._document.store:
            self._preferences.note_opened(self._document.store.root)

    def _note_board(self) -> None:
        if self._document.store and self._document.focus.board != self._noted_board:
            self._noted_board = self._document.focus.board
            self._preferences.note_board(self._document.store.root, self._noted_board)
