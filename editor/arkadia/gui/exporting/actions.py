"""Exporting, printing and playing in a browser. Forms and targets are imported on use, to keep the start quick."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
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


@dataclass
class ExportActions:
    document: Document
    preferences: Preferences
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    shown_locale: Callable[[], str]
    show_problems: Callable[[], None]
    _server: "PlayerServer | None" = None
    _last_pdfs: dict[tuple[Path, str], Path] = field(default_factory=dict)

    def commands(self) -> list[Command]:
        is_open = self.document.is_open
        return [
            Command("export", "Export…", self._export_bundle, ("Ctrl+E",), "export", is_open),
            Command("play-in-browser", "Play in a browser", self._play, ("Ctrl+F5",), enabled=is_open),
            Command("print", "Print…", self._print, ("Ctrl+P",), "print", lambda: self.document.project.boards),
            Command("print-pieces", "Print the pieces…", partial(self._print, pieces=True), enabled=is_open),
        ]

    def stop_serving(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def _export_bundle(self) -> None:
        from arkadia.gui.exporting.bundle_form import BundleForm
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        self.document.settling.emit()
        form = BundleForm(self.document.project, self.preferences, partial(self.dialogs.choose_folder, "Export"))
        if self.dialogs.confirm("Export", form, "Export"):
            form.remember()
            self._run(BundleTarget(form.options), form.out, lambda done: self.dialogs.tell("Exported", done.summary))

    def _play(self) -> None:
        from arkadia.pipeline.targets.bundle.player import play_folder
        from arkadia.pipeline.targets.bundle.serving import PlayerServer

        self.document.settling.emit()
        project, folder = self.document.project, play_folder(self.document.project.root)
        # An open sprite is shown as a board that is not one of the project's.
        board = self.document.board if self.document.board in project.boards.values() else None
        locale = self.shown_locale() if self.shown_locale() in project.catalogs else ""

        def serve() -> None:
            self._server = self._server or PlayerServer(folder)
            address = self._server.address(board.id if board and not board.draft else "", locale)
            message = f"Playing at {address} while this window is open."
            if board and board.draft:
                message += " Drafts are left out."
            if QDesktopServices.openUrl(QUrl(address)):
                self.say(message)
            else:
                self.dialogs.tell("Play in a browser", f"No browser could be started. {message}")

        self.export_player(folder, serve)

    def export_player(self, folder: Path, written: Callable[[], None]) -> None:
        """Export the project as it is in the window, for the web player."""
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        self.document.settling.emit()
        self._run(BundleTarget(BundleOptions(player=True)), folder, lambda _: written())

    def _print(self, *, pieces: bool = False) -> None:
        from arkadia.gui.exporting.print_forms import PrintForm, PrintOutcome

        self.document.settling.emit()
        project = self.document.project
        form = PrintForm(project, self.preferences, self.document.focus.board, self.shown_locale(), pieces=pieces)
        if not self.dialogs.confirm("Print", form, "Save PDF…"):
            return
        form.remember()
        target, locale = form.target, form.options.locale
        # The pieces get a name of their own, so that they do not replace the boards.
        ending = locale if form.options.boards else f"pieces.{locale}"
        suggested = self._last_pdfs.get((project.root, ending), Path.home() / f"{project.root.name}.{ending}.pdf")
        if not (out := self.dialogs.name_file("Print", suggested, "PDF")):
            return
        self._last_pdfs[project.root, ending] = out

        def show(report: "ExportReport") -> None:
            self.dialogs.show(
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
            self.dialogs.tell(target.refusal, str(cause), failed=True)

        def list_errors(report: "ExportReport") -> None:
            self.show_problems()
            listed = "\n".join(describe_problem(problem) for problem in report.errors[:_MOST_ERRORS_LISTED])
            tell_failure(f"{target.refusal_for(report)}\n\n{listed}\n\nMend them, or mark unfinished levels as drafts.")

        def finish(report: "ExportReport") -> None:
            ((refused or list_errors) if report.errors else written)(report)

        work = partial(export_project, self.document.project, target, out)
        self.tasks.run_with_progress(title, doing, work, finish, tell_failure)
