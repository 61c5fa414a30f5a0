"""Qt's objects and connections must never end on a worker's thread."""

import threading
import weakref

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

from arkadia.gui.core.jobs import GarbageCollector, JobRunner, RightOfWay
from arkadia.work import threads


@pytest.fixture
def jobs(qapp):
    runner = JobRunner()
    collector = GarbageCollector(runner)
    yield runner
    runner.close()
    collector.stop()


class Dialog(QObject):
    canceled = Signal()
    disconnected_on = ()

    def disconnectNotify(self, _signal):
        self.disconnected_on += (threading.current_thread(),)


def test_a_finished_process_does_not_disconnect_its_cancel_button_from_a_worker(qtbot, jobs):
    dialog, results = Dialog(), []
    dialog.canceled.connect(jobs.start_process(callable, print, results.append))
    qtbot.waitUntil(lambda: bool(results), timeout=60_000)
    jobs.close()
    assert results[0].result() is True
    assert set(dialog.disconnected_on) <= {threading.main_thread()}


def test_garbage_is_collected_on_the_windows_thread_though_a_worker_allocates(qtbot, jobs):
    collected_on, is_dropped = [], threading.Event()

    def allocate():
        is_dropped.wait()
        return [[] for _ in range(100_000)]

    results = []
    jobs.start(allocate, results.append)
    cycle = Dialog()
    cycle.itself = cycle
    weakref.finalize(cycle, lambda: collected_on.append(threading.current_thread()))
    del cycle
    is_dropped.set()
    qtbot.waitUntil(lambda: bool(collected_on))
    assert collected_on == [threading.main_thread()]


def test_closing_waits_for_a_worker_that_is_still_posting_its_result(jobs):
    """The window deletes the runner right after closing it, which would crash under a signal that is being sent."""
    may_finish, is_posting, is_closed, order = threading.Event(), threading.Event(), threading.Event(), []

    def post_slowly():
        is_posting.set()
        is_closed.wait(0.2)
        order.append("posted")

    jobs._posted.connect(post_slowly, Qt.ConnectionType.DirectConnection)
    jobs.start(may_finish.wait, print)
    may_finish.set()
    assert is_posting.wait(60)
    jobs.close()
    order.append("closed")
    is_closed.set()
    assert order == ["posted", "closed"]


def test_background_work_stands_aside_until_a_key_has_been_answered(qtbot, monkeypatch):
    monkeypatch.setattr(threads, "_LONGEST_WAIT_SECONDS", 60)
    window = QWindow()
    RightOfWay(window)
    QApplication.sendEvent(
        window, QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier)
    )
    work = threads.POOL.submit(threads.give_way)
    with pytest.raises(TimeoutError):
        work.result(0.05)
    qtbot.waitUntil(work.done)
