"""The one way to run work in another process."""

import contextlib
import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from queue import Empty
from threading import Event, Lock
from typing import Any, TypeVar

from arkadia.errors import InputError
from arkadia.work.progress import CancelledError, Progress, no_progress
from arkadia.work.worker import Channel, without_progress

T = TypeVar("T")

_POLL_SECONDS = 0.05
# Ctrl+C is ignored because it is meant for the parent, which may first ask about unsaved work.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from arkadia.work.worker import serve; serve()"
)


class ProcessDiedError(InputError):
    """The process ended in the middle of its work."""


class OverdueError(Exception):
    """The work ran past its time limit, and its process was ended."""


def _launch() -> tuple[subprocess.Popen[bytes], int]:
    """Start a worker. The number is our end of its lifeline, a pipe on which nothing is ever sent."""
    theirs, ours = os.pipe()
    try:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[theirs] if sys.platform == "linux" else [],
        )
        if sys.platform == "linux":
            import fcntl

            # A worker watches for our end, but not while a library holds its interpreter's lock. So the kernel is
            # asked to kill it when the lifeline closes.
            fcntl.fcntl(theirs, fcntl.F_SETOWN, process.pid)
            fcntl.fcntl(theirs, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(theirs, fcntl.F_SETFL, os.O_ASYNC)
    except OSError:
        os.close(ours)
        raise
    finally:
        os.close(theirs)
    return process, ours


class WorkerProcess:
    """Does one piece of work at a time. It starts when first needed, and again after it has died.

    One thread at a time may `run`; any thread may `close`.
    """

    def __init__(self, prepare: Callable[[], object] | None = None, grace_seconds: float = math.inf) -> None:
        """Each new process runs `prepare` first. Cancelled work has `grace_seconds` to stop before it is killed."""
        self._prepare, self.grace_seconds = prepare, grace_seconds
        self._running: tuple[subprocess.Popen[bytes], Channel, int] | None = None
        self._lock, self._is_closed = Lock(), False

    @property
    def pid(self) -> int | None:
        running = self._running
        return running[0].pid if running else None

    def run(
        self,
        work: Callable[[Progress], T],
        progress: Progress = no_progress,
        cancelled: Event | None = None,
        most_seconds: float = math.inf,
    ) -> T:
        """Wait for the work's result, or raise its error. The work and its result must be picklable."""
        try:
            if self._running is None or self._running[0].poll() is not None:
                self._start()
            kind, value = self._exchange(work, progress, cancelled or Event(), most_seconds)
        except BaseException as error:
            # The process may still be at this work, and its answer would be taken for that of the next.
            self._end()
            if isinstance(error, EOFError | OSError):
                raise ProcessDiedError("a worker process was stopped, perhaps for lack of memory") from error
            raise
        if kind == "error":
            raise value
        result: T = value
        return result

    def close(self) -> None:
        """End the process at once, and start no other."""
        self._is_closed = True
        self._end()

    def _start(self) -> None:
        self._end()
        with self._lock:
            if self._is_closed:
                raise CancelledError
            process, lifeline = _launch()
            assert process.stdin and process.stdout
            self._running = process, Channel(process.stdout, process.stdin), lifeline
        if self._prepare:
            kind, value = self._exchange(partial(without_progress, self._prepare), no_progress, Event(), math.inf)
            if kind == "error":
                raise value

    def _exchange(self, work: object, progress: Progress, cancelled: Event, most_seconds: float) -> tuple[str, Any]:
        if (running := self._running) is None:
            raise CancelledError
        if cancelled.is_set():
            return "error", CancelledError()
        channel, start = running[1], time.monotonic()
        channel.send(work)
        last_wanted = start
        while True:
            with contextlib.suppress(Empty):
                kind, value = channel.receive(_POLL_SECONDS)
                if kind != "progress":
                    return kind, value
                progress(*value)
                channel.send(not cancelled.is_set())
            now = time.monotonic()
            if now - start > most_seconds:
                raise OverdueError
            if not cancelled.is_set():
                last_wanted = now
            elif now - last_wanted > self.grace_seconds:
                raise CancelledError

    def _end(self) -> None:
        with self._lock:
            running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].wait()
            running[1].close()
            os.close(running[2])
