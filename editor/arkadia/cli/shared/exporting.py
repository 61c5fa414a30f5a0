"""Running any export target, and telling the user how it went."""

import sys
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.problems import print_problems
from arkadia.cli.shared.progress import show_progress
from arkadia.errors import InputError
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.targets.interface import Target
from arkadia.storage.project.store import ProjectStore


def open_for_export(kind: type[Target], project: Path | None, level: str | None = None) -> ProjectStore | None:
    """An unreadable campaign file is a problem of the content, and not of the call. It is reported, and gives None."""
    try:
        return open_store(project, level)
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        print(f"{error}\n{kind.refusal}.", file=sys.stderr)
        return None


def export_and_report(store: ProjectStore, target: Target, out: Path) -> int:
    from arkadia.pipeline.targets.driver import export_project

    with show_progress(target.activity) as progress:
        report = export_project(store.saved, target, out, progress)
    print_problems(store, list(report.problems))
    if report.errors:
        print(target.refusal_for(report), file=sys.stderr)
        return PROBLEMS
    print(report.summary, flush=True)
    return OK
