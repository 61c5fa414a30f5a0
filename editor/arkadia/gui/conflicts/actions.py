"""Opening git's conflicts in their workspace, and finishing them."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from arkadia.gui.core.derived.conflicted_files import ConflictedFiles
from arkadia.gui.core.document import Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.workspace import Workspace
from arkadia.model.names import listed
from arkadia.model.project import Project

if TYPE_CHECKING:
    from arkadia.gui.conflicts.workspace import ConflictWorkspace
    from arkadia.pipeline.merging.conflicts import Conflicts
    from arkadia.pipeline.merging.resolving import Resolved

_TITLE = "Resolve conflicts"


class ConflictActions:
    def __init__(
        self,
        conflicted: ConflictedFiles,
        commands: Commands,
        dialogs: Dialogs,
        tasks: Tasks,
        pictures: PictureCache,
        show: Callable[[Workspace], None],
        reload: Callable[[bool], None],
    ) -> None:
        """`reload` takes in what has changed on disk, and asks about unsaved edits to the same files."""
        self._document, self._conflicted, self._commands, self._dialogs = tasks.document, conflicted, commands, dialogs
        self._tasks, self._pictures, self._show, self._reload = tasks, pictures, show, reload
        self.workspace: ConflictWorkspace | None = None
        self._is_writing = False
        conflicted.changed.connect(self._follow_git)
        tasks.document.opened.connect(self._leave)

    def commands(self) -> list[Command]:
        return [
            Command(
                "resolve-conflicts",
                "Resolve conflicts…",
                self._begin,
                enabled=lambda: self._conflicted.names,
                tip="Pick a side for each field that git could not merge.",
            )
        ]

    def _begin(self) -> None:
        self._tasks.say("Reading the conflicts…")
        self._read(self._open)

    def _read(self, done: Callable[[Project, "Conflicts"], None]) -> None:
        # This is loaded only here, to keep start-up quick.
        from arkadia.pipeline.merging.conflicts import read_conflicts

        earlier = self.workspace.conflicts if self.workspace else None
        self._tasks.run(partial(read_conflicts, self._document.project.root, earlier), done)

    def _open(self, _: Project, conflicts: "Conflicts") -> None:
        from arkadia.gui.conflicts.workspace import ConflictWorkspace

        if not conflicts.files:
            self._tasks.say("Git holds no file of this project as conflicted.")
            self._leave()
            return
        if self.workspace is None:
            self.workspace = ConflictWorkspace(self._document, self._commands, self._pictures, self._finish)
        self._document.go_to(replace(self._document.focus, sprite=""))
        self.workspace.show_conflicts(conflicts)
        self._show(self.workspace)

    def _follow_git(self) -> None:
        """The merge may have been given up, or a file resolved, in another program."""
        self._commands.refresh()
        if self.workspace and self.workspace.is_active and self._conflicted.is_current and not self._is_writing:
            self._read(self._update)

    def _update(self, project: Project, conflicts: "Conflicts") -> None:
        if self.workspace and self.workspace.is_active and not self.workspace.shows(conflicts):
            self._open(project, conflicts)

    def _leave(self) -> None:
        if self.workspace:
            self.workspace.forget()
            if self.workspace.is_active:
                self._commands.run("design")

    def _finish(self) -> None:
        if not self._is_writing:
            self._read(self._write)

    def _write(self, project: Project, now: "Conflicts") -> None:
        """The conflicts have just been read again, since the files may have been edited while the user was picking."""
        from arkadia.pipeline.merging.resolving import resolve

        if self._is_writing or self.workspace is None or self.workspace.conflicts is None:
            return
        before = {file.name: file.stages for file in self.workspace.decided}
        self._update(project, now)
        if not self.workspace.is_active:
            return
        files, (picks, kept) = self.workspace.decided, self.workspace.decisions
        if {file.name: file.stages for file in files} != before:
            self._dialogs.tell(_TITLE, "The conflicts have changed since you picked. Nothing was written.", failed=True)
            return
        self._is_writing = self._may_replace([each.name for each in files if each.is_edited and each.name not in kept])
        if self._is_writing:
            self._tasks.jobs.start(partial(resolve, project, now, files, picks, kept), partial(self._written, now))

    def _written(self, conflicts: "Conflicts", result: Future["Resolved"]) -> None:
        self._is_writing = False
        self._conflicted.invalidate()
        self._commands.guarded(lambda: self._report(result.result(), conflicts))

    def _may_replace(self, edited: list[str]) -> bool:
        question = (
            f"Edited since git left the conflict: {listed(edited)}.\n\nYour picks would replace those edits. To keep "
            "them, cancel. A file that has no conflict markers left can be kept as it is, in the list."
        )
        return not edited or self._dialogs.choose(_TITLE, question, ["Replace the edits"], is_risky=True) is not None

    def _report(self, resolved: "Resolved", conflicts: "Conflicts") -> None:
        self._reload(any(file.is_asset for file in conflicts.files))
        document, lines = self._document, resolved.lines
        if document.is_modified or document.is_behind:
            lines = [*lines, "Your unsaved edits are not part of this. If they belong to it, save and git add them."]
        if resolved.is_complete:
            self._leave()
            boards = (clash.board for file in conflicts.files for clash in file.clashes)
            if board := next((each for each in boards if each in document.project.boards), ""):
                document.go_to(Focus(board))
        self._dialogs.tell(_TITLE, "\n\n".join(lines))
