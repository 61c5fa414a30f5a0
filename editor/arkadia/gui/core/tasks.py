"""Long work that the user has asked for."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.core.widgets.literal_text import window_title
from arkadia.model.project import Project
from arkadia.work.progress import CancelledError, Progress

T = TypeVar("T")


@dataclass
class Tasks:
    window: QWidget
    document: Document
    jobs: JobRunner
    say: Say
    report: Callable[[InputError], None]

    def run(self, work: Callable[[], T], done: Callable[[Project, T], None]) -> None:
        """Run the work in a thread. `done` gets the project as it is by then, unless another has been opened."""
        root = self.document.project.root

        def finish(result: Future[T]) -> None:
            try:
                if self.document.project.root == root:
                    done(self.document.project, result.result())
            except InputError as error:
                self.report(error)

        self.jobs.start(work, finish)

    def run_with_progress(
        self,
        title: str,
        doing: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        failed: Callable[[InputError], None] | None = None,
    ) -> None:
        """Run the work in a process of its own, behind a progress bar with a Cancel button."""
        progress = QProgressDialog(doing, "Cancel", 0, 0, self.window)
        progress.setWindowTitle(window_title(title))
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        progress.setBar(bar := QProgressBar(maximum=0))

        def advance(steps: int, total: int) -> None:
            # The dialog's own setValue handles events, and so could be deleted by `finish` while it runs.
            bar.setMaximum(total)
            bar.setValue(steps)

        def finish(result: Future[T]) -> None:
            progress.hide()
            progress.deleteLater()
            try:
                done(result.result())
            except CancelledError:
                self.say("That was cancelled, and nothing was written.")
            except InputError as error:
                (failed or self.report)(error)

        progress.canceled.connect(self.jobs.start_process(work, advance, finish))
        progress.show()
