"""Starts background work for the window, and brings its progress and results back to the window's thread."""

import gc
import itertools
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from functools import partial
from queue import SimpleQueue
from threading import Event, Lock
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QWindow

from arkadia.work import threads
from arkadia.work.process import WorkerProcess
from arkadia.work.progress import Progress, no_progress

T = TypeVar("T")
_COLLECT_EVERY_MS = 500


class _Job(NamedTuple):
    future: Future[Any]
    done: Callable[[Future[Any]], None]
    progress: Progress
    cancelled: Event


class JobRunner(QObject):
    """Callbacks run on the window's thread, and never after `close`.

    Workers know a job only by its number. A worker that was the last to let go of a callback would destroy the
    callback's widgets on the wrong thread, and crash.
    """

    _posted = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._is_closed = False
        self._posting = Lock()
        self._numbers = itertools.count()
        self._jobs: dict[int, _Job] = {}
        self._messages: SimpleQueue[tuple[int, tuple[int, int] | None]] = SimpleQueue()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> int:
        return len(self._jobs)

    def start(self, work: Callable[[], T], done: Callable[[Future[T]], None]) -> None:
        """Run the work in the shared pool of threads."""
        self._submit(next(self._numbers), threads.POOL, work, done, no_progress, Event())

    def start_process(
        self,
        work: Callable[[Progress], T],
        progress: Progress,
        done: Callable[[Future[T]], None],
        process: WorkerProcess | None = None,
    ) -> Callable[[], None]:
        """Run the work in the given process, or else in one of its own. Returns a function that cancels it."""
        cancelled, number, worker = Event(), next(self._numbers), process or WorkerProcess()

        def supervise() -> T:
            try:
                return worker.run(work, lambda steps, total: self._post(number, (steps, total)), cancelled)
            finally:
                if process is None:
                    worker.close()

        self._submit(number, threads.private_thread(), supervise, done, progress, cancelled)
        # Qt would hold a bare bound method weakly, and the worker that let go of it last would disconnect it.
        return partial(cancelled.set)

    def close(self) -> None:
        """Cancel every job, and wait for those that have begun."""
        # A job counts as done before its worker has posted that, and deleting this object under a signal would crash.
        with self._posting:
            self._is_closed = True
        threads.end_right_of_way()
        for job in self._jobs.values():
            job.cancelled.set()
        wait([job.future for job in self._jobs.values() if not job.future.cancel()])
        self._jobs.clear()

    def _submit(
        self,
        number: int,
        executor: Executor,
        work: Callable[[], T],
        done: Callable[[Future[T]], None],
        progress: Progress,
        cancelled: Event,
    ) -> None:
        if not self._is_closed:
            self._jobs[number] = job = _Job(executor.submit(work), done, progress, cancelled)
            job.future.add_done_callback(lambda _: self._post(number, None))

    def _post(self, number: int, steps: tuple[int, int] | None) -> None:
        with self._posting:
            if not self._is_closed:
                self._messages.put((number, steps))
                self._posted.emit()

    def _deliver(self) -> None:
        if self._is_closed:
            return
        number, steps = self._messages.get_nowait()
        if steps:
            self._jobs[number].progress(*steps)
        else:
            job = self._jobs.pop(number)
            job.done(job.future)


class RightOfWay(QObject):
    """Makes background threads stand aside whenever the user presses a key or a button in a window."""

    _INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease)

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        # A timer of no length runs once the input has been handled and painted.
        self._answered = QTimer(self, singleShot=True, interval=0)
        self._answered.timeout.connect(threads.end_right_of_way)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in self._INPUT:
            threads.claim_right_of_way()
            self._answered.start()
        return False


class GarbageCollector(QObject):
    """Moves garbage collection to the window's thread, since a Qt object that is collected on another crashes."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, interval=_COLLECT_EVERY_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        gc.disable()

    def _collect(self) -> None:
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due := [generation for generation, (count, threshold) in enumerate(counts) if count > threshold]:
            gc.collect(due[-1])

    def stop(self) -> None:
        self._timer.stop()
        gc.enable()
