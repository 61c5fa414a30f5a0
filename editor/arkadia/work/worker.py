"""What runs inside a worker process. It imports little, so that a worker starts quickly."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

from arkadia.work.channel import Channel
from arkadia.work.progress import CancelledError, Progress

T = TypeVar("T")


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
