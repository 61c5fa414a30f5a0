"""Reports uncaught exceptions, and keeps the user's work safe from them."""

import sys
import threading
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from arkadia.errors import InputError
from arkadia.gui.shell.window import MainWindow
from arkadia.storage.disk.fault_log import log_fault, summary


class FaultReporter(QObject):
    """Writes a recovery copy and a log, and carries on. It tells the user once for each place in the code."""

    _raised_elsewhere = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[object] = set()
        self._is_telling = False
        self._raised_elsewhere.connect(self._report, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._on_exception
        threading.excepthook = lambda fault: self._raised_elsewhere.emit(fault.exc_value)

    def _on_exception(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if threading.current_thread() is threading.main_thread():
            self._report(error.with_traceback(trace))
        else:
            self._raised_elsewhere.emit(error)

    def _report(self, error: BaseException) -> None:
        steps = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        place = type(error), *steps[-1:]
        log_note = "" if place in self._seen else log_fault(error)
        self._seen.add(place)
        # Clearing the frames frees any painter that the failed code left open, which would otherwise crash Qt.
        traceback.clear_frames(error.__traceback__)
        recovery_note = self._write_recovery_copy()
        if log_note:
            print(f"arkadia: {summary(error)}\n{log_note}", file=sys.stderr)
        if log_note and not self._is_telling:
            self._is_telling, message = True, "\n\n".join((summary(error), recovery_note, log_note))
            QTimer.singleShot(0, self, lambda: self._tell(message))

    def _write_recovery_copy(self) -> str:
        try:
            copy = self._window.state.autosave.write_now()
        except Exception as error:
            cause = str(error) if isinstance(error, InputError) else log_fault(error)
            return f"Your work is still open, but no recovery copy could be kept, so please save it now. {cause}"
        if copy is None:
            return "The project has no unsaved changes."
        return f"Your work is still open; please save it. If you can't, the next start offers it from {copy}"

    def _tell(self, message: str) -> None:
        try:
            self._window.dialogs.tell("Arkadia", message, failed=True)
        finally:
            self._is_telling = False
