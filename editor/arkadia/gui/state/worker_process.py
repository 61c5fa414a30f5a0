"""One long-lived process of low priority, which does a piece of work at a time. Neither end needs Qt."""

import io
import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import fields
from importlib import import_module
from multiprocessing.process import BaseProcess
from threading import Event, Lock
from typing import Any

from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.shape import Shape
from arkadia.storage.disk.fault_log import log_fault, summary

Progress = Callable[[int, int], None]
Work = Callable[[Progress], object]

_NICENESS = 5
_BELOW_NORMAL_ON_WINDOWS = 0x4000
_POLL_SECONDS = 0.05
_GRACE_SECONDS = 2
"""Cancelled work that reports no progress for this long is ended with its process."""


class AbandonedError(Exception):
    """The work was cancelled."""


class DiedError(Exception):
    """The next piece of work gets a new process."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """Without cached geometry: other threads add to it, and it would arrive unprepared."""
        if isinstance(value, Shape | Contour):
            return type(value), tuple(getattr(value, each.name) for each in fields(value))
        return NotImplemented


class WorkerProcess:
    """One thread at a time may `run`; any may `close`."""

    def __init__(self, slow_module: str) -> None:
        self._slow_module = slow_module
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._lock, self._is_closed = Lock(), False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def run(self, work: Work, cancelled: Event, progress: Progress) -> object:
        """Blocks. A fault in the work comes back as an InputError."""
        _Pickler(packed := io.BytesIO()).dump(work)
        try:
            if self._process is None:
                self._start()
            if cancelled.is_set():
                raise AbandonedError
            self._pipe.send_bytes(packed.getvalue())
            while (message := self._receive(cancelled))[0] == "progress":
                progress(*message[1])
                self._pipe.send(not cancelled.is_set())
        except (EOFError, OSError) as error:
            self._end()
            raise DiedError from error
        if message[0] == "error":
            raise message[1]
        return message[1]

    def close(self) -> None:
        """At once: the work writes no files, so there is nothing to wind down."""
        with self._lock:
            self._is_closed = True
            if self._process:
                self._process.kill()
                self._process.join()

    def _start(self) -> None:
        with self._lock:
            if self._is_closed:
                raise AbandonedError
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._slow_module), daemon=True)
            with theirs:
                process.start()
            self._process = process
        self._pipe.recv()

    def _receive(self, cancelled: Event) -> Any:
        deadline = time.monotonic() + _GRACE_SECONDS
        while not self._pipe.poll(_POLL_SECONDS):
            if not cancelled.is_set():
                deadline = time.monotonic() + _GRACE_SECONDS
            elif time.monotonic() > deadline:
                self._end()
                raise AbandonedError
        return self._pipe.recv()

    def _end(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._pipe.close()
            self._process = None


def _give_way() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)


def _serve(pipe: Any, slow_module: str) -> None:
    # Ctrl+C is for the window, which may first ask about unsaved work.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    import_module(slow_module)
    try:
        pipe.send("ready")
        while True:
            pipe.send(_outcome(pipe.recv(), pipe))
    except (EOFError, OSError):
        pass  # The window is gone.


def _outcome(work: Work, pipe: Any) -> tuple[str, object]:
    def report(done: int, total: int) -> None:
        try:
            pipe.send(("progress", (done, total)))
            is_wanted = pipe.recv()
        except (EOFError, OSError):
            is_wanted = False
        if not is_wanted:
            raise AbandonedError

    try:
        return "result", work(report)
    except (InputError, AbandonedError) as error:
        return "error", error
    except Exception as error:
        return "error", as_fault(error)


def as_fault(error: Exception) -> InputError:
    return InputError(f"{summary(error)}. {log_fault(error)}")
