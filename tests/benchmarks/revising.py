"""The table of 440 levels, from a key to the painted window: ./run benchmark revising. Linux only."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.gui.app import open_window
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks.frames import settle
from tests.benchmarks.screen import virtual_screen
from tests.benchmarks.tenfold import LEVEL, with_levels

TARGET = 100
HEADER = "| What | Key to repaint | Less waiting for a core | Processor time | Target |\n" + "| --- " * 5 + "|"
BACKSPACE = "Backspace"


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


PAINTS = Paints()


def press(keys):
    """A real key first offers itself to the window as a shortcut, which QTest's keys for widgets do not."""
    offer = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(QApplication.focusWindow(), offer)
    if len(keys) == 1:
        QTest.keyClicks(QApplication.focusWidget(), keys)
    else:
        combination = QKeySequence(keys)[0]
        QTest.keyClick(QApplication.focusWidget(), combination.key(), combination.keyboardModifiers())


def rest(ms):
    QTimer.singleShot(ms, (loop := QEventLoop()).quit)
    loop.exec()


def queued_ms():
    """How long this thread has been ready to run while other programs had the cores."""
    return int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e6


def measure_keys(what, presses, pause, target=TARGET, before=lambda: None):
    """Checks, replays and the solver go on in the pauses, and while the next key is answered."""
    times, unqueued, own = [], [], []
    for keys in presses:
        before()
        start, queued = time.thread_time(), queued_ms()
        pressed, painted = time.perf_counter(), PAINTS.count
        press(keys)
        # This paints the window. Timers that have run out meanwhile come later, as they do for a user.
        QApplication.sendPostedEvents()
        while target and PAINTS.count == painted:
            assert time.perf_counter() < pressed + 30, f"{what}: nothing was painted"
            QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - pressed))
        unqueued.append(times[-1] - (queued_ms() - queued))
        own.append(1000 * (time.thread_time() - start))
        rest(pause)
    figures = (f"{np.median(each):.0f} / {np.percentile(each, 95):.0f}" for each in (times, unqueued, own))
    verdict = "" if target is None else f"{target}{'' if np.median(times) <= target else ', MISSED'}"
    print(f"| {what} | {' | '.join(figures)} | {verdict} |", flush=True)


def typing(*texts):
    return [key for text in texts for key in (*text, *[BACKSPACE] * len(text))]


def measure(root):
    window = open_window(ProjectStore(root), LEVEL)
    window.activateWindow()
    settle(window)
    document = window.document
    press("Ctrl+5")
    settle(window)
    table = window.editor.campaign.table
    grid = table.grid
    for view in (grid, window.project_search.list):
        view.viewport().installEventFilter(PAINTS)
    print(f"{len(document.project.boards)} boards, {len(grid.rows)} rows\n\n{HEADER}")

    def select_column(words, heading):
        table.search.setText(words)
        grid.setFocus()
        grid.setCurrentIndex(grid.model().index(0, [each.heading for each in grid.columns].index(heading)))
        press("Ctrl+Space")
        rest(100)
        return len(grid.places)

    def type_in_cell():
        for key in "+=1":
            press(key)
        rest(100)

    press("Ctrl+F")
    measure_keys("Type a letter of a filter", typing("ice trap", "points>2", "penguin"), 100)
    count, depth = select_column("kind=trap", "Points"), document.depth
    measure_keys(f"Add to all {count} traps, or subtract", ["Ctrl+]", "Ctrl+["] * 10, 400)
    count = select_column("", "Points")
    measure_keys(f"Enter +=1 with all {count} rows selected", ["Return"] * 10, 400, before=type_in_cell)
    assert document.depth == depth + 30
    measure_keys("Undo that", ["Ctrl+Z"] * 10, 400)
    measure_keys("Move to the next row", ["Down"] * 20, 100, None)
    measure_keys("Select all rows", ["Ctrl+A"] * 10, 200, None, before=lambda: (press("Down"), rest(100)))
    measure_keys("Copy all rows", ["Ctrl+C"] * 3, 200, None)
    measure_keys("Paste all rows", ["Ctrl+V"] * 3, 200, None)
    measure_keys("Open the search", ["Ctrl+Shift+F"], 200, None)
    measure_keys("Type a letter of a search", typing("penguin", "ice/bat"), 100)
    window.state.close()
    window.state.autosave.close()
    QApplication.clipboard().clear()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)):
        os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": scratch}
        application = QApplication([])
        with_levels(Path(scratch) / "project", 10)
        measure(Path(scratch) / "project")
        application.shutdown()
