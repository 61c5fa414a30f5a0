"""Processor time and peak memory at the usual size and at ten times that: ./run benchmark scale. Linux only.

`levels`, `items` or `strokes` after it measures only that.
"""

import compileall
import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia import rules
from arkadia.compile import compile_board
from arkadia.gui.core.document import Focus
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.window import MainWindow
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks import tenfold
from tests.benchmarks.tenfold import LEVEL, PLAY
from tests.builders import REPOSITORY, write_json

RUNS = 3
"""The least of them counts, since a shared machine only ever adds."""
LEAST_MS, LEAST_MIB = 10, 3
"""Below these a figure is noise, and gives no ratio."""
_LAUNCHER = """
import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(done.returncode, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
"""A child's peak starts at its parent's size, so the parent must be small."""


def run(*command, worst_status=0):
    """Milliseconds of all its processes, and MiB of the largest."""
    done = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *command], capture_output=True, text=True, check=True)
    status, seconds, kibibytes = map(float, done.stdout.split())
    assert 0 <= status <= worst_status, done.stderr
    return 1000 * seconds, kibibytes / 1024


def arkadia(root, *arguments, **options):
    return run(sys.executable, "-m", "arkadia", *arguments, "--project", root, **options)


class Session:
    """Steps in one process, each with the background work that it sets off."""

    def __init__(self, root):
        self.root, self.window, self.costs = root, None, {}

    def measure(self, what, action):
        gc.collect()
        Path("/proc/self/clear_refs").write_text("5")
        start = time.process_time()
        action()
        self.settle()
        peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
        self.costs[what] = 1000 * (time.process_time() - start), peak

    def settle(self):
        QApplication.processEvents()
        while self.window and self._is_busy():
            QTimer.singleShot(20, (loop := QEventLoop()).quit)
            loop.exec()

    def _is_busy(self):
        state = self.window.state
        watchers = (state.problems, state.replays, state.boards)
        return state.jobs.running or not all(each.is_current for each in watchers)

    def open(self):
        state = WindowState(Preferences(self.root.with_suffix(".settings") / "arkadia.ini"))
        state.document.open(ProjectStore(self.root), LEVEL)
        self.window = MainWindow(state)
        state.problems.check_afresh()
        self.window.resize(1440, 900)
        self.window.show()

    def command(self, what, name):
        assert self.window.commands[name].isEnabled(), name
        self.measure(what, self.window.commands[name].trigger)

    def nudge(self):
        QTest.keyClick(self.window.editor.canvas, Qt.Key.Key_Right)
        assert self.window.document.is_modified

    def score(self):
        project = ProjectStore(self.root).saved
        level, replay = compile_board(project.boards[LEVEL], project.sprites).playable, read_replay(self.root / PLAY)
        self.measure("Score in Python", lambda: rules.score(level, replay).figures())


def levels_in_window(session):
    session.measure("Open in the window", session.open)
    session.measure("Switch level", lambda: session.window.document.go_to(Focus("1-2")))
    session.window.commands.run("select-all")
    session.measure("Move the level's items", session.nudge)
    session.command("Save", "save")
    session.command("Campaign workspace", "campaign")
    session.command("Translate workspace", "translate")
    session.window.document.undo()
    session.window.document.save()


def items_in_window(session):
    session.measure("Load", lambda: ProjectStore(session.root))
    session.score()
    session.measure("Open in the window", session.open)
    session.command("Select all", "select-all")
    session.measure("Move all", session.nudge)
    session.command("Save", "save")
    session.command("Undo", "undo")
    session.command("Duplicate all", "duplicate")


def strokes_in_window(session):
    def scrub():
        bar = session.window.editor.playtest.timeline.bar
        for tenth in range(1, 10):
            QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.rect().bottomRight() * (tenth / 10))
            QApplication.processEvents()
        assert session.window.editor.playtest.attempt.moment is not None

    session.score()
    session.open()
    session.settle()
    session.measure("Open in Playtest", lambda: session.window.editor.open_play(session.root / PLAY))
    session.measure("Nine clicks on the timeline", scrub)


def levels_by_command(root):
    export = ("export", "--out", root.with_suffix(".bundle"), "--size", "64", "--locale", "en")
    return {
        "`check --quick`": arkadia(root, "check", "--quick"),
        "`replay`": arkadia(root, "replay"),
        "`text status`": arkadia(root, "text", "status"),
        "`export`, cold": arkadia(root, *export),
        "`export`, unchanged": arkadia(root, *export),
    }


def items_by_command(root):
    return {
        "`check --quick`": arkadia(root, "check", "--quick", worst_status=1),
        "`render`": arkadia(root, "render", LEVEL, "--out", root / "board.png", "--size", "1000"),
    }


def strokes_by_command(root):
    project = ProjectStore(root).saved
    compiled = compile_board(project.boards[LEVEL], project.sprites)
    level = write_json(root / "level.json", playable_fields(compiled.playable, compiled.boxes, {}))
    return {"Score in JavaScript": run("node", REPOSITORY / "export/runtime/score.mjs", level, root / PLAY)}


KINDS = {
    "levels": (tenfold.with_levels, (0, 1, 10), levels_in_window, levels_by_command),
    "items": (tenfold.with_items, (5, 500, 5000), items_in_window, items_by_command),
    "strokes": (tenfold.with_stroke, (30, 3000, 30_000), strokes_in_window, strokes_by_command),
}
"""How to make a project; its least size, which gives the fixed cost, its usual one and ten times that; the steps."""


def work_in_window(kind, root):
    application, session = QApplication([]), Session(root)
    KINDS[kind][2](session)
    session.window.state.close()
    session.window.state.autosave.close()
    print(json.dumps(session.costs))
    application.shutdown()


def costs_of(kind, size, root):
    make, _, _, by_command = KINDS[kind]
    make(root, size)
    command = [sys.executable, "-m", "tests.benchmarks.scale", kind, root]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=REPOSITORY)
    return json.loads(done.stdout) | by_command(root)


def cells(fixed, usual, tenfold, unit, least):
    usual, tenfold = max(0, usual - fixed), max(0, tenfold - fixed)
    ratio = f"{tenfold / usual:.1f}" if usual >= least else ""
    return f"{fixed:,.0f} {unit} | {usual:,.0f} | {tenfold:,.0f} | {ratio}"


def main(kinds=()):
    compileall.compile_dir(REPOSITORY / "editor", quiet=1)
    print("| Many | What | Fixed time | 1× adds | 10× adds | Ratio | Fixed memory | 1× adds | 10× adds | Ratio |")
    print("| --- " * 10 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        for kind in kinds or KINDS:
            runs = [
                [costs_of(kind, size, Path(scratch) / f"{kind}-{size}-{number}") for size in KINDS[kind][1]]
                for number in range(RUNS)
            ]
            for what in runs[0][0]:
                times, peaks = np.min([[costs[what] for costs in each] for each in runs], axis=0).T
                row = (kind.title(), what, cells(*times, "ms", LEAST_MS), cells(*peaks, "MiB", LEAST_MIB))
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    # On more cores, commands would start workers at one size and not at the other.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default=false", "OPENBLAS_NUM_THREADS": "1"}
    if sys.argv[2:] and sys.argv[2] not in KINDS:
        work_in_window(sys.argv[1], Path(sys.argv[2]))
    else:
        main(sys.argv[1:])
