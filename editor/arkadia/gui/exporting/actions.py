"""Exporting, printing and playing in a browser. Forms and targets are imported on use, to keep the start quick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_problem
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.pipeline.targets.bundle.options import BundleOptions

if TYPE_CHECKING:
    from arkadia.pipeline.targets.bundle.serving import PlayerServer
    from arkadia.pipeline.targets.interface import ExportReport, Target

_MOST_ERRORS_LISTED = 8
_ShowReport = Callable[["ExportReport"], None]


class ExportActions(QObject):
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
        self._last_pdfs: dict[tuple[Path, str], Path] = {}
        self._document.opened.connect(self.stop_serving)

    def commands(self) -> list[Command]:
        def is_open() -> bool:
            return self._document.store is not None

        return [
            Command("export", "Export…", self._export_bundle, ("Ctrl+E",), "export", is_open),
            Command("play-in-browser", "Play in a browser", self._play, ("Ctrl+F5",), enabled=is_open),
            Command("print", "Print…", self._print, ("Ctrl+P",), "print", lambda: self._document.project.boards),
        ]

    def stop_serving(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def _export_bundle(self) -> None:
        from arkadia.gui.exporting.bundle_form import BundleForm
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        self._document.settling.emit()
        form = BundleForm(self._document.project, self._preferences, partial(self._dialogs.choose_folder, "Export"))
        if self._dialogs.confirm("Export", form, "Export"):
            form.remember()
            self._run(BundleTarget(form.options), form.out, lambda done: self._dialogs.tell("Exported", done.summary))

    def _play(self) -> None:
        from arkadia.pipeline.targets.bundle.player import play_folder
        from arkadia.pipeline.targets.bundle.serving import PlayerServer
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        self._document.settling.emit()
        project, folder = self._document.project, play_folder(self._document.project.root)
        # An open sprite is shown as a board that is not one of the project's.
        board = self._document.board if self._document.board in project.boards.values() else None
        locale = self._shown_locale() if self._shown_locale() in project.catalogs else ""

        def serve(_: "ExportReport") -> None:
            self._server = self._server or PlayerServer(folder)
            address = self._server.address(board.id if board and not board.draft else "", locale)
            message = f"Playing at {address} while this window is open."
            if board and board.draft:
                message += " Drafts are left out."
            if QDesktopServices.openUrl(QUrl(address)):
                self._say(message)
            else:
                self._dialogs.tell("Play in a browser", f"No browser could be started. {message}")

        self._run(BundleTarget(BundleOptions(player=True)), folder, serve)

    def _print(self) -> None:
        from arkadia.gui.exporting.print_forms import PrintForm, PrintOutcome

        self._document.settling.emit()
        project = self._document.project
        form = PrintForm(project, self._preferences, self._document.focus.board, self._shown_locale())
        if not self._dialogs.confirm("Print", form, "Save PDF…"):
            return
        form.remember()
        target, locale = form.target, form.options.locale
        suggested = self._last_pdfs.get((project.root, locale), Path.home() / f"{project.root.name}.{locale}.pdf")
        if not (out := self._dialogs.name_file("Print", suggested, "PDF")):
            return
        self._last_pdfs[project.root, locale] = out

        def show(report: "ExportReport") -> None:
            self._dialogs.show(
                target.refusal if report.errors else "The PDF is ready", PrintOutcome(target, report, out)
            )

        self._run(target, out, show, refused=show, title="Print", doing=f"Writing {out.name}…")

    def _run(
        self,
        target: "Target",
        out: Path,
        written: _ShowReport,
        refused: _ShowReport | None = None,
        title: str = "Export",
        doing: str = "Checking and painting the boards…",
    ) -> None:
        """Run any target behind a progress bar. Without `refused`, a message lists the project's errors."""
        from arkadia.pipeline.targets.driver import export_project

        def tell_failure(cause: object) -> None:
            self._dialogs.tell(target.refusal, str(cause), failed=True)

        def list_errors(report: "ExportReport") -> None:
            self.export_refused.emit()
            listed = "\n".join(describe_problem(problem) for problem in report.errors[:_MOST_ERRORS_LISTED])
            tell_failure(f"{target.refusal_for(report)}\n\n{listed}\n\nMend them, or mark unfinished levels as drafts.")

        def finish(report: "ExportReport") -> None:
            ((refused or list_errors) if report.errors else written)(report)

        work = partial(export_project, self._document.project, target, out)
        self._tasks.run_with_progress(title, doing, work, finish, tell_failure)
