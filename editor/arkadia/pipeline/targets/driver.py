"""The steps of every export: choose, check, and then refuse or write."""

from pathlib import Path

from arkadia.model.project import Project
from arkadia.pipeline.targets.checking import board_problems, campaign_problems, text_problems
from arkadia.pipeline.targets.interface import ExportReport, Target
from arkadia.pipeline.targets.scope import scope_of
from arkadia.work.progress import Progress, no_progress


def export_project(project: Project, target: Target, out: Path, progress: Progress = no_progress) -> ExportReport:
    """Raises InputError if `out` or the target's options can't be used."""
    target.require_usable(out, project)
    scope = scope_of(project, target.selection())
    problems = campaign_problems(scope)
    # If none of the boards can be read, that says more than a target's "there is nothing to print".
    if not (scope.boards or scope.selection.as_campaign) and (report := ExportReport(problems=problems)).errors:
        return report
    with target.prepare(scope, out) as prepared:
        for board in scope.boards:
            if board.id not in prepared.unchanged_boards:
                progress(0, 0)  # This lets the user cancel.
                problems += board_problems(scope, board)
        problems += text_problems(scope, prepared.string_keys)
        if (report := ExportReport(problems=problems)).errors:
            return report
        written = prepared.write(progress)
    return ExportReport(written.summary, [*written.problems, *problems])
