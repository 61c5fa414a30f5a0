"""A PDF that is open for drawing.

pdfium is not thread-safe, can't be interrupted, and may crash on a bad page, so it runs only in worker processes.
"""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cached_property, partial
from pathlib import Path
from queue import LifoQueue
from typing import Self, TypeVar

from arkadia.art.pictures import check_file_size
from arkadia.errors import InputError, errors_in
from arkadia.model.problem import counted
from arkadia.pipeline.importers.pdf import POSTSCRIPT_SIGNATURES, Page, worker
from arkadia.work.pool import cores
from arkadia.work.process import OverdueError, ProcessDiedError, WorkerProcess
from arkadia.work.progress import Progress, no_progress
from arkadia.work.worker import without_progress

MAX_PAGES = 200
MAX_SECONDS = 60
MAX_DRAWN_BYTES = 2**30

_MOST_PROCESSES = 4
_POLL_SECONDS = 0.1
_END_WITHIN = 2**16

T = TypeVar("T")


class PdfFile:
    """A context manager, whose processes end with it. It raises only InputError, or what `progress` raises."""

    def __init__(self, path: Path) -> None:
        with errors_in(path):
            _refuse_at_a_glance(path)
        self.path = path
        self._processes = [WorkerProcess(worker.prepare) for _ in range(min(cores(), _MOST_PROCESSES))]
        self._idle: LifoQueue[WorkerProcess] = LifoQueue()
        for process in self._processes:
            self._idle.put(process)
        self._supervisors = ThreadPoolExecutor(len(self._processes), "arkadia-supervisor")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.close()
        self._supervisors.shutdown(cancel_futures=True)

    @cached_property
    def page_count(self) -> int:
        return self._run(partial(worker.count_pages, self.path), "")

    def all_numbers(self) -> range:
        if self.page_count > MAX_PAGES:
            cause = f"has {self.page_count:,} pages; the limit is {MAX_PAGES}. Split it, or take one with --page"
            raise InputError(cause, self.path)
        return range(1, self.page_count + 1)

    def require_page(self, number: int) -> int:
        if not 1 <= number <= self.page_count:
            cause = f"has no page {number}: it has {counted(self.page_count, 'page')}, counted from 1"
            raise InputError(cause, self.path)
        return number

    def previews(self, progress: Progress = no_progress) -> list[Page]:
        """A small picture of every page. A damaged page has its `error` instead, since the others may be of use."""
        return self._each(worker.preview_page, self.all_numbers(), progress)

    def draw(self, numbers: Sequence[int], progress: Progress = no_progress) -> list[Page]:
        return self._each(worker.draw_page, numbers, progress)

    def _each(self, draw: Callable[[Path, int], Page], numbers: Sequence[int], progress: Progress) -> list[Page]:
        jobs = [self._supervisors.submit(self._run, partial(draw, self.path, n), f"page {n}") for n in numbers]
        pages: list[Page] = []
        for job in jobs:
            # Progress is also how the work is cancelled, so it is reported during a slow page too.
            while wait([job], _POLL_SECONDS).not_done:
                progress(len(pages), len(jobs))
            pages.append(job.result())
            if sum(len(page.picture) for page in pages) > MAX_DRAWN_BYTES:
                limit = f"the limit of {MAX_DRAWN_BYTES >> 20:,} MiB"
                raise InputError(f"gives more than {limit} of pictures; import fewer pages at a time", self.path)
            progress(len(pages), len(jobs))
        return pages

    def _run(self, work: Callable[[], T], place: str) -> T:
        process = self._idle.get()
        try:
            return process.run(partial(without_progress, work), most_seconds=MAX_SECONDS)
        except OverdueError as error:
            cause = f"takes longer than the limit of {MAX_SECONDS} seconds to draw"
            raise InputError(cause, self.path, place) from error
        except ProcessDiedError as error:
            cause = f"stopped the renderer: it is damaged, or {worker.NEEDS_MEMORY}"
            raise InputError(cause, self.path, place) from error
        finally:
            self._idle.put(process)


def _refuse_at_a_glance(path: Path) -> None:
    check_file_size(path)
    with path.open("rb") as file:
        if file.read(4).startswith(POSTSCRIPT_SIGNATURES):
            raise InputError("is PostScript (an EPS file, or one from Illustrator 8 or older); save it as a PDF")
        file.seek(max(0, file.seek(0, os.SEEK_END) - _END_WITHIN))
        _, mark, rest = file.read().rpartition(b"%%EOF")
    # pdfium would show what it can find of such a file, which may be an earlier version of it.
    if not mark or re.search(rb"\d\s+obj|xref", rest):
        raise InputError("is damaged or only half written: its end is missing")
