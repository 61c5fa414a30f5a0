"""Surveying many boards on every core."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from arkadia.analysis.coverage.findings import Coverage, Rewrite
from arkadia.checks.content import check_content
from arkadia.compile import compile_board
from arkadia.errors import InputError, errors_in
from arkadia.model.playable import Playable
from arkadia.pipeline.coverage.survey import coverage_of, rewrite_of
from arkadia.pipeline.coverage.writing import write_replays
from arkadia.storage.project.store import ProjectStore
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

T = TypeVar("T")

_FEWEST_IN_PARALLEL = 4


class Job(NamedTuple):
    board: Playable
    folder: Path
    """Where its replays are."""
    root: Path
    """The project, or for a file that stands alone, the folder that it is in."""


class Skipped(NamedTuple):
    level: str
    """The board's id, or the name of a file that can't be read."""
    reason: str


def job_of(store: ProjectStore, board_id: str) -> Job | Skipped:
    project = store.saved
    compiled = compile_board(project.boards[board_id], project.sprites)
    if compiled.excess:
        return Skipped(board_id, f"it {compiled.excess}")
    if error := next((problem for problem in check_content(compiled) if problem.is_error), None):
        return Skipped(board_id, f"it has an error: {error.message}")
    return Job(compiled.playable, store.replay_folders(project)[board_id], store.root)


def _attempt(work: Callable[[Playable, Path, Progress], T], job: Job) -> T | Skipped:
    try:
        with errors_in(job.folder):
            return work(job.board, job.folder, no_progress)
    except InputError as error:
        return Skipped(job.board.id, str(error.in_file("")))


def _for_each(
    work: Callable[[Playable, Path, Progress], T], jobs: Sequence[Job], progress: Progress
) -> Iterable[T | Skipped]:
    with in_parallel(partial(_attempt, work), jobs, _FEWEST_IN_PARALLEL) as results:
        for number, result in enumerate(results, 1):
            progress(number, len(jobs))
            yield result


def measure(jobs: Sequence[Job], progress: Progress) -> list[Coverage | Skipped]:
    return list(_for_each(coverage_of, jobs, progress))


def regenerate(jobs: Sequence[Job], progress: Progress) -> list[Rewrite | Skipped]:
    """Write the replays of every board that can be surveyed. A project's files change all together, or not at all."""
    results = list(_for_each(rewrite_of, jobs, progress))
    planned = [(job, result) for job, result in zip(jobs, results, strict=True) if isinstance(result, Rewrite)]
    for root in dict.fromkeys(job.root for job, _ in planned):
        write_replays(root, {job.folder: rewrite for job, rewrite in planned if job.root == root})
    return results
