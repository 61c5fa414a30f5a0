"""Making, opening and leaving a project."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.pipeline.project.locate import store_for_editing
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.disk.files import find_project
from arkadia.storage.project.store import ProjectStore


@dataclass
class ProjectActions:
    document: Document
    preferences: Preferences
    pictures: PictureCache
    dialogs: Dialogs
    save: Callable[[], bool]
    may_end_play: Callable[[], bool]

    def commands(self) -> list[Command]:
        return [
            Command("new-project", "New project…", self.new, ("Ctrl+Shift+N",), "add"),
            Command("open-project", "Open project…", self.open, ("Ctrl+O",), "folder"),
            Command("reload", "Reload from disk", self.reload, enabled=self.document.is_open),
            Command("save", "Save", self.save, ("Ctrl+S",), "save", self.document.is_open),
        ]

    def may_leave(self) -> bool:
        """Whether the project may be closed. The user is asked to save or discard what is unsaved."""
        self.document.settling.emit()
        if not self.may_end_play():
            return False
        if not self.document.is_modified:
            return True
        question = f"Save the changes to {self.document.project.root.name} first?"
        answer = self.dialogs.choose("Unsaved changes", question, ["Save", "Discard changes"])
        return self.save() if answer == "Save" else answer is not None

    def new(self) -> None:
        folder = self.dialogs.name_folder(
            "New project", "The project's folder. It is made if it is not there.", Path.home() / "my-game"
        )
        if folder is None:
            return
        answers = ["With the Arkadia campaign", "Empty"]
        answer = self.dialogs.choose("New project", f"How should {folder.name} start?", answers)
        if answer and self.may_leave():
            create_project(folder, empty=answer == "Empty")
            self.document.open(ProjectStore(folder))

    def open(self) -> None:
        if folder := self.dialogs.choose_folder("Open a project's folder", self.document.project.root.resolve()):
            self.open_folder(folder)

    def open_folder(self, folder: Path) -> None:
        if self.may_leave():
            store = store_for_editing(find_project(folder) or folder)
            self.document.open(store, self.preferences.last_board(store.root))

    def reload(self) -> None:
        if self.may_leave():
            self.document.open(store_for_editing(self.document.project.root), self.document.focus.board)
            self.pictures.drop_changed()
