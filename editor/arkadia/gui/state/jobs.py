"""Long work, off the window's thread."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from arkadia.errors import InputError

T = TypeVar("T")


class CancelledError(Exception):
    pass


class JobRunner(QObject):
    """Callbacks run on the window's thread, and never after `close`."""

    _deliver = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=3)
        self._closing = Event()
        self.running = 0
        self._deliver.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Callable[[], T], done: Callable[[Future[T]], None]) -> None:
        """In a thread: for work that mostly waits, or runs in libraries that release the interpreter's lock."""

        def finish(future: Future[T]) -> None:
            self.running -= 1
            done(future)

        if not self._closing.is_set():
            self.running += 1
            self._pool.submit(work).add_done_callback(lambda future: self._deliver.emit(partial(finish, future)))

    def start_process(
        self,
        work: Callable[[Callable[[int, int], None]], T],
        progress: Callable[[int, int], None],
        done: Callable[[Future[T]], None],
    ) -> Callable[[], None]:
        """In a process of its own. `work` is given a way to report progress. Returns a way to cancel it."""
        cancelled = Event()

        def supervise() -> T:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(work, theirs))
            process.start()
            theirs.close()
            try:
                while (message := ours.recv())[0] == "progress":
                    self._deliver.emit(partial(progress, *message[1]))
                    ours.send(not cancelled.is_set() and not self._closing.is_set())
            except (EOFError, OSError) as error:
                raise InputError("the background process stopped unexpectedly") from error
            finally:
                ours.close()
                process.join()
            if message[0] == "error":
                raise message[1]
            result: T = message[1]
            return result

        self.start(supervise, done)
        return cancelled.set

    def close(self) -> None:
        self._closing.set()
        self._pool.shutdown(cancel_futures=True)

    def _call(self, callback: Callable[[], None]) -> None:
        if not self._closing.is_set():
            callback()


def _serve(work: Callable[[Callable[[int, int], None]], object], pipe: Any) -> None:
    def report(done: int, total: int) -> None:
        pipe.send(("progress", (done, total)))
        if not pipe.recv():
            raise CancelledError

    try:
        pipe.send(("result", work(report)))
    except (InputError, CancelledError) as error:
        pipe.send(("error", error))
