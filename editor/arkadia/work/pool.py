"""Work on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from arkadia.errors import InputError

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    # Windows waits on no more than 61 processes.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


@contextmanager
def worker_pool(workers: int, prepare: Callable[[], None] | None = None) -> Iterator[ProcessPoolExecutor]:
    # Spawned, since a fork is unsafe once Qt or any other thread runs, and Windows has none.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (prepare,))
    try:
        yield pool
    except BrokenExecutor as error:
        raise InputError("a worker process was stopped, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job], least: int = 2) -> Iterator[Iterator[Result]]:
    """The results in order. Workers begin at once; fewer jobs than `least` are done here, as they are asked for."""
    workers = min(cores(), len(jobs))
    if workers < 2 or len(jobs) < least:
        yield map(work, jobs)
        return
    with worker_pool(workers) as pool:
        pending = deque(pool.submit(work, job) for job in jobs)
        yield (pending.popleft().result() for _ in jobs)


def _start_worker(prepare: Callable[[], None] | None) -> None:
    # Ctrl+C is for the main process, which then winds the pool down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """Or a worker whose parent was killed would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
