"""Long work in a process of its own, behind a progress bar."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from arkadia.errors import InputError
from arkadia.gui.state.services import Services
from arkadia.work.progress import CancelledError, Progress

T = TypeVar("T")


def run_with_progress(
    window: QWidget,
    services: Services,
    title: str,
    doing: str,
    work: Callable[[Progress], T],
    done: Callable[[T], None],
    failed: Callable[[InputError], None] | None = None,
) -> None:
    progress = QProgressDialog(doing, "Cancel", 0, 0, window)
    progress.setWindowTitle(title)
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
            services.said.emit("That was cancelled, and nothing was written.")
        except InputError as error:
            (failed or services.refused.emit)(error)

    progress.canceled.connect(services.jobs.start_process(work, advance, finish))
    progress.show()
