"""Keeps the window alive while it waits for another Arkadia to let go of the project."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QProgressDialog

from arkadia.storage.disk import lock

_UNNOTICED_SECONDS = 0.1
_FRAME_SECONDS = 0.02


def wait_behind_dialog(try_again: Callable[[], bool]) -> bool:
    """A `lock.Waiter` for the window's thread. The dialog is modal, so that the project can't be edited meanwhile."""
    if lock.keep_trying(try_again, _UNNOTICED_SECONDS):
        return True
    text = "Another Arkadia is reading or saving this project.\nWaiting for it to finish…"
    dialog = QProgressDialog(text, "Cancel", 0, 0, QApplication.activeWindow())
    dialog.setWindowTitle("Arkadia")
    dialog.setModal(True)
    dialog.show()
    try:
        for _ in range(round(lock.PATIENCE_SECONDS / _FRAME_SECONDS)):
            QApplication.processEvents()
            if dialog.wasCanceled():
                break
            if lock.keep_trying(try_again, _FRAME_SECONDS):
                return True
        return False
    finally:
        dialog.hide()
        dialog.deleteLater()
