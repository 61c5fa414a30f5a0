"""The commands of history, and the ghost over the board in Design. All else is built on first use."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.gui.core.canvas.tool import Overlay
from arkadia.gui.core.derived.commit_marks import CommitMarks
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.workspace import Workspace

if TYPE_CHECKING:
    from arkadia.gui.history.comparison import Comparison
    from arkadia.gui.history.workspace import HistoryWorkspace

_GHOST_OPACITY = 0.4


class HistoryActions(Overlay):
    def __init__(
        self,
        commands: Commands,
        dialogs: Dialogs,
        tasks: Tasks,
        pictures: PictureCache,
        new_pictures: NewPictures,
        marks: CommitMarks,
        preferences: Preferences,
        show: Callable[[Workspace], None],
    ) -> None:
        super().__init__(commands)
        self._commands, self._dialogs, self._tasks, self._document = commands, dialogs, tasks, tasks.document
        self._pictures, self._new_pictures, self._marks, self._show = pictures, new_pictures, marks, show
        self.workspace: HistoryWorkspace | None = None
        self._preferences = preferences
        self._shows_ghost = False
        marks.changed.connect(commands.refresh)

    @cached_property
    def comparison(self) -> "Comparison":
        from arkadia.gui.history.comparison import Comparison

        comparison = Comparison(self._document, self._tasks.jobs, self._pictures)
        self._marks.repository_changed.connect(comparison.follow_repository)
        comparison.changed.connect(self._follow_ghost)
        return comparison

    def commands(self) -> list[Command]:
        def has_level() -> bool:
            return self._document.level is not None

        def has_changes() -> bool:
            return bool(self.workspace and self.workspace.is_active and self.workspace.list.rows)

        def step(by: int) -> None:
            if self.workspace:
                self.workspace.step(by)

        return [
            Command(
                "compare",
                "Compare with an earlier version",
                self._open,
                ("Ctrl+Shift+H",),
                enabled=has_level,
                checked=lambda: bool(self.workspace and self.workspace.is_active),
            ),
            Command("compare-saved", "Compare with the saved file", lambda: self._open(""), enabled=has_level),
            Command(
                "compare-commit",
                "Compare with the last commit",
                lambda: self._open("HEAD"),
                enabled=lambda: has_level() and self._marks.has_commit,
            ),
            Command(
                "ghost",
                "Ghost in Design",
                self._toggle_ghost,
                enabled=lambda: has_level() or self._shows_ghost,
                checked=lambda: self._shows_ghost,
                tip="Shows the version that is chosen for comparing over the board, while you edit.",
            ),
            Command("next-change", "Next change", lambda: step(1), ("Alt+]",), enabled=has_changes),
            Command("previous-change", "Previous change", lambda: step(-1), ("Alt+[",), enabled=has_changes),
            Command(
                "take-back",
                "Take back this change",
                lambda: self.workspace.take_back_chosen() if self.workspace else None,
                enabled=lambda: self.workspace and self.workspace.can_take_back,
            ),
            Command("changes-report", "Write a report of changes…", self._write_report, enabled=self._document.is_open),
        ]

    def _open(self, revision: str | None = None) -> None:
        from arkadia.gui.history.comparison import LAST_COMMIT, CommitLog
        from arkadia.gui.history.workspace import HistoryWorkspace

        if self.workspace is None:
            log = CommitLog(self._document, self._tasks.jobs, self._pictures)
            self._marks.repository_changed.connect(log.invalidate)
            self.workspace = HistoryWorkspace(
                self.comparison, log, self._commands, self._dialogs, self._tasks, self._pictures, self._new_pictures
            )
            if revision is None and self._marks.has_commit:
                revision = LAST_COMMIT
        if revision is not None:
            self.comparison.choose(revision)
        self._show(self.workspace)

    def _write_report(self) -> None:
        from arkadia.gui.history.report import write_report

        since = self.comparison.revision if self.workspace and self.workspace.is_active else ""
        write_report(self._tasks, self._dialogs, self._commands, self._preferences, since or "HEAD")

    def _toggle_ghost(self) -> None:
        self._shows_ghost = not self._shows_ghost
        self.comparison.show_ghost(self._shows_ghost)
        self.changed.emit()

    def _follow_ghost(self) -> None:
        if not self._shows_ghost:
            return
        self.changed.emit()
        shown = self.comparison.shown
        if why := self.comparison.failure or (shown and not shown.then and "That version does not have this level."):
            self._tasks.say(f"There is no ghost. {why}")

    def paint(self, painter: QPainter, compiled: Compiled) -> None:
        if self._shows_ghost and (shown := self.comparison.shown) and shown.then:
            shown.then.paint_ghost(painter, self._pictures, _GHOST_OPACITY)

    def close(self) -> None:
        if self.workspace:
            self.comparison.close()
