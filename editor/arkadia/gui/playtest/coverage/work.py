"""What the solver's process does for coverage. Imports are local, so that the window never loads the generator."""

from pathlib import Path

from arkadia.analysis.coverage.findings import Coverage, Rewrite
from arkadia.errors import errors_in
from arkadia.model.playable import Playable
from arkadia.work.progress import Progress


def find_coverage(board: Playable, folder: Path, progress: Progress) -> Coverage:
    from arkadia.pipeline.coverage.survey import coverage_of

    return coverage_of(board, folder, progress)


def plan_rewrite(board: Playable, folder: Path, progress: Progress) -> Rewrite:
    from arkadia.pipeline.coverage.survey import rewrite_of

    with errors_in(folder):
        return rewrite_of(board, folder, progress)
