"""The real editor with a fault put in: python -m tests.safety.faulty_editor PLACE PROJECT. It prints what it says."""

import os
import resource
import signal
import sys
import threading
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from arkadia.__main__ import main
from arkadia.gui.files import autosave
from arkadia.gui.shell.window import MainWindow


def stumble(*_):
    raise KeyError("nothing")


class Smudge(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        stumble(painter)


def _in_paint(window):
    for _ in range(2):
        Smudge(window).show()


FAULTS = {
    "slot": lambda window: QTimer.singleShot(0, window, lambda: {}["nothing"]),
    "paint": _in_paint,
    "job": lambda window: window.state.jobs.start(lambda: [][0], lambda result: result.result()),
    "thread": lambda window: threading.Thread(target=lambda: 1 / 0).start(),
}


def _go_through(window, places):
    """After the last it crashes, so that only what was written at once is left."""
    if not places:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.kill(os.getpid(), signal.SIGSEGV)

    def tell(title, message, failed):
        print(repr(message), flush=True)
        QTimer.singleShot(0, window, lambda: _go_through(window, places[1:]))

    window.dialogs.tell = tell
    window.document.edit_board("Title", replace(window.document.board, title=f"After the {places[0]}"))
    FAULTS[places[0]](window)


if __name__ == "__main__":
    place, sys.argv[1:] = sys.argv[1], ["edit", "1-1", "--project", sys.argv[2]]
    autosave.DELAY_MS = 10**6

    def appear(window):
        window.show()
        QTimer.singleShot(0, window, lambda: _go_through(window, list(FAULTS)))

    MainWindow.appear = appear
    if place == "start":
        MainWindow._build = stumble
    sys.exit(main())
