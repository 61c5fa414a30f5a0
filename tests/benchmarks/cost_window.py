"""The window for the cost benchmark. It opens a project's board, checks it and solves it, and then makes a file."""

import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from arkadia.gui.app import open_window
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks.frames import settle
from tests.intricate import LEVEL


def settle_with_solver(window):
    state = window.state
    while not (state.solver.is_allowed and state.boards.is_current and state.solver.is_idle):
        QApplication.processEvents()
        time.sleep(0.005)
    settle(window)


if __name__ == "__main__":
    root, done = map(Path, sys.argv[1:])
    application = QApplication([])
    window = open_window(ProjectStore(root), LEVEL)
    settle_with_solver(window)
    assert not window.state.problems.has_failures
    if not window.state.boards.by_id[LEVEL].why_unplayable:
        window.commands["solve"].trigger()
        settle_with_solver(window)
        assert "Best" in window.editor.playtest.solver.panel.words.text()
    done.touch()
    application.exec()
