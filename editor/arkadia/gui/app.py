"""Starting the editor."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication

from arkadia.errors import InputError
from arkadia.gui.shell.window import MainWindow
from arkadia.gui.state.services import Services
from arkadia.pipeline.locate import find_board, open_store, project_root
from arkadia.render.figures import art_wanted

_SIGNAL_POLL_MS = 250


def open_window(project: Path | None, level: str | None) -> MainWindow:
    """Raises InputError for a project or level that can't be opened. With no project in sight, offers to make one."""
    services = Services()
    if level or project_root(project):
        store = open_store(project, level)
        board_id = find_board(store, level).id if level else ""
        if board_id and board_id not in store.saved.boards:
            raise InputError(f"is not one of the levels of {store.root}", str(level))
        services.document.open(store, board_id)
        # The picture decodes while the window is being built.
        if (compiled := services.document.compiled) and compiled.source.art:
            services.picture(art_wanted(compiled))
    window = MainWindow(services, QSettings("Arkadia", "Arkadia"))
    services.problems.check_afresh()
    window.appear()
    return window


def run_editor(project: Path | None, level: str | None) -> int:
    application = QApplication(["arkadia"])
    window = open_window(project, level)
    _report_faults(window)
    # Ctrl+C, a kill and a logout ask about unsaved work as closing does. Python sees signals only while it runs.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))
    heartbeat = QTimer(window, interval=_SIGNAL_POLL_MS)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    application.commitDataRequest.connect(
        lambda manager: None if not manager.allowsInteraction() or window.close() else manager.cancel()
    )
    return application.exec()


def _report_faults(window: MainWindow) -> None:
    """A fault of ours must not take the user's work with it: say so once, and carry on."""
    seen = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        traceback.print_exception(kind, error, trace)
        if (summary := f"{kind.__name__}: {error}") not in seen:
            seen.add(summary)
            message = f"Arkadia has a fault: {summary}\n\nYour work is still open; please save it."
            QTimer.singleShot(0, window, lambda: window.dialogs.tell("Arkadia", message, failed=True))

    sys.excepthook = report
