"""Judging a stream of files in order, on several cores when there are enough files to pay for it."""

import gc
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import chain, islice

from arkadia.pipeline.regression.judge import Judge
from arkadia.pipeline.regression.results import ReplayResult
from arkadia.storage.bundle.replay_search import FoundFile
from arkadia.work.pool import cores, worker_pool

_LEAST_FOR_WORKERS = 500
"""Fewer files than this are done by the time that workers have started."""
_BATCH_SIZE = 50
_MOST_WORKERS = 8

_judge: Judge
"""Each worker has its own judge, which keeps the boards that it has prepared."""


def run_replays(judge: Judge, found: Iterator[FoundFile]) -> Generator[ReplayResult, None, None]:
    first = list(islice(found, _LEAST_FOR_WORKERS))
    workers = min(cores(), _MOST_WORKERS)
    if len(first) < _LEAST_FOR_WORKERS or workers < 2:
        yield from _results(judge, chain(first, found))
    else:
        yield from _in_pool(judge, chain(first, found), workers)


def _results(judge: Judge, found: Iterable[FoundFile]) -> Iterator[ReplayResult]:
    return filter(None, map(judge.result, found))


def _in_pool(judge: Judge, found: Iterator[FoundFile], workers: int) -> Iterator[ReplayResult]:
    # Executor.map would take in every path at once.
    pending: deque[Future[list[ReplayResult]]] = deque()
    with worker_pool(workers, partial(_start_worker, judge)) as submit:
        while batch := list(islice(found, _BATCH_SIZE)):
            pending.append(submit(partial(_judge_batch, batch)))
            if len(pending) > 3 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


def _start_worker(judge: Judge) -> None:
    global _judge
    _judge = judge
    # Each point is a list, so at the usual threshold every replay would set off a search for garbage.
    gc.set_threshold(20_000)


def _judge_batch(batch: list[FoundFile]) -> list[ReplayResult]:
    return list(_results(_judge, batch))
