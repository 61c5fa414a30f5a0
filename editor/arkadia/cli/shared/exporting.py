"""Exporting a bundle, and telling the user how it went."""

import sys
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.problems import print_problems
from arkadia.cli.shared.progress import show_progress
from arkadia.model.problem import count_problems
from arkadia.pipeline.targets.bundle.export import export_project
from arkadia.pipeline.targets.bundle.options import ExportOptions
from arkadia.storage.project.store import ProjectStore


def export_and_report(store: ProjectStore, out: Path, options: ExportOptions) -> int:
    with show_progress("Painting boards") as progress:
        report = export_project(store.saved, out, progress, options)
    print_problems(store, report.problems)
    if report.errors:
        print(f"Nothing was exported: {count_problems(report.errors)}.", file=sys.stderr)
        return PROBLEMS
    print(report.summary(out), flush=True)
    return OK
