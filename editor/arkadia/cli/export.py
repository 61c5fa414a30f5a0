"""arkadia export."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.problems import warn_of
from arkadia.cli.progress import terminal_progress
from arkadia.errors import InputError
from arkadia.model.problem import count_problems
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.pipeline.project.locate import open_store, project_root
from arkadia.pipeline.targets.bundle.export import export_project, is_zip
from arkadia.pipeline.targets.bundle.options import USUAL_SIDE, ExportOptions
from arkadia.storage.disk.signature import signature_of, wait_for_change
from arkadia.storage.project.store import ProjectStore
from arkadia.text.locales import locales_called


def run(arguments: Namespace) -> int:
    out: Path = arguments.out
    if arguments.zip and not is_zip(out):
        out = Path(f"{out.resolve() if out.name in ('', '..') else out}.zip")
    options = ExportOptions(
        sizes=tuple(arguments.size or [USUAL_SIDE]),
        worlds=tuple(arguments.world),
        locales=tuple(locales_called(arguments.locale)),
        player=arguments.player,
        force=arguments.force,
    )
    root = project_root(arguments.project)
    return _watch(root, out, options) if arguments.watch and root else _export(root, out, options)


def _export(root: Path | None, out: Path, options: ExportOptions) -> int:
    try:
        store = open_store(root)
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        print(error, "Nothing was exported.", sep="\n", file=sys.stderr)
        return PROBLEMS
    return export_and_report(store, out, options)


def export_and_report(store: ProjectStore, out: Path, options: ExportOptions) -> int:
    with terminal_progress("Painting boards") as progress:
        report = export_project(store.saved, out, progress, options)
    warn_of(store, report.problems)
    if report.errors:
        print(f"Nothing was exported: {count_problems(report.errors)}.", file=sys.stderr)
        return PROBLEMS
    print(report.summary(out), flush=True)
    return OK


def _watch(root: Path, out: Path, options: ExportOptions) -> int:
    """Only a call that can't be used ends it, and only at the start: later errors are for the next save to mend."""
    seen = signature_of(root)
    _export(root, out, options)
    try:
        while True:
            print("Watching for changes; Ctrl+C stops.", file=sys.stderr, flush=True)
            seen = wait_for_change(root, seen)
            try:
                _export(root, out, replace(options, force=False))
            except InputError as error:
                print(error, "Nothing was exported.", sep="\n", file=sys.stderr)
    except KeyboardInterrupt:
        return OK
