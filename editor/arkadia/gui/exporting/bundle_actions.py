"""Exporting the project, and playing its export in a browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_problem
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.problem import count_problems
from arkadia.pipeline.targets.bundle.options import ExportOptions

if TYPE_CHECKING:
    from arkadia.pipeline.targets.bundle.export import ExportReport
    from arkadia.pipeline.targets.bundle.serving import PlayerServer

_MOST_ERRORS_LISTED = 8


class BundleActions(QObject):
    export_refused = Signal()

    def __init__(
        self,
        document: Document,
        preferences: Preferences,
        tasks: Tasks,
        dialogs: Dialogs,
        say: Say,
        shown_locale: Callable[[], str],
    ) -> None:
        super().__init__(document)
        self._document, self._preferences, self._tasks = document, preferences, tasks
        self._dialogs, self._say, self._shown_locale = dialogs, say, shown_locale
        self._server: PlayerServer | None = None
        self._document.opened.connect(self.stop_serving)

    def commands(self) -> list[Command]:
        def is_open() -> bool:
            return self._document.store is not None

        return [
            Command("export", "Export…", self._ask, ("Ctrl+E",), "export", is_open),
            Command("play-in-browser", "Play in a browser", self._play, ("Ctrl+F5",), enabled=is_open),
        ]

    def stop_serving(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def _ask(self) -> None:
        from arkadia.gui.exporting.bundle_form import BundleForm

        self._document.settling.emit()
        project, preferences = self._document.project, self._preferences
        choose_folder = partial(self._dialogs.choose_folder, "Export")
        form = BundleForm(project, *preferences.last_export(project.root), choose_folder)
        if self._dialogs.confirm("Export", form, "Export"):
            out, options = form.out, form.options
            preferences.note_export(project.root, out, options)
            self._export(out, options, lambda report: self._dialogs.tell("Exported", report.summary(out)))

    def _play(self) -> None:
        from arkadia.pipeline.targets.bundle.player import play_folder
        from arkadia.pipeline.targets.bundle.serving import PlayerServer

        self._document.settling.emit()
        folder, board = play_folder(self._document.project.root), self._document.board
        locale = self._shown_locale() if self._shown_locale() in self._document.project.catalogs else ""

        def serve(report: "ExportReport") -> None:
            self._server = self._server or PlayerServer(folder)
            is_draft = board is not None and board in report.drafts
            address = self._server.address(board.id if board and board in report.exported else "", locale)
            said = f"Playing at {address} while this window is open."
            if is_draft:
                said += " Drafts are left out."
            if QDesktopServices.openUrl(QUrl(address)):
                self._say(said)
            else:
                self._dialogs.tell("Play in a browser", f"No browser could be started. {said}")

        self._export(folder, ExportOptions(player=True), serve)

    def _export(self, out: Path, options: ExportOptions, done: Callable[["ExportReport"], None]) -> None:
        from arkadia.pipeline.targets.bundle.export import export_project

        def failed(error: InputError | str) -> None:
            self._dialogs.tell("Nothing was exported", str(error), failed=True)

        def finish(report: "ExportReport") -> None:
            if not report.errors:
                done(report)
                return
            self.export_refused.emit()
            listed = "\n".join(describe_problem(problem) for problem in report.errors[:_MOST_ERRORS_LISTED])
            advice = "Mend them, or mark unfinished levels as drafts."
            failed(f"Nothing was exported: {count_problems(report.errors)}.\n\n{listed}\n\n{advice}")

        work = partial(export_project, self._document.project, out, options=options)
        self._tasks.run_with_progress("Export", "Checking and painting the boards…", work, finish, failed)
