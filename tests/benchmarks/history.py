"""What the marks of uncommitted changes cost an edit at 440 levels: ./run benchmark history. Linux only."""

import os
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from arkadia.edits.campaign import with_board
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.window import MainWindow
from arkadia.model.board import Level, Part, Ref
from arkadia.pipeline.history.level_history import LevelHistory
from arkadia.pipeline.history.uncommitted import read_last_commit, uncommitted
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks.revising import HEADER, PAINTS, measure_keys, rest
from tests.benchmarks.screen import virtual_screen
from tests.benchmarks.tenfold import LEVEL, with_levels


def commit(root):
    author = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org")
    for words in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Start")):
        subprocess.run(["git", *words], cwd=root, check=True)


def timed(what, work):
    start = time.thread_time()
    result = work()
    print(f"| {what} | {1000 * (time.thread_time() - start):.0f} ms |", flush=True)
    return result


def measure(store):
    state = WindowState(Preferences(store.root.with_name("arkadia.ini")))
    state.document.open(store, LEVEL)
    window = MainWindow(state)
    window.resize(1440, 900)
    window.show()
    window.activateWindow()
    window.editor.canvas.installEventFilter(PAINTS)
    state.document.select([Ref(Part.ITEM, state.document.board.items[0].id)])

    def nudge(what, is_ready):
        while not (is_ready() and state.problems.is_current and state.replays.is_current):
            rest(200)
        # The pause lets the marks start, so that some keys meet them at work.
        measure_keys(f"Move an item, {what}", ["Right", "Left"] * 15, 260)

    print(HEADER)
    nudge("in no repository", lambda: True)
    commit(store.root)
    state.document.edit("Add a level", with_board(state.document.project, Level("fresh")))
    nudge("with marks", lambda: "fresh" in state.commit_marks.levels)
    state.close()
    state.autosave.close()

    print("\n| In the background | Processor time, without git's |\n| --- | --- |")
    last = timed("Read the last commit", lambda: read_last_commit(store.version, None))
    project = with_board(store.saved, replace(store.saved.boards[LEVEL], title="Other"))
    assert list(timed("Marks after an edit", lambda: uncommitted(last, project)).levels) == [LEVEL]
    retitled = replace(project, campaign=replace(project.campaign, title="Other"))
    timed("Marks when the campaign has changed too", lambda: uncommitted(last, retitled))
    timed("List one level's changes", LevelHistory(store.saved, project, LEVEL).changes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)):
        os.environ |= {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": scratch}
        os.environ |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        application = QApplication([])
        with_levels(Path(scratch) / "project", 10)
        measure(ProjectStore(Path(scratch) / "project"))
        application.shutdown()
