"""What runs inside a worker process, and the channel to its parent. It imports little, to start quickly."""

import contextlib
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any, TypeVar

from arkadia.work.progress import CancelledError, Progress

T = TypeVar("T")


_LENGTH_BYTES = 8


class Channel:
    """One end of a pair of pipes. A thread does the reading, since Windows can't wait on a pipe with a timeout."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], object] | None = None) -> None:
        self._outgoing = outgoing
        self._arrived: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._read, args=(incoming, on_end), daemon=True).start()

    def send(self, message: object) -> None:
        packed = pickle.dumps(message)
        self._outgoing.writelines((len(packed).to_bytes(_LENGTH_BYTES), packed))
        self._outgoing.flush()

    def receive(self, timeout: float | None = None) -> Any:
        """Raises `queue.Empty` when the time is up, and EOFError when the other end has gone."""
        return pickle.loads(self._arrived.get(timeout=timeout))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._outgoing.close()

    def _read(self, incoming: IO[bytes], on_end: Callable[[], object] | None) -> None:
        with contextlib.suppress(OSError), incoming:
            while length := int.from_bytes(incoming.read(_LENGTH_BYTES)):
                packed = incoming.read(length)
                if len(packed) < length:
                    break
                self._arrived.put(packed)
                del packed
        self._arrived.put(b"")
        if on_end:
            on_end()


def serve() -> None:
    """Do each piece of work that the parent sends. The process ends with its parent, even in the middle of one."""
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), on_end=lambda: os._exit(0))
    # Whatever the work prints must stay out of the channel.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def report(done: int, total: int) -> None:
        channel.send(("progress", (done, total)))
        if not channel.receive():
            raise CancelledError

    try:
        while True:
            try:
                channel.send(("result", channel.receive()(report)))
            except Exception as error:
                channel.send(("error", _portable(error)))
    finally:
        os._exit(1)


def _portable(error: Exception) -> Exception:
    """The error in a form that survives pickling, with its traceback as a note."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__} in the background: {error}")
    copy.add_note("".join(traceback.format_exception(error)))
    return copy


def without_progress(work: Callable[[], T], progress: Progress) -> T:
    return work()


def lower_priority() -> None:
    """Let this process give way to the window."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(5)
