"""The solver's process: its queue, its troubles, and when it starts."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from arkadia.gui.core.derived.solver_queue import Question, SolverQueue, Urgency
from arkadia.work.process import WorkerProcess
from tests.builders import REPOSITORY
from tests.gui.corridors import corridor, save_project


def _pid(progress):
    return os.getpid()


def _toil(progress):
    while True:
        progress(1, 2)
        time.sleep(0.01)


def _hang(progress):
    progress(1, 2)
    time.sleep(600)


def _die(progress):
    os._exit(1)


def _stumble(progress):
    return {}["nothing"]


class _Unreadable:
    def __reduce__(self):
        return int, ("garbled",)


def _garble(progress):
    return _Unreadable()


@pytest.fixture
def solver(qtbot):
    solver = SolverQueue(owner := QObject())
    solver.worker = WorkerProcess(grace_seconds=2)
    solver.allow()
    yield solver
    solver.close()
    assert solver.worker.pid is None
    del owner


def answer_to(qtbot, solver, key, work):
    solver.ask("urgent", [Question(key, Urgency.SOLVE, work)])
    qtbot.waitUntil(lambda: solver.answer(key) is not None, timeout=60_000)
    return solver.answer(key)


def begin(qtbot, solver, work):
    solver.ask("patient", [Question(work, Urgency.ELSEWHERE, work)])
    qtbot.waitUntil(lambda: solver.percent(work) == 50, timeout=60_000)


def test_urgent_work_goes_first_and_what_nobody_wants_is_cancelled(qtbot, solver):
    ask = partial(answer_to, qtbot, solver)
    begin(qtbot, solver, _toil)
    pid = ask("first", _pid)
    qtbot.waitUntil(lambda: solver.percent(_toil) == 50, timeout=60_000)
    solver.ask("patient", [])
    qtbot.waitUntil(lambda: solver.is_idle, timeout=60_000)
    assert ask("first", _die) == ask("second", _pid) == pid != os.getpid()

    solver.worker.grace_seconds = 0.1
    begin(qtbot, solver, _hang)
    assert ask("third", _pid) != pid
    qtbot.waitUntil(lambda: solver.percent(_hang) == 50, timeout=60_000)


def test_a_dead_process_is_started_again_and_a_fault_is_an_answer(qtbot, solver):
    ask, said = partial(answer_to, qtbot, solver), []
    solver.restarted.connect(said.append)
    reason, _, log = ask("fault", _stumble).reason.partition(". The details are in ")
    assert reason == "Arkadia has a fault: KeyError: 'nothing'"
    assert "in _stumble" in Path(log).read_text()
    assert "garbled" in ask("garbled", _garble).reason
    assert "stopped" in ask("fatal", _die).reason
    assert len(said) == 1 and "started again" in said[0]
    assert ask("after", _pid) == solver.worker.pid


_START = """
import sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
from arkadia.gui.app import open_window
from arkadia.storage.project.store import ProjectStore

application, store = QApplication([]), ProjectStore(Path(sys.argv[1]))
locked, window = open_window(store, "shut", "pl"), open_window(store, "shut")
state = window.state
assert not state.solver.is_allowed
while "no-way" not in [each.code for each in state.problems.problems]:
    application.processEvents()
    time.sleep(0.01)
assert not locked.state.solver.is_allowed and locked.state.solver.worker.pid is None
assert not [name for name in sys.modules if name.startswith(("scipy", "arkadia.analysis.solver"))]
locked.state.close()
assert window.close()
"""


def test_the_real_window_starts_it_unless_locked_and_never_loads_the_solver(empty_root, tmp_path):
    command = [sys.executable, "-c", _START, save_project(empty_root, [corridor("shut", -20)])]
    settings = {"XDG_CONFIG_HOME": str(tmp_path / "settings")}
    done = subprocess.run(command, env=os.environ | settings, cwd=REPOSITORY, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode()
