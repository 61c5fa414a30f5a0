"""Work on every core."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from arkadia.errors import InputError
from arkadia.work.process import WorkerProcess
from arkadia.work.worker import without_progress

Job = TypeVar("Job")
T = TypeVar("T")


def cores() -> int:
    """How many workers to start: one for each core, unless ARKADIA_CORES says otherwise."""
    if wanted := os.environ.get("ARKADIA_CORES", "").strip():
        if not (wanted.isdecimal() and int(wanted)):
            raise InputError(f"ARKADIA_CORES must be a whole number from 1, not {wanted!r}")
        return int(wanted)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ProcessPool:
    """Worker processes that are kept between jobs. There are as many as there have been callers at one time."""

    def __init__(self, prepare: Callable[[], object] | None = None) -> None:
        self._prepare = prepare
        self._idle: list[WorkerProcess] = []

    def run(self, work: Callable[[], T], most_seconds: float = math.inf) -> T:
        try:
            process = self._idle.pop()
        except IndexError:
            process = WorkerProcess(self._prepare)
        try:
            return process.run(partial(without_progress, work), most_seconds=most_seconds)
        finally:
            self._idle.append(process)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


@contextmanager
def worker_pool(
    workers: int, prepare: Callable[[], object] | None = None
) -> Iterator[Callable[[Callable[[], Any]], Future[Any]]]:
    """Gives a function that hands a job to the next free process. On leaving, jobs not yet begun are dropped."""
    processes, supervisors = ProcessPool(prepare), ThreadPoolExecutor(workers, "arkadia-supervisor")
    try:
        yield lambda job: supervisors.submit(processes.run, job)
    finally:
        supervisors.shutdown(cancel_futures=True)
        processes.close()


@contextmanager
def in_parallel(work: Callable[[Job], T], jobs: Sequence[Job], least: int = 2) -> Iterator[Iterator[T]]:
    """Gives the results in order. Workers begin at once; fewer jobs than `least` are done here, when asked for."""
    workers = min(cores(), len(jobs))
    if workers < 2 or len(jobs) < least:
        yield map(work, jobs)
        return
    with worker_pool(workers) as submit:
        pending: deque[Future[T]] = deque(submit(partial(work, job)) for job in jobs)
        yield (pending.popleft().result() for _ in jobs)
