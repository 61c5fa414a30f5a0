"""Judging a stream of files in order, on several cores when there are enough files to pay for it."""

import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import chain, islice

from arkadia.errors import InputError
from arkadia.pipeline.regression.finding import Found
from arkadia.pipeline.regression.judge import Judge
from arkadia.pipeline.regression.results import Result

POOL_FROM = 500
"""Fewer files than this are done by the time that workers have started."""
BATCH = 50
_MOST_WORKERS = 8

_judge: Judge
"""A worker's own, which keeps the boards that it has prepared."""


def run_replays(judge: Judge, found: Iterator[Found]) -> Generator[Result, None, None]:
    first = list(islice(found, POOL_FROM))
    workers = min(_cores(), _MOST_WORKERS)
    if len(first) < POOL_FROM or workers < 2:
        yield from _results(judge, chain(first, found))
    else:
        yield from _in_pool(judge, chain(first, found), workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _results(judge: Judge, found: Iterable[Found]) -> Iterator[Result]:
    return filter(None, map(judge.result, found))


def _in_pool(judge: Judge, found: Iterator[Found], workers: int) -> Iterator[Result]:
    # Spawned, since a fork is unsafe once Qt or any other thread runs, and Windows has none.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (judge,))
    # Executor.map would take in every path at once.
    pending: deque[Future[list[Result]]] = deque()
    try:
        while batch := list(islice(found, BATCH)):
            pending.append(pool.submit(_judge_batch, batch))
            if len(pending) > 3 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenExecutor as error:
        raise InputError("a worker process was stopped, perhaps for lack of memory; the run is incomplete") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(judge: Judge) -> None:
    global _judge
    _judge = judge
    # Ctrl+C is for the main process, which then winds the pool down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Each point is a list, so at the usual threshold every replay would set off a search for garbage.
    gc.set_threshold(20_000)


def _judge_batch(batch: list[Found]) -> list[Result]:
    return list(_results(_judge, batch))
