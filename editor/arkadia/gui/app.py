"""Starting the editor."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QIcon, QSessionManager
from PySide6.QtWidgets import QApplication, QMessageBox

from arkadia import __version__
from arkadia.errors import InputError
from arkadia.gui.core.jobs import RightOfWay
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.faults import FaultReporter
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.window import MainWindow
from arkadia.render.figures import art_request
from arkadia.storage.disk.fault_log import log_fault, summary
from arkadia.storage.project.store import ProjectStore

_SIGNAL_POLL_MS = 250
_SETTINGS_CHECK_MS = 3000
if sys.platform == "win32":
    _HANG_UP = signal.SIGBREAK
else:
    _HANG_UP = signal.SIGHUP


class _SolverStarter(QObject):
    """Lets the solver's process start only once the window is on screen."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._solver = window.state.solver
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._solver, self._solver.allow)
        return False


def _set_name_and_icon() -> None:
    """Say how the desktop is to show the program. This must come before the first window."""
    QApplication.setApplicationName("Arkadia")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("arkadia")
    QApplication.setWindowIcon(QIcon(str(Path(__file__).parent / "core" / "widgets" / "arkadia.svg")))
    if sys.platform == "win32":
        from ctypes import windll

        # Without an id of its own, the taskbar files the window under Python, with Python's icon.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("Arkadia.Editor")


def open_window(store: ProjectStore | None, board_id: str, translate: str = "") -> MainWindow:
    """Build and show the window. Without a project, it offers to make one."""
    _set_name_and_icon()
    state = WindowState(Preferences())
    try:
        return _build_window(state, store, board_id, translate)
    except BaseException:
        state.close()
        raise


def _build_window(state: WindowState, store: ProjectStore | None, board_id: str, translate: str) -> MainWindow:
    if store is not None:
        state.document.open(store, board_id or state.preferences.last_board(store.root))
        # The picture is made ready while the window is being built.
        if (compiled := state.document.compiled) and compiled.source.art:
            state.pictures.get(art_request(compiled))
    window = MainWindow(state)
    if translate:
        window.translate_only(translate)
    else:
        _SolverStarter(window)
    state.problems.check_afresh()
    window.appear()
    RightOfWay(window.windowHandle())
    return window


def run_editor(store: ProjectStore | None, board_id: str, translate: str = "") -> int:
    application = QApplication(["arkadia"])
    # Exceptions in slots are collected until the window can report them. Qt would only print them.
    early_faults: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: early_faults.append(error)
    try:
        window = open_window(store, board_id, translate)
    except InputError:
        raise
    except Exception as error:
        raise _failed_start(error) from error
    FaultReporter(window)
    for fault in early_faults:
        sys.excepthook(type(fault), fault, fault.__traceback__)
    preferences = window.state.preferences
    QTimer.singleShot(_SETTINGS_CHECK_MS, window, lambda: _check_settings(preferences, window.say))
    # Ctrl+C, a kill, a closed terminal and a logout ask about unsaved work. Python sees signals only while it runs.
    for number in (signal.SIGINT, signal.SIGTERM, _HANG_UP):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))
    heartbeat = QTimer(window, interval=_SIGNAL_POLL_MS)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    application.commitDataRequest.connect(lambda manager: _log_out(window, manager))
    status = application.exec()
    _check_settings(preferences, lambda message: print(f"arkadia: {message}", file=sys.stderr))
    return status


def _log_out(window: MainWindow, manager: QSessionManager) -> None:
    if manager.allowsInteraction() and not window.close():
        manager.cancel()


def _failed_start(error: Exception) -> InputError:
    """Show the error in a message box, since a start from the desktop has no terminal, and return it."""
    message = f"{summary(error)}\n\nThe editor could not start; your files are as they were.\n\n{log_fault(error)}"
    # On a platform with no screen, nobody could close the box.
    if QApplication.platformName() not in ("offscreen", "minimal"):
        box = QMessageBox(QMessageBox.Icon.Critical, "Arkadia", message)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
    return InputError(message)


def _check_settings(preferences: Preferences, say: Callable[[str], object]) -> None:
    if not preferences.write_now():
        say(f"The settings can't be kept: {preferences.folder} is read-only or its disk is full.")
