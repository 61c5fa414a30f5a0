import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from arkadia.errors import InputError
from arkadia.work import pool
from arkadia.work.process import OverdueError, ProcessDiedError, WorkerProcess
from arkadia.work.progress import CancelledError, part_of
from tests.work import chores


@pytest.fixture
def worker():
    process = WorkerProcess()
    yield process
    process.close()


def test_progress_and_the_result_come_back_and_the_process_is_kept(worker):
    steps = []
    assert worker.run(chores.count, lambda *step: steps.append(step)) == worker.run(chores.count) != os.getpid()
    assert steps == [(1, 3), (2, 3), (3, 3)]


def test_cancelled_work_stops_at_its_next_step_and_may_clean_up(worker, tmp_path):
    cancelled, first = Event(), worker.run(chores.count)
    with pytest.raises(CancelledError):
        worker.run(partial(chores.toil, tmp_path / "cleaned"), lambda *_: cancelled.set(), cancelled)
    assert (tmp_path / "cleaned").exists()
    assert worker.run(chores.count) == first


def test_errors_keep_their_kind_and_gain_the_workers_traceback(worker):
    with pytest.raises(InputError) as refusal:
        worker.run(partial(chores.fail, InputError("is odd", "a.yaml", "line 3")))
    assert str(refusal.value) == "a.yaml: line 3: is odd"
    with pytest.raises(OSError, match="full") as failure:
        worker.run(partial(chores.fail, OSError(28, "full")))
    assert failure.value.errno == 28 and "in fail" in failure.value.__notes__[0]
    with pytest.raises(RuntimeError, match="UnpicklableError in the background: 1 2"):
        worker.run(chores.fail_oddly)


def test_a_process_that_dies_or_is_overdue_is_replaced(worker):
    with pytest.raises(ProcessDiedError):
        worker.run(chores.die)
    with pytest.raises(OverdueError):
        worker.run(chores.hang, most_seconds=0.05)
    assert worker.run(chores.count) == worker.pid


def test_a_closed_process_never_starts_again(worker):
    worker.close()
    with pytest.raises(CancelledError):
        worker.run(chores.count)
    assert worker.pid is None


_PARENT = """
import threading
from arkadia.work.process import WorkerProcess
from tests.work import chores
worker = WorkerProcess()
worker.run(chores.{chore}, lambda *_: threading.Timer(0.2, print, [worker.pid], dict(flush=True)).start())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("chore", ["hang", "hog"])
def test_a_busy_worker_ends_with_its_killed_parent(chore):
    def is_alive(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    with subprocess.Popen([sys.executable, "-c", _PARENT.format(chore=chore)], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert is_alive(pid)
        parent.kill()
    deadline = time.monotonic() + 60
    while is_alive(pid) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not is_alive(pid)


def test_results_of_many_processes_come_in_order(monkeypatch):
    monkeypatch.setenv("ARKADIA_CORES", "3")
    with pool.in_parallel(chores.square, range(20)) as results:
        squares, pids = zip(*results, strict=True)
    assert list(squares) == [number**2 for number in range(20)]
    assert os.getpid() not in pids and len(set(pids)) <= 3


def test_a_stage_of_a_job_reports_the_jobs_steps():
    steps = []
    stage = part_of(lambda *step: steps.append(step), 40, 100, 100)
    stage(0, 0), stage(1, 2), stage(2, 2)
    assert steps == [(40, 100), (70, 100), (100, 100)]


@pytest.mark.parametrize("typed", ["0", "two", "1.5"])
def test_a_bad_number_of_cores_is_named(monkeypatch, typed):
    monkeypatch.setenv("ARKADIA_CORES", typed)
    with pytest.raises(InputError, match=f"ARKADIA_CORES must be a whole number from 1, not '{typed}'"):
        pool.cores()
