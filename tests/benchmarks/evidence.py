"""The Balance tab on a playtest of 3,000 scripted plays of one level: ./run benchmark evidence."""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from arkadia.gui.balance.play_source import PlaySource
from arkadia.model.evidence import Attempts, Happening
from tests.benchmarks.table import HEADER, report
from tests.screenshots.camera import Camera
from tests.scripted_playtest import simulated_testers


def measure(name, start, is_done):
    """A hold-up is the processor time that the window's thread spends on one round of its events."""
    began, holds, step = time.perf_counter(), [], start
    while step is start or not is_done():
        before = time.thread_time()
        step()
        holds.append(1000 * (time.thread_time() - before))
        step = QApplication.processEvents
        time.sleep(0.005)
    report(name, [1000 * (time.perf_counter() - began)])
    report(f"{name}: longest hold-up", [max(holds)], 200)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    with tempfile.TemporaryDirectory() as scratch, Camera(Path(scratch), []).editor("1-4") as editor:
        folder, level = Path(scratch, "plays"), editor.document.compiled.playable
        simulated_testers(folder, level, testers=30, attempts=100)
        editor.allow_analysis(plays=1000).press("Ctrl+Shift+B")
        state, stepper = editor.window.state.balance, editor.page.playtest.stepper
        editor.wait_until(lambda: state.reading)

        def has(plays):
            return lambda: state.reading and state.reading.balance.overall.plays == plays

        print(HEADER)
        measure("Count 3,000 plays", lambda: state.chosen.choose(PlaySource.FOLDER, folder), has(3000))
        simulated_testers(folder, level, testers=1, attempts=1, note="late")
        measure("Count one more", lambda: None, has(3001))
        measure("Filter to first attempts", lambda: state.chosen.narrow(attempt=Attempts.FIRST), has(31))
        measure("Take the filter off", lambda: state.chosen.narrow(attempt=Attempts.ALL), has(3001))
        mission = Happening("Mission", "completed", frozenset([level.missions[0].id]))
        measure(
            "Open nearly all", lambda: editor.page.design.tabs.balance.opened.emit(mission, ""), lambda: stepper.behind
        )
